//! A large boss: its state, and the shape of its hull. Only a hit on its open hatch harms it.

mod damage;
mod steps;

use super::BossKind;
use super::tuning::{BOSS_AIM_TICKS, BOSS_CHARGE_WARNING_TICKS, BOSS_ENTRANCE_TICKS, TILE};
pub use crate::games::tank::content::{Port, Step};
use crate::sim::Point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Boss {
    pub kind: BossKind,
    pub position: Point,
    pub motion: Point,
    pub health: u32,
    pub max_health: u32,
    /// The place of the current step in the phase's list.
    pub step: usize,
    pub step_ticks: u32,
    /// Ticks until the next step begins.
    pub rest_ticks: u32,
    pub has_entered: bool,
    /// Where the current step is taking the boss.
    pub destination: Option<Point>,
    /// Ticks until the next volley. All the guns reload together.
    pub reload: u32,
}

/// A rectangle of ground.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub const fn contains(self, point: Point) -> bool {
        self.min.x < point.x && point.x < self.max.x && self.min.y < point.y && point.y < self.max.y
    }

    pub fn overlaps_tank(self, centre: Point) -> bool {
        let reach = Point { x: TILE, y: TILE };
        let widened = Self {
            min: self.min - reach,
            max: self.max + reach,
        };
        widened.contains(centre)
    }
}

impl Boss {
    pub fn new(kind: BossKind) -> Self {
        let design = kind.row();
        Self {
            kind,
            position: Point {
                x: design.start.x,
                y: design.start.y,
            } * TILE,
            motion: Point::ZERO,
            health: design.health,
            max_health: design.health,
            step: 0,
            step_ticks: 0,
            rest_ticks: BOSS_ENTRANCE_TICKS,
            has_entered: false,
            destination: None,
            reload: 0,
        }
    }

    /// Counted from 0.
    pub const fn phase(&self) -> usize {
        if 2 * self.health > self.max_health {
            0
        } else {
            1
        }
    }

    /// Returns `None` while the boss rests, and once it is destroyed.
    pub fn current_step(&self) -> Option<Step> {
        if self.rest_ticks > 0 || self.health == 0 {
            return None;
        }
        let steps = self.kind.row().phases[self.phase()];
        Some(steps[self.step % steps.len()])
    }

    pub fn open_hatch(&self) -> Option<Port> {
        match self.current_step()? {
            Step::Open(hatch, _) => Some(hatch),
            _ => None,
        }
    }

    /// The guns that are about to fire.
    pub fn aiming_guns(&self) -> &'static [Port] {
        match self.current_step() {
            Some(Step::Fire(guns) | Step::Open(_, guns)) if self.reload <= BOSS_AIM_TICKS => guns,
            _ => &[],
        }
    }

    /// The ground that a charge is about to cover.
    pub fn charge_path(&self) -> Option<Area> {
        matches!(self.current_step()?, Step::Charge(_)).then(|| self.path())
    }

    pub fn is_charging(&self) -> bool {
        self.charge_path().is_some() && self.step_ticks >= BOSS_CHARGE_WARNING_TICKS
    }

    pub fn place_of(&self, port: Port) -> Point {
        self.position
            + Point {
                x: port.offset.x,
                y: port.offset.y,
            } * TILE
    }

    /// The centre of the 2×2 tiles of hull on which a port lies.
    pub fn block_behind(&self, port: Port) -> Point {
        self.place_of(port).moved(port.facing, -TILE)
    }

    pub fn hull(&self) -> Area {
        self.area_between(self.position, self.position)
    }

    /// The ground under the hull, from here to its destination.
    fn path(&self) -> Area {
        self.area_between(self.position, self.destination.unwrap_or(self.position))
    }

    fn area_between(&self, from: Point, to: Point) -> Area {
        let size = self.kind.row().size;
        let half = Point {
            x: size.x,
            y: size.y,
        } * (TILE / 2);
        Area {
            min: Point {
                x: from.x.min(to.x),
                y: from.y.min(to.y),
            } - half,
            max: Point {
                x: from.x.max(to.x),
                y: from.y.max(to.y),
            } + half,
        }
    }

    /// The centres of the tank-sized blocks that make up the hull.
    pub fn blocks(&self) -> impl Iterator<Item = Point> + use<> {
        let corner = self.hull().min;
        let size = self.kind.row().size;
        (1..size.y).step_by(2).flat_map(move |y| {
            (1..size.x)
                .step_by(2)
                .map(move |x| corner + Point { x, y } * TILE)
        })
    }

    fn begin_next_step(&mut self) {
        self.step = (self.step + 1) % self.kind.row().phases[self.phase()].len();
        self.step_ticks = 0;
        self.destination = None;
    }
}
