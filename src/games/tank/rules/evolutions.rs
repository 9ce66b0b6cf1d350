//! What each evolution does. Only a shot's first shell carries one, so that every chain ends.

use super::grid::{self, TANK_WIDTH};
use super::tuning::{
    BEAM_REACH, FIREWORK_STEPS, FROST_ON_ENEMIES, JACK_RADIUS, PHALANX_SHELLS_PER_SIDE,
    QUAKE_RADIUS, SCRAP_PIECES, SCRAP_REACH, SCRAP_TICKS, SHELL_SPEED, SIZE, SPARK_RANGE,
    STORM_JUMPS, STORM_REACH, TILE, WAVE_REACH, WAVE_SPEED, WAVE_TICKS,
};
use super::warheads::turning_point;
use super::{Battle, Event, HitKind, LiveTank, Part, Player, Shell, Side, Tank};
use crate::sim::{Direction, Point};
use serde::{Deserialize, Serialize};

/// Where a volcano's bombs land, in tiles from its shell.
const ERUPTION: [(i32, i32); 6] = [(0, -5), (4, -2), (4, 2), (0, 5), (-4, 2), (-4, -2)];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wave {
    /// The middle of its crest.
    pub position: Point,
    pub direction: Direction,
    pub ticks_left: u32,
}

impl Wave {
    fn covers(&self, place: Point) -> bool {
        let offset = place - self.position;
        offset.along(self.direction).abs() <= TILE
            && offset.across(self.direction).abs() <= WAVE_REACH
    }
}

impl Battle {
    /// The evolutions that act as the gun fires. `shell` is one that carries none.
    pub(super) fn fire_evolutions(&mut self, tank: &Tank, shell: Shell, events: &mut Vec<Event>) {
        if tank.parts.has(Part::Phalanx) {
            for file in 2..=PHALANX_SHELLS_PER_SIDE {
                self.launch_abreast(tank, shell, file * TANK_WIDTH, events);
            }
        }
        if tank.parts.has(Part::Earthquake) {
            events.push(Event::Quaked {
                at: tank.position,
                radius: QUAKE_RADIUS,
            });
            self.strike_around(
                tank.position,
                QUAKE_RADIUS,
                Side::Enemy.into(),
                None,
                events,
            );
        }
        if tank.parts.has(Part::Sunbeam) {
            self.fire_beam(tank, events);
        }
        if tank.parts.has(Part::Wave) {
            self.wave = Some(Wave {
                position: tank.position,
                direction: tank.facing,
                ticks_left: WAVE_TICKS,
            });
            events.push(Event::WaveRose);
        }
    }

    fn fire_beam(&mut self, tank: &Tank, events: &mut Vec<Event>) {
        let from = tank.muzzle();
        events.push(Event::Beamed {
            from,
            to: onto_field(from.moved(tank.facing, SIZE * TILE)),
        });
        for enemy in self.tanks_of(Side::Enemy) {
            let offset = enemy.centre - from;
            if offset.along(tank.facing) > 0 && offset.across(tank.facing).abs() <= BEAM_REACH {
                self.hit(Side::Enemy, enemy.index, HitKind::Blast, events);
            }
        }
    }

    pub(super) fn throw_sparks(&mut self, firework: &Shell, events: &mut Vec<Event>) {
        if !firework.parts.has(Part::Fireworks)
            || firework.age % FIREWORK_STEPS != FIREWORK_STEPS / 2
        {
            return;
        }
        let crossing = turning_point(firework.position, firework.direction);
        events.push(Event::Sparked { at: crossing });
        for side in firework.direction.sides() {
            self.shells.push(Shell {
                parts: firework
                    .parts
                    .basic()
                    .without(Part::Split)
                    .without(Part::Bounce),
                range: Some((SPARK_RANGE / SHELL_SPEED) as u32),
                ..Shell::from_crossing(crossing, side, firework.owner)
            });
        }
    }

