use crate::games::{self, GAMES, Game, RunSetup};
use crate::save::{Backup, Profile, ReadError, Record, Storage, Store, SuspendedRun, Trouble};
use crate::sim::{Mode, Status};
use crate::system::Worker;
use serde_json::json;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A suspended run that this release can play.
#[derive(Clone)]
pub struct Waiting {
    pub run: SuspendedRun,
    pub setup: RunSetup,
    pub status: Status,
}

impl Waiting {
    fn of(run: SuspendedRun) -> Option<Self> {
        let setup = games::find(&run.game)?.setup(&run.setup).ok().filter(|setup| setup.common.mode == run.mode)?;
        let status = setup.resume(&run.snapshot)?.state().status();
        (run.id.len() <= Record::LONGEST_TEXT).then_some(Self { run, setup, status })
    }
}

/// What is stored, as this window knows it. Writing is left to a worker, so that no frame waits for it.
pub struct Saves {
    pub profile: Profile,
    queued: Profile,
    waiting: Vec<Waiting>,
    store: Arc<Mutex<Store>>,
    worker: Box<dyn Worker>,
    troubles: Arc<Mutex<Vec<Trouble>>>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Saves {
    pub fn open(storage: Box<dyn Storage>, worker: Box<dyn Worker>) -> Self {
        let troubles: Arc<Mutex<Vec<Trouble>>> = Arc::default();
        let report = troubles.clone();
        let store =
            Store::open(storage, |run| Waiting::of(run.clone()).is_some(), Box::new(move |it| lock(&report).push(it)));
        let (profile, queued, store) = (Profile::default(), Profile::default(), Arc::new(Mutex::new(store)));
        let mut saves = Self { profile, queued, waiting: Vec::new(), store, worker, troubles };
        saves.refresh();
        saves
    }

    pub fn take_troubles(&self) -> Vec<Trouble> {
        std::mem::take(&mut lock(&self.troubles))
    }

    /// Takes in what other windows have stored.
    pub fn refresh(&mut self) {
        self.finish();
        let mut store = lock(&self.store);
        self.profile = store.pull(&self.profile);
        self.queued = self.profile.clone();
        let slots = GAMES.iter().flat_map(|game| {
            game.modes.iter().chain([&Mode::Daily]).map(|&mode| SuspendedRun::slot_for(game.id, mode))
        });
        self.waiting = store.runs(&slots.collect::<Vec<String>>()).into_iter().filter_map(Waiting::of).collect();
    }

    pub fn save_changes(&mut self) {
        if self.profile != self.queued {
            self.queued = self.profile.clone();
            let profile = self.profile.clone();
            self.later(move |store| store.push(profile));
        }
    }

    pub fn finish(&mut self) {
        self.save_changes();
        self.worker.finish();
    }

    pub fn all_waiting(&self, game: &Game) -> impl Iterator<Item = &Waiting> {
        let id = game.id;
        self.waiting.iter().filter(move |waiting| waiting.run.game == id)
    }

    pub fn waiting(&self, game: &Game, mode: Mode) -> Option<&Waiting> {
        self.all_waiting(game).find(|waiting| waiting.run.mode == mode)
    }

    pub fn suspend(&mut self, waiting: Waiting) {
        let run = waiting.run.clone();
        self.waiting.retain(|known| known.run.slot() != run.slot());
        self.waiting.push(waiting);
        self.later(move |store| store.suspend(&run));
    }

    pub fn end_run(&mut self, slot: String, id: String) {
        self.waiting.retain(|known| known.run.slot() != slot || known.run.id != id);
        self.later(move |store| store.end_run(&slot, &id));
    }

    fn later(&self, job: impl FnOnce(&mut Store) + Send + 'static) {
        let store = self.store.clone();
        self.worker.run(Box::new(move || job(&mut lock(&store))));
    }

    pub fn export(&mut self) -> String {
        self.refresh();
        let runs = self.waiting.iter().map(|waiting| json!(waiting.run)).chain(lock(&self.store).kept());
        Backup { profile: self.profile.clone(), runs: runs.collect() }.to_text()
    }

    /// Tells whether every run found a place.
    pub fn import(&mut self, text: &str) -> Result<bool, ReadError> {
        let backup = Backup::from_text(text)?;
        self.refresh();
        let resets = self.profile.resets;
        self.profile = self.profile.rebased(&Profile::default(), &Profile { resets, ..backup.profile });
        let mut took_all = true;
        for data in backup.runs {
            let playable = lock(&self.store).playable(&data);
            match playable.and_then(|run| Waiting::of(SuspendedRun { resets, ..run })) {
                Some(theirs) => took_all &= self.try_to_adopt(theirs),
                None => self.later(move |store| _ = store.try_to_keep(data)),
            }
        }
        self.finish();
        Ok(took_all)
    }

    fn try_to_adopt(&mut self, theirs: Waiting) -> bool {
        match self.waiting.iter().find(|own| own.run.slot() == theirs.run.slot()) {
            Some(own) if own.run.id != theirs.run.id => return false,
            Some(own) if own.status.tick >= theirs.status.tick => {}
            _ => self.suspend(theirs),
        }
        true
    }
}
