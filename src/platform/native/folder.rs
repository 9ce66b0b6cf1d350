use crate::save::{MAX_BYTES, Storage, StorageError, crash, text_file};
use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const LOCK_ATTEMPTS: u32 = 200;
const LOCK_RETRY_DELAY: Duration = Duration::from_millis(5);

/// Storage with one file for each name. quad-storage would rewrite its one file in place, and lose
/// it if the app were killed meanwhile.
#[derive(Clone)]
pub struct Folder {
    /// `None` if the system has no place for the app's data.
    root: Option<PathBuf>,
}

fn read_limited(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&text_file::read_limited(path, MAX_BYTES)?).into_owned())
}

/// Replaces a file atomically, by writing a draft beside it and renaming that.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let draft = path.with_extension("draft");
    fs::create_dir_all(folder)?;
    if let Err(error) = write_and_rename(&draft, path, text) {
        _ = fs::remove_file(&draft);
        return Err(error);
    }
    // Windows cannot open a folder, and needs no such help to keep the new name.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn write_and_rename(draft: &Path, path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, path)
}

fn unless_missing<T>(result: io::Result<T>) -> Result<Option<T>, StorageError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(_) => Err(StorageError),
    }
}

impl Folder {
    pub const fn new(root: Option<PathBuf>) -> Self {
        Self { root }
    }

    fn path(&self, name: &str) -> Result<PathBuf, StorageError> {
        let root = self.root.as_ref().ok_or(StorageError)?;
        Ok(root.join(format!("{name}.json")))
    }

    pub fn note_panics(self) {
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            crash::leave_note(&mut self.clone(), &panic.to_string());
            usual_hook(panic);
        }));
    }

    /// Gives up after a second, since a window that has hung must not stop this one from saving.
    fn take_lock(&self) -> Option<File> {
        let folder = self.root.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        let file = File::create(folder.join("lock")).ok()?;
        for _ in 0..LOCK_ATTEMPTS {
            if !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                break;
            }
            std::thread::sleep(LOCK_RETRY_DELAY);
        }
        Some(file)
    }
}

impl Storage for Folder {
    fn names(&mut self) -> Result<Vec<String>, StorageError> {
        let root = self.root.as_ref().ok_or(StorageError)?;
        let mut names = Vec::new();
        let Some(entries) = unless_missing(fs::read_dir(root))? else {
            return Ok(names);
        };
        for entry in entries.flatten() {
            if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".json") {
                names.push(name.to_owned());
            }
        }
        Ok(names)
    }

    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError> {
        unless_missing(read_limited(&self.path(name)?))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        write_whole(&self.path(name)?, text).map_err(|_| StorageError)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        unless_missing(fs::remove_file(self.path(name)?))?;
        Ok(())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> Result<(), StorageError> {
        unless_missing(fs::rename(self.path(name)?, self.path(new_name)?))?;
        Ok(())
    }

    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(self.take_lock())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::{Profile, Record, Store};

    #[test]
    fn windows_that_save_at_the_same_moment_lose_no_record() {
        let folder = tempfile::tempdir().unwrap();

        let open = || {
            Store::open(
                Box::new(Folder::new(Some(folder.path().to_owned()))),
                Box::new(|trouble| panic!("{trouble:?}")),
            )
        };
        std::thread::scope(|scope| {
            for score in 1..=8 {
                scope.spawn(move || {
                    let mut profile = Profile::default();
                    profile.records.add(Record {
                        run: score.to_string(),
                        score,
                        level: 1,
                        ..Record::default()
                    });
                    open().push(profile);
                });
            }
        });
        assert_eq!(
            open()
                .pull(&Profile::default())
                .records
                .table("", "", Default::default())
                .count(),
            8
        );
    }

    #[test]
    fn only_what_was_written_is_listed_and_a_missing_folder_is_empty() {
        let folder = tempfile::tempdir().unwrap();
        let mut storage = Folder::new(Some(folder.path().join("saves")));
        assert_eq!(storage.names(), Ok(Vec::new()));
        let _lock = storage.lock();
        storage.write("profile.copy", "text").unwrap();
        assert_eq!(storage.names().unwrap(), ["profile.copy"]);
    }

    #[test]
    fn a_huge_file_is_read_only_as_far_as_the_limit_and_set_aside_whole() {
        let folder = tempfile::tempdir().unwrap();
        File::create(folder.path().join("profile.json"))
            .unwrap()
            .set_len(1 << 28)
            .unwrap();
        let mut storage = Folder::new(Some(folder.path().to_owned()));
        assert_eq!(
            storage.read("profile").unwrap().unwrap().len(),
            1024 * 1024 + 1
        );
        storage.rename("profile", "aside").unwrap();
        assert_eq!(
            fs::metadata(folder.path().join("aside.json"))
                .unwrap()
                .len(),
            1 << 28
        );
    }
}
