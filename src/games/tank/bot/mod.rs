//! A computer player with human failings. It drives the rivals of Versus, and plays for `simulate` and the tests.

mod observation;
mod planning;
#[cfg(commands)]
mod scripted;
mod skill;
mod tactics;
mod versus_bots;

use super::rules::paths::Route;
use super::rules::tuning::{PLAYER_SPEED, TILE};
use super::rules::{Battle, Command, Player, Tank, grid};
use crate::games::bot::ReactionDelay;
use crate::sim::{Direction, Random, TICKS_PER_SECOND};
use observation::Observation;
pub use skill::Skill;
pub use versus_bots::VersusBots;

const REPLAN_TICKS: u32 = 15;
/// The way to a crate behind a wall can lead out of its range, and the bot would turn back and forth for ever. So it
/// leaves crates and pick-ups alone once it has gone this long without a shot.
const PATIENCE_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub struct Bot {
    seat: usize,
    skill: &'static Skill,
    delay: ReactionDelay<Observation>,
    route: Route,
    last_command: Command,
    is_lapsing: bool,
    has_tunnel_vision: bool,
    lead_percent: i32,
    /// The direction in which the bot last steered, and the tick at which it turned that way.
    steering: Direction,
    turned_at: u32,
    ticks: u32,
    last_fired_at: u32,
    random: Random,
}

impl Bot {
    #[cfg(commands)]
    pub fn new(seed: u64, seat: usize) -> Self {
        Self::with_skill(seed, seat, &Skill::USUAL)
    }

    fn with_skill(seed: u64, seat: usize, skill: &'static Skill) -> Self {
        let random = Random::new(!seed ^ seat as u64);
        Self {
            seat,
            skill,
            delay: ReactionDelay::of(skill.reaction_ticks),
            route: Route::new(),
            last_command: Command::default(),
            is_lapsing: false,
            has_tunnel_vision: false,
            lead_percent: 100,
            steering: Direction::Up,
            turned_at: 0,
            ticks: 0,
            last_fired_at: 0,
            random,
        }
    }

    pub fn play(&mut self, battle: &Battle) -> Command {
        if let Some(me) = battle.players.get(self.seat)
            && let Some(observation) =
                self.delay
                    .perceive(Observation::of(battle, &me.tank, self.skill.reaction_ticks))
        {
            if self.ticks == 0 && me.tank.seat.is_some() {
                self.steering = me.tank.facing;
            }
            let wanted = self.decide(&observation, me);
            self.last_command = self.limit_turn_rate(wanted);
        }
        self.last_command
    }

    /// A person's thumb takes time to move, so the bot can neither turn again nor fire straight after a turn.
    fn limit_turn_rate(&mut self, wanted: Command) -> Command {
        let is_settled = self.ticks - self.turned_at >= self.skill.min_ticks_between_turns;
        match wanted.direction {
            Some(direction) if direction == self.steering => Command {
                fire: wanted.fire && is_settled,
                ..wanted
            },
            Some(direction) if is_settled => {
                self.steering = direction;
                self.turned_at = self.ticks;
                Command {
                    fire: false,
                    ..wanted
                }
            }
            _ => Command::default(),
        }
    }

    fn decide(&mut self, observation: &Observation, me: &Player) -> Command {
        let is_time_to_replan = self.ticks.is_multiple_of(REPLAN_TICKS);
        if self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.has_tunnel_vision = self.random.chance(self.skill.tunnel_vision_percent);
            let error = self.skill.lead_error_percent;
            self.lead_percent = 100 + self.random.between(-error, error);
        }
        self.ticks += 1;
        if me.tank.reload > 0 {
            self.last_fired_at = self.ticks;
        }
        if is_time_to_replan {
            self.is_lapsing = self.random.chance(self.skill.lapse_percent);
        }
        if self.is_lapsing {
            return Command {
                fire: false,
                ..self.last_command
            };
        }
        if let Some(direction) = tactics::shot_to_take(observation, me, self.lead_percent) {
            return Command {
                direction: Some(direction),
                fire: true,
            };
        }
        if !self.has_tunnel_vision
            && let Some(direction) = tactics::way_out_of_danger(observation, me)
        {
            self.route.clear();
            return Command {
                direction: Some(direction),
                fire: false,
            };
        }
        if is_time_to_replan {
            let wants_pickups = self.ticks - self.last_fired_at < PATIENCE_TICKS;
            self.route = planning::plan_route(observation, me, wants_pickups).unwrap_or_default();
        }
        let direction =
            self.follow_route(&me.tank, PLAYER_SPEED * me.hull.row().speed_percent / 100);
        Command {
            direction,
            fire: direction.is_some_and(|direction| {
                me.tank.reload == 0 && is_facing_bricks(observation, &me.tank, direction)
            }),
        }
    }

    fn follow_route(&mut self, tank: &Tank, speed: i32) -> Option<Direction> {
        let close_enough = if self.route.len() > 1 {
            speed
        } else {
            TILE / 4
        };
        self.route.pop_if(|corner| {
            (grid::spot_centre(*corner) - tank.position).chebyshev_length() <= close_enough
        });
        self.route
            .last()
            .map(|&corner| (grid::spot_centre(corner) - tank.position).heading())
    }
}

fn is_facing_bricks(observation: &Observation, tank: &Tank, direction: Direction) -> bool {
    tank.facing == direction
        && grid::row_ahead(tank.spot(), direction, 1)
            .into_iter()
            .any(|tile| observation.field.at(tile).is_brick())
}

/// What a bot holds on each tick of a saved battle: a direction, and whether it fires. Of `tries` bots, the first that
/// wins is taken, or else the last.
#[cfg(test)]
pub fn bot_keys(snapshot: &serde_json::Value, tries: u64) -> Vec<(Option<Direction>, bool)> {
    use crate::sim::{Outcome, Rules};
    let mut keys = Vec::new();
    for seed in 0..tries {
        let mut battle: Battle = crate::sim::restore(snapshot).unwrap();
        let mut bot = Bot::new(seed, 0);
        keys.clear();
        while battle.outcome == Outcome::Playing {
            let command = bot.play(&battle);
            keys.push((command.direction, command.fire));
            battle.step([command, Command::default()], &mut Vec::new());
        }
        if battle.outcome == Outcome::Won {
            break;
        }
    }
    keys
}
