//! Turns the keys and the touch controls into the ship's input, in both modes.

use super::rules::{Input, Ship, Steering};
use crate::games::Hint;
use crate::input::{InputState, Scheme};
use crate::save::{self, Settings};
use crate::sim::{Direction, Point};
use crate::text::{Text, asteroids as text};
use egui::Vec2;

/// The share of the stick's travel beyond which the ship thrusts.
const THRUST_THRESHOLD: f32 = 0.8;

pub fn flight(held: &InputState, stick: Option<Vec2>) -> Input {
    let keys = held.held(0);
    let steering = match (keys.newest_of([Direction::Left, Direction::Right]), stick) {
        (Some(Direction::Left), _) => Steering::Left,
        (Some(_), _) => Steering::Right,
        (None, Some(push)) => Steering::Towards(Point {
            x: (push.x * 1000.0) as i32,
            y: (push.y * 1000.0) as i32,
        }),
        (None, None) => Steering::Steady,
    };
    let is_pushed_far = stick.is_some_and(|push| push.length() >= THRUST_THRESHOLD);
    Input {
        steering,
        thrust: keys.newest_of([Direction::Up]).is_some() || is_pushed_far,
        fire: keys.fire(),
    }
}

pub fn scheme(settings: &Settings) -> Scheme {
    if settings.steering == save::Steering::Stick {
        Scheme::StickAndFire
    } else {
        Scheme::RudderAndFire
    }
}

/// `buttons_hint` is the mode's own, since the round button fires in one mode and shields in the other.
pub fn steering_hint(scheme: Scheme, ship: &Ship, buttons_hint: Text) -> Hint {
    if matches!(scheme, Scheme::StickAndFire) {
        let words = [text::STICK_HINT, text::LEARN_FLY_KEYS, text::STICK_HINT];
        Hint::task("stick", words, ship.thrusting)
    } else {
        let words = [buttons_hint, text::LEARN_FLY_KEYS, text::LEARN_FLY_PAD];
        Hint::task("buttons", words, ship.thrusting)
    }
}
