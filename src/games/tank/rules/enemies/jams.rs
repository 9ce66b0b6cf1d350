//! What enemies do when a detour does not get them past each other.

use crate::games::tank::rules::{Battle, Behaviour, grid, paths};
use crate::sim::{Cell, Direction};
use serde::{Deserialize, Serialize};

/// A corridor is one in which this many of the nearest spots all leave no room to pass.
const CORRIDOR_SPOTS: usize = 24;
/// A tank that is stuck again within this many steps is in the same jam.
const JAM_STEPS: i32 = 4;
const MAX_DETOURS: u32 = 5;

/// Where a tank was last stuck, and how many detours from there have failed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Jam {
    pub spot: Cell,
    detours: u32,
}

impl Battle {
    pub(super) fn clear_jam(&mut self, index: usize, role: Behaviour) {
        let tank = self.enemies[index].tank;
        let spot = tank.spot();
        let detours = match self.enemies[index].ai.jam {
            Some(jam) if jam.spot.manhattan_distance(spot) <= JAM_STEPS => {
                jam.detours.saturating_add(1)
            }
            _ => 0,
        };
        self.enemies[index].ai.jam = Some(Jam { spot, detours });
        let is_hunter_in_corridor = role == Behaviour::Aggressive && self.is_in_corridor(spot);
        if detours < MAX_DETOURS && !is_hunter_in_corridor {
            return;
        }
        let nose = tank.position.moved(tank.facing, 1);
        for enemy in &mut self.enemies {
            if grid::tanks_overlap(enemy.tank.position, nose) {
                enemy.ai.gives_way = true;
            }
        }
    }

    fn is_in_corridor(&self, spot: Cell) -> bool {
        let is_open = |spot: Cell| self.field.is_drivable(spot);
        let is_narrow = |spot: Cell| {
            let ways_out = Direction::ALL
                .into_iter()
                .filter(|&way| is_open(spot.moved(way, 1)));
            ways_out.count() <= 2
        };
        paths::flood(spot, is_open)
            .take(CORRIDOR_SPOTS)
            .all(is_narrow)
    }
}
