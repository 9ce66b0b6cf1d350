//! Carries out a large boss's steps. Every attack is shown before it can do harm.

use super::{Area, Boss, Port, Step};
use crate::games::tank::content::Destination;
use crate::games::tank::rules::tuning::{
    BOSS_AIM_TICKS, BOSS_CHARGE_WARNING_TICKS, BOSS_REST_TICKS, CHARGE_SPEED, HATCH_OPEN_TICKS,
    RELOAD_TICKS, SIZE, TILE, TILE_PER_SECOND,
};
use crate::games::tank::rules::{Battle, Event, HitKind, Shell, Side, Terrain, grid, paths};
use crate::sim::{Cell, Point};

/// A boss that lines up with a player keeps this far from the field's sides, so that there is room to get past.
const SIDE_CLEARANCE: i32 = 3;

impl Battle {
    pub(in super::super) fn command_boss(&mut self, events: &mut Vec<Event>) {
        let Some(mut boss) = self.boss else {
            return;
        };
        boss.motion = Point::ZERO;
        if self.freeze_ticks == 0 {
            self.run_step(&mut boss, events);
        }
        self.boss = Some(boss);
        self.clear_ground_under(&boss, events);
    }

    fn run_step(&mut self, boss: &mut Boss, events: &mut Vec<Event>) {
        boss.reload = boss.reload.saturating_sub(1);
        let Some(step) = boss.current_step() else {
            boss.rest_ticks = boss.rest_ticks.saturating_sub(1);
            if boss.rest_ticks == 0 && !boss.has_entered {
                boss.has_entered = true;
                events.push(Event::BossRoared { at: boss.position });
            }
            return;
        };
        if boss.step_ticks == 0 {
            self.begin_step(boss, step, events);
        }
        boss.step_ticks += 1;
        let is_done = match step {
            Step::Drive(_) => advance(boss, boss.kind.row().tiles_per_second * TILE_PER_SECOND),
            Step::Charge(_) => charge(boss, events),
            Step::Fire(guns) => self.fire_if_loaded(boss, guns, events),
            Step::Bombard(_) => boss.step_ticks >= BOSS_REST_TICKS,
            Step::Open(_, guns) => {
                self.fire_if_loaded(boss, guns, events);
                boss.step_ticks >= HATCH_OPEN_TICKS
            }
        };
        if is_done {
            boss.begin_next_step();
        }
    }

    fn begin_step(&mut self, boss: &mut Boss, step: Step, events: &mut Vec<Event>) {
        boss.reload = boss.reload.max(BOSS_AIM_TICKS);
        match step {
            Step::Drive(destination) | Step::Charge(destination) => {
                boss.destination = Some(self.resolve(boss, destination));
            }
            Step::Fire(_) => {}
            Step::Bombard(pattern) => self.bombard(boss, pattern, events),
            Step::Open(hatch, _) => events.push(Event::HatchOpened {
                at: boss.place_of(hatch),
            }),
        }
    }

    /// With two players, the boss turns to each by turns.
    fn boss_target(&self, boss: &Boss) -> Option<Point> {
        let players = self.tanks_of(Side::Player);
        let turn = (boss.health as usize).checked_rem(players.len())?;
        Some(players[turn].centre)
    }

    fn resolve(&self, boss: &Boss, destination: Destination) -> Point {
        let mut place = boss.position;
        match destination {
            Destination::Column(x) => place.x = x * TILE,
            Destination::Row(y) => place.y = y * TILE,
            Destination::PlayersColumn => {
                let target = self.boss_target(boss).unwrap_or(place);
                let margin = boss.kind.row().size.x / 2 + SIDE_CLEARANCE;
                place.x = (grid::nearest_spot(target).x + 1).clamp(margin, SIZE - margin) * TILE;
            }
        }
        place
    }

    fn fire_if_loaded(&mut self, boss: &mut Boss, guns: &[Port], events: &mut Vec<Event>) -> bool {
        if boss.reload == BOSS_AIM_TICKS - 1 && !guns.is_empty() {
            events.push(Event::EnemyAiming { at: boss.position });
        }
        if boss.reload > 0 || guns.is_empty() {
            return false;
        }
        for &gun in guns {
            self.launch(
                Shell::from_crossing(boss.place_of(gun), gun.facing, Side::Enemy),
                events,
            );
        }
        boss.reload = RELOAD_TICKS;
        true
    }

    fn bombard(&mut self, boss: &Boss, pattern: &[Cell], events: &mut Vec<Event>) {
        let Some(target) = self.boss_target(boss) else {
            return;
        };
        events.push(Event::Lobbed { at: boss.position });
        for &Cell { x, y } in pattern {
            self.lob_bomb(Side::Enemy, boss.position, target + Point { x, y } * TILE);
        }
    }

    /// The hull crushes bricks and pushes tanks aside. Only a charge harms them.
    fn clear_ground_under(&mut self, boss: &Boss, events: &mut Vec<Event>) {
        let hull = boss.hull();
        if boss.motion != Point::ZERO {
            for tile in boss
                .blocks()
                .flat_map(|block| grid::tiles_of(grid::nearest_spot(block)))
            {
                if self.field.at(tile).is_brick() {
                    self.field.set(tile, Terrain::Open);
                    events.push(Event::BrickHit {
                        tile,
                        destroyed: true,
                    });
                }
            }
        }
        for side in [Side::Player, Side::Enemy] {
            for tank in self.tanks_of(side) {
                if !hull.overlaps_tank(tank.centre) {
                    continue;
                }
                if let Some(spot) = self.refuge(tank.centre, boss.path()) {
                    self.tank_mut(side, tank.index).position = grid::spot_centre(spot);
                    events.push(Event::Crashed { at: tank.centre });
                }
                if boss.is_charging() {
                    self.hit(side, tank.index, HitKind::Indirect, events);
                }
            }
        }
    }

    /// The nearest free spot off the boss's path, for the tank at `centre`.
    fn refuge(&self, centre: Point, path: Area) -> Option<Cell> {
        let is_free = |place: Point| {
            !path.overlaps_tank(place)
                && !self
                    .tank_places()
                    .any(|other| other != centre && grid::tanks_overlap(other, place))
        };
        paths::flood(grid::nearest_spot(centre), |_| true)
            .find(|&spot| self.field.is_drivable(spot) && is_free(grid::spot_centre(spot)))
    }
}

/// Returns whether the boss has arrived.
fn advance(boss: &mut Boss, speed: i32) -> bool {
    let offset = boss.destination.unwrap_or(boss.position) - boss.position;
    let direction = offset.heading();
    boss.motion = direction.unit() * offset.along(direction).min(speed);
    boss.position = boss.position + boss.motion;
    offset == Point::ZERO
}

fn charge(boss: &mut Boss, events: &mut Vec<Event>) -> bool {
    if boss.step_ticks == BOSS_CHARGE_WARNING_TICKS {
        events.push(Event::Charged);
    }
    boss.is_charging() && advance(boss, CHARGE_SPEED)
}
