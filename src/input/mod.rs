mod event;
mod gamepad;
mod grip;
mod keyboard;
mod layout;
mod pad;
mod pointer;
mod scheme;
mod state;
mod swipe;

pub use event::{Event, Key, MOUSE, Phase, Touch};
pub use gamepad::{PadButton, PadState};
pub use layout::{Comfort, Layout};
pub use pointer::Pointer;
pub use scheme::Scheme;
pub use state::InputState;
