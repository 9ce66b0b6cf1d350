mod backup;
pub mod crash;
mod dailies;
mod dials;
mod drafts;
pub mod envelope;
mod feats;
mod ledger;
mod profile;
mod records;
mod storage;
#[cfg(own_files)]
pub mod text_file;
mod vault;

pub use backup::{Backup, Suspended};
pub use dials::{Dial, Dials};
pub use drafts::Drafts;
pub use envelope::{Flaw, MOST_BYTES};
pub use feats::Feats;
pub use ledger::{Inspector, Ledger};
pub use profile::Profile;
pub use records::Record;
pub use storage::{Storage, StorageError};
pub use vault::Trouble;
