//! Shells in flight, and what they meet: walls, tanks and each other.

use super::tuning::{FUSE_RANGE, RAIL_STEPS, SHELL_RADIUS, SHELL_SPEED, TILE};
use super::warheads::turning_point;
use super::{
    Battle, Event, HitKind, LiveTank, Part, PartSet, Side, Tank, Terrain, Victims, grid, sight,
};
use crate::sim::{Cell, Direction, Point};
use serde::{Deserialize, Serialize};

pub const HIT_RANGE: i32 = TILE + SHELL_RADIUS;
pub const MAX_SHELLS: usize = 96;
const STEPS_THROUGH_TANK: u32 = (2 * TILE / SHELL_SPEED + 1) as u32;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shell {
    pub position: Point,
    pub direction: Direction,
    pub owner: Side,
    /// Whether the shell explodes.
    pub special: bool,
    /// Whether the shell has passed through a layer of bricks. A second layer stops it.
    pub pierced: bool,
    /// The steps that the shell has flown. Most shells take one a tick.
    pub age: u32,
    #[serde(default)]
    pub parts: PartSet,
    /// The age at which a short-range shell falls.
    #[serde(default)]
    pub range: Option<u32>,
    /// The age at which the shell will have passed through the tank that it last struck.
    #[serde(default)]
    pub clear_at: u32,
    /// The gunner's seat, in Versus.
    #[serde(default)]
    pub seat: Option<usize>,
}

impl Shell {
    pub const fn new(position: Point, direction: Direction, owner: Side) -> Self {
        Self {
            position,
            direction,
            owner,
            special: false,
            pierced: false,
            age: 0,
            parts: PartSet::NONE,
            range: None,
            clear_at: 0,
            seat: None,
        }
    }

    /// The shell starts just behind the crossing of lanes, so that it meets the first row of tiles whichever way it flies.
    pub fn from_crossing(crossing: Point, direction: Direction, owner: Side) -> Self {
        Self::new(crossing.moved(direction, -1), direction, owner)
    }

    /// A shell flies along a grid line, so it touches the tile on each side of it.
    fn row(&self) -> [Cell; 2] {
        self.direction
            .sides()
            .map(|side| grid::tile_under(self.position.moved(side, TILE / 2)))
    }

    pub const fn victims(&self) -> Victims {
        Victims::of(self.owner, self.seat)
    }

    pub fn is_aimed_at(&self, player: &Tank) -> bool {
        self.owner == Side::Enemy || self.seat != player.seat
    }

    pub const fn steps_per_tick(&self) -> u32 {
        if self.parts.has(Part::Rail) {
            RAIL_STEPS
        } else {
            1
        }
    }

    pub fn touches(&self, centre: Point) -> bool {
        self.passes_within(HIT_RANGE, centre)
    }

    fn passes_within(&self, range: i32, centre: Point) -> bool {
        let offset = centre - self.position;
        offset.across(self.direction).abs() < range && offset.along(self.direction).abs() < TILE
    }

    const fn hit_kind(&self) -> HitKind {
        if self.special || self.parts.has(Part::Hammer) {
            HitKind::Blast
        } else if self.parts.has(Part::Drill) {
            HitKind::Drill
        } else {
            HitKind::Shell(self.direction)
        }
    }

    /// Where the shell has been in the last tick. A fast one would otherwise jump over an oncoming shell.
    fn trail(&self) -> impl Iterator<Item = Point> {
        let steps = self.steps_per_tick().min(self.age + 1) as i32;
        (0..steps).map(|back| self.position.moved(self.direction, -back * SHELL_SPEED))
    }

    fn meets(&self, other: &Self) -> bool {
        if (self.owner, self.seat) == (other.owner, other.seat) {
            return false;
        }
        self.trail().any(|here| {
            other
                .trail()
                .any(|there| (here - there).chebyshev_length() <= 2 * SHELL_RADIUS)
        })
    }
}

impl Battle {
    pub(super) fn fly_shells(&mut self, events: &mut Vec<Event>) {
        self.cancel_opposing_shells(events);
        let mut flying = Vec::new();
        for mut shell in std::mem::take(&mut self.shells) {
            if self.fly_for_tick(&mut shell, events) {
                flying.push(shell);
            }
        }
        // Impacts have put new shells in `self.shells`. They come last, and first move in the next tick.
        flying.append(&mut self.shells);
        self.shells = flying;
        self.cancel_opposing_shells(events);
    }

    /// Returns whether the shell is still in flight.
    fn fly_for_tick(&mut self, shell: &mut Shell, events: &mut Vec<Event>) -> bool {
        for _ in 0..shell.steps_per_tick() {
            if !self.fly_one_step(shell, events) {
                return false;
            }
        }
        true
    }

