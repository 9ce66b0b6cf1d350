//! The bot's reflexes: when to shoot, and when to dodge.

use super::observation::Observation;
use crate::games::tank::rules::sight;
use crate::games::tank::rules::tuning::{RAIL_STEPS, SHELL_SPEED, TILE};
use crate::games::tank::rules::warheads::turning_point;
use crate::games::tank::rules::{Part, Player, grid};
use crate::sim::{Direction, Point};

pub const USUAL_RANGE_TILES: i32 = 12;
const AIM_SLACK: i32 = TILE;
const DANGER_WIDTH: i32 = 3 * TILE / 2;
const SAFE_SHIELD_TICKS: u32 = 40;

/// The path of a hostile shell, or of one that an enemy is about to fire.
pub struct LineOfFire {
    pub from: Point,
    pub direction: Direction,
}

pub fn shot_to_take(
    observation: &Observation,
    me: &Player,
    lead_percent: i32,
) -> Option<Direction> {
    let tank = &me.tank;
    if tank.reload > 0 {
        return None;
    }
    let direct = nearest_shot(observation, me, lead_percent, tank.position, 0);
    let shells_turn = tank.parts.has(Part::Bounce) || tank.parts.has(Part::Split);
    if direct.is_some() || !shells_turn {
        return direct;
    }
    Direction::ALL
        .into_iter()
        .find(|&direction| hits_after_turning(observation, me, lead_percent, direction))
}

/// The direction of the nearest foe that a shell could hit from `from`, having already flown the distance `flown`.
fn nearest_shot(
    observation: &Observation,
    me: &Player,
    lead_percent: i32,
    from: Point,
    flown: i32,
) -> Option<Direction> {
    let parts = me.tank.parts;
    let slack = if parts.has(Part::Fuse) || parts.has(Part::Trident) {
        2 * AIM_SLACK
    } else {
        AIM_SLACK
    };
    let shots = observation.foes.iter().filter_map(|foe| {
        let distance = flown + (foe.position - from).chebyshev_length() - 2 * TILE;
        let mut flight_ticks = distance.max(0) / SHELL_SPEED;
        if parts.has(Part::Rail) {
            flight_ticks /= RAIL_STEPS as i32;
        }
        let lead_ticks = (observation.age + flight_ticks) * lead_percent / 100;
        let target = observation.expected_place(foe, lead_ticks);
        let slack = if foe.is_hatch { AIM_SLACK } else { slack };
        let shot = sight::shot_with(parts, &observation.field, from, target, slack)?;
        (!foe.is_hatch || shot.direction == foe.facing.opposite()).then_some(shot)
    });
    shots
        .filter(|shot| flown + shot.gap <= range_in_tiles(me) * TILE)
        .min_by_key(|shot| shot.gap)
        .map(|shot| shot.direction)
}

fn hits_after_turning(
    observation: &Observation,
    me: &Player,
    lead_percent: i32,
    direction: Direction,
) -> bool {
    let spot = me.tank.spot();
    let flown = (sight::reach(&observation.field, spot, direction) + 1) * TILE;
    let turn = turning_point(grid::spot_centre(spot).moved(direction, flown), direction);
    nearest_shot(observation, me, lead_percent, turn, flown / 2)
        .is_some_and(|onward| direction.sides().contains(&onward))
}

pub fn range_in_tiles(me: &Player) -> i32 {
    match me.hull.row().range {
        Some(range) => range,
        None if me.tank.parts.has(Part::Rail) => 2 * USUAL_RANGE_TILES,
        None => USUAL_RANGE_TILES,
    }
}

pub fn lines_of_fire(observation: &Observation) -> Vec<LineOfFire> {
    let mut lines = Vec::new();
    for shell in &observation.hostile_shells {
        lines.push(LineOfFire {
            from: shell.position.moved(shell.direction, -TILE),
            direction: shell.direction,
        });
    }
    for foe in observation.foes.iter().filter(|foe| foe.aiming) {
        lines.push(LineOfFire {
            from: foe.position,
            direction: foe.facing,
        });
    }
    if let Some(boss) = &observation.boss {
        for &gun in boss.aiming_guns() {
            lines.push(LineOfFire {
                from: boss.block_behind(gun),
                direction: gun.facing,
            });
        }
    }
    lines
}

pub fn way_out_of_danger(observation: &Observation, me: &Player) -> Option<Direction> {
    if me.shield >= SAFE_SHIELD_TICKS {
        return None;
    }
    let here = me.tank.position;
    let threatens = |line: &LineOfFire| {
        sight::shot_at(&observation.field, line.from, here, DANGER_WIDTH)
            .is_some_and(|shot| shot.direction == line.direction)
    };
    let LineOfFire { from, direction } = lines_of_fire(observation).into_iter().find(threatens)?;
    let distance_to_safety = |side: Direction| DANGER_WIDTH + 1 - (here - from).along(side);
    let can_drive = |side: Direction, distance: i32| {
        observation.field.bears(
            grid::onto_lane(here, side).moved(side, distance),
            me.tank.parts.has(Part::Snorkel),
        )
    };
    let is_open = |&side: &Direction| {
        let distance = distance_to_safety(side);
        can_drive(side, distance / 2) && can_drive(side, distance)
    };
    direction
        .sides()
        .into_iter()
        .filter(is_open)
        .min_by_key(|&side| distance_to_safety(side))
}
