//! One enemy's decisions in a tick: dodge a shell, aim and fire, plan a route, or follow it.

use super::gunnery::{self, Aim};
use super::jams::Jam;
use super::{Behaviour, Context, aggressive, defensive, patrol};
use crate::games::tank::rules::movement::{self, Drive};
use crate::games::tank::rules::paths::{CostMap, Heuristic, Route, STEP, Search};
use crate::games::tank::rules::{grid, sight};
use crate::sim::{Cell, Direction, Random};
use serde::{Deserialize, Serialize};

const MIN_PATIENCE_TICKS: i32 = 6;
const MAX_PATIENCE_TICKS: i32 = 30;
/// A wait so long that it puts an enemy first in the queue for pathfinding.
const URGENT: u32 = 1000;
const DETOUR_TICKS: u32 = 75;
const RETHINK_JITTER_TICKS: u32 = 10;
const MAKE_WAY_STEPS: i32 = 5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ai {
    pub route: Route,
    pub aim: Option<Aim>,
    pub rethink_in: u32,
    #[serde(rename = "overdue")]
    pub ticks_waiting_to_plan: u32,
    /// A blocked tank waits this long before it plans a detour.
    #[serde(rename = "patience")]
    pub ticks_until_stuck: u32,
    #[serde(rename = "jammed")]
    pub is_stuck: bool,
    #[serde(rename = "sidestepping")]
    pub sidestep_ticks: u32,
    /// Ticks for which a patrol goes on chasing a player that it has seen.
    #[serde(rename = "alert")]
    pub chase_ticks: u32,
    #[serde(rename = "beat")]
    pub patrol_loop: [Cell; 4],
    #[serde(rename = "leg")]
    pub patrol_corner: u32,
    /// The side of its target from which this tank means to attack.
    pub flank: Option<Direction>,
    /// Set once this tank has been in a lasting jam, or has blocked an aggressive one in a corridor. It then heads
    /// straight for the player, so that all such tanks drive the same way.
    #[serde(default)]
    pub gives_way: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub jam: Option<Jam>,
}

pub struct Intent {
    pub drive: Drive,
    pub fire: bool,
}

impl Intent {
    pub const fn only(drive: Drive) -> Self {
        Self { drive, fire: false }
    }
}

impl Ai {
    pub fn decide(&mut self, context: &Context<'_>, may_plan: bool, random: &mut Random) -> Intent {
        self.run_timers();
        if context.role == Behaviour::Patrol {
            patrol::look_for_target(self, context);
        }
        self.sidestep_shells(context);
        if self.aim.is_none() && self.sidestep_ticks == 0 {
            self.aim = gunnery::aim_at_target(context);
        } else if let Some(intent) = gunnery::hold_aim(self, context) {
            return intent;
        }
        if let Some(aim) = self.aim {
            return Intent::only(Drive::Face(aim.direction));
        }
        if may_plan && self.ticks_waiting_to_plan > 0 {
            self.plan(context, random);
        }
        Intent::only(self.follow_route(context))
    }

    pub fn rethink_now(&mut self) {
        self.rethink_in = 0;
        self.ticks_waiting_to_plan = self.ticks_waiting_to_plan.max(URGENT);
    }

    /// Returns whether the tank has just run out of patience.
    pub fn note_progress(&mut self, blocked: bool, random: &mut Random) -> bool {
        // Uneven patience keeps two tanks that meet from mirroring each other for ever.
        self.ticks_until_stuck = match (blocked, self.ticks_until_stuck) {
            (false, _) => 0,
            (true, 0) => random.between(MIN_PATIENCE_TICKS, MAX_PATIENCE_TICKS) as u32,
            (true, left) => left - 1,
        };
        let is_newly_stuck = blocked && self.ticks_until_stuck == 0;
        if is_newly_stuck {
            self.is_stuck = true;
            self.rethink_now();
        }
        is_newly_stuck
    }

    fn run_timers(&mut self) {
        self.rethink_in = self.rethink_in.saturating_sub(1);
        self.sidestep_ticks = self.sidestep_ticks.saturating_sub(1);
        self.chase_ticks = self.chase_ticks.saturating_sub(1);
        let wants_to_plan = self.rethink_in == 0 && self.aim.is_none() && self.sidestep_ticks == 0;
        self.ticks_waiting_to_plan = if wants_to_plan {
            self.ticks_waiting_to_plan.saturating_add(1)
        } else {
            0
        };
    }

