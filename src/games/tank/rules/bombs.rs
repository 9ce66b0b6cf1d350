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
    /// A player has thrown it, so it harms enemies.
    #[serde(default)]
    pub is_friendly: bool,
}

impl Bomb {
    pub const fn flight_ticks(&self) -> u32 {
        if self.is_friendly {
            BOMB_TICKS / 3
        } else {
            BOMB_TICKS
        }
    }
}

impl Battle {
    /// A bomb that would land off the field is not thrown.
    pub(super) fn lob_bomb(&mut self, owner: Side, from: Point, to: Point) {
        let field_span = 0..SIZE * TILE;
        if field_span.contains(&to.x) && field_span.contains(&to.y) {
            let is_friendly = owner == Side::Player;
            self.bombs.push(Bomb {
                from,
                to,
                age: 0,
                is_friendly,
            });
        }
    }

    pub(super) fn fly_bombs(&mut self, events: &mut Vec<Event>) {
        for bomb in &mut self.bombs {
            bomb.age += 1;
        }
        while let Some(index) = self
            .bombs
            .iter()
            .position(|bomb| bomb.age >= bomb.flight_ticks())
        {
            let bomb = self.bombs.remove(index);
            let victims = if bomb.is_friendly {
                Side::Enemy
            } else {
                Side::Player
            };
            self.blast(bomb.to, BOMB_RADIUS, victims, None, events);
        }
    }
}
