//! Twelve fights, with a choice of three cards before each.

mod fight;
mod highlights;
mod offer;

use super::tuning::{FIGHTS, LIVES};
use super::{
    Battle, BattleMode, BossKind, Event, Goal, Hull, Input, Kind, Part, PartSet, Rank, Squad,
    report,
};
use crate::sim::{Outcome, Random, Rules, Status};
pub use highlights::{Harm, Highlights};
pub use offer::{Card, region};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ExpeditionSetup {
    pub seed: u64,
    pub hull: Hull,
    pub rank: Rank,
    pub first_fight: u32,
    /// Parts that the player has yet to unlock, which are never dealt.
    #[serde(default)]
    pub locked: PartSet,
}

impl ExpeditionSetup {
    pub fn full_armour(self) -> u32 {
        let armour = self.hull.row().armour;
        if self.rank >= Rank::General {
            armour.div_ceil(2)
        } else {
            armour
        }
    }
}

/// What passes from one fight to the next.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Crew {
    pub lives: u32,
    pub armour: u32,
    pub parts: PartSet,
    #[serde(rename = "scrap")]
    pub wrecks_welded: u32,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FightResult {
    pub goal: Goal,
    pub boss: Option<Kind>,
    #[serde(default)]
    pub large_boss: Option<BossKind>,
    pub is_won: bool,
}

impl FightResult {
    pub const fn had_boss(self) -> bool {
        self.boss.is_some() || self.large_boss.is_some()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Expedition {
    #[serde(rename = "terms")]
    pub setup: ExpeditionSetup,
    pub tick: u32,
    pub crew: Crew,
    /// The fights that are over, in order.
    pub route: Vec<FightResult>,
    pub offer: Vec<Card>,
    /// The current fight. While cards are on offer it is the last fight or, at the start, that of the first card.
    pub battle: Battle,
    /// The fight before which the cards were last rerolled.
    #[serde(default)]
    pub last_reroll: Option<u32>,
    #[serde(default)]
    pub highlights: Highlights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Takes a card by its place, from 0.
    Pick(usize),
    Reroll,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    NotOnOffer,
    NoReroll,
}

impl Expedition {
    /// An expedition that starts at a later fight gets a random part for each fight that it skips.
    pub fn new(setup: ExpeditionSetup) -> Self {
        let mut parts = setup.hull.row().parts;
        let mut random = Random::new(setup.seed);
        for _ in 1..setup.first_fight {
            if let Some(part) = offer::draw_part(parts.union(setup.locked), &mut random) {
                parts = parts.with(part);
            }
        }
        let crew = Crew {
            lives: LIVES,
            armour: setup.full_armour(),
            parts,
            wrecks_welded: 0,
            score: 0,
        };
        let offer = offer::deal(setup, setup.first_fight, &crew);
        let battle = fight::begin(setup, setup.first_fight, &offer[0], &crew);
        Self {
            setup,
            tick: 0,
            crew,
            route: Vec::new(),
            offer,
            battle,
            last_reroll: None,
            highlights: Highlights::default(),
        }
    }

    pub fn fights_fought(&self) -> u32 {
        self.setup.first_fight - 1 + self.route.len() as u32
    }

    pub fn outcome(&self) -> Outcome {
        match self.crew.lives {
            0 => Outcome::Lost,
            _ if self.fights_fought() >= FIGHTS => Outcome::Won,
            _ => Outcome::Playing,
        }
    }

    /// The fight that is being fought or chosen, or the last one.
    pub fn fight(&self) -> u32 {
        self.fights_fought() + u32::from(self.outcome() == Outcome::Playing)
    }

    pub fn is_fighting(&self) -> bool {
        self.offer.is_empty() && self.outcome() == Outcome::Playing
    }

    /// Each region has one.
    pub fn rerolls(&self) -> u32 {
        let is_spent = self
            .last_reroll
            .is_some_and(|fight| region(fight) == region(self.fight()));
        u32::from(!is_spent)
    }

    fn reroll(&mut self) -> Result<(), Refusal> {
        if self.offer.is_empty() || self.rerolls() == 0 {
            return Err(Refusal::NoReroll);
        }
        self.offer = offer::deal_again(self.setup, self.fight(), &self.crew, &self.offer);
        self.last_reroll = Some(self.fight());
        Ok(())
    }

    fn pick(&mut self, index: usize) -> Result<(), Refusal> {
        let card = self.offer.get(index).ok_or(Refusal::NotOnOffer)?;
        if let Some(part) = card.part {
            self.crew.parts = self.crew.parts.with(part);
        }
        let repairs = card.part.is_none_or(Part::is_evolution);
        if repairs {
            self.crew.lives = (self.crew.lives + 1).min(LIVES);
            self.crew.armour = self.setup.full_armour();
        }
        self.battle = fight::begin(self.setup, self.fight(), card, &self.crew);
        self.offer.clear();
        Ok(())
    }

    /// A goal that is failed costs a life, and the expedition goes on.
    fn end_fight(&mut self) {
        let player = self.battle.players[0];
        let is_won = self.battle.outcome == Outcome::Won;
        let has_survived = is_won && player.tank.is_alive();
        self.crew = Crew {
            lives: player.lives.saturating_sub((!is_won).into()),
            armour: if has_survived {
                player.tank.health
            } else {
                self.setup.full_armour()
            },
            wrecks_welded: player.wrecks_welded,
            score: self.battle.score.total,
            ..self.crew
        };
        let squad = self.battle.plan.squad.as_ref();
        self.route.push(FightResult {
            goal: self.battle.goal(),
            boss: squad.and_then(Squad::boss_tank),
            large_boss: squad.and_then(|squad| squad.large_boss),
            is_won,
        });
        if self.outcome() == Outcome::Playing {
            self.offer = offer::deal(self.setup, self.fight(), &self.crew);
        }
    }
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    battle: report::Report,
    parts: PartSet,
    evolutions: PartSet,
    rerolls: u32,
    offer: Vec<&'static str>,
    goal: Goal,
    hull: Hull,
    rank: u32,
}

impl Rules for Expedition {
    const GAME: &'static str = Battle::GAME;
    type Input = Input;
    type Event = Event;
    type Order = Order;
    type Refusal = Refusal;

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.outcome() == Outcome::Playing {
            self.tick = self.tick.saturating_add(1);
        }
        if self.is_fighting() {
            let earlier_events = events.len();
            self.battle.step(input, events);
            self.highlights.note(&events[earlier_events..]);
            if self.battle.outcome != Outcome::Playing {
                events.push(Event::FightEnded);
                self.end_fight();
            }
        }
    }

    fn apply(&mut self, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Pick(index) => self.pick(index),
            Order::Reroll => self.reroll(),
        }
    }

