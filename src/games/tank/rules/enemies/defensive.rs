//! The defensive behaviour: keep to cover at a distance, step out to fire, and dodge shells.

use super::Context;
use crate::games::tank::rules::paths::{CostMap, Route, STEP, Search};
use crate::games::tank::rules::shells::HIT_RANGE;
use crate::games::tank::rules::sight::{self, Lanes};
use crate::games::tank::rules::tuning::{SHELL_SPEED, TILE};
use crate::games::tank::rules::{Field, Shell, Side, Tank, grid};
use crate::sim::{Cell, Direction};

const MIN_COVER_DISTANCE: i32 = 11;
const MAX_COVER_DISTANCE: i32 = 19;
const MAX_STEPS_FROM_LANE: i32 = 3;
const SHORTEST_SHOT: i32 = 8;
const STEP_OUT_BUDGET: u32 = 8 * STEP;
const STEP_OUT_RELOAD_TICKS: u32 = 40;
const TOO_NEAR_COST: u32 = 4 * STEP;
const TOO_FAR_COST: u32 = 2 * STEP;
const OFF_LANE_COST: u32 = STEP + 1;
const NO_WALL_COST: u32 = 7 * STEP;
const MAX_DODGE_STEPS: i32 = 3;

/// A spot out of a shell's way, and the ticks until the shell passes.
pub struct Dodge {
    pub spot: Cell,
    pub ticks: u32,
}

pub fn plan(context: &Context<'_>, target: &Tank, cost_map: &CostMap) -> Option<Route> {
    let lanes = Lanes::around(&context.battle.field, target.spot());
    step_out(context, &lanes, cost_map)
        .or_else(|| take_cover(context, target.spot(), &lanes, cost_map))
}

fn step_out(context: &Context<'_>, lanes: &Lanes, cost_map: &CostMap) -> Option<Route> {
    if context.me.reload > STEP_OUT_RELOAD_TICKS
        || context.target.is_some_and(|target| target.shield > 0)
    {
        return None;
    }
    let good_distance = SHORTEST_SHOT..=context.tactics.sniping_range;
    let search = Search {
        budget: STEP_OUT_BUDGET,
        ..context.search(cost_map)
    };
    search.route(&|spot| {
        let (_, distance) = lanes.place_of(spot)?;
        good_distance.contains(&distance).then_some(0)
    })
}

fn take_cover(
    context: &Context<'_>,
    threat: Cell,
    lanes: &Lanes,
    cost_map: &CostMap,
) -> Option<Route> {
    context.search(cost_map).route(&|spot| {
        if lanes.can_hit(spot) {
            return None;
        }
        Some(cover_cost(&context.battle.field, spot, threat))
    })
}

fn cover_cost(field: &Field, spot: Cell, threat: Cell) -> u32 {
    let offset = spot.offset_to(threat);
    let distance = offset.chebyshev_length();
    let steps_from_lane = offset.x.abs().min(offset.y.abs());
    let too_near = (MIN_COVER_DISTANCE - distance).max(0) as u32;
    let too_far = (distance - MAX_COVER_DISTANCE).max(0) as u32;
    let off_lane = (steps_from_lane - MAX_STEPS_FROM_LANE).max(0) as u32;
    let mut cost = too_near * TOO_NEAR_COST + too_far * TOO_FAR_COST + off_lane * OFF_LANE_COST;
    if !is_beside_wall(field, spot, offset.heading()) {
        cost += NO_WALL_COST;
    }
    cost
}

fn is_beside_wall(field: &Field, spot: Cell, towards: Direction) -> bool {
    grid::row_ahead(spot, towards, 1)
        .into_iter()
        .any(|tile| field.at(tile).is_wall())
}

pub fn dodge(context: &Context<'_>) -> Option<Dodge> {
    let shell = context
        .battle
        .shells
        .iter()
        .find(|shell| is_coming(shell, context))?;
    let clearance = |spot: Cell| {
        (grid::spot_centre(spot) - shell.position)
            .across(shell.direction)
            .abs()
    };
    let way_out = |side: Direction| {
        let drivable = (1..=MAX_DODGE_STEPS).map(|steps| context.me.spot().moved(side, steps));
        drivable
            .take_while(|&spot| context.battle.field.is_drivable(spot))
            .find(|&spot| clearance(spot) >= HIT_RANGE)
    };
    let refuges = shell.direction.sides().into_iter().filter_map(way_out);
    let refuge = refuges
        .min_by_key(|&spot| (grid::spot_centre(spot) - context.me.position).chebyshev_length())?;
    let distance = (context.me.position - shell.position).along(shell.direction);
    Some(Dodge {
        spot: refuge,
        ticks: (distance / SHELL_SPEED) as u32,
    })
}

fn is_coming(shell: &Shell, context: &Context<'_>) -> bool {
    let offset = context.me.position - shell.position;
    shell.owner == Side::Player
        && shell.age >= context.tactics.sidestep_reaction_ticks
        && offset.along(shell.direction) > 2 * TILE
        && offset.across(shell.direction).abs() < HIT_RANGE
        && sight::shot_at(
            &context.battle.field,
            shell.position,
            context.me.position,
            HIT_RANGE,
        )
        .is_some()
}
