//! The parts that work by themselves, or as the player drives.

use super::movement::{self, Drive, Obstacles};
use super::tuning::{
    KICK_SPEED, MAGNET_REACH, MAGNET_STEP_TICKS, MINELAYER_TICKS, PIPS_FROM_SOAKING,
    PLOUGH_RIVAL_STUN_TICKS, PLOUGH_STUN_TICKS, SOAK_TICKS_PER_PIP, TILE,
};
use super::{
    Battle, Event, Field, HitKind, LiveTank, Part, Player, Side, Tank, Terrain, Victims, grid,
};
use crate::sim::{Cell, Direction, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decoy {
    pub position: Point,
    pub facing: Direction,
    pub ticks_left: u32,
}

pub fn kick_back(tank: &mut Tank, obstacles: &Obstacles<'_>) {
    let mut backwards = Tank {
        facing: tank.facing.opposite(),
        speed: KICK_SPEED,
        pivot: 0,
        ..*tank
    };
    let order = Drive::onwards(backwards.facing);
    movement::drive(&mut backwards, order, obstacles);
    tank.position = backwards.position;
    tank.motion = backwards.motion;
}

impl Player {
    pub const fn would_mend_under_water(&self) -> bool {
        self.tank.parts.has(Part::Snorkel)
            && self.tank.health < self.armour
            && self.soaked_for < PIPS_FROM_SOAKING * SOAK_TICKS_PER_PIP
    }

    fn mend_under_water(&mut self, field: &Field, events: &mut Vec<Event>) {
        let at = self.tank.position;
        if !self.would_mend_under_water() || !field.is_all(at, |terrain| terrain == Terrain::Water)
        {
            return;
        }
        self.soaked_for += 1;
        if self.soaked_for.is_multiple_of(SOAK_TICKS_PER_PIP) {
            self.tank.health += 1;
            events.push(Event::Mended { at });
        }
    }
}

impl Battle {
    pub(super) fn age_decoy(&mut self, events: &mut Vec<Event>) {
        match &mut self.decoy {
            Some(decoy) if decoy.ticks_left > 0 => decoy.ticks_left -= 1,
            _ => self.pop_decoy(events),
        }
    }

    pub(super) fn update_gadgets(&mut self, events: &mut Vec<Event>) {
        for player in &mut self.players {
            if !player.tank.is_alive() {
                continue;
            }
            player.mend_under_water(&self.field, events);
            if player.tank.parts.has(Part::Minelayer) && self.level_tick % MINELAYER_TICKS == 1 {
                player.mines = player.mines.max(1);
            }
            if player.tank.parts.has(Part::Magnet)
                && self.level_tick.is_multiple_of(MAGNET_STEP_TICKS)
            {
                for tile in &mut self.crates {
                    attract(tile, player.tank.position);
                }
                if let Some(pickup) = &mut self.pickup {
                    attract(&mut pickup.tile, player.tank.position);
                }
            }
        }
    }

    pub(super) fn crush_bricks_ahead(&mut self, tank: &Tank, events: &mut Vec<Event>) {
        for tile in grid::row_ahead(tank.spot(), tank.facing, 1) {
            if self.field.at(tile).is_brick() {
                self.field.set(tile, Terrain::Open);
                events.push(Event::BrickHit {
                    tile,
                    destroyed: true,
                });
            }
        }
    }

    pub(super) fn plough(&mut self, tank: &Tank, events: &mut Vec<Event>) {
        self.crush_bricks_ahead(tank, events);
        let nose = tank.position.moved(tank.facing, TILE / 2);
        let victims = Victims::of(Side::Player, tank.seat);
        for LiveTank { index, centre } in self.tanks_of(victims) {
            let is_shielded = victims.side == Side::Player && self.players[index].shield > 0;
            let rammed = self.tank_mut(victims.side, index);
            if grid::tanks_overlap(centre, nose) && rammed.rammed_for == 0 && !is_shielded {
                rammed.rammed_for = if tank.seat.is_some() {
                    PLOUGH_RIVAL_STUN_TICKS
                } else {
                    PLOUGH_STUN_TICKS
                };
                rammed.stunned_for = rammed.stunned_for.max(rammed.rammed_for);
                events.push(Event::Crashed { at: tank.muzzle() });
                self.hit(victims.side, index, HitKind::Indirect, events);
            }
        }
    }
}

fn attract(tile: &mut Cell, magnet: Point) {
    let offset = magnet - grid::tile_centre(*tile);
    if offset.is_within(MAGNET_REACH) && !offset.is_within(TILE) {
        *tile = tile.moved(offset.heading(), 1);
    }
}
