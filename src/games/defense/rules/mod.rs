mod combat;
mod enemy;
pub mod map;
mod orders;
mod report;
#[cfg(test)]
mod tests;
mod tower;
pub mod tuning;
mod validation;
mod waves;

pub use super::content::{Effect, EnemyKind, TowerKind};
use crate::sim::{Difficulty, Mode, Outcome, Point, Random, Rules, Status, is_default};
pub use combat::Shot;
pub use enemy::{Ability, Enemy};
use map::Map;
pub use orders::{Order, Refusal};
use serde::{Deserialize, Serialize};
pub use tower::{Aim, Tower};
use tuning::{BREAK_TICKS, ENEMY_GAP_TICKS, POINTS_A_WAVE, STARTING_GOLD, STARTING_LIVES};
pub use waves::{Wave, WaveKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired { kind: TowerKind, from: Point, to: Point },
    Jumped { kind: TowerKind, from: Point, to: Point },
    Landed { kind: TowerKind, at: Point, critical_damage: Option<i64> },
    Killed { at: Point, kind: EnemyKind, gold: u32 },
    BossActed { at: Point, ability: Ability },
    Leaked,
    WaveBegan(WaveKind),
    WaveCleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WaveState {
    Waiting,
    Coming { entered: u32, next_in: u32, age: u32 },
    Break { ticks_left: u32 },
}

/// The figures that a run's score is worked out from. It keeps them, so that no tuning changes a suspended run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    points_a_wave: u32,
}

/// Those of the first release, whose snapshots name none.
impl Default for Terms {
    fn default() -> Self {
        Self { points_a_wave: 100 }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Siege {
    pub seed: u64,
    pub tick: u32,
    pub map: Map,
    pub gold: u32,
    pub lives: u32,
    pub is_revived: bool,
    pub wave: u32,
    #[serde(rename = "tide")]
    pub wave_state: WaveState,
    pub waves_cleared: u32,
    pub kills: u32,
    pub kill_points: u32,
    pub towers: Vec<Tower>,
    pub enemies: Vec<Enemy>,
    pub enemies_made: u32,
    pub shots: Vec<Shot>,
    pub random: Random,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Terms,
}

impl Siege {
    /// Starting at a later wave brings the gold that the earlier ones would have paid.
    pub fn new(seed: u64, difficulty: Difficulty, map: Map, first_wave: u32) -> Self {
        Self {
            seed,
            tick: 0,
            map,
            gold: STARTING_GOLD[difficulty as usize] + (1..first_wave).map(|wave| Wave(wave).earnings()).sum::<u32>(),
            lives: STARTING_LIVES[difficulty as usize],
            is_revived: false,
            wave: first_wave - 1,
            wave_state: WaveState::Waiting,
            waves_cleared: 0,
            kills: 0,
            kill_points: 0,
            towers: Vec::new(),
            enemies: Vec::new(),
            enemies_made: 0,
            shots: Vec::new(),
            random: Random::new(seed),
            terms: Terms { points_a_wave: POINTS_A_WAVE },
        }
    }

    pub const fn wave(&self) -> Wave {
        Wave(self.wave)
    }

    pub const fn wave_points(&self) -> u32 {
        self.waves_cleared.saturating_mul(self.terms.points_a_wave)
    }

    fn run_the_wave(&mut self, events: &mut Vec<Event>) {
        match self.wave_state {
            WaveState::Waiting => {}
            WaveState::Break { ticks_left: 0 | 1 } => self.start_wave(),
            WaveState::Break { ticks_left } => self.wave_state = WaveState::Break { ticks_left: ticks_left - 1 },
            WaveState::Coming { entered, .. } if entered >= self.wave().size() && self.enemies.is_empty() => {
                self.gold = self.gold.saturating_add(self.wave().clearing_bonus());
                (self.waves_cleared, self.wave_state) =
                    (self.waves_cleared.saturating_add(1), WaveState::Break { ticks_left: BREAK_TICKS });
                events.push(Event::WaveCleared);
            }
            WaveState::Coming { entered, next_in, age } => {
                events.extend((age == 0).then_some(Event::WaveBegan(self.wave().kind())));
                let enters = next_in == 0 && entered < self.wave().size();
                if enters {
                    self.add_enemy(self.wave().kind_at(entered), 0);
                }
                let next_in = if enters { ENEMY_GAP_TICKS } else { next_in }.saturating_sub(1);
                self.wave_state =
                    WaveState::Coming { entered: entered + u32::from(enters), next_in, age: age.saturating_add(1) };
            }
        }
    }
}

impl Rules for Siege {
    const GAME: &'static str = "defense";
    type Input = ();
    type Event = Event;
    type Order = Order;
    type Refusal = Refusal;

    fn step(&mut self, (): (), events: &mut Vec<Event>) {
        if self.lives > 0 {
            self.tick = self.tick.saturating_add(1);
            self.march(events);
            self.fight(events);
            self.clear_the_road(events);
        }
        if self.lives > 0 {
            self.run_the_wave(events);
        }
    }

    fn apply(&mut self, order: Order) -> Result<(), Refusal> {
        self.carry_out(order)
    }

    fn status(&self) -> Status {
        let outcome = if self.lives == 0 { Outcome::Lost } else { Outcome::Playing };
        let (score, level) = (
            self.kill_points.saturating_add(self.wave_points()),
            self.wave + u32::from(self.wave_state == WaveState::Waiting),
        );
        Status { mode: Mode::Plain, seed: self.seed, tick: self.tick, outcome, score, lives: self.lives, level }
    }

    fn report(&self) -> impl Serialize {
        report::of(self)
    }

    fn is_valid(&self) -> bool {
        self.is_sound()
    }
}
