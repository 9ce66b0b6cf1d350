//! What leaves a tank when it fires. However many shells that is, it is one shot.

use super::grid::{self, TANK_WIDTH};
use super::tuning::{BROOM_REACH, TILE};
use super::{Battle, Event, Part, Player, Shell, Side, Tank, sight};
use crate::sim::{Direction, Point};

impl Battle {
    pub(super) fn fire_guns(&mut self, tank: &Tank, shell: Shell, events: &mut Vec<Event>) {
        self.launch(shell, events);
        let extra = Shell {
            special: false,
            parts: shell.parts.basic(),
            ..shell
        };
        self.fire_evolutions(tank, extra, events);
        if tank.parts.has(Part::Trident) {
            self.launch_abreast(tank, extra, TANK_WIDTH, events);
        }
        let launch_towards = |battle: &mut Self, direction, parts, events: &mut Vec<Event>| {
            let position = tank.turned(direction).muzzle();
            battle.launch(
                Shell {
                    position,
                    direction,
                    parts,
                    ..extra
                },
                events,
            );
        };
        if tank.parts.has(Part::Tail) {
            launch_towards(
                self,
                tank.facing.opposite(),
                extra.parts.with(Part::Bounce),
                events,
            );
        }
        if tank.parts.has(Part::Broadside) {
            for side in tank.facing.sides() {
                launch_towards(self, side, extra.parts, events);
            }
        }
        if tank.parts.has(Part::Broom) {
            self.sweep(tank, events);
        }
    }

    pub(super) fn launch_abreast(
        &mut self,
        tank: &Tank,
        shell: Shell,
        distance: i32,
        events: &mut Vec<Event>,
    ) {
        for aside in [-distance, distance] {
            let position = shell.position.moved(tank.facing.clockwise(), aside);
            let mut abreast = Shell { position, ..shell };
            if self.pass_through_row(&mut abreast, events) {
                self.launch(abreast, events);
            }
        }
    }

    pub(super) fn launch(&mut self, shell: Shell, events: &mut Vec<Event>) {
        events.push(Event::Fired {
            at: shell.position,
            direction: shell.direction,
            side: shell.owner,
            special: shell.special,
        });
        self.shells.push(shell);
    }

    pub(super) fn scatter_shells(&mut self, tank: &Tank, owner: Side, events: &mut Vec<Event>) {
        let crossing = grid::spot_centre(tank.spot());
        for direction in Direction::ALL {
            self.shells.push(Shell {
                parts: tank.parts.basic(),
                seat: tank.seat,
                ..Shell::from_crossing(crossing, direction, owner)
            });
        }
        events.push(Event::Scattered { at: tank.position });
    }

    /// Moves a new shell onto a target that overlaps the gunner, as on a cramped stage, lest it start beyond that target.
    pub(super) fn at_point_blank(&self, mut shell: Shell, gunner: Point) -> Shell {
        let targets = self.tanks_of(shell.victims());
        if let Some(target) = targets
            .iter()
            .find(|target| grid::tanks_overlap(target.centre, gunner))
        {
            shell.position = target.centre;
        }
        shell
    }

    /// Whether a player's loaded gun points at something that can be seen and hit.
    pub fn is_lined_up(&self, seat: usize) -> bool {
        let Some(Player { tank, hull, .. }) = self.players.get(seat) else {
            return false;
        };
        if tank.reload > 0 {
            return false;
        }
        let is_in_range = |gap: i32| hull.row().range.is_none_or(|tiles| gap <= tiles * TILE);
        self.visible_targets(tank)
            .filter_map(|target| {
                sight::shot_with(tank.parts, &self.field, tank.position, target, TILE)
            })
            .any(|shot| shot.direction == tank.facing && is_in_range(shot.gap))
    }

    fn visible_targets(&self, gunner: &Tank) -> impl Iterator<Item = Point> {
        let enemies = self.enemies.iter().map(|enemy| &enemy.tank);
        let rivals = self
            .players
            .iter()
            .map(|player| &player.tank)
            .filter(|tank| tank.seat != gunner.seat);
        let depots = self
            .standing(Side::Enemy)
            .map(|depot| grid::spot_centre(depot.spot));
        let weak_point = self.boss.and_then(|boss| {
            let hatch = boss.open_hatch()?;
            (gunner.facing == hatch.facing.opposite()).then(|| boss.block_behind(hatch))
        });
        enemies
            .chain(rivals)
            .filter(|tank| tank.is_alive() && !tank.is_hidden(&self.field))
            .map(|tank| tank.position)
            .chain(depots)
            .chain(weak_point)
    }

    /// The Broom part clears hostile shells and bombs nearby, and spoils the aim of enemies.
    fn sweep(&mut self, tank: &Tank, events: &mut Vec<Event>) {
        let at = tank.position;
        let is_in_reach = |place: Point| (place - at).is_within(BROOM_REACH);
        let swept = self.shells.extract_if(.., |shell| {
            shell.is_aimed_at(tank) && is_in_reach(shell.position)
        });
        for shell in swept {
            events.push(Event::ShellStopped { at: shell.position });
        }
        self.bombs
            .retain(|bomb| bomb.is_friendly || !is_in_reach(bomb.to));
        for enemy in &mut self.enemies {
            if is_in_reach(enemy.tank.position) {
                enemy.lose_aim();
            }
        }
        events.push(Event::Swept { at });
    }
}
