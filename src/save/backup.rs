use super::{Flaw, Inspector, Profile, envelope};
use crate::sim::{Setup, json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suspended {
    pub game: String,
    pub run: String,
    #[serde(default, deserialize_with = "json::nested")]
    pub setup: Setup,
    pub snapshot: Box<RawValue>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    #[serde(deserialize_with = "json::nested")]
    pub profile: Profile,
    #[serde(default)]
    pub games: Vec<Suspended>,
}

impl Backup {
    pub fn to_text(&self) -> String {
        envelope::seal(&json::write(self))
    }

    pub fn might_be(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
    }

    pub fn from_text(text: &str, inspector: Inspector) -> Result<Self, Flaw> {
        let backup: Self = serde_json::from_str(envelope::open(text)?).map_err(|_| Flaw::Damaged)?;
        let is_possible = (inspector.profile)(&backup.profile) && backup.games.iter().all(inspector.game);
        is_possible.then_some(backup).ok_or(Flaw::Damaged)
    }
}
