use super::dailies::Dailies;
use super::ghosts::Ghosts;
use super::records::Records;
use super::streak::{self, DaysPlayed};
use super::{Drafts, Settings, Stats};
use crate::sim::{Day, Difficulty, Options, is_default};

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// How often progress has been reset. Progress from before the last reset loses every merge.
    pub resets: u32,
    #[serde(skip)]
    pub settings: Settings,
    pub choices: BTreeMap<String, Options>,
    pub records: Records,
    pub best_times: Vec<BestTime>,

    #[serde(rename = "feats")]
    pub stats: Stats,
    pub dailies: Dailies,
    #[serde(skip_serializing_if = "is_default")]
    pub days_played: DaysPlayed,
    pub drafts: Drafts,
    #[serde(skip_serializing_if = "is_default")]
    pub ghosts: Ghosts,
    #[serde(skip)]
    pub unread: serde_json::Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestTime {
    game: String,
    difficulty: Difficulty,
    ticks: u32,
}

impl Profile {
    pub fn choices_for(&self, game: &str) -> Options {
        self.choices.get(game).cloned().unwrap_or_default()
    }

    pub fn add_daily(&mut self, name: &str, day: Day, score: u32) {
        self.dailies.add(name, day, score);
        self.days_played.add(self.dailies.days());
    }

    /// One for all the dailies. Those of an older release are only in `dailies`.
    pub fn streak(&self, today: Day) -> u32 {
        streak::up_to(today, |day| self.days_played.has(day) || self.dailies.cover(day))
    }

    pub fn remember(&mut self, game: &str, choices: Options) {
        if self.choices_for(game) != choices {
            self.choices.insert(game.to_owned(), choices);
        }
    }

    pub fn best_time(&self, game: &str, difficulty: Difficulty) -> Option<u32> {
        self.best_times
            .iter()
            .filter(|best| best.game == game && best.difficulty == difficulty)
            .map(|best| best.ticks)
            .min()
    }

    pub fn add_time(&mut self, game: &str, difficulty: Difficulty, ticks: u32) {
        if self.best_time(game, difficulty).is_none_or(|best| ticks < best) {
            self.best_times.retain(|best| best.game != game || best.difficulty != difficulty);
            self.best_times.push(BestTime { game: game.to_owned(), difficulty, ticks });
        }
    }

    /// `theirs`, with every record of ours, and every setting or choice that we have changed since `base`.
    pub fn rebased(&self, base: &Self, theirs: &Self) -> Self {
        let settings = self.settings.rebased(&base.settings, &theirs.settings);
        let mut merged = Self { settings, ..if self.resets > theirs.resets { self } else { theirs }.clone() };

        if self.resets != theirs.resets {
            return merged;
        }
        for (game, choices) in self.choices.iter().filter(|&(game, choices)| base.choices.get(game) != Some(choices)) {
            merged.choices.insert(game.clone(), choices.clone());
        }
        merged.records.merge(&self.records);
        merged.stats.merge(&self.stats);
        merged.dailies.merge(&self.dailies);
        merged.days_played.merge(&self.days_played);
        merged.ghosts.merge(&self.ghosts);
        merged.drafts.take_changes(&self.drafts, &base.drafts);
        super::unread::add(&mut merged.unread, &self.unread, &serde_json::Value::Null);
        self.best_times.iter().for_each(|best| merged.add_time(&best.game, best.difficulty, best.ticks));
        merged
    }
}
