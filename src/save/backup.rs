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
        text.split_once('{').is_some_and(|(_, inside)| inside.contains("\"pocket-arcade\""))
    }

    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        let without_the_words_around =
            text.find('{').zip(text.rfind('}')).and_then(|(first, last)| text.get(first..=last));
        let data = envelope::open(
            without_the_words_around.filter(|_| text.len() <= envelope::MOST_BYTES).unwrap_or(text),
            Content::Backup,
        )?;
        let profile = Profile::from_json(&data["profile"]).ok_or(ReadError::Damaged)?;
        Ok(Self { profile, runs: data["games"].as_array().cloned().unwrap_or_default() })
    }
}
