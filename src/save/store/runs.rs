//! Each suspended run has a slot of its own, so saving one can never touch another.

use super::Store;
use crate::save::migration::{self, Content};
use crate::save::{EndedRuns, RunKey, StoredRun};
use serde_json::{Value, json};
use std::cmp::Reverse;

const ENDED: &str = "ended";

impl Store {
    /// Every suspended run, the latest first.
    pub fn runs(&mut self) -> Vec<StoredRun> {
        let _lock = self.slots.storage.lock();
        let ended = self.ended_runs();
        for slot in self.slots.names() {
            if let Some(content) = migration::content_of_shared_slot(&slot) {
                self.empty_shared_slot(&slot, content, &ended);
            }
        }

        let mut runs = self.unstored_runs.clone();
        runs.retain(|_, run| self.is_live(run, &ended));
        for slot in self.slots.names() {
            if !slot.starts_with(RunKey::SLOT_PREFIX) {
                continue;
            }
            let Some(run) = self.load_run(&slot) else {
                continue;
            };
            let key = run.key();
            if !self.is_live(&run, &ended) {
                self.slots.try_to_store(&slot, None);
            } else if runs.get(&key).is_none_or(|own| run.is_further_than(own)) {
                runs.insert(key, run);
            }
        }
        let mut runs: Vec<StoredRun> = runs.into_values().collect();
        runs.sort_by_key(|run| Reverse(run.saved_at()));
        runs
    }

    /// Stores each run, unless it has ended or a further copy is stored already.
    pub fn add_runs(&mut self, runs: Vec<StoredRun>) {
        let _lock = self.slots.storage.lock();
        let ended = self.ended_runs();
        for run in runs {
            self.try_to_add(run, &ended);
        }
    }

    pub fn end_runs(&mut self, keys: &[RunKey]) {
        let _lock = self.slots.storage.lock();
        self.unstored_ends.add(keys);
        let ended = self.ended_runs();
        if self.slots.try_to_store(ENDED, Some(&json!(ended))) {
            self.unstored_ends = EndedRuns::default();
        }
        let stored = self.slots.names();
        for slot in keys.iter().map(RunKey::slot) {
            if stored.contains(&slot) {
                self.slots.try_to_store(&slot, None);
            }
        }
        self.unstored_runs.retain(|key, _| !ended.contains(key));
    }

    pub fn ended_runs(&mut self) -> EndedRuns {
        let stored = self.slots.load(ENDED, Content::EndedRuns);
        let mut ended: EndedRuns =
            serde_json::from_value(stored.unwrap_or_default()).unwrap_or_default();
        if !self.unstored_ends.keys().is_empty() {
            ended.add(self.unstored_ends.keys());
        }
        ended
    }

    pub fn retry_unstored_runs(&mut self) {
        let ends = self.unstored_ends.clone();
        if !ends.keys().is_empty() {
            self.end_runs(ends.keys());
        }
        let runs = std::mem::take(&mut self.unstored_runs);
        self.add_runs(runs.into_values().collect());
    }

    /// Moves the runs out of a slot of an earlier release. The slot stays until all are stored.
    fn empty_shared_slot(&mut self, slot: &str, content: Content, ended: &EndedRuns) {
        let runs = match self.slots.load(slot, content) {
            Some(Value::Array(runs)) => runs,
            Some(run) => vec![run],
            None => return,
        };
        let mut are_all_stored = true;
        for run in runs {
            are_all_stored &= self.try_to_add(StoredRun(run), ended);
        }
        if are_all_stored {
            self.slots.try_to_store(slot, None);
        }
    }

    /// Returns false if the run should have been stored, and storage refused.
    fn try_to_add(&mut self, mut run: StoredRun, ended: &EndedRuns) -> bool {
        if !self.is_live(&run, ended) {
            return true;
        }
        let key = run.key();
        if let Some(unstored) = self.unstored_runs.remove(&key)
            && self.is_live(&unstored, ended)
            && unstored.is_further_than(&run)
        {
            run = unstored;
        }
        if let Some(stored) = self.load_run(&key.slot())
            && self.is_live(&stored, ended)
            && !run.is_further_than(&stored)
        {
            return true;
        }
        let is_stored = self.slots.try_to_store(&key.slot(), Some(&run.0));
        if !is_stored {
            self.unstored_runs.insert(key, run);
        }
        is_stored
    }

    fn load_run(&mut self, slot: &str) -> Option<StoredRun> {
        self.slots.load(slot, Content::Run).map(StoredRun)
    }

    fn is_live(&self, run: &StoredRun, ended: &EndedRuns) -> bool {
        run.resets() >= self.base.resets.into() && !ended.contains(&run.key())
    }
}
