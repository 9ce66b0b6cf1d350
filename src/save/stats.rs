use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A lifetime statistic of one game. It only ever rises, so two copies merge with no loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Runs,
    Seconds,
    /// Experience points.
    Xp,
    BestScore,
    Level,
    Streak,
    /// This and the next two are never stored. `Profile::stat` counts them from the named mode's cleared levels.
    Medals(&'static str),
    LevelsCleared(&'static str),
    LevelCleared {
        mode: &'static str,
        level: u32,
    },
    /// The best score of the mode with this id.
    ModeScore(&'static str),
    /// For an unlockable item: 1 once it is unlocked, and 2 once a result screen has announced that.
    Found(&'static str),
    /// A statistic that only one game has, which that game declares as a constant.
    Own(&'static str),
    HintLearnt(&'static str),
    /// Marks the award for this statistic and goal as announced.
    AwardAnnounced(&'static Self, u32),
}

impl Stat {
    fn key(self, game: &str) -> String {
        let name = match self {
            Self::Runs => "runs",
            Self::Seconds => "seconds",
            Self::Xp => "xp",
            Self::BestScore => "best",
            Self::Level => "level",
            Self::Streak => "streak",
            Self::Medals(_) => "medals",
            Self::LevelsCleared(_) => "stages",
            Self::Own(name) => name,
            Self::LevelCleared { level, .. } => return format!("{game}/{level}/cleared"),
            Self::ModeScore(mode) => return format!("{game}/best-{mode}"),
            Self::Found(name) => return format!("found/{game}/{name}"),
            Self::HintLearnt(hint) => return format!("learnt/{game}/{hint}"),
            Self::AwardAnnounced(stat, goal) => return format!("told/{}/{goal}", stat.key(game)),
        };
        format!("{game}/{name}")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stats(BTreeMap<String, u32>);

impl Stats {
    pub fn get(&self, game: &str, stat: Stat) -> u32 {
        self.0.get(&stat.key(game)).copied().unwrap_or(0)
    }

    /// The experience points from every source.
    pub fn total_xp(&self) -> u32 {
        let sources = self.0.iter().filter(|(key, _)| key.ends_with("/xp"));
        sources.fold(0, |total, (_, &points)| total.saturating_add(points))
    }

    pub fn raise(&mut self, game: &str, stat: Stat, value: u32) {
        self.raise_key(stat.key(game), value);
    }

    pub fn add(&mut self, game: &str, stat: Stat, count: u32) {
        self.raise(game, stat, self.get(game, stat).saturating_add(count));
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, &value) in &other.0 {
            self.raise_key(key.clone(), value);
        }
    }

    fn raise_key(&mut self, key: String, value: u32) {
        if value > self.0.get(&key).copied().unwrap_or(0) {
            self.0.insert(key, value);
        }
    }
}
