use super::records::Records;
use crate::sim::Setup;
use crate::ui::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub muted: bool,
    pub vibrates: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: None, muted: false, vibrates: true }
    }
}

/// Everything that a player keeps from one run to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub settings: Settings,
    pub choices: BTreeMap<String, Setup>,
    pub records: Records,
}

impl Profile {
    pub fn choices_for(&self, game: &str) -> Setup {
        self.choices.get(game).cloned().unwrap_or_default()
    }

    /// `theirs`, with every record of ours, and every setting or choice that we have changed since `base`.
    pub fn rebased(&self, base: &Self, theirs: &Self) -> Self {
        fn latest<T: PartialEq>(ours: T, base: T, theirs: T) -> T {
            if ours == base { theirs } else { ours }
        }
        let (ours, was, other) = (self.settings, base.settings, theirs.settings);
        let settings = Settings {
            language: latest(ours.language, was.language, other.language),
            muted: latest(ours.muted, was.muted, other.muted),
            vibrates: latest(ours.vibrates, was.vibrates, other.vibrates),
        };
        let mut merged = Self { settings, ..theirs.clone() };
        for (game, choices) in self.choices.iter().filter(|&(game, choices)| base.choices.get(game) != Some(choices)) {
            merged.choices.insert(game.clone(), choices.clone());
        }
        merged.records.merge(&self.records);
        merged
    }
}
