//! Turns touches, keys and gamepads into game buttons and egui events.

mod double_tap;
mod event;
mod gamepad;
mod grip;
mod held;
mod keyboard;
mod layout;
mod pad;
mod scheme;
mod state;
mod stray_press;
mod swipe;
mod ui_events;

pub use double_tap::DoubleTapGuard;
pub use event::{Event, Key, MOUSE, Phase, Touch};
pub use gamepad::{PadButton, PadState};
pub use held::{HeldControls, HeldFinger, HeldKey};
pub use layout::{ControlPreferences, Layout};
pub use scheme::Scheme;
pub use state::{InputAids, InputState};
pub use stray_press::{PressSource, StrayPressGuard};
pub use ui_events::UiEvents;

use crate::sim::Direction;
use egui::Vec2;

const fn unit_vector(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::UP,
        Direction::Right => Vec2::RIGHT,
        Direction::Down => Vec2::DOWN,
        Direction::Left => Vec2::LEFT,
    }
}
