mod glimpse;
mod tactics;

use super::rules::paths::Route;
use super::rules::tuning::{PLAYER_SPEED, TILE};
use super::rules::{Battle, Command, Player, Tank, grid};
use crate::sim::{Direction, Random};
use glimpse::Glimpse;
use std::collections::VecDeque;

const REACTION_TICKS: usize = 15;
/// A lapse is a quarter of a second in which the bot notices nothing and keeps its keys as they are.
const LAPSE_PERCENT: u32 = 10;
const RETHINK_TICKS: u32 = 15;

pub struct Bot {
    seat: usize,
    seen: VecDeque<Glimpse>,
    route: Route,
    last: Command,
    is_lapsing: bool,
    ticks: u32,
    random: Random,
}

impl Bot {
    pub fn new(seed: u64, seat: usize) -> Self {
        let random = Random::new(!seed ^ seat as u64);
        Self {
            seat,
            seen: VecDeque::new(),
            route: Route::new(),
            last: Command::default(),
            is_lapsing: false,
            ticks: 0,
            random,
        }
    }

    pub fn play(&mut self, battle: &Battle) -> Command {
        self.seen.push_back(Glimpse::of(battle));
        let perceived = if self.seen.len() > REACTION_TICKS { self.seen.pop_front() } else { None };
        if let (Some(glimpse), Some(me)) = (perceived, battle.players.get(self.seat)) {
            self.last = self.decide(&glimpse, me);
        }
        self.last
    }

    fn decide(&mut self, glimpse: &Glimpse, me: &Player) -> Command {
        let is_time_to_rethink = self.ticks.is_multiple_of(RETHINK_TICKS);
        self.ticks += 1;
        if is_time_to_rethink {
            self.is_lapsing = self.random.below(100) < LAPSE_PERCENT;
        }
        if self.is_lapsing {
            return Command { fire: false, ..self.last };
        }
        if let Some(direction) = tactics::shot_to_take(glimpse, &me.tank) {
            return Command { direction: Some(direction), fire: true };
        }
        if let Some(direction) = tactics::way_out_of_danger(glimpse, me) {
            self.route.clear();
            return Command { direction: Some(direction), fire: false };
        }
        if is_time_to_rethink {
            self.route = tactics::plan(glimpse, me).unwrap_or_default();
        }
        let direction = self.follow_route(&me.tank);
        Command {
            direction,
            fire: direction.is_some_and(|direction| me.tank.reload == 0 && is_at_bricks(glimpse, &me.tank, direction)),
        }
    }

    fn follow_route(&mut self, tank: &Tank) -> Option<Direction> {
        let close_enough = if self.route.len() > 1 { PLAYER_SPEED } else { TILE / 4 };
        self.route.pop_if(|corner| (grid::spot_centre(*corner) - tank.position).longer_side() <= close_enough);
        self.route.last().map(|&corner| (grid::spot_centre(corner) - tank.position).heading())
    }
}

fn is_at_bricks(glimpse: &Glimpse, tank: &Tank, direction: Direction) -> bool {
    tank.facing == direction
        && grid::row_ahead(tank.spot(), direction, 1).into_iter().any(|tile| glimpse.field.at(tile).is_brick())
}
