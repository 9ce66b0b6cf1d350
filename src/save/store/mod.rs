//! Loads and saves the profile and the suspended runs. Several windows of the app may share one storage.

mod runs;

use super::migration::Content;
use super::slots::Slots;
use super::{EndedRuns, Profile, RunKey, Storage, StorageProblem, StoredRun, crash};
use std::collections::BTreeMap;

const PROFILE: &str = "profile";

pub struct Store {
    slots: Slots,
    /// The profile as this window last read or wrote it, which is the base of each three-way merge.
    base: Profile,
    is_profile_unstored: bool,
    /// Runs that storage would not take. They can still be continued until the app closes.
    unstored_runs: BTreeMap<RunKey, StoredRun>,
    /// Runs whose end storage would not take.
    unstored_ends: EndedRuns,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>, report: Box<dyn Fn(StorageProblem) + Send>) -> Self {
        let mut slots = Slots { storage, report };
        if let Some(crash) = crash::take_note(&mut *slots.storage) {
            if let Some(slot) = crash.suspect_slot {
                (slots.report)(StorageProblem::CrashedOnSave);
                slots.set_aside(&slot);
            } else {
                (slots.report)(StorageProblem::Crashed);
            }
        }
        Self {
            slots,
            base: Profile::default(),
            is_profile_unstored: false,
            unstored_runs: BTreeMap::new(),
            unstored_ends: EndedRuns::default(),
        }
    }

    /// Returns this window's profile merged with the stored one.
    pub fn pull(&mut self, mine: &Profile) -> Profile {
        let _lock = self.slots.storage.lock();
        let stored = self.stored_profile();
        let merged = mine.rebased(&self.base, &stored);
        self.base = stored;
        merged
    }

    /// Merges this window's profile into the stored one.
    pub fn push(&mut self, mine: Profile) {
        let _lock = self.slots.storage.lock();
        let stored = self.stored_profile();
        let merged = mine.rebased(&self.base, &stored);
        let is_stored = self.slots.try_to_store(PROFILE, Some(&merged.to_json()));
        self.is_profile_unstored = !is_stored;
        if is_stored {
            self.base = mine;
        }
    }

    pub fn has_unstored_work(&self) -> bool {
        self.is_profile_unstored
            || !self.unstored_runs.is_empty()
            || !self.unstored_ends.keys().is_empty()
    }

    fn stored_profile(&mut self) -> Profile {
        let stored = crash::blaming(PROFILE, || {
            Profile::from_json(&self.slots.load(PROFILE, Content::Profile)?)
        });
        stored.unwrap_or_else(|| self.base.clone())
    }
}
