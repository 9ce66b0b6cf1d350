use crate::sim::Mode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A figure of one game's that only ever rises, so that two copies merge with no loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Runs,
    Seconds,
    BestScore,
    Level,
    Streak,
    Medals,
    StagesWon,
    StageScore(u32),
    /// How far a won stage has been carried on.
    StageDepth(u32),
    ModeScore(Mode),
    /// 1 once it is unlocked, and 2 once a result has said so.
    Found(&'static str),
    Medal(u32, &'static str),
    /// Each game declares its own as constants.
    Own(&'static str),
    HintLearnt(&'static str),
    AwardTold(&'static Self, u32),
}

impl Stat {
    fn key(self, game: &str) -> String {
        let name = match self {
            Self::Runs => "runs",
            Self::Seconds => "seconds",
            Self::BestScore => "best",
            Self::Level => "level",
            Self::Streak => "streak",
            Self::Medals => "medals",
            Self::StagesWon => "stages",
            Self::Own(name) => name,
            Self::StageScore(level) => return format!("{game}/{level}/score"),
            Self::StageDepth(level) => return format!("{game}/depth-{level}"),
            Self::ModeScore(mode) => return format!("{game}/best-{}", mode.name()),
            Self::Found(name) => return format!("found/{game}/{name}"),
            Self::Medal(level, medal) => return format!("{game}/{level}/{medal}"),
            Self::HintLearnt(hint) => return format!("learnt/{game}/{hint}"),
            Self::AwardTold(stat, goal) => return format!("told/{}/{goal}", stat.key(game)),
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

    pub fn raise(&mut self, game: &str, stat: Stat, figure: u32) {
        self.raise_key(stat.key(game), figure);
    }

    pub fn add(&mut self, game: &str, stat: Stat, count: u32) {
        self.raise(game, stat, self.get(game, stat).saturating_add(count));
    }

    pub fn count_medals(&self, game: &str) -> u32 {
        self.count_on_stages(game, |what| what != "score")
    }

    pub fn count_stages_won(&self, game: &str) -> u32 {
        self.count_on_stages(game, |what| what == "score")
    }

    fn count_on_stages(&self, game: &str, is_wanted: fn(&str) -> bool) -> u32 {
        let of_a_stage = self.0.keys().filter_map(|key| key.strip_prefix(game)?.strip_prefix('/')?.split_once('/'));
        of_a_stage.filter(|(_, what)| is_wanted(what)).count() as u32
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, &figure) in &other.0 {
            self.raise_key(key.clone(), figure);
        }
    }

    fn raise_key(&mut self, key: String, figure: u32) {
        if figure > self.0.get(&key).copied().unwrap_or(0) {
            self.0.insert(key, figure);
        }
    }
}
