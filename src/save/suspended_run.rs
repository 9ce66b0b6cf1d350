use super::{Pace, Track};
use crate::sim::{Day, Options, checksum, is_default};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A run that the player has left unfinished, and can continue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SuspendedRun {
    pub game: String,
    #[serde(rename = "run")]
    pub id: String,
    /// The profile's count of resets when this was saved. A run from before the last reset is gone.
    #[serde(default)]
    pub resets: u32,
    /// The snapshot's tick, by which two copies are compared without knowing their rules.
    #[serde(default)]
    pub tick: u32,
    /// Seconds since 1970, but always after the save before, so that a clock set back keeps the order.
    #[serde(default)]
    pub saved_at: u64,
    /// The player's own date when this was saved, which formats 1 and 2 did not store.
    #[serde(default)]
    pub date: Option<Day>,
    /// The best score on the run's scoreboard when it began, which its own saves have not raised.
    #[serde(default, skip_serializing_if = "is_default")]
    pub best_before: u32,
    #[serde(default)]
    pub setup: Options,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pace: Pace,
    /// The player's path so far, if the run can leave a ghost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<Track>,
    pub snapshot: Value,
}

/// What all copies of one run share. It is a hash, so an id from any file makes a safe file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunKey(String);

impl RunKey {
    pub(super) const SLOT_PREFIX: &str = "run-";

    pub fn new(game: &str, id: &str) -> Self {
        Self(checksum(&format!("{game}/{id}")))
    }

    pub fn slot(&self) -> String {
        format!("{}{}", Self::SLOT_PREFIX, self.0)
    }
}

/// A suspended run as plain JSON, which keeps whatever this release does not understand.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StoredRun(pub Value);

impl StoredRun {
    pub fn key(&self) -> RunKey {
        match (self.0["game"].as_str(), self.0["run"].as_str()) {
            (Some(game), Some(id)) => RunKey::new(game, id),
            _ => RunKey(checksum(&self.0.to_string())),
        }
    }

    pub fn read(&self) -> Option<SuspendedRun> {
        SuspendedRun::deserialize(&self.0).ok()
    }

    pub fn saved_at(&self) -> u64 {
        self.number("saved_at")
    }

    pub fn resets(&self) -> u64 {
        self.number("resets")
    }

    pub fn set_resets(&mut self, resets: u32) {
        if let Some(fields) = self.0.as_object_mut() {
            fields.insert("resets".to_owned(), resets.into());
        }
    }

    /// An order given while the clock stands still takes no tick, so the later save decides a tie.
    pub fn is_further_than(&self, other: &Self) -> bool {
        (self.number("tick"), self.saved_at()) > (other.number("tick"), other.saved_at())
    }

    fn number(&self, field: &str) -> u64 {
        self.0[field].as_u64().unwrap_or(0)
    }
}
