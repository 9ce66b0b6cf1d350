use super::{Pace, Track};
use crate::sim::{Mode, Options, is_default};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SuspendedRun {
    pub game: String,
    pub mode: Mode,
    #[serde(rename = "run")]
    pub id: String,
    /// The profile's count when this was saved. A run from before the last reset is gone.
    #[serde(default)]
    pub resets: u32,
    #[serde(default)]
    pub setup: Options,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pace: Pace,
    /// Where it has been so far, if it can leave a ghost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<Track>,
    pub snapshot: Value,
}

impl SuspendedRun {
    pub fn slot_for(game: &str, mode: Mode) -> String {
        if mode == Mode::Plain { game.to_owned() } else { format!("{game}-{}", mode.name()) }
    }

    pub fn slot(&self) -> String {
        Self::slot_for(&self.game, self.mode)
    }
}
