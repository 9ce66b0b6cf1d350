//! Brings stored data up to today's format.
//!
//! Each step works on plain JSON and spells out the names that its format used, so later code cannot change its meaning.

mod to_format_2;
mod to_format_3;

use serde_json::Value;
pub use to_format_3::{content_of_shared_slot, upgrade_challenge_of_version_1};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Profile,
    Run,
    Runs,
    EndedRuns,
    Backup,
}

pub fn upgrade(data: &mut Value, content: Content, version: u64) {
    match content {
        Content::Profile => {
            if version < 2 {
                to_format_2::upgrade_profile(data);
            }
            if version < 3 {
                to_format_3::upgrade_profile(data);
            }
        }
        Content::Run => {
            if version < 2 {
                to_format_2::upgrade_run(data);
            }
            if version < 3 {
                to_format_3::upgrade_run(data);
            }
        }
        Content::EndedRuns => {}
        Content::Runs => {
            for run in data.as_array_mut().into_iter().flatten() {
                upgrade(run, Content::Run, version);
            }
        }
        Content::Backup => {
            for (part, content) in [("profile", Content::Profile), ("games", Content::Runs)] {
                if let Some(part) = data.get_mut(part) {
                    upgrade(part, content, version);
                }
            }
        }
    }
}
