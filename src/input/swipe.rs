use super::pad;
use crate::sim::Direction;
use egui::Pos2;

const MIN_SWIPE_DISTANCE: f32 = 16.0;
const MAX_FLICK_SECONDS: f64 = 0.5;
/// A finger that has been still for longer than this when it lifts was dragging.
const MAX_FLICK_REST_SECONDS: f64 = 0.15;

/// A finger away from the buttons. It drags an anchor behind it, so that it can turn without lifting.
#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    anchor: Pos2,
    began: f64,
    last_moved: f64,
    pub direction: Option<Direction>,
}

pub enum Gesture {
    Tap,
    Flick(Direction),
    Drag,
}

impl Swipe {
    pub const fn begin(at: Pos2, now: f64) -> Self {
        Self {
            anchor: at,
            began: now,
            last_moved: now,
            direction: None,
        }
    }

    pub fn follow(&mut self, at: Pos2, now: f64) {
        let offset = at - self.anchor;
        if offset.length() >= MIN_SWIPE_DISTANCE {
            self.direction = pad::steer(offset, self.direction);
            self.last_moved = now;
            self.anchor = at - offset.normalized() * MIN_SWIPE_DISTANCE / 2.0;
        }
    }

    pub fn end(self, now: f64) -> Gesture {
        let is_quick = now - self.began < MAX_FLICK_SECONDS;
        let is_moving = now - self.last_moved < MAX_FLICK_REST_SECONDS;
        match self.direction {
            None => Gesture::Tap,
            Some(direction) if is_quick && is_moving => Gesture::Flick(direction),
            Some(_) => Gesture::Drag,
        }
    }
}
