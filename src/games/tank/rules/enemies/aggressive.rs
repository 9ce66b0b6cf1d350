//! The aggressive behaviour: fetch a crate if one is handy, and otherwise dig through to a firing position.

use super::{Ai, Behaviour, Context};
use crate::games::tank::rules::crates::touches_crate;
use crate::games::tank::rules::paths::{CostMap, Heuristic, Route, STEP, Search};
use crate::games::tank::rules::sight::Lanes;
use crate::games::tank::rules::{Tank, grid};
use crate::sim::{Cell, Direction};

const CRATE_DETOUR_STEPS: i32 = 6;
const CRATE_REACH_STEPS: i32 = 2;
const FAVOURITE_DISTANCE: i32 = 6;
const SHARED_FLANK_COST: u32 = 22 * STEP;
const FACING_GUN_COST: u32 = 12 * STEP;
const LINE_OF_FIRE_COST: u8 = 8;
/// A target's gun counts as loaded when it has less than this left to reload.
const LOADED_TICKS: u32 = 45;

pub fn plan(
    ai: &mut Ai,
    context: &Context<'_>,
    target: &Tank,
    cost_map: &CostMap,
) -> Option<Route> {
    ai.flank = None;
    if !ai.gives_way
        && let Some(route) = race_for_crate(context, target, cost_map)
    {
        return Some(route);
    }
    attack(ai, context, target, cost_map)
}

fn race_for_crate(context: &Context<'_>, target: &Tank, cost_map: &CostMap) -> Option<Route> {
    let here = context.me.spot();
    let tile = context
        .battle
        .crates
        .iter()
        .copied()
        .min_by_key(|&tile| here.manhattan_distance(tile))?;
    let steps = here.manhattan_distance(tile);
    let mut rivals = context
        .allies()
        .filter(|other| other.behaviour == Behaviour::Aggressive && other.tank.special == 0);
    let is_worth_it = context.me.special == 0
        && context.me.kind.uses_crates()
        && steps <= here.manhattan_distance(target.spot()) + CRATE_DETOUR_STEPS;
    if !is_worth_it || rivals.any(|rival| rival.tank.spot().manhattan_distance(tile) < steps) {
        return None;
    }
    let search = Search {
        digs: true,
        heuristic: Some(Heuristic {
            cell: tile,
            within: CRATE_REACH_STEPS,
        }),
        ..context.search(cost_map)
    };
    search.route(&|spot| touches_crate(grid::spot_centre(spot), tile).then_some(0))
}

fn attack(ai: &mut Ai, context: &Context<'_>, target: &Tank, cost_map: &CostMap) -> Option<Route> {
    let field = &context.battle.field;
    let lanes = Lanes::around(field, target.spot());
    let fears_gun = context.tactics.flanks && target.reload < LOADED_TICKS;
    let mut cost_map = cost_map.clone();
    if fears_gun {
        cost_map.raise_lane(field, target.spot(), target.facing, LINE_OF_FIRE_COST);
    }
    let side_costs = Direction::ALL.map(|side| {
        let mut cost = 0;
        if !ai.gives_way && context.allies().any(|other| other.ai.flank == Some(side)) {
            cost += SHARED_FLANK_COST;
        }
        if fears_gun && side == target.facing {
            cost += FACING_GUN_COST;
        }
        cost
    });
    let search = Search {
        digs: true,
        heuristic: Some(Heuristic {
            cell: target.spot(),
            within: FAVOURITE_DISTANCE,
        }),
        ..context.search(&cost_map)
    };

    let goal_cost = |spot: Cell| {
        let (side, distance) = lanes.place_of(spot)?;
        if distance > context.tactics.attack_range {
            return None;
        }
        let extra_distance = (distance - FAVOURITE_DISTANCE).max(0) as u32;
        Some(side_costs[side as usize] + extra_distance * (STEP + 1))
    };
    let route = search.route(&goal_cost)?;
    ai.flank = route
        .first()
        .and_then(|&post| lanes.place_of(post))
        .map(|(side, _)| side);
    Some(route)
}
