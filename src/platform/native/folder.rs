use crate::save::{Storage, StorageError};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

/// One file for each text. quad-storage would rewrite its file in place, and lose it if killed meanwhile.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or(io::ErrorKind::Unsupported)?.join(format!("{name}.json")))
    }

    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.path(name)?;
        self.0.iter().try_for_each(fs::create_dir_all)?;
        let draft = path.with_extension("draft");
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, path)
    }
}

impl Storage for Folder {
    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError> {
        match self.path(name).and_then(fs::read) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(_) => Err(StorageError),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.replace(name, text).map_err(|_| StorageError)
    }
}
