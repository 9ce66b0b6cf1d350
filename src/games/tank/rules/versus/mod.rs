//! Two to four tanks, each against the rest, until one has won three rounds.

mod arena;
pub mod walls;

use super::tuning::{ROUND_ENDING_TICKS, ROUND_OPENING_TICKS, ROUNDS_TO_WIN};
use super::validation::LONGEST_TIMER;
use super::{Battle, BattleMode, Command, Event, Part, PartSet, Stage, report};
use crate::games::tank::content::{Opponent, VERSUS_PARTS};
use crate::sim::{Difficulty, MAX_SEATS, NotOnOffer, Outcome, Pick, Random, Rules, Status};
pub use arena::{arena, starts};
use serde::{Deserialize, Serialize};

const CARDS: usize = 3;
/// The HUD draws a pennant for each.
const MAX_ROUNDS_TO_WIN: u32 = 9;

crate::sim::table! {
    /// Who controls a seat. The row is a bot's strength.
    pub enum Driver: Option<Difficulty> {
        Person "person" => None,
        Easy "easy" => Some(Difficulty::Easy),
        Normal "normal" => Some(Difficulty::Normal),
        Hard "hard" => Some(Difficulty::Hard),
    }
}

impl Driver {
    pub const fn bot(strength: Difficulty) -> Self {
        match strength {
            Difficulty::Easy => Self::Easy,
            Difficulty::Normal => Self::Normal,
            Difficulty::Hard => Self::Hard,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rival {
    pub driver: Driver,
    pub wins: u32,
    pub parts: PartSet,
    /// Whether this rival lost the last round, and has not yet picked a part.
    #[serde(rename = "is_owed_a_part")]
    pub must_pick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The countdown before a round, with the ticks left.
    Opening(u32),
    Fighting,
    /// The pause after a round, with the ticks left.
    Ending(u32),
    Picking,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Versus {
    pub seed: u64,
    pub tick: u32,
    pub round: u32,
    /// Stored, so that a change of balance cannot decide a saved match.
    #[serde(default = "rounds_to_win_in_format_2")]
    pub rounds_to_win: u32,
    pub phase: Phase,
    pub rivals: Vec<Rival>,
    pub battle: Battle,
}

fn rounds_to_win_in_format_2() -> u32 {
    3
}

impl Versus {
    pub fn new(seed: u64, level: u32, stage: Stage, drivers: &[Driver]) -> Self {
        let rival = |&driver: &Driver| Rival {
            driver,
            wins: 0,
            parts: PartSet::NONE,
            must_pick: false,
        };
        let rivals: Vec<Rival> = drivers.iter().map(rival).collect();
        let battle = arena::new_round(seed, level, stage, &rivals);
        Self {
            seed,
            tick: 0,
            round: 1,
            rounds_to_win: ROUNDS_TO_WIN,
            phase: Phase::Fighting,
            rivals,
            battle,
        }
    }

    pub fn champion(&self) -> Option<usize> {
        self.rivals
            .iter()
            .position(|rival| rival.wins >= self.rounds_to_win)
    }

    /// Once a round is over, its winner. There is none if the last tanks fell together.
    pub fn survivor(&self) -> Option<usize> {
        self.battle
            .players
            .iter()
            .position(|player| player.tank.is_alive())
    }

    /// The seat whose turn it is to pick.
    pub fn chooser(&self) -> Option<usize> {
        if self.phase != Phase::Picking {
            return None;
        }
        self.rivals.iter().position(|rival| rival.must_pick)
    }

    pub fn offer(&self) -> Vec<Part> {
        self.chooser()
            .map(|seat| self.cards_for(seat))
            .unwrap_or_default()
    }

    fn cards_for(&self, seat: usize) -> Vec<Part> {
        let mut random = Random::new(self.seed ^ u64::from(self.round) << 40 ^ (seat as u64) << 32);
        let unheld = random
            .shuffled(&VERSUS_PARTS)
            .into_iter()
            .filter(|&part| !self.rivals[seat].parts.has(part));
        unheld.take(CARDS).collect()
    }

    fn fight(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        self.battle.play(commands, events);
        self.battle.close_walls(events);
        self.battle.outcome = self.battle.verdict();
        if self.battle.outcome != Outcome::Playing {
            if let Some(seat) = self.survivor() {
                self.rivals[seat].wins += 1;
            }
            self.phase = Phase::Ending(ROUND_ENDING_TICKS);
        }
    }

    /// A bot takes its favourite part, and from then on the first of its cards, which are in no order.
    fn deal_to_losers(&mut self) {
        let survivor = self.survivor();
        for seat in (0..self.rivals.len()).filter(|&seat| Some(seat) != survivor) {
            let first_card = self.cards_for(seat).first().copied();
            let favourite = Opponent::in_seat(seat, self.battle.level).row().favourite;
            let rival = &mut self.rivals[seat];
            if rival.driver == Driver::Person {
                rival.must_pick = first_card.is_some();
            } else if !rival.parts.has(favourite) {
                rival.parts = rival.parts.with(favourite);
            } else if let Some(part) = first_card {
                rival.parts = rival.parts.with(part);
            }
        }
        self.phase = Phase::Picking;
        self.start_round_if_all_picked(Phase::Opening(ROUND_OPENING_TICKS));
    }

    fn start_round_if_all_picked(&mut self, phase: Phase) {
        if self.chooser().is_none() {
            self.round = self.round.saturating_add(1);
            self.phase = phase;
            let seed = self.seed.wrapping_add(u64::from(self.round) - 1);
            self.battle = arena::new_round(
                seed,
                self.battle.level,
                self.battle.stage.clone(),
                &self.rivals,
            );
        }
    }
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    battle: report::Report,
    round: u32,
    wins: Vec<u32>,
    seats: Vec<Driver>,
    offer: Vec<Part>,
    chooser: Option<usize>,
}

impl Rules for Versus {
    const GAME: &'static str = Battle::GAME;
    type Input = [Command; MAX_SEATS];
    type Event = Event;
    type Order = Pick;
    type Refusal = NotOnOffer;

    fn step(&mut self, input: Self::Input, events: &mut Vec<Event>) {
        if self.champion().is_some() {
            return;
        }
        self.tick = self.tick.saturating_add(1);
        match self.phase {
            Phase::Opening(..=1) => self.phase = Phase::Fighting,
            Phase::Opening(left) => self.phase = Phase::Opening(left - 1),
            Phase::Fighting => self.fight(&input, events),
            Phase::Ending(..=1) => self.deal_to_losers(),
            Phase::Ending(left) => self.phase = Phase::Ending(left - 1),
            Phase::Picking => {}
        }
    }

    fn apply(&mut self, Pick(index): Pick) -> Result<(), NotOnOffer> {
        let seat = self.chooser().ok_or(NotOnOffer)?;
        let part = *self.offer().get(index).ok_or(NotOnOffer)?;
        let rival = &mut self.rivals[seat];
        rival.parts = rival.parts.with(part);
        rival.must_pick = false;
        self.start_round_if_all_picked(Phase::Fighting);
        Ok(())
    }

    fn status(&self) -> Status {
        let outcome = match self.champion() {
            None => Outcome::Playing,
            Some(0) => Outcome::Won,
            Some(_) => Outcome::Lost,
        };
        Status {
            mode: BattleMode::Versus.name(),
            seed: self.seed,
            tick: self.tick,
            outcome,
            score: 0,
            lives: self.battle.players[0].lives,
            level: self.battle.level,
        }
    }

    fn report(&self) -> impl Serialize {
        Report {
            battle: report::of(&self.battle),
            round: self.round,
            wins: self.rivals.iter().map(|rival| rival.wins).collect(),
            seats: self.rivals.iter().map(|rival| rival.driver).collect(),
            offer: self.offer(),
            chooser: self.chooser(),
        }
    }

    fn is_valid(&self) -> bool {
        let is_seated = |(seat, player): (usize, &super::Player)| {
            player.tank.seat == Some(seat) && player.lives <= 1
        };
        let can_go_on = match self.phase {
            Phase::Opening(left) | Phase::Ending(left) => left <= LONGEST_TIMER,
            Phase::Fighting => true,
            Phase::Picking => !self.offer().is_empty(),
        };
        self.battle.plan.mode == BattleMode::Versus
            && self.battle.is_consistent()
            && (1..=MAX_ROUNDS_TO_WIN).contains(&self.rounds_to_win)
            && self.rivals.len() == self.battle.players.len()
            && self.battle.players.iter().enumerate().all(is_seated)
            && can_go_on
    }
}
