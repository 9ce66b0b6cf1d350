use super::dailies::Dailies;
use super::ghosts::Ghosts;
use super::records::Records;
use super::streak::{self, DaysPlayed};
use super::{Drafts, Progress, Settings, Stat, Stats};
use crate::sim::{DEFAULT_MODE, Day, Difficulty, Options, is_default};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Everything that is saved about the player, except for suspended runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// How often progress has been reset. Progress from before the last reset loses every merge.
    pub resets: u32,
    pub settings: Settings,
    /// What was last chosen for each mode, under `GAME` for a default mode and `GAME/MODE` for another.
    pub choices: BTreeMap<String, Options>,
    pub records: Records,
    pub best_times: Vec<BestTime>,
    #[serde(rename = "feats")]
    pub stats: Stats,
    pub progress: Progress,
    pub dailies: Dailies,
    #[serde(skip_serializing_if = "is_default")]
    pub days_played: DaysPlayed,
    pub drafts: Drafts,
    #[serde(skip_serializing_if = "is_default")]
    pub ghosts: Ghosts,
    /// Stored data that this release does not understand, and writes back unchanged.
    #[serde(skip)]
    pub unread: serde_json::Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestTime {
    game: String,
    difficulty: Difficulty,
    ticks: u32,
}

fn choices_key(game: &str, mode: &str) -> String {
    if mode == DEFAULT_MODE {
        game.to_owned()
    } else {
        format!("{game}/{mode}")
    }
}

impl Profile {
    /// Any lifetime figure, whether it is stored or counted from the cleared levels.
    pub fn stat(&self, game: &str, stat: Stat) -> u32 {
        match stat {
            Stat::Medals(mode) => self.progress.count_medals_in_mode(game, mode),
            Stat::LevelsCleared(mode) => self.progress.count_cleared_in_mode(game, mode),
            Stat::LevelCleared { mode, level } => {
                self.progress.record(game, mode, level).is_some().into()
            }
            stored => self.stats.get(game, stored),
        }
    }

    pub fn choices_for(&self, game: &str, mode: &str) -> Options {
        self.choices
            .get(&choices_key(game, mode))
            .cloned()
            .unwrap_or_default()
    }

    pub fn has_chosen_difficulty(&self, game: &str, mode: &str) -> bool {
        self.choices_for(game, mode).reader().has("difficulty")
    }

    /// Any choice that is not among these stays as it was.
    pub fn remember(&mut self, game: &str, mode: &str, choices: &Options) {
        self.choices.insert(
            choices_key(game, mode),
            self.choices_for(game, mode).overlaid_with(choices),
        );
    }

    pub fn add_daily(&mut self, name: &str, day: Day, score: u32) {
        self.dailies.add(name, day, score);
        self.days_played.add(self.dailies.days());
    }

    pub fn has_played_daily(&self, day: Day) -> bool {
        self.days_played.has(day) || self.dailies.covers(day)
    }

    /// The streak of days with any daily played. Days played in an older release are recorded only in `dailies`.
    pub fn streak(&self, today: Day) -> u32 {
        streak::up_to(today, |day| self.has_played_daily(day))
    }

    pub fn best_time(&self, game: &str, difficulty: Difficulty) -> Option<u32> {
        self.best_times
            .iter()
            .filter(|best| best.game == game && best.difficulty == difficulty)
            .map(|best| best.ticks)
            .min()
    }

    pub fn add_time(&mut self, game: &str, difficulty: Difficulty, ticks: u32) {
        if self
            .best_time(game, difficulty)
            .is_none_or(|best| ticks < best)
        {
            self.best_times
                .retain(|best| best.game != game || best.difficulty != difficulty);
            self.best_times.push(BestTime {
                game: game.to_owned(),
                difficulty,
                ticks,
            });
        }
    }

    /// A three-way merge: `theirs`, with all our records, and each setting or choice that we changed since `base`.
    pub fn rebased(&self, base: &Self, theirs: &Self) -> Self {
        let latest_reset = if self.resets > theirs.resets {
            self
        } else {
            theirs
        };
        let mut merged = latest_reset.clone();
        merged.settings = self.settings.rebased(&base.settings, &theirs.settings);
        if self.resets != theirs.resets {
            return merged;
        }
        for (key, choices) in &self.choices {
            if base.choices.get(key) != Some(choices) {
                merged.choices.insert(key.clone(), choices.clone());
            }
        }
        merged.records.merge(&self.records);
        merged.stats.merge(&self.stats);
        merged.progress.merge(&self.progress);
        merged.dailies.merge(&self.dailies);
        merged.days_played.merge(&self.days_played);
        merged.ghosts.merge(&self.ghosts);
        merged.drafts.take_changes(&self.drafts, &base.drafts);
        super::unknown_fields::merge_json(
            &mut merged.unread,
            &self.unread,
            &serde_json::Value::Null,
        );
        for best in &self.best_times {
            merged.add_time(&best.game, best.difficulty, best.ticks);
        }
        merged
    }
}