    fn fly_one_step(&mut self, shell: &mut Shell, events: &mut Vec<Event>) -> bool {
        let before = *shell;
        shell.position = shell.position.moved(shell.direction, SHELL_SPEED);
        shell.age += 1;
        let is_at_wall = shell.row() != before.row() && !self.pass_through_row(shell, events);
        if is_at_wall
            || shell.range.is_some_and(|range| shell.age > range)
            || self.try_to_hit_decoy_or_lorry(shell, events)
            || self.try_to_hit_boss(shell, events)
        {
            events.push(Event::ShellStopped { at: shell.position });
            self.detonate(&before, None, events);
            if is_at_wall {
                self.hit_buildings_and_barrels(shell, events);
                self.split_or_bounce(&before, self.turning_point_outside_bricks(&before), 0);
            }
            return false;
        }
        self.throw_sparks(shell, events);
        let Some(target) = self.tank_struck_by(shell) else {
            return true;
        };
        self.hit(shell.victims().side, target.index, shell.hit_kind(), events);
        self.detonate(shell, Some(target.index), events);
        let crossing = grid::spot_centre(grid::nearest_spot(target.centre));
        self.split_or_bounce(shell, crossing, STEPS_THROUGH_TANK - 1);
        shell.parts = shell
            .parts
            .without(Part::Split)
            .without(Part::Bounce)
            .without(Part::Volcano)
            .without(Part::Thunderstorm);
        shell.clear_at = shell.age + STEPS_THROUGH_TANK;
        shell.special = false;
        shell.parts.has(Part::Pierce)
    }

    /// A thick wall stops a shell behind its first layer, where a turning shell would have no room.
    fn turning_point_outside_bricks(&self, shell: &Shell) -> Point {
        let is_in_bricks = shell
            .row()
            .into_iter()
            .any(|tile| self.field.at(tile).is_brick());
        let back = if is_in_bricks { TILE } else { 0 };
        turning_point(
            shell.position.moved(shell.direction, -back),
            shell.direction,
        )
    }

    /// Damages the bricks in the row that a shell has just entered, and returns whether the shell flies on.
    pub(super) fn pass_through_row(&mut self, shell: &mut Shell, events: &mut Vec<Event>) -> bool {
        let drills = shell.parts.has(Part::Drill);
        let mut has_bricks = false;
        let mut is_stopped = false;
        for tile in shell.row() {
            let terrain = self.field.at(tile);
            if let Terrain::Brick { hits_left } = terrain {
                has_bricks = true;
                let destroyed = hits_left <= 1 || drills;
                let damaged = if destroyed {
                    Terrain::Open
                } else {
                    Terrain::Brick {
                        hits_left: hits_left - 1,
                    }
                };
                self.field.set(tile, damaged);
                events.push(Event::BrickHit { tile, destroyed });
            } else if terrain.stops_shells() {
                is_stopped = true;
            }
        }
        if has_bricks && !drills {
            if shell.pierced {
                return false;
            }
            shell.pierced = true;
        }
        !is_stopped
    }

    fn hit_buildings_and_barrels(&mut self, shell: &Shell, events: &mut Vec<Event>) {
        let row = shell.row();
        self.hit_buildings(shell.victims().side, shell.hit_kind(), &row, events);
        self.burst_barrels(row.to_vec(), events);
    }

    fn tank_struck_by(&self, shell: &Shell) -> Option<LiveTank> {
        if shell.age < shell.clear_at {
            return None;
        }
        let triggers_fuse = |centre: Point| {
            shell.parts.has(Part::Fuse)
                && shell.passes_within(FUSE_RANGE, centre)
                && sight::is_clear(&self.field, shell.position, centre, Terrain::stops_shells)
        };
        self.tanks_of(shell.victims())
            .into_iter()
            .filter(|tank| shell.touches(tank.centre) || triggers_fuse(tank.centre))
            .min_by_key(|tank| (tank.centre - shell.position).across(shell.direction).abs())
    }

    fn cancel_opposing_shells(&mut self, events: &mut Vec<Event>) {
        while let Some((earlier, later)) = self.meeting_shells() {
            let pair = [self.shells.remove(later), self.shells.remove(earlier)];
            events.push(Event::ShellsCancelled {
                at: pair[0].position,
            });
            let drill = pair.iter().position(|shell| shell.parts.has(Part::Drill));
            for (index, shell) in pair.into_iter().enumerate() {
                if drill == Some(index) {
                    self.shells.push(shell)
                } else {
                    self.detonate(&shell, None, events)
                }
            }
        }
    }

    /// The indices of the first two opposing shells that touch, the lower first.
    fn meeting_shells(&self) -> Option<(usize, usize)> {
        for (later, shell) in self.shells.iter().enumerate() {
            if let Some(earlier) = self.shells[..later]
                .iter()
                .position(|other| shell.meets(other))
            {
                return Some((earlier, later));
            }
        }
        None
    }
}
