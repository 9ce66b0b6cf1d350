use super::{Key, pad};
use crate::sim::Direction;
use egui::Vec2;

const PUSH_THRESHOLD: f32 = 0.5;
const RELEASE_THRESHOLD: f32 = 0.35;
/// The stick steers as a finger this far from the middle of the touch d-pad would.
const FULL_TILT_IN_POINTS: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Steer(Direction),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    Start,
}

/// The buttons in the order of the web's standard gamepad mapping.
const BUTTONS: [Option<PadButton>; 16] = [
    Some(PadButton::South),
    Some(PadButton::East),
    Some(PadButton::West),
    Some(PadButton::North),
    Some(PadButton::LeftShoulder),
    Some(PadButton::RightShoulder),
    Some(PadButton::LeftTrigger),
    Some(PadButton::RightShoulder),
    Some(PadButton::Start),
    Some(PadButton::Start),
    None,
    None,
    Some(PadButton::Steer(Direction::Up)),
    Some(PadButton::Steer(Direction::Down)),
    Some(PadButton::Steer(Direction::Left)),
    Some(PadButton::Steer(Direction::Right)),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    pub buttons: u16,
    pub stick: Vec2,
}

impl PadState {
    #[cfg_attr(
        not(any(desktop, test)),
        allow(dead_code, reason = "a page and an activity send them packed")
    )]
    pub fn new(is_down: [bool; BUTTONS.len()], stick: Vec2) -> Self {
        let mut buttons = 0;
        for (bit, is_down) in is_down.into_iter().enumerate() {
            buttons |= u16::from(is_down) << bit;
        }
        Self { buttons, stick }
    }

    /// The stick's position, limited to length 1, unless it is in the dead zone.
    pub fn tilt(self) -> Option<Vec2> {
        let length = self.stick.length();
        if length > RELEASE_THRESHOLD {
            Some(self.stick / length.max(1.0))
        } else {
            None
        }
    }

    /// Returns the buttons that are down, with the stick as a d-pad. `pointing` carries its direction between calls.
    pub fn held(self, pointing: &mut Option<Direction>) -> Vec<PadButton> {
        let threshold = if pointing.is_some() {
            RELEASE_THRESHOLD
        } else {
            PUSH_THRESHOLD
        };
        *pointing = if self.stick.length() > threshold {
            pad::steer(self.stick * FULL_TILT_IN_POINTS, *pointing)
        } else {
            None
        };
        let mut held = Vec::new();
        for (bit, button) in BUTTONS.into_iter().enumerate() {
            if let Some(button) = button
                && self.buttons & (1 << bit) != 0
            {
                held.push(button);
            }
        }
        if let Some(direction) = *pointing {
            held.push(PadButton::Steer(direction));
        }
        held
    }
}

impl Key {
    /// Maps a gamepad's button to the key that does the same.
    pub const fn keyboard_equivalent(self, is_in_menu: bool) -> Self {
        let Self::Pad(_, button) = self else {
            return self;
        };
        match button {
            PadButton::Steer(direction) => Self::Arrow(direction),
            PadButton::South => Self::Enter,
            PadButton::East if is_in_menu => Self::Escape,
            PadButton::North => Self::Space,
            PadButton::RightShoulder => Self::Tab,
            PadButton::Start => Self::Pause,
            _ => self,
        }
    }
}
