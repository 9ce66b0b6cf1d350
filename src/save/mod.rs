//! What outlasts the program: the player's profile, suspended runs and backups, and how they are stored safely.

mod backup;
mod cosmetics;
pub mod crash;
mod dailies;
mod drafts;
mod ended_runs;
pub mod envelope;
mod ghosts;
mod migration;
mod pace;
mod profile;
mod progress;
mod records;
mod settings;
mod slots;
mod stats;
mod storage;
mod store;
mod streak;
mod suspended_run;
#[cfg(own_files)]
pub mod text_file;
mod track;
mod unknown_fields;

pub use backup::{Backup, Export};
pub use cosmetics::{Cosmetics, PaintJob, Prize, Trail};
pub use drafts::Drafts;
pub use ended_runs::EndedRuns;
pub use envelope::{MAX_BYTES, ReadError};
pub use ghosts::Course;
pub use migration::upgrade_challenge_of_version_1;
pub use pace::Pace;
pub use profile::Profile;
pub use progress::{LevelRecord, Progress};
pub use records::Record;
pub use settings::{
    Action, ControlHeight, ControlSize, Hand, MAX_VOLUME, Motion, Orientation, Settings, Speed,
    Steering, TextSize,
};
pub use slots::StorageProblem;
pub use stats::{Stat, Stats};
pub use storage::{Storage, StorageError};
pub use store::Store;
pub use suspended_run::{RunKey, StoredRun, SuspendedRun};
pub use track::Track;
#[cfg(test)]
pub use {
    migration::{Content, upgrade},
    unknown_fields::holds,
};
