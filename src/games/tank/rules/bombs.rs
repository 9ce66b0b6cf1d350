use super::tuning::{BOMB_RADIUS, BOMB_TICKS, SIZE, TILE};
use super::{Battle, Event, Side};
use crate::sim::Point;
use serde::{Deserialize, Serialize};

/// A lobbed bomb, which flies over walls and explodes at `to`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bomb {
    pub from: Point,
    pub to: Point,
    pub age: u32,
}

impl Battle {
    /// A bomb that would land off the field is not thrown.
    pub(super) fn lob_bomb(&mut self, from: Point, to: Point) {
        let field_span = 0..SIZE * TILE;
        if field_span.contains(&to.x) && field_span.contains(&to.y) {
            self.bombs.push(Bomb { from, to, age: 0 });
        }
    }

    pub(super) fn fly_bombs(&mut self, events: &mut Vec<Event>) {
        for bomb in &mut self.bombs {
            bomb.age += 1;
        }
        while let Some(index) = self.bombs.iter().position(|bomb| bomb.age >= BOMB_TICKS) {
            let at = self.bombs.remove(index).to;
            self.blast(at, BOMB_RADIUS, Side::Player, None, events);
        }
    }
}
