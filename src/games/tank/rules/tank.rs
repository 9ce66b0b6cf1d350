use super::tuning::{RELOAD_TICKS, TILE};
use super::{Kind, Shell, grid};
use crate::sim::{Cell, Direction, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Enemy,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tank {
    pub kind: Kind,
    pub health: u32,
    pub position: Point,
    pub motion: Point,
    pub facing: Direction,
    pub speed: i32,
    pub pivot: u32,
    pub reload: u32,
    pub shots: u32,
    pub special: u32,
}

impl Tank {
    pub const fn new(spot: Cell, facing: Direction, speed: i32) -> Self {
        Self {
            kind: Kind::Standard,
            health: 1,
            position: grid::spot_centre(spot),
            motion: Point::ZERO,
            facing,
            speed,
            pivot: 0,
            reload: 0,
            shots: 0,
            special: 0,
        }
    }

    pub const fn spot(&self) -> Cell {
        grid::nearest_spot(self.position)
    }

    pub const fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn muzzle(&self) -> Point {
        grid::onto_lane(self.position, self.facing).moved(self.facing, TILE - 1)
    }

    pub fn fire(&mut self, owner: Side) -> Option<Shell> {
        if self.reload > 0 {
            return None;
        }
        let special = self.special > 0;
        self.special = self.special.saturating_sub(1);
        self.reload = RELOAD_TICKS;
        self.shots = self.shots.saturating_add(1);
        Some(Shell { position: self.muzzle(), direction: self.facing, owner, special, pierced: false, age: 0 })
    }
}