    fn plan(&mut self, context: &Context<'_>, random: &mut Random) {
        let jammed = std::mem::take(&mut self.is_stuck);
        let cost_map = context.traffic(jammed);
        self.ticks_waiting_to_plan = 0;
        self.rethink_in = context.tactics.rethink_ticks + random.below(RETHINK_JITTER_TICKS);
        if jammed {
            self.rethink_in += DETOUR_TICKS;
        }
        self.route = self
            .route_for_role(context, &cost_map)
            .or_else(|| make_way(context, &cost_map, random))
            .unwrap_or_default();
    }

    fn route_for_role(&mut self, context: &Context<'_>, cost_map: &CostMap) -> Option<Route> {
        if let Some(post) = context.post {
            return route_to_post(context, post, cost_map);
        }
        match (context.role, context.target) {
            (Behaviour::Aggressive, Some(target)) => {
                aggressive::plan(self, context, &target.tank, cost_map)
            }
            (Behaviour::Defensive, Some(target)) => {
                defensive::plan(context, &target.tank, cost_map)
            }
            (Behaviour::Patrol, Some(target)) if self.chase_ticks > 0 => {
                patrol::engage(context, &target.tank, cost_map)
            }
            _ => patrol::follow_loop(self, context, cost_map),
        }
    }

    fn sidestep_shells(&mut self, context: &Context<'_>) {
        let is_nimble = context.role == Behaviour::Defensive
            || (context.role == Behaviour::Aggressive && context.tactics.flanks);
        if is_nimble
            && context.me.full_health() == 1
            && self.sidestep_ticks == 0
            && let Some(dodge) = defensive::dodge(context)
        {
            self.route = vec![dodge.spot];
            self.aim = None;
            self.sidestep_ticks = dodge.ticks;
            self.rethink_in = dodge.ticks;
            self.ticks_waiting_to_plan = 0;
        }
    }

    fn follow_route(&mut self, context: &Context<'_>) -> Drive {
        let position = context.me.position;
        self.route
            .pop_if(|corner| grid::spot_centre(*corner) == position);
        let Some(&corner) = self.route.last() else {
            return face_target(context);
        };
        let offset = grid::spot_centre(corner) - position;
        let direction = offset.heading();
        if movement::faces_wall(context.me, direction, &context.battle.field) {
            self.aim = gunnery::aim_at_bricks(context, direction);
            return Drive::Face(direction);
        }
        Drive::Go {
            direction,
            at_most: offset.along(direction),
        }
    }
}

fn face_target(context: &Context<'_>) -> Drive {
    let Some(target) = context.target else {
        return Drive::Stay;
    };
    let field = &context.battle.field;
    match sight::shot_at(
        field,
        context.me.position,
        target.tank.position,
        gunnery::SLACK,
    ) {
        Some(shot) => Drive::Face(shot.direction),
        None => Drive::Stay,
    }
}

fn route_to_post(context: &Context<'_>, post: Cell, cost_map: &CostMap) -> Option<Route> {
    let search = Search {
        heuristic: Some(Heuristic {
            cell: post,
            within: 0,
        }),
        ..context.search(cost_map)
    };
    search.route(&|spot| Some(spot.manhattan_distance(post) as u32 * 3 * STEP))
}

/// A short drive to a random spot nearby, so that a tank with nowhere to go does not block others.
fn make_way(context: &Context<'_>, cost_map: &CostMap, random: &mut Random) -> Option<Route> {
    let here = context.me.spot();
    let mut wander = || random.between(-MAKE_WAY_STEPS, MAKE_WAY_STEPS);
    let somewhere = Cell::new(here.x + wander(), here.y + wander());
    let search = Search {
        budget: 16 * STEP * MAKE_WAY_STEPS as u32,
        ..context.search(cost_map)
    };
    search.route(&|spot| {
        if spot == here {
            return None;
        }
        Some(spot.manhattan_distance(somewhere) as u32 * 2 * STEP)
    })
}
