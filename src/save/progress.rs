use crate::sim::Difficulty;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Holds the wins from before difficulties were told apart, which count on every one.
const UNKNOWN_DIFFICULTY: &str = "unknown";

/// The best that the player has done on a level. A level is cleared once it has a record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelRecord {
    pub score: u32,
    pub medals: BTreeSet<String>,
    /// How far play has gone on after the win, in a mode that allows that.
    pub depth: u32,
    /// The same for each difficulty by name, where the level has a choice of them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub difficulties: BTreeMap<String, Self>,
}

impl LevelRecord {
    /// Files these figures under a difficulty, if the level has a choice of them.
    pub fn won_on(mut self, difficulty: Option<Difficulty>) -> Self {
        if let Some(difficulty) = difficulty {
            self.difficulties = [(difficulty.name().to_owned(), self.clone())].into();
        }
        self
    }

    /// The best on one difficulty, which is empty if the level was only won on others.
    pub fn on(&self, difficulty: Option<Difficulty>) -> Self {
        let Some(difficulty) = difficulty else {
            return self.clone();
        };
        let mut best = Self::default();
        for (name, record) in self.by_difficulty() {
            if name == difficulty.name() || name == UNKNOWN_DIFFICULTY {
                best.keep_better_figures(&record);
            }
        }
        best
    }

    fn by_difficulty(&self) -> BTreeMap<String, Self> {
        if self.difficulties.is_empty() && *self != Self::default() {
            return [(UNKNOWN_DIFFICULTY.to_owned(), self.clone())].into();
        }
        self.difficulties.clone()
    }

    fn merge(&mut self, other: &Self) {
        if !self.difficulties.is_empty() || !other.difficulties.is_empty() {
            self.difficulties = self.by_difficulty();
            for (name, theirs) in other.by_difficulty() {
                let ours = self.difficulties.entry(name).or_default();
                ours.keep_better_figures(&theirs);
            }
        }
        self.keep_better_figures(other);
    }

    fn keep_better_figures(&mut self, other: &Self) {
        self.score = self.score.max(other.score);
        self.depth = self.depth.max(other.depth);
        self.medals.extend(other.medals.iter().cloned());
    }
}

type Levels = BTreeMap<u32, LevelRecord>;

/// Every cleared level, under keys of the form `GAME/MODE`. Totals are always counted from these.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(BTreeMap<String, Levels>);

impl Progress {
    pub fn record(&self, game: &str, mode: &str, level: u32) -> Option<&LevelRecord> {
        self.0.get(&format!("{game}/{mode}"))?.get(&level)
    }

    /// Marks the level as cleared, and keeps the better of each figure.
    pub fn add(&mut self, game: &str, mode: &str, level: u32, record: &LevelRecord) {
        let levels = self.0.entry(format!("{game}/{mode}")).or_default();
        levels.entry(level).or_default().merge(record);
    }

    pub fn first_uncleared_level(&self, game: &str, mode: &str) -> u32 {
        let Some(levels) = self.0.get(&format!("{game}/{mode}")) else {
            return 1;
        };
        let mut level = 1;
        while levels.contains_key(&level) {
            level += 1;
        }
        level
    }

    pub fn count_cleared(&self, game: &str) -> u32 {
        self.records_of(game).count() as u32
    }

    #[cfg(test)]
    pub fn count_medals(&self, game: &str) -> u32 {
        self.records_of(game)
            .map(|record| record.medals.len() as u32)
            .sum()
    }

    pub fn count_cleared_in_mode(&self, game: &str, mode: &str) -> u32 {
        self.records_of_mode(game, mode).count() as u32
    }

    pub fn count_medals_in_mode(&self, game: &str, mode: &str) -> u32 {
        self.records_of_mode(game, mode)
            .map(|record| record.medals.len() as u32)
            .sum()
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, their_levels) in &other.0 {
            let levels = self.0.entry(key.clone()).or_default();
            for (&level, record) in their_levels {
                levels.entry(level).or_default().merge(record);
            }
        }
    }

    fn records_of_mode(&self, game: &str, mode: &str) -> impl Iterator<Item = &LevelRecord> {
        let levels = self.0.get(&format!("{game}/{mode}"));
        levels.into_iter().flat_map(Levels::values)
    }

    fn records_of(&self, game: &str) -> impl Iterator<Item = &LevelRecord> {
        let prefix = format!("{game}/");
        let modes = self
            .0
            .iter()
            .filter(move |(key, _)| key.starts_with(&prefix));
        modes.flat_map(|(_, levels)| levels.values())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_medals(score: u32, medals: &[&str]) -> LevelRecord {
        LevelRecord {
            score,
            medals: medals.iter().map(ToString::to_string).collect(),
            ..LevelRecord::default()
        }
    }

    #[test]
    fn totals_after_a_merge_count_what_either_copy_held() {
        let mut ours = Progress::default();
        ours.add(
            "game",
            "mode",
            1,
            &with_medals(90, &["gold", "silver", "bronze"]),
        );
        let mut theirs = Progress::default();
        theirs.add("game", "mode", 1, &with_medals(40, &["bronze"]));
        theirs.add(
            "game",
            "mode",
            2,
            &with_medals(70, &["gold", "silver", "bronze"]),
        );
        theirs.add("game-2", "mode", 1, &with_medals(5, &["gold"]));

        ours.merge(&theirs);

        assert_eq!(ours.count_medals("game"), 6);
        assert_eq!(ours.count_cleared("game"), 2);
        assert_eq!(ours.record("game", "mode", 1).unwrap().score, 90);
    }

    #[test]
    fn an_old_win_counts_on_every_difficulty_and_a_new_one_on_its_own_whichever_way_they_merge() {
        let old = with_medals(90, &["one"]);
        let new = with_medals(40, &["one", "two"]).won_on(Some(Difficulty::Easy));
        let both = with_medals(90, &["one", "two"]);
        for (mut ours, theirs) in [(old.clone(), &new), (new.clone(), &old)] {
            ours.merge(theirs);
            assert_eq!(ours.on(Some(Difficulty::Easy)), both);
            assert_eq!(ours.on(Some(Difficulty::Hard)), old);
            assert_eq!(ours.medals.len(), 2);
        }
    }

    #[test]
    fn a_modes_totals_leave_out_the_games_other_modes() {
        let mut progress = Progress::default();
        progress.add("game", "mode", 1, &with_medals(1, &["gold", "silver"]));
        progress.add("game", "other", 1, &with_medals(1, &["gold"]));
        assert_eq!(progress.count_cleared_in_mode("game", "mode"), 1);
        assert_eq!(progress.count_medals_in_mode("game", "mode"), 2);
        assert_eq!(progress.count_medals("game"), 3);
    }

    #[test]
    fn a_level_cleared_out_of_order_opens_nothing() {
        let mut progress = Progress::default();
        for level in [1, 2, 5] {
            progress.add("game", "mode", level, &LevelRecord::default());
        }
        assert_eq!(progress.first_uncleared_level("game", "mode"), 3);
        assert_eq!(progress.first_uncleared_level("game", "other"), 1);
    }
}
