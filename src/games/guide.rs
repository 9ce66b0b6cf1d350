use super::Unlock;
use crate::gfx::Sprite;
use crate::gfx::sprites::common::FLAME;
use crate::save::{Profile, Stat};
use crate::text::{Language, NumberedText, Text, common};
use egui::Color32;

/// What the Help and Awards screens show for a game.
pub struct Guide {
    pub entries: fn() -> Vec<Entry>,
    pub awards: &'static [Award],
    pub feats: fn() -> Vec<Feat>,
    /// The game's own lifetime statistics, with their labels.
    pub stats: [(Stat, Text); 2],
    /// The player's piece in a paint, where there is one.
    pub piece: Option<fn(Option<Color32>) -> Picture>,
}

pub type Picture = Vec<(Sprite, Color32)>;

/// One thing in a game, as Help explains it.
pub struct Entry {
    pub picture: Picture,
    pub name: Text,
    pub help: Text,
}

impl Entry {
    pub fn of(&(sprite, name, help): &(Sprite, Text, Text)) -> Self {
        Self {
            picture: vec![(sprite.frame(0), Color32::WHITE)],
            name,
            help,
        }
    }
}

/// A tip that is shown during play until the player has learnt it.
pub struct Hint {
    /// The hint's name in saves.
    pub name: &'static str,
    pub words: HintWords,
    pub state: HintState,
}

#[derive(Clone, Copy)]
pub enum HintWords {
    /// For touch, for keys and for a game pad.
    Plain([Text; 3]),
    /// The words for a keyboard are given the name of the fire key.
    WithFireKey {
        touch: Text,
        keys: fn(Language, &str) -> String,
        pad: Text,
    },
}

impl From<[Text; 3]> for HintWords {
    fn from(words: [Text; 3]) -> Self {
        Self::Plain(words)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintState {
    Later,
    ToDo,
    Relevant,
    Done,
}

impl Hint {
    /// A hint that comes back in each run until the player has done it.
    pub fn task(name: &'static str, words: impl Into<HintWords>, is_done: bool) -> Self {
        Self {
            name,
            words: words.into(),
            state: if is_done {
                HintState::Done
            } else {
                HintState::ToDo
            },
        }
    }

    /// A hint that shows for a few seconds, when it first matters.
    pub fn fact(name: &'static str, words: impl Into<HintWords>, matters_now: bool) -> Self {
        Self {
            name,
            words: words.into(),
            state: if matters_now {
                HintState::Relevant
            } else {
                HintState::Later
            },
        }
    }
}

/// A lifetime figure whose goal unlocks something to play with.
pub struct Feat {
    pub stat: Stat,
    pub goal: u32,
    pub help: NumberedText,
    pub reward: Unlock,
}

pub struct Award {
    pub icon: Sprite,
    pub stat: Stat,
    pub goal: u32,
    pub name: Text,
    pub help: NumberedText,
}

impl Award {
    pub const fn new(icon: Sprite, stat: Stat, goal: u32, name: Text, help: NumberedText) -> Self {
        Self {
            icon: icon.frame(0),
            stat,
            goal,
            name,
            help,
        }
    }

    /// For playing the game's daily on a streak of so many days.
    pub const fn streak(days: u32, name: Text) -> Self {
        let help = NumberedText::WithNumber(common::streak_help);
        Self::new(FLAME, Stat::Streak, days, name, help)
    }

    pub fn progress(&self, game: &str, profile: &Profile) -> u32 {
        profile.stat(game, self.stat).min(self.goal)
    }

    pub fn is_won(&self, game: &str, profile: &Profile) -> bool {
        self.progress(game, profile) == self.goal
    }
}
