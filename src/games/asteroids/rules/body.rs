use super::tuning::SIDE;
use crate::sim::Point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Body {
    pub position: Point,
    pub velocity: Point,
}

pub const CENTRE: Point = Point { x: SIDE / 2, y: SIDE / 2 };

pub const fn wrapped(point: Point) -> Point {
    Point { x: point.x.rem_euclid(SIDE), y: point.y.rem_euclid(SIDE) }
}

pub fn shortest_way(from: Point, to: Point) -> Point {
    wrapped(to - from + CENTRE) - CENTRE
}

impl Body {
    pub fn drift(&mut self) {
        self.position = wrapped(self.position + self.velocity);
    }

    pub fn has_met(&self, other: &Self, reach: i32) -> bool {
        let (now, backwards) = (shortest_way(self.position, other.position), self.velocity - other.velocity);
        if now.longer_side() > reach + backwards.longer_side() {
            return false;
        }
        let whole = backwards.dot(backwards).max(1);
        (now + backwards.scaled((-now.dot(backwards)).clamp(0, whole), whole)).is_within(reach)
    }

    pub fn is_valid(&self) -> bool {
        const FASTEST: i32 = SIDE / 20;
        wrapped(self.position) == self.position
            && [self.velocity.x, self.velocity.y].iter().all(|speed| (-FASTEST..=FASTEST).contains(speed))
    }
}
