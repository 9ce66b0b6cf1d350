use super::swipe::Swipe;
use super::{Layout, Scheme, pad};
use crate::sim::{Button, Direction};
use egui::{Pos2, Vec2};

const BUTTON_MARGIN: f32 = 16.0;
const STICK_DEAD_ZONE: f32 = 0.2;

/// The control that a finger took hold of when it landed, and keeps until it lifts.
#[derive(Clone, Copy, Debug)]
pub enum TouchControl {
    Button(Button),
    Pad {
        origin: Pos2,
        held: Option<Direction>,
    },
    Rudder,
    Stick {
        origin: Pos2,
        push: Option<Vec2>,
        /// The finger landed away from the drawn stick, and steers from where it landed.
        is_loose: bool,
    },
    Swipe(Swipe),
}

impl TouchControl {
    pub fn at(at: Pos2, layout: &Layout, now: f64) -> Self {
        let floats = layout.floats_in.is_some_and(|room| room.contains(at));
        let origin = if floats { at } else { layout.pad.center() };
        if layout.scheme == Scheme::RudderAndFire
            && layout.arrow(Direction::Up).expand(4.0).contains(at)
        {
            return Self::Button(Button::Steer(Direction::Up));
        }
        if layout.scheme.fires() && layout.fire.expand(BUTTON_MARGIN).contains(at) {
            let button = if layout.has_special {
                Button::Special
            } else {
                Button::Fire
            };
            return Self::Button(button);
        }
        let is_on_pad = floats || pad::catches(layout.pad, at) || layout.pad.contains(at);
        match (layout.scheme, is_on_pad) {
            (Scheme::RudderAndFire, true) => Self::Rudder,
            (Scheme::RudderAndFire, false) => Self::Button(Button::Fire),
            (Scheme::StickAndFire, true) => Self::Stick {
                origin,
                push: None,
                is_loose: false,
            },
            (Scheme::StickAndFire, false) if layout.fires_outside_stick => {
                Self::Button(Button::Fire)
            }
            (Scheme::StickAndFire, false) => Self::Stick {
                origin: at,
                push: None,
                is_loose: true,
            },
            (_, true) => Self::Pad { origin, held: None },
            (_, false) => Self::Swipe(Swipe::begin(at, now)),
        }
    }

    /// Moves the finger, and returns the button that it now holds.
    pub fn follow(&mut self, at: Pos2, layout: &Layout, now: f64) -> Option<Button> {
        match self {
            Self::Button(button) => Some(*button),
            Self::Pad { origin, held } => {
                *held = pad::steer(at - *origin, *held);
                held.map(Button::Steer)
            }
            Self::Rudder => Some(Button::Steer(if at.x < layout.pad.center().x {
                Direction::Left
            } else {
                Direction::Right
            })),
            Self::Stick { origin, push, .. } => {
                let offset = (at - *origin) / layout.stick_reach();
                if offset.length() > STICK_DEAD_ZONE {
                    *push = Some(offset / offset.length().max(1.0));
                } else if let Some(push) = push {
                    *push = push.normalized() * STICK_DEAD_ZONE;
                }
                None
            }
            Self::Swipe(swipe) => {
                swipe.follow(at, now);
                swipe.direction.map(Button::Steer)
            }
        }
    }
}
