use super::migration::Content;
use super::{EndedRuns, Profile, ReadError, StoredRun, envelope};
use serde::Deserialize;
use serde_json::json;

/// The file that the player exports and imports.
pub struct Backup {
    pub profile: Profile,
    /// The suspended runs, the latest first.
    pub runs: Vec<StoredRun>,
    pub ended: EndedRuns,
}

pub struct Export {
    pub text: String,
    /// How many of the oldest runs would have made the file too large to import.
    pub runs_left_out: usize,
}

impl Backup {
    pub fn export(&self) -> Export {
        let mut data =
            json!({ "profile": self.profile.to_json(), "games": [], "ended": self.ended });
        let mut bytes = envelope::seal(&data).len();
        let mut fitting = 0;
        for run in &self.runs {
            bytes += run.0.to_string().len() + ",".len();
            if bytes > envelope::MAX_BYTES {
                break;
            }
            fitting += 1;
        }
        data["games"] = json!(self.runs[..fitting]);
        Export {
            text: envelope::seal(&data),
            runs_left_out: self.runs.len() - fitting,
        }
    }

    pub fn looks_like_backup(text: &str) -> bool {
        text.split_once('{')
            .is_some_and(|(_, inside)| inside.contains("\"pocket-arcade\""))
    }

    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        if text.len() > envelope::MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let data = envelope::open(outermost_braces(text).unwrap_or(text), Content::Backup)?;
        let profile = Profile::from_json(&data["profile"]).ok_or(ReadError::Damaged)?;
        Ok(Self {
            profile,
            runs: Vec::deserialize(&data["games"]).unwrap_or_default(),
            ended: EndedRuns::deserialize(&data["ended"]).unwrap_or_default(),
        })
    }
}

/// A backup that was sent as a message may have other words around it.
fn outermost_braces(text: &str) -> Option<&str> {
    text.get(text.find('{')?..=text.rfind('}')?)
}
