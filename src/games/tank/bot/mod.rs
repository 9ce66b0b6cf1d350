mod expedition;
mod observation;
mod tactics;

use super::rules::paths::Route;
use super::rules::tuning::{PLAYER_SPEED, TILE};
use super::rules::{Battle, Command, Player, Tank, grid};
use crate::games::bot::ReactionDelay;
use crate::games::driver::Scriptable;
use crate::sim::{Direction, Random, TICKS_PER_SECOND, TickInput};
use observation::Observation;
const LAPSE_PERCENT: u32 = 10;
const TUNNEL_VISION_PERCENT: u32 = 25;
const LEAD_ERROR_PERCENT: i32 = 50;
const THUMB_TICKS: u32 = 9;
const RETHINK_TICKS: u32 = 15;

pub struct Bot {
    seat: usize,
    delay: ReactionDelay<Observation>,
    route: Route,
    last: Command,
    is_lapsing: bool,
    is_heedless: bool,
    lead_percent: i32,
    thumb: (Direction, u32),
    ticks: u32,
    random: Random,
}

impl Bot {
    pub fn new(seed: u64, seat: usize) -> Self {
        let random = Random::new(!seed ^ seat as u64);
        Self {
            seat,
            delay: ReactionDelay::new(),
            route: Route::new(),
            last: Command::default(),
            is_lapsing: false,
            is_heedless: false,
            lead_percent: 100,
            thumb: (Direction::Up, 0),
            ticks: 0,
            random,
        }
    }

    pub fn play(&mut self, battle: &Battle) -> Command {
        let perceived = self.delay.perceive(Observation::of(battle));
        if let (Some(observation), Some(me)) = (perceived, battle.players.get(self.seat)) {
            let wish = self.decide(&observation, me);
            self.last = self.with_a_thumb(wish);
        }
        self.last
    }

    fn with_a_thumb(&mut self, wish: Command) -> Command {
        let (on, since) = self.thumb;
        let is_settled = self.ticks - since >= THUMB_TICKS;
        match wish.direction {
            Some(direction) if direction == on => Command { fire: wish.fire && is_settled, ..wish },
            Some(direction) if is_settled => {
                self.thumb = (direction, self.ticks);
                Command { fire: false, ..wish }
            }
            _ => Command::default(),
        }
    }

    fn decide(&mut self, observation: &Observation, me: &Player) -> Command {
        let is_time_to_rethink = self.ticks.is_multiple_of(RETHINK_TICKS);
        if self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.is_heedless = self.random.chance(TUNNEL_VISION_PERCENT);
            self.lead_percent = 100 + self.random.between(-LEAD_ERROR_PERCENT, LEAD_ERROR_PERCENT);
        }
        self.ticks += 1;
        if is_time_to_rethink {
            self.is_lapsing = self.random.chance(LAPSE_PERCENT);
        }
        if self.is_lapsing {
            return Command { fire: false, ..self.last };
        }
        if let Some(direction) = tactics::shot_to_take(observation, me, self.lead_percent) {
            return Command { direction: Some(direction), fire: true };
        }
        if let Some(direction) = tactics::way_out_of_danger(observation, me).filter(|_| !self.is_heedless) {
            self.route.clear();
            return Command { direction: Some(direction), fire: false };
        }
        if is_time_to_rethink {
            self.route = tactics::plan(observation, me).unwrap_or_default();
        }
        let direction = self.follow_route(&me.tank, PLAYER_SPEED * me.hull.row().speed_percent / 100);
        Command {
            direction,
            fire: direction
                .is_some_and(|direction| me.tank.reload == 0 && is_at_bricks(observation, &me.tank, direction)),
        }
    }

    fn follow_route(&mut self, tank: &Tank, pace: i32) -> Option<Direction> {
        let close_enough = if self.route.len() > 1 { pace } else { TILE / 4 };
        self.route.pop_if(|corner| (grid::spot_centre(*corner) - tank.position).longer_side() <= close_enough);
        self.route.last().map(|&corner| (grid::spot_centre(corner) - tank.position).heading())
    }
}

fn is_at_bricks(observation: &Observation, tank: &Tank, direction: Direction) -> bool {
    tank.facing == direction
        && grid::row_ahead(tank.spot(), direction, 1).into_iter().any(|tile| observation.field.at(tile).is_brick())
}

impl Scriptable for Battle {
    type Bot = Vec<Bot>;

    fn bot(&self) -> Self::Bot {
        (0..self.players.len()).map(|seat| Bot::new(self.plan.seed, seat)).collect()
    }

    fn bots_move(&self, bot: &mut Self::Bot) -> TickInput<Self> {
        TickInput::seats(std::array::from_fn(|seat| bot.get_mut(seat).map(|bot| bot.play(self)).unwrap_or_default()))
    }
}
