//! How a tank turns, joins a lane, slides on ice and stops at obstacles.

use super::grid::{self, TANK_WIDTH};
use super::tuning::{OPENING_NUDGE, PIVOT_TICKS, SLIDE_TICKS, TILE};
use super::{Field, Part, Tank, Terrain};
use crate::sim::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    Stay,
    Face(Direction),
    Go { direction: Direction, at_most: i32 },
}

impl Drive {
    pub const fn onwards(direction: Direction) -> Self {
        Self::Go {
            direction,
            at_most: i32::MAX,
        }
    }
}

pub struct Obstacles<'a> {
    pub field: &'a Field,
    pub tanks: &'a [Point],
    pub wades: bool,
}

impl<'a> Obstacles<'a> {
    pub const fn for_tank(tank: &Tank, field: &'a Field, tanks: &'a [Point]) -> Self {
        Self {
            field,
            tanks,
            wades: tank.parts.has(Part::Snorkel),
        }
    }

    fn fits(&self, centre: Point) -> bool {
        self.field.bears(centre, self.wades)
    }

    /// How much of the `wanted` distance a tank can drive before it meets terrain or another tank.
    fn room(&self, from: Point, direction: Direction, wanted: i32) -> i32 {
        let up_to_terrain = if self.fits(from.moved(direction, wanted)) {
            wanted
        } else {
            (-from.along(direction)).rem_euclid(TILE).min(wanted)
        };
        let mut room = up_to_terrain;
        for &other in self.tanks {
            let offset = other - from;
            let ahead = offset.along(direction);
            if ahead > 0 && offset.across(direction).abs() < TANK_WIDTH {
                room = room.min((ahead - TANK_WIDTH).max(0));
            }
        }
        room
    }

    fn can_slide(&self, from: Point, side: Direction, distance: i32) -> bool {
        let to_first_line = (-from.along(side)).rem_euclid(TILE).min(distance);
        self.fits(from.moved(side, to_first_line)) && self.room(from, side, distance) == distance
    }
}

/// Moves a tank by one tick, and returns whether it was blocked.
pub fn drive(tank: &mut Tank, order: Drive, obstacles: &Obstacles<'_>) -> bool {
    let start = tank.position;
    let order = apply_ice(tank, order, obstacles.field);
    let step = if obstacles.field.slows(start) {
        tank.speed / 2
    } else {
        tank.speed
    };
    turn(tank, order);
    let forward = match order {
        Drive::Go { at_most, .. } if tank.pivot == 0 => at_most.min(step),
        _ => 0,
    };
    if let Some(nudge) = lane_to_join(tank, forward > 0, obstacles) {
        tank.position = tank.position.moved(nudge.side, nudge.distance.min(step));
    }
    if forward > 0 {
        let distance = obstacles.room(tank.position, tank.facing, forward);
        tank.position = tank.position.moved(tank.facing, distance);
    }
    tank.motion = tank.position - start;
    forward > 0 && tank.motion == Point::ZERO
}

fn apply_ice(tank: &mut Tank, order: Drive, field: &Field) -> Drive {
    let is_sliding =
        tank.motion != Point::ZERO && field.at(grid::tile_under(tank.position)) == Terrain::Ice;
    tank.slides_for = match order {
        Drive::Go { .. } if is_sliding => SLIDE_TICKS + 1,
        Drive::Stay if is_sliding => tank.slides_for.saturating_sub(1),
        _ => 0,
    };
    if order == Drive::Stay && tank.slides_for > 0 {
        Drive::onwards(tank.facing)
    } else {
        order
    }
}

fn turn(tank: &mut Tank, order: Drive) {
    tank.pivot = tank.pivot.saturating_sub(1);
    let (Drive::Face(direction) | Drive::Go { direction, .. }) = order else {
        return;
    };
    if direction != tank.facing && tank.motion == Point::ZERO {
        tank.pivot = PIVOT_TICKS;
    }
    tank.facing = direction;
}

/// A sideways move onto a lane.
#[derive(Clone, Copy)]
struct Nudge {
    side: Direction,
    distance: i32,
}

/// The nearest lane that is open ahead or, for a tank between two lanes, the nearest that it can reach.
fn lane_to_join(tank: &Tank, is_driving: bool, obstacles: &Obstacles<'_>) -> Option<Nudge> {
    let from = tank.position;
    let is_open_ahead = |place: Point| obstacles.fits(place.moved(tank.facing, 1));
    let is_on_lane = from.across(tank.facing) % TILE == 0;
    if is_on_lane && (!is_driving || is_open_ahead(from)) {
        return None;
    }
    let mut nudges = tank.facing.sides().map(|side| Nudge {
        side,
        distance: TILE - from.along(side).rem_euclid(TILE),
    });
    // Halfway between two lanes, a tank joins the one that its gun aims along.
    let gun_lane = grid::onto_lane(from, tank.facing);
    nudges.sort_by_key(|nudge| (nudge.distance, (gun_lane - from).along(nudge.side) < 0));
    let is_possible = |nudge: &Nudge| {
        nudge.distance <= OPENING_NUDGE && obstacles.can_slide(from, nudge.side, nudge.distance)
    };
    for nudge in nudges {
        if is_driving
            && is_possible(&nudge)
            && is_open_ahead(from.moved(nudge.side, nudge.distance))
        {
            return Some(nudge);
        }
    }
    if is_on_lane {
        return None;
    }
    nudges.into_iter().find(is_possible)
}

pub fn faces_wall(tank: &Tank, direction: Direction, field: &Field) -> bool {
    !field.fits(grid::onto_lane(tank.position, direction).moved(direction, 1))
}
