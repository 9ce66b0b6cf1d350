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

fn towards(direction: crate::sim::Direction) -> egui::Vec2 {
    [egui::Vec2::UP, egui::Vec2::RIGHT, egui::Vec2::DOWN, egui::Vec2::LEFT][direction as usize]
}
