use super::migration::Content;
use super::{ReadError, Storage, StorageError, envelope};
use serde_json::Value;
use std::collections::BTreeSet;

const COPY_SUFFIX: &str = ".copy";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageProblem {
    CannotSave,
    Damaged,
    Newer,
    Crashed,
    CrashedOnSave,
}

/// Named JSON values, each stored twice, so that one good copy outlasts any accident.
pub struct Slots {
    pub storage: Box<dyn Storage>,
    pub report: Box<dyn Fn(StorageProblem) + Send>,
}

fn copies(slot: &str) -> [String; 2] {
    [slot.to_owned(), format!("{slot}{COPY_SUFFIX}")]
}

impl Slots {
    /// The name of each slot that has at least one copy.
    pub fn names(&mut self) -> BTreeSet<String> {
        let mut slots = BTreeSet::new();
        let Ok(names) = self.storage.names() else {
            (self.report)(StorageProblem::CannotSave);
            return slots;
        };
        for name in names {
            let slot = name.strip_suffix(COPY_SUFFIX).unwrap_or(&name);
            if !slot.contains('.') {
                slots.insert(slot.to_owned());
            }
        }
        slots
    }

    pub fn load(&mut self, slot: &str, content: Content) -> Option<Value> {
        let mut needs_repair = false;
        for name in copies(slot) {
            let text = match self.storage.read(&name) {
                Ok(Some(text)) => text,
                Ok(None) => continue,
                Err(StorageError) => {
                    (self.report)(StorageProblem::CannotSave);
                    continue;
                }
            };
            match envelope::open(&text, content) {
                Ok(data) => {
                    if needs_repair {
                        self.try_to_store(slot, Some(&data));
                    }
                    return Some(data);
                }
                Err(ReadError::Newer) => (self.report)(StorageProblem::Newer),
                Err(ReadError::Damaged | ReadError::TooLarge) => {
                    (self.report)(StorageProblem::Damaged);
                    needs_repair = self.rename_as_damaged(&name).is_ok();
                }
            }
        }
        None
    }

    /// `None` empties the slot. Returns whether at least one copy was changed.
    pub fn try_to_store(&mut self, slot: &str, data: Option<&Value>) -> bool {
        let text = data.map(envelope::seal);
        if text
            .as_ref()
            .is_some_and(|text| text.len() > envelope::MAX_BYTES)
        {
            (self.report)(StorageProblem::CannotSave);
            return false;
        }
        let mut is_stored = false;
        for name in copies(slot) {
            match self.replace(&name, text.as_deref()) {
                Ok(replaced) => is_stored |= replaced,
                // Going on would risk the only good copy, and a stale first copy would hide a fresh second.
                Err(StorageError) => {
                    (self.report)(StorageProblem::CannotSave);
                    break;
                }
            }
        }
        is_stored
    }

    /// Returns false, and changes nothing, if a newer release wrote what is there.
    fn replace(&mut self, name: &str, text: Option<&str>) -> Result<bool, StorageError> {
        if self
            .storage
            .read(name)?
            .is_some_and(|stored| envelope::is_newer(&stored))
        {
            (self.report)(StorageProblem::Newer);
            return Ok(false);
        }
        match text {
            Some(text) => self.storage.write(name, text)?,
            None => self.storage.remove(name)?,
        }
        Ok(true)
    }

    pub fn set_aside(&mut self, slot: &str) {
        for name in copies(slot) {
            if self.rename_as_damaged(&name).is_err() {
                (self.report)(StorageProblem::CannotSave);
            }
        }
    }

    fn rename_as_damaged(&mut self, name: &str) -> Result<(), StorageError> {
        self.storage.rename(name, &format!("{name}.damaged"))
    }
}
