mod backup;
pub mod crash;
mod dailies;
mod dials;
mod drafts;
pub mod envelope;
mod feats;
mod migration;
mod profile;
mod records;
mod slots;
mod storage;
mod store;
mod suspended_run;
#[cfg(own_files)]
pub mod text_file;
mod unread;

pub use backup::Backup;
pub use dials::{Dial, Dials};
pub use drafts::Drafts;
pub use envelope::{MOST_BYTES, ReadError};
pub use feats::Feats;
pub use profile::Profile;
pub use records::Record;
pub use slots::Trouble;
pub use storage::{Storage, StorageError};
pub use store::Store;
pub use suspended_run::SuspendedRun;
#[cfg(test)]
pub use {migration::Content, unread::holds};
