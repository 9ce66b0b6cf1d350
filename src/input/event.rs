use crate::sim::Direction;
use egui::Pos2;

/// The finger id under which the mouse is reported.
pub const MOUSE: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Began,
    Moved,
    Ended,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub phase: Phase,
    pub at: Pos2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Wasd(Direction),
    Space,
    Enter,
    Tab,
    /// The browser's or Android's Back.
    Back,
    /// The same as `Back`, except that it resumes a paused game where `Back` leaves it.
    Escape,
    Pause,
    Mute,
    FullScreen,
    Shift,
    Undo,
    Redo,
    Letter(char),
    Pad(usize, super::PadButton),
    #[cfg(own_text_field)]
    Erase,
    #[cfg(own_text_field)]
    Paste,
}

impl Key {
    pub const fn is_direction(self) -> bool {
        matches!(
            self,
            Self::Arrow(_) | Self::Wasd(_) | Self::Pad(_, super::PadButton::Steer(_))
        )
    }
}

/// Something that the player or the system did. Places are in device pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Touch(Touch),
    /// A wheel or a touch pad, in points.
    Scroll(f32),
    KeyDown(Key),
    KeyUp(Key),
    Pad(usize, Option<super::PadState>),
    #[cfg(own_text_field)]
    Typed(char),
    Hidden,
    Shown,
}
