use super::{Entry, MedalKind, Picture, Pips};
use crate::gfx::Sprite;
use crate::save::Stat;
use crate::sim::Outcome;
use crate::text::Text;
use egui::Color32;

/// A run as it stands, for its cards, its result and the records.
pub struct Summary {
    pub level_name: String,
    /// What the level asks for, in a word, where levels differ in that.
    pub objective: Option<Text>,
    pub tally: Vec<TallyRow>,
    /// Something that this level is the first to have.
    pub newcomer: Option<Entry>,
    /// The medals of the level that the run was set up for.
    pub medals: Vec<Medal>,
    pub milestones: Vec<Milestone>,
    /// How far play has gone on after a campaign's level was won.
    pub depth: u32,
    pub loss_cause: Option<LossCause>,
    pub bests: Vec<Best>,
    /// Shown in place of the tally.
    pub recap: Option<Recap>,
    /// Shown in place of the tally and the score.
    pub podium: Option<Podium>,
    /// All that this run has earned, whether or not an earlier one had.
    pub unlocks: Vec<Unlock>,
    pub continuation: Option<Continuation>,
    pub is_revived: bool,
    pub winning_ticks: Option<u32>,
    /// How long the field stays in view after the outcome.
    pub ending_seconds: f64,
}

impl Summary {
    pub const fn new(level_name: String, tally: Vec<TallyRow>) -> Self {
        Self {
            level_name,
            objective: None,
            tally,
            newcomer: None,
            medals: Vec::new(),
            milestones: Vec::new(),
            depth: 0,
            loss_cause: None,
            bests: Vec::new(),
            recap: None,
            podium: None,
            unlocks: Vec::new(),
            continuation: None,
            is_revived: false,
            winning_ticks: None,
            ending_seconds: 1.1,
        }
    }

    /// Whether somebody at this device has won.
    pub fn is_won(&self, outcome: Outcome) -> bool {
        match &self.podium {
            Some(podium) => podium.is_celebrated,
            None => outcome == Outcome::Won,
        }
    }
}

/// What lost the run.
pub struct LossCause {
    pub heading: Text,
    pub culprits: Vec<Culprit>,
}

impl LossCause {
    pub const fn without_culprits(heading: Text) -> Self {
        Self {
            heading,
            culprits: Vec::new(),
        }
    }
}

/// A kind of thing that helped to lose the run, such as an enemy that got through.
pub struct Culprit {
    pub sprite: Sprite,
    pub count: u32,
}

/// A value that replaces the stored statistic if it is higher.
pub struct Best {
    pub stat: Stat,
    pub value: u32,
}

impl Best {
    pub const fn new(stat: Stat, value: u32) -> Self {
        Self { stat, value }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Continuation {
    NextLevel,
    Revive,
    /// Play goes on after a win, until the player loses.
    Endless,
}

/// The story of a run through several levels.
pub struct Recap {
    /// One entry for each level, which is `None` if the level was not reached.
    pub route: Vec<Option<RouteStop>>,
    pub held: Vec<Sprite>,
    /// A line about the run's finest moment.
    pub highlight: Option<String>,
}

pub struct RouteStop {
    pub icon: Sprite,
    pub is_won: bool,
}

/// How players who fought each other came out.
pub struct Podium {
    pub title: String,
    /// The winner is a person at this device.
    pub is_celebrated: bool,
    pub placings: Vec<Placing>,
}

pub struct Placing {
    pub picture: Picture,
    pub name: String,
    pub wins: Pips,
    pub held: Vec<Sprite>,
}

#[derive(Clone)]
pub struct Unlock {
    /// The item's name in saves.
    pub name: &'static str,
    pub title: Text,
    pub picture: Picture,
}

pub struct Medal {
    pub kind: MedalKind,
    pub name: String,
    pub is_won: bool,
}

/// A medal for a level that a longer run has passed. The result does not list it.
pub struct Milestone {
    pub level: u32,
    pub medal: &'static str,
}

pub enum Detail {
    Times(u32),
    Number(u32),
    Words(String),
    Ticks(u32),
}

pub struct TallyRow {
    pub picture: Picture,
    pub name: Text,
    pub detail: Detail,
    pub points: u32,
}

impl TallyRow {
    pub fn of(icon: Sprite, name: Text, detail: Detail, points: u32) -> Self {
        Self {
            picture: vec![(icon, Color32::WHITE)],
            name,
            detail,
            points,
        }
    }
}

impl Detail {
    pub const NONE: Self = Self::Words(String::new());
}
