use std::any::Any;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// Named texts that outlast the program. A write replaces the whole text or nothing.
pub trait Storage: Send {
    /// Every name that holds a text, in any order.
    fn names(&mut self) -> Result<Vec<String>, StorageError>;
    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError>;
    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&mut self, name: &str) -> Result<(), StorageError>;

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        let Some(text) = self.read(name)? else {
            return Ok(());
        };
        self.write(new_name, &text)?;
        self.remove(name)
    }

    /// Keeps other windows of the app out of the storage until the returned guard is dropped.
    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(())
    }
}
