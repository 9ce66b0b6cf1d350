use super::RunKey;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MAX_REMEMBERED: usize = 3000;

/// The runs that ended most recently, oldest first, so that no stale window or old backup brings one back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EndedRuns(Vec<RunKey>);

impl EndedRuns {
    pub fn contains(&self, key: &RunKey) -> bool {
        self.0.contains(key)
    }

    pub fn keys(&self) -> &[RunKey] {
        &self.0
    }

    /// How many more can be added before the oldest is forgotten.
    pub const fn room(&self) -> usize {
        MAX_REMEMBERED.saturating_sub(self.0.len())
    }

    pub fn add(&mut self, keys: &[RunKey]) {
        let mut known: BTreeSet<RunKey> = self.0.iter().cloned().collect();
        for key in keys {
            if known.insert(key.clone()) {
                self.0.push(key.clone());
            }
        }
        let excess = self.0.len().saturating_sub(MAX_REMEMBERED);
        self.0.drain(..excess);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_is_forgotten_first_and_a_repeat_takes_no_room() {
        let keys: Vec<RunKey> = (0..=MAX_REMEMBERED)
            .map(|id| RunKey::new("game", &id.to_string()))
            .collect();
        let mut ended = EndedRuns::default();
        ended.add(&keys[..10]);
        ended.add(&keys);
        assert_eq!(ended.keys(), &keys[1..]);
    }
}
