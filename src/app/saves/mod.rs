//! What is stored, as this window knows it.

mod backups;
mod saved_game;

use crate::games::Game;
use crate::save::{EndedRuns, Profile, RunKey, Storage, StorageProblem, Store, StoredRun};
use crate::system::Worker;
pub use backups::Imported;
pub use saved_game::SavedGame;
use serde_json::json;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// With this many saved games, the player must delete one before starting or importing another.
pub const MAX_SAVED_GAMES: usize = 100;

/// Writing is left to a worker, so that no frame waits for it.
pub struct Saves {
    pub profile: Profile,
    queued: Profile,
    games: Vec<SavedGame>,
    /// Runs that this release cannot play. They stay stored, and travel in exports.
    unplayable: Vec<RunKey>,
    ended: EndedRuns,
    store: Arc<Mutex<Store>>,
    worker: Box<dyn Worker>,
    problems: Arc<Mutex<Vec<StorageProblem>>>,
    has_unsaved_work: Arc<AtomicBool>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Saves {
    pub fn open(storage: Box<dyn Storage>, worker: Box<dyn Worker>) -> Self {
        let problems: Arc<Mutex<Vec<StorageProblem>>> = Arc::default();
        let reported = problems.clone();
        let store = Store::open(
            storage,
            Box::new(move |problem| lock(&reported).push(problem)),
        );
        let mut saves = Self {
            profile: Profile::default(),
            queued: Profile::default(),
            games: Vec::new(),
            unplayable: Vec::new(),
            ended: EndedRuns::default(),
            store: Arc::new(Mutex::new(store)),
            worker,
            problems,
            has_unsaved_work: Arc::default(),
        };
        saves.refresh();
        saves
    }

    pub fn take_storage_problems(&self) -> Vec<StorageProblem> {
        std::mem::take(&mut lock(&self.problems))
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.has_unsaved_work.load(Ordering::Relaxed)
    }

    /// Takes in what other windows have stored.
    pub fn refresh(&mut self) {
        self.finish();
        let mut store = lock(&self.store);
        self.profile = store.pull(&self.profile);
        self.queued = self.profile.clone();
        self.ended = store.ended_runs();
        self.games.clear();
        self.unplayable.clear();
        for stored in store.runs() {
            match SavedGame::read(&stored) {
                Some(game) => self.games.push(game),
                None => self.unplayable.push(stored.key()),
            }
        }
        self.has_unsaved_work
            .store(store.has_unstored_work(), Ordering::Relaxed);
    }

    pub fn save_changes(&mut self) {
        if self.profile != self.queued {
            self.queued = self.profile.clone();
            let profile = self.profile.clone();
            self.later(move |store| store.push(profile));
        }
    }

    pub fn finish(&mut self) {
        if self.has_unsaved_work() {
            self.queued = Profile::default();
            self.later(Store::retry_unstored_runs);
        }
        self.save_changes();
        self.worker.finish();
    }

    /// The saved games, the latest first.
    pub fn games(&self) -> &[SavedGame] {
        &self.games
    }

    pub fn unplayable(&self) -> &[RunKey] {
        &self.unplayable
    }

    pub fn count(&self) -> usize {
        self.games.len() + self.unplayable.len()
    }

    pub fn find(&self, key: &RunKey) -> Option<&SavedGame> {
        self.games.iter().find(|saved| saved.key == *key)
    }

    /// The run of this game that was played last, of those that can go on.
    pub fn latest_unfinished(&self, game: &Game) -> Option<&SavedGame> {
        self.games
            .iter()
            .find(|saved| saved.setup.game.id == game.id && !saved.is_over)
    }

    pub fn has_ended(&self, key: &RunKey) -> bool {
        self.ended.contains(key)
    }

    /// The `saved_at` of a run that is saved now.
    pub fn next_save_time(&self, utc_seconds: f64) -> u64 {
        let latest = self.games.first().map_or(0, |saved| saved.run.saved_at);
        latest.saturating_add(1).max(utc_seconds as u64)
    }

    pub fn suspend(&mut self, saved: SavedGame) {
        let is_outdated = self
            .find(&saved.key)
            .is_some_and(|known| known.status.tick > saved.status.tick);
        if is_outdated || self.has_ended(&saved.key) {
            return;
        }
        let run = saved.run.clone();
        self.games.retain(|known| known.key != saved.key);
        self.games.insert(0, saved);
        self.later(move |store| store.add_runs(vec![StoredRun(json!(run))]));
    }

    pub fn end_run(&mut self, key: RunKey) {
        self.games.retain(|known| known.key != key);
        self.unplayable.retain(|known| *known != key);
        let keys = [key];
        self.ended.add(&keys);
        self.later(move |store| store.end_runs(&keys));
    }

    fn later(&self, job: impl FnOnce(&mut Store) + Send + 'static) {
        let (store, has_unsaved_work) = (self.store.clone(), self.has_unsaved_work.clone());
        self.worker.run(Box::new(move || {
            let mut store = lock(&store);
            job(&mut store);
            has_unsaved_work.store(store.has_unstored_work(), Ordering::Relaxed);
        }));
    }

    pub fn reset_progress(&mut self) {
        self.refresh();
        self.profile = Profile {
            resets: self.profile.resets.saturating_add(1),
            settings: self.profile.settings.clone(),
            choices: self.profile.choices.clone(),
            ..Profile::default()
        };
        self.refresh();
    }
}