    fn status(&self) -> Status {
        let outcome = self.outcome();
        let fight = self.battle.status();
        Status {
            mode: BattleMode::Expedition.name(),
            seed: self.setup.seed,
            tick: self.tick,
            outcome,
            score: fight.score,
            lives: if self.is_fighting() {
                fight.lives
            } else {
                self.crew.lives
            },
            level: self.fight(),
        }
    }

    fn report(&self) -> impl Serialize {
        Report {
            battle: report::of(&self.battle),
            parts: self.crew.parts.basic(),
            evolutions: self.crew.parts.evolutions(),
            rerolls: self.rerolls(),
            offer: self
                .offer
                .iter()
                .map(|card| card.part.map_or("repair", Part::name))
                .collect(),
            goal: self.battle.goal(),
            hull: self.setup.hull,
            rank: self.setup.rank as u32,
        }
    }

    fn is_valid(&self) -> bool {
        const MAX_COUNT: u32 = 99;
        (1..=MAX_COUNT).contains(&self.setup.first_fight)
            && self.route.len() < MAX_COUNT as usize
            && self.crew.lives < MAX_COUNT
            && (1..=MAX_COUNT).contains(&self.crew.armour)
            && self.offer.len() <= crate::sim::draft::CARDS
            && self.offer.iter().all(|card| card.squad.is_consistent())
            && self.battle.is_valid()
    }
}
