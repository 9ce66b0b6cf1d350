#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// Named texts that outlast the program. A write replaces the whole text or nothing.
pub trait Storage {
    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError>;
    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError>;
}
