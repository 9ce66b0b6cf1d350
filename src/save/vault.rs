use super::{Flaw, Storage, StorageError, envelope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    Damaged,
    Newer,
    Crashed,
    CrashedOnASave,
}

pub struct Vault {
    pub storage: Box<dyn Storage>,
    pub report: Box<dyn Fn(Trouble) + Send>,
}

fn copies(slot: &str) -> [String; 2] {
    [slot.to_owned(), format!("{slot}.copy")]
}

impl Vault {
    pub fn load<T>(&mut self, slot: &str, understand: impl Fn(&str) -> Option<T>) -> Option<T> {
        let mut found = None;
        self.find_good_copy(slot, &mut |data| {
            found = understand(data);
            found.is_some()
        });
        found
    }

    fn find_good_copy(&mut self, slot: &str, accept: &mut dyn FnMut(&str) -> bool) {
        let mut needs_repair = false;
        for name in copies(slot) {
            let Some(text) = self.storage.read(&name).unwrap_or_else(|_| self.fail()) else { continue };
            match envelope::open(&text) {
                Ok(data) if accept(data) => {
                    if needs_repair {
                        self.try_to_store(slot, Some(data));
                    }
                    return;
                }
                Err(Flaw::Newer) => (self.report)(Trouble::Newer),
                _ => {
                    (self.report)(Trouble::Damaged);
                    needs_repair = self.put_aside(&name).is_ok();
                }
            }
        }
    }

    pub fn try_to_store(&mut self, slot: &str, data: Option<&str>) -> bool {
        let text = data.map(envelope::seal);
        if text.as_ref().is_some_and(|text| text.len() > envelope::MOST_BYTES) {
            return self.fail();
        }
        let mut is_stored = false;
        for name in copies(slot) {
            match self.replace(&name, text.as_deref()) {
                Ok(replaced) => is_stored |= replaced,
                // Going on would risk the only good copy, and a stale first copy would hide a fresh second.
                Err(StorageError) => {
                    (self.report)(Trouble::CannotSave);
                    break;
                }
            }
        }
        is_stored
    }

    fn replace(&mut self, name: &str, text: Option<&str>) -> Result<bool, StorageError> {
        if self.storage.read(name)?.is_some_and(|stored| envelope::open(&stored) == Err(Flaw::Newer)) {
            (self.report)(Trouble::Newer);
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
            self.put_aside(&name).unwrap_or_else(|_| self.fail());
        }
    }

    fn put_aside(&mut self, name: &str) -> Result<(), StorageError> {
        self.storage.rename(name, &format!("{name}.damaged"))
    }

    fn fail<T: Default>(&self) -> T {
        (self.report)(Trouble::CannotSave);
        T::default()
    }
}
