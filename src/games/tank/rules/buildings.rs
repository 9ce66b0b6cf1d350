use super::tuning::BLAST_DAMAGE;
use super::{Battle, Event, HitKind, Side, Terrain, grid};
use crate::sim::Cell;
use serde::{Deserialize, Serialize};

/// The player's base, or an enemy's depot. Only the other side can harm it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Building {
    pub spot: Cell,
    pub side: Side,
    pub health: u32,
}

impl Battle {
    pub fn standing(&self, side: Side) -> impl Iterator<Item = &Building> {
        self.buildings
            .iter()
            .filter(move |building| building.side == side && building.health > 0)
    }

    pub fn is_base_destroyed(&self) -> bool {
        self.buildings
            .iter()
            .any(|building| building.side == Side::Player && building.health == 0)
    }

    pub(super) fn add_building(&mut self, building: Building) {
        for tile in grid::tiles_of(building.spot) {
            self.field.set(tile, Terrain::Building);
        }
        self.buildings.push(building);
    }

    pub(super) fn hit_buildings(
        &mut self,
        side: Side,
        hit: HitKind,
        struck_tiles: &[Cell],
        events: &mut Vec<Event>,
    ) {
        let damage = if hit == HitKind::Blast && side == Side::Enemy {
            BLAST_DAMAGE - 1
        } else {
            1
        };
        for building in &mut self.buildings {
            let tiles = grid::tiles_of(building.spot);
            let is_struck = tiles.iter().any(|tile| struck_tiles.contains(tile));
            if building.side != side || building.health == 0 || !is_struck {
                continue;
            }
            building.health = building.health.saturating_sub(damage);
            let destroyed = building.health == 0;
            if destroyed {
                for tile in tiles {
                    self.field.set(tile, Terrain::Open);
                }
            }
            events.push(Event::StructureHit {
                at: grid::spot_centre(building.spot),
                side,
                destroyed,
            });
        }
    }
}
