use super::{Pace, Track};
use crate::sim::{DEFAULT_MODE, Options, is_default};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A run that the player has left unfinished, and can continue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SuspendedRun {
    pub game: String,
    /// Which of its game's slots the run is in: its mode's id, or the name of a daily's or a link's slot.
    pub mode: String,
    #[serde(rename = "run")]
    pub id: String,
    /// The profile's count of resets when this was saved. A run from before the last reset is gone.
    #[serde(default)]
    pub resets: u32,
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

impl SuspendedRun {
    pub fn slot_for(game: &str, mode: &str) -> String {
        if mode == DEFAULT_MODE {
            game.to_owned()
        } else {
            format!("{game}-{mode}")
        }
    }

    pub fn slot(&self) -> String {
        Self::slot_for(&self.game, &self.mode)
    }
}
