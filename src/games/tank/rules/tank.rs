use super::tuning::{
    INVULNERABLE_TICKS, KICK_TICKS, RELOAD_TICKS, SEEN_AFTER_FIRING_TICKS, SMOKE_TICKS, TILE,
};
use super::{Field, Kind, Part, PartSet, Shell, Terrain, grid};
use crate::sim::{Cell, Direction, Point, is_default};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Enemy,
}

/// The tanks that a shell or a blast can harm: all of one side, except the seat that fired it.
#[derive(Clone, Copy)]
pub struct Victims {
    pub side: Side,
    pub spared_seat: Option<usize>,
}

impl Victims {
    /// In Versus each tank has a seat, and fights every other.
    pub const fn of(owner: Side, seat: Option<usize>) -> Self {
        let side = if matches!((owner, seat), (Side::Player, None)) {
            Side::Enemy
        } else {
            Side::Player
        };
        Self {
            side,
            spared_seat: seat,
        }
    }
}

impl From<Side> for Victims {
    fn from(side: Side) -> Self {
        Self {
            side,
            spared_seat: None,
        }
    }
}

/// Where a tank is, with its index among the battle's players or enemies.
#[derive(Clone, Copy)]
pub struct LiveTank {
    pub index: usize,
    pub centre: Point,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tank {
    pub kind: Kind,
    pub health: u32,
    pub position: Point,
    /// How far the tank moved in the last tick.
    pub motion: Point,
    pub facing: Direction,
    pub speed: i32,
    /// Ticks left of a turn on the spot.
    pub pivot: u32,
    /// Ticks until the gun can fire again.
    pub reload: u32,
    pub shots: u32,
    /// Explosive shells in stock.
    pub special: u32,
    #[serde(default)]
    pub parts: PartSet,
    #[serde(default)]
    pub slides_for: u32,
    /// The hits that an elite or an expedition's enemy takes beyond its kind's.
    #[serde(default)]
    pub extra_health: u32,
    #[serde(default)]
    pub stunned_for: u32,
    /// Ticks until a plough can hurt this tank again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rammed_for: u32,
    #[serde(default)]
    pub plate_returns_in: u32,
    /// The player's seat in Versus, and `None` in every other mode.
    #[serde(default)]
    pub seat: Option<usize>,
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
            parts: PartSet::NONE,
            slides_for: 0,
            extra_health: 0,
            stunned_for: 0,
            rammed_for: 0,
            plate_returns_in: 0,
            seat: None,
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
        Some(Shell {
            special,
            ..self.shell(owner)
        })
    }

    pub fn shell(&self, owner: Side) -> Shell {
        Shell {
            parts: self.parts,
            seat: self.seat,
            ..Shell::new(self.muzzle(), self.facing, owner)
        }
    }

    pub fn run_timers(&mut self) {
        self.reload = self.reload.saturating_sub(1);
        self.stunned_for = self.stunned_for.saturating_sub(1);
        self.rammed_for = self.rammed_for.saturating_sub(1);
        self.plate_returns_in = self.plate_returns_in.saturating_sub(1);
    }

    const fn has_fired_within(&self, ticks: u32) -> bool {
        self.reload + ticks > RELOAD_TICKS && self.reload <= RELOAD_TICKS
    }

    pub fn is_hidden(&self, field: &Field) -> bool {
        let is_cover = |terrain: Terrain| terrain == Terrain::Trees || terrain == Terrain::Water;
        (self.parts.has(Part::Smoke) && self.has_fired_within(SMOKE_TICKS))
            || (field.is_all(self.position, is_cover)
                && !self.has_fired_within(SEEN_AFTER_FIRING_TICKS))
    }

    pub const fn is_kicked_back(&self) -> bool {
        self.parts.has(Part::Kickback) && self.has_fired_within(KICK_TICKS)
    }

    pub const fn is_invulnerable(&self) -> bool {
        self.parts.has(Part::Kickback) && self.has_fired_within(INVULNERABLE_TICKS)
    }

    pub const fn has_plate(&self) -> bool {
        self.parts.has(Part::Plate) && self.plate_returns_in == 0
    }

    /// The part that makes an enemy an elite.
    pub fn elite_part(&self) -> Option<Part> {
        self.parts
            .iter()
            .find(|&part| !self.kind.row().parts.has(part))
    }

    /// A copy of this tank that faces another way, for guns that point sideways or backwards.
    pub const fn turned(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub const fn full_health(&self) -> u32 {
        self.kind.row().health + self.extra_health
    }
}
