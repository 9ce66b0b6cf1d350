//! Lines of sight and lines of fire.

use super::grid::{self, TANK_WIDTH};
use super::tuning::TILE;
use super::{Field, Part, PartSet, Terrain};
use crate::sim::{Cell, Direction, Point};

const TANK_TILES: i32 = grid::TANK_WIDTH / TILE;

/// Whether no terrain that hides lies between the two points. The line is sampled every quarter tile.
pub fn is_clear(field: &Field, from: Point, to: Point, hides: fn(Terrain) -> bool) -> bool {
    let line = to - from;
    let samples = line.chebyshev_length() / (TILE / 4) + 1;
    let stride = Point {
        x: line.x / samples,
        y: line.y / samples,
    };
    (1..samples).all(|sample| !hides(field.at(grid::tile_under(from + stride * sample))))
}

/// A shell stops at the second layer of bricks that it meets.
const STOPPING_LAYERS: i32 = 2;

/// How many rows of tiles a shell fired from `spot` passes before it is stopped.
pub fn reach(field: &Field, spot: Cell, direction: Direction) -> i32 {
    reach_through(STOPPING_LAYERS, field, spot, direction, i32::MAX)
}

fn reach_through(
    max_layers: i32,
    field: &Field,
    spot: Cell,
    direction: Direction,
    max_rows: i32,
) -> i32 {
    let mut layers = 0;
    let mut rows = 0;
    while rows < max_rows {
        let row = grid::row_ahead(spot, direction, rows + 1).map(|tile| field.at(tile));
        if row.into_iter().any(Terrain::is_brick) {
            layers += 1;
        }
        if layers >= max_layers || row.into_iter().any(Terrain::stops_shells) {
            break;
        }
        rows += 1;
    }
    rows
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub direction: Direction,
    /// The distance between the two hulls.
    pub gap: i32,
}

/// The shot from `from` that would hit `target`, if `target` is at most `slack` to the side of a clear lane.
pub fn shot_at(field: &Field, from: Point, target: Point, slack: i32) -> Option<Shot> {
    shot_with(PartSet::NONE, field, from, target, slack)
}

pub fn shot_with(
    parts: PartSet,
    field: &Field,
    from: Point,
    target: Point,
    slack: i32,
) -> Option<Shot> {
    let layers = if parts.has(Part::Drill) {
        i32::MAX
    } else {
        STOPPING_LAYERS
    };
    let direction = (target - from).heading();
    let offset = target - grid::onto_lane(from, direction);
    if offset.across(direction).abs() > slack {
        return None;
    }
    let spot = grid::nearest_spot(from);
    let rows_between = ((target - grid::spot_centre(spot)).along(direction) - TANK_WIDTH) / TILE;
    if rows_between > reach_through(layers, field, spot, direction, rows_between) {
        return None;
    }
    Some(Shot {
        direction,
        gap: (offset.along(direction) - TANK_WIDTH).max(0),
    })
}

/// The four lines of fire that meet at one spot.
pub struct Lanes {
    origin: Cell,
    reach: [i32; 4],
}

impl Lanes {
    pub fn around(field: &Field, origin: Cell) -> Self {
        Self {
            origin,
            reach: Direction::ALL.map(|direction| reach(field, origin, direction)),
        }
    }

    /// The side of the origin on which `spot` lies and its distance in tiles, if it is on one of the lanes.
    pub fn place_of(&self, spot: Cell) -> Option<(Direction, i32)> {
        self.within(spot, 0)
    }

    /// Whether a shell along one of the lanes would hit a tank on `spot`.
    pub fn can_hit(&self, spot: Cell) -> bool {
        self.within(spot, 1).is_some()
    }

    fn within(&self, spot: Cell, slack: i32) -> Option<(Direction, i32)> {
        let offset = self.origin.offset_to(spot);
        if offset.x.abs().min(offset.y.abs()) > slack {
            return None;
        }
        let side = offset.heading();
        let distance = offset.along(side);
        (TANK_TILES..=self.reach[side as usize] + TANK_TILES)
            .contains(&distance)
            .then_some((side, distance))
    }
}
