mod backup;
pub mod crash;
pub mod envelope;
mod ledger;
mod profile;
mod records;
mod storage;
mod vault;

pub use backup::{Backup, Suspended};
pub use envelope::{Flaw, MOST_BYTES};
pub use ledger::{Inspector, Ledger};
pub use profile::Profile;
pub use records::Record;
pub use storage::{Storage, StorageError};
pub use vault::Trouble;
