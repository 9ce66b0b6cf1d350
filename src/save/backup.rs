use super::migration::Content;
use super::{Profile, ReadError, envelope};
use serde_json::{Value, json};

pub struct Backup {
    pub profile: Profile,
    /// As they were stored, since this release may not understand them all.
    pub runs: Vec<Value>,
}

impl Backup {
    pub fn to_text(&self) -> String {
        envelope::seal(&json!({ "profile": self.profile.to_json(), "games": self.runs }))
    }

    pub fn might_be(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
    }

    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        let data = envelope::open(text, Content::Backup)?;
        let profile = Profile::from_json(&data["profile"]).ok_or(ReadError::Damaged)?;
        Ok(Self { profile, runs: data["games"].as_array().cloned().unwrap_or_default() })
    }
}
