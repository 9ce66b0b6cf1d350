mod profile;
mod records;
mod storage;
mod vault;

pub use profile::Profile;
pub use records::Record;
pub use storage::{Storage, StorageError};
pub use vault::{Trouble, Vault};
