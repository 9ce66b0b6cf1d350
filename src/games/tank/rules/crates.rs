//! Crates of explosive shells, which players and most enemies can collect.

use super::tuning::{
    CRATE_CLEARANCE, CRATE_INTERVAL_TICKS, MAX_CRATES, MAX_SPECIAL_SHELLS, SHELLS_PER_CRATE, TILE,
};
use super::{Battle, Event, Side, Tank, Terrain, grid, paths};
use crate::sim::{Cell, Point};

pub fn touches_crate(centre: Point, tile: Cell) -> bool {
    (grid::tile_centre(tile) - centre).chebyshev_length() < TILE + TILE / 2
}

impl Battle {
    pub(super) fn update_crates(&mut self, events: &mut Vec<Event>) {
        for seat in self.seats_in_turn() {
            collect(
                &mut self.players[seat].tank,
                Side::Player,
                &mut self.crates,
                events,
            );
        }
        for enemy in &mut self.enemies {
            if enemy.tank.kind.uses_crates() {
                collect(&mut enemy.tank, Side::Enemy, &mut self.crates, events);
            }
        }
        if self.level_tick.is_multiple_of(CRATE_INTERVAL_TICKS) && self.crates.len() < MAX_CRATES {
            let places = self.free_crate_places();
            if let Some(tile) = self.random.pick(&places) {
                self.crates.push(tile);
                events.push(Event::CrateAppeared { tile });
            }
        }
    }

    /// The open tiles that a player can reach and that no tank is near.
    pub(super) fn vacant_ground(&self) -> Vec<Cell> {
        let start = self.stage.starts.first().copied().unwrap_or_default();
        let tanks = self.obstacle_positions();
        let is_vacant = |tile: Cell| {
            tanks
                .iter()
                .all(|&tank| !(tank - grid::tile_centre(tile)).is_within(CRATE_CLEARANCE))
        };
        let in_reach = paths::flood(start, |spot| self.field.hits_to_clear(spot).is_some());
        in_reach
            .filter(|&tile| self.field.at(tile) == Terrain::Open && is_vacant(tile))
            .collect()
    }

    fn free_crate_places(&self) -> Vec<Cell> {
        let mut places = if self.stage.crate_places.is_empty() {
            self.vacant_ground()
        } else {
            self.stage.crate_places.clone()
        };
        places.retain(|&tile| {
            !self.crates.contains(&tile)
                && !self.occupied_places().any(|tank| touches_crate(tank, tile))
        });
        places
    }
}

fn collect(tank: &mut Tank, side: Side, crates: &mut Vec<Cell>, events: &mut Vec<Event>) {
    if let Some(index) = crates
        .iter()
        .position(|&tile| tank.is_alive() && touches_crate(tank.position, tile))
    {
        tank.special = (tank.special + SHELLS_PER_CRATE).min(MAX_SPECIAL_SHELLS);
        events.push(Event::CrateTaken {
            tile: crates.remove(index),
            side,
        });
    }
}
