//! The rules of Classic, whose whole state is `Space`. Voyage shares its ship and its wrapping field.

mod angle;
pub mod body;
mod collisions;
pub mod report;
mod rocks;
mod saucer;
mod ship;
#[cfg(test)]
mod tests;
pub mod tuning;
pub mod voyage;

pub use super::rocks::RockSize;
use crate::sim::{DEFAULT_MODE, Difficulty, Outcome, Point, Random, Rules, Status};
pub use angle::Angle;
pub use body::Body;
use body::SQUARE;
pub use rocks::Rock;
use saucer::Saucer;
use serde::{Deserialize, Serialize};
pub use ship::{Bullet, Input, Ship, Steering};
use std::convert::Infallible;
use tuning::{BREAK_TICKS, FIRST_ROCKS, LIVES, SAUCER_POINTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired,
    RockBroke {
        at: Point,
        size: RockSize,
        points: u32,
    },
    ShipLost {
        at: Point,
    },
    ExtraLife,
    FieldCleared,
    SaucerArrived,
    SaucerFired,
    SaucerDown {
        at: Point,
        points: u32,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {}

/// What each target is worth. A run carries its own copy, so that retuning cannot change a suspended run's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreValues {
    pub rock_points: [u32; RockSize::ALL.len()],
    pub saucer_points: u32,
}

/// The default is the first release's values, because its snapshots do not store them.
impl Default for ScoreValues {
    fn default() -> Self {
        Self {
            rock_points: [20, 50, 100],
            saucer_points: 200,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Space {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub tick: u32,
    pub level: u32,
    pub lives: u32,
    /// The number of rocks on level 1. Each level adds one.
    pub first_rocks: u32,
    pub rocks_shot: [u32; RockSize::ALL.len()],
    pub saucers_shot: u32,
    pub ship: Ship,
    pub rocks: Vec<Rock>,
    pub bullets: Vec<Bullet>,
    pub saucer: Option<Saucer>,
    pub ticks_without_saucer: u32,
    pub ticks_without_rocks: u32,
    pub random: Random,
    #[serde(default, rename = "terms")]
    pub score_values: ScoreValues,
}

impl Space {
    pub fn new(seed: u64, difficulty: Difficulty, level: u32) -> Self {
        let mut random = Random::new(seed);
        let mut space = Self {
            seed,
            difficulty,
            tick: 0,
            level,
            lives: LIVES,
            first_rocks: random.between(*FIRST_ROCKS.start(), *FIRST_ROCKS.end()) as u32,
            rocks_shot: [0; 3],
            saucers_shot: 0,
            ship: Ship::centred(0),
            rocks: Vec::new(),
            bullets: Vec::new(),
            saucer: None,
            ticks_without_saucer: 0,
            ticks_without_rocks: 0,
            random,
            score_values: ScoreValues {
                rock_points: RockSize::ALL.map(|size| size.row().points),
                saucer_points: SAUCER_POINTS,
            },
        };
        space.scatter_rocks();
        space
    }

    /// Gives every level more rocks, starting with this one.
    pub fn crowd(&mut self, extra_rocks: u32) {
        self.first_rocks += extra_rocks;
        self.rocks.clear();
        self.scatter_rocks();
    }

    pub fn score(&self) -> u32 {
        let mut score = self
            .saucers_shot
            .saturating_mul(self.score_values.saucer_points);
        for (count, points) in self.rocks_shot.iter().zip(self.score_values.rock_points) {
            score = score.saturating_add(count.saturating_mul(points));
        }
        score
    }

    fn drift(&mut self) {
        self.bullets.retain(|bullet| bullet.ticks_left > 1);
        for bullet in &mut self.bullets {
            SQUARE.drift(&mut bullet.body);
            bullet.ticks_left -= 1;
        }
        for rock in &mut self.rocks {
            SQUARE.drift(&mut rock.body);
            rock.angle = rock.angle.turned(rock.spin.into());
        }
    }

    fn wait_for_next_level(&mut self, events: &mut Vec<Event>) {
        self.ticks_without_rocks += 1;
        if self.ticks_without_rocks == 1 {
            events.push(Event::FieldCleared);
        } else if self.ticks_without_rocks >= BREAK_TICKS {
            self.level += 1;
            self.ticks_without_rocks = 0;
            self.ticks_without_saucer = 0;
            self.scatter_rocks();
        }
    }
}

impl Rules for Space {
    const GAME: &'static str = "asteroids";
    type Input = Input;
    type Event = Event;
    type Order = Order;
    type Refusal = Infallible;

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.lives == 0 {
            return;
        }
        self.tick = self.tick.saturating_add(1);
        self.drift();
        self.ship.fly(input, SQUARE);
        if input.fire
            && let Some(bullet) = self.ship.fire()
        {
            self.bullets.push(bullet);
            events.push(Event::Fired);
        }
        self.fly_saucer(events);
        self.collide(events);
        if self.rocks.is_empty() {
            self.wait_for_next_level(events);
        }
    }

    fn apply(&mut self, order: Order) -> Result<(), Infallible> {
        match order {}
    }

    fn status(&self) -> Status {
        let outcome = if self.lives == 0 {
            Outcome::Lost
        } else {
            Outcome::Playing
        };
        Status {
            mode: DEFAULT_MODE,
            seed: self.seed,
            tick: self.tick,
            outcome,
            score: self.score(),
            lives: self.lives,
            level: self.level,
        }
    }

    fn report(&self) -> impl Serialize {
        report::of(self)
    }

    fn is_valid(&self) -> bool {
        const MAX_COUNT: u32 = 1_000_000;
        const MAX_TIMER_TICKS: u32 = 3600;
        let is_valid_mover =
            |body: &Body, ticks: u32| SQUARE.is_valid(body) && ticks <= MAX_TIMER_TICKS;
        let timers = [
            self.ship.cooldown,
            self.ship.invulnerable,
            self.ticks_without_saucer,
            self.ticks_without_rocks,
        ];
        (1..=2000).contains(&self.level)
            && self.first_rocks <= 100
            && self.rocks.len() <= 10_000
            && self.bullets.len() <= 1000
            && self.lives <= MAX_COUNT
            && self.saucers_shot <= MAX_COUNT
            && self.rocks_shot.iter().all(|&count| count <= MAX_COUNT)
            && timers.iter().all(|&ticks| ticks <= MAX_TIMER_TICKS)
            && SQUARE.is_valid(&self.ship.body)
            && self.rocks.iter().all(|rock| SQUARE.is_valid(&rock.body))
            && self
                .bullets
                .iter()
                .all(|bullet| is_valid_mover(&bullet.body, bullet.ticks_left))
            && self
                .saucer
                .is_none_or(|saucer| is_valid_mover(&saucer.body, saucer.age))
    }
}
