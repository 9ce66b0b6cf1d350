use super::records::Records;
use crate::sim::Setup;
use crate::ui::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub muted: bool,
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
}
