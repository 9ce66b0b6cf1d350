use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Named figures that only ever rise, so that two copies merge with no loss.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stats(BTreeMap<String, u32>);

impl Stats {
    pub fn name(game: &str, feat: &str) -> String {
        format!("{game}/{feat}")
    }

    pub fn get(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn raise(&mut self, name: &str, figure: u32) {
        if figure > self.get(name) {
            self.0.insert(name.to_owned(), figure);
        }
    }

    pub fn add(&mut self, name: &str, count: u32) {
        self.raise(name, self.get(name).saturating_add(count));
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, &figure)| self.raise(name, figure));
    }
}