    /// The evolutions that act where a shell strikes. `struck` is the index of the tank that it hit, if it hit one.
    pub(super) fn detonate_evolutions(
        &mut self,
        shell: &Shell,
        struck: Option<usize>,
        events: &mut Vec<Event>,
    ) {
        if shell.parts.has(Part::Volcano) {
            let from = onto_field(shell.position);
            events.push(Event::Lobbed { at: from });
            for (x, y) in ERUPTION {
                self.lob_bomb(Side::Player, from, from + Point { x, y } * TILE);
            }
        }
        if shell.parts.has(Part::Thunderstorm)
            && let Some(index) = struck
        {
            self.chain_storm(shell.position, index, events);
        }
    }

    fn chain_storm(&mut self, mut from: Point, struck: usize, events: &mut Vec<Event>) {
        let mut spared = vec![struck];
        for _ in 0..STORM_JUMPS {
            let Some(next) = self.nearest_enemy(from, STORM_REACH, &spared) else {
                return;
            };
            events.push(Event::Lightning {
                from,
                to: next.centre,
            });
            self.hit(Side::Enemy, next.index, HitKind::Drill, events);
            spared.push(next.index);
            from = next.centre;
        }
    }

    fn nearest_enemy(&self, from: Point, reach: i32, spared: &[usize]) -> Option<LiveTank> {
        self.tanks_of(Side::Enemy)
            .into_iter()
            .filter(|enemy| {
                !spared.contains(&enemy.index) && (enemy.centre - from).is_within(reach)
            })
            .min_by_key(|enemy| (enemy.centre - from).length())
    }

    /// Takes the decoy off the field. A Jack-in-the-Box goes with a bang.
    pub(super) fn pop_decoy(&mut self, events: &mut Vec<Event>) {
        if let Some(decoy) = self.decoy.take()
            && self.players[0].tank.parts.has(Part::Jack)
        {
            events.push(Event::Quaked {
                at: decoy.position,
                radius: JACK_RADIUS,
            });
            self.blast(decoy.position, JACK_RADIUS, Side::Enemy, None, events);
        }
    }

    pub(super) fn roll_wave(&mut self, events: &mut Vec<Event>) {
        let Some(mut wave) = self.wave.take().filter(|wave| wave.ticks_left > 0) else {
            return;
        };
        wave.ticks_left -= 1;
        wave.position = wave.position.moved(wave.direction, WAVE_SPEED);
        self.shells
            .retain(|shell| shell.owner == Side::Player || !wave.covers(shell.position));
        for LiveTank { index, centre } in self.tanks_of(Side::Enemy) {
            if wave.covers(centre) && self.enemies[index].tank.rammed_for == 0 {
                self.enemies[index].tank.rammed_for = WAVE_TICKS;
                self.stun(Side::Enemy, index, FROST_ON_ENEMIES.stun_ticks);
                self.hit(Side::Enemy, index, HitKind::Drill, events);
            }
        }
        if grid::index(grid::tile_under(wave.position)).is_some() {
            self.wave = Some(wave);
        }
    }

    pub(super) fn gather_scrap(&mut self) {
        for player in &mut self.players {
            player.scrap_thrown = player.scrap_thrown.saturating_sub(1);
        }
    }

    pub(super) fn throw_scrap(&mut self, events: &mut Vec<Event>) {
        if !self.level_tick.is_multiple_of(SCRAP_TICKS) {
            return;
        }
        for LiveTank { index, centre } in self.tanks_of(Side::Player) {
            if self.players[index].scrap_in_orbit() > 0
                && let Some(enemy) = self.nearest_enemy(centre, SCRAP_REACH, &[])
            {
                self.players[index].scrap_thrown += 1;
                events.push(Event::ScrapThrown {
                    from: centre,
                    to: enemy.centre,
                });
                self.hit(Side::Enemy, enemy.index, HitKind::Blast, events);
            }
        }
    }
}

impl Player {
    pub const fn scrap_in_orbit(&self) -> u32 {
        if self.tank.parts.has(Part::Scrap) {
            SCRAP_PIECES.saturating_sub(self.scrap_thrown)
        } else {
            0
        }
    }
}

fn onto_field(point: Point) -> Point {
    Point {
        x: point.x.clamp(0, SIZE * TILE),
        y: point.y.clamp(0, SIZE * TILE),
    }
}
