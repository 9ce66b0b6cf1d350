use crate::games::{self, GAMES, Game, Session};
use crate::platform::Worker;
use crate::save::{Backup, Flaw, Inspector, Ledger, Profile, Record, Storage, Suspended, Trouble};
use crate::sim::Status;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub const INSPECTOR: Inspector = Inspector {
    profile: |profile| {
        let can_start =
            |game: &&dyn Game| profile.choices.get(game.id()).is_none_or(|choices| game.start(choices).is_ok());
        profile.records.are_possible() && GAMES.iter().all(can_start)
    },
    game: |suspended| suspended.run.len() <= Record::LONGEST_TEXT && restore(suspended).is_some(),
};

pub fn restore(suspended: &Suspended) -> Option<Box<dyn Session>> {
    let game = games::find(&suspended.game).filter(|game| game.start(&suspended.setup).is_ok())?;
    game.resume(&suspended.setup, suspended.snapshot.get())
}

#[derive(Clone)]
pub struct Waiting {
    pub suspended: Suspended,
    pub status: Status,
}

pub struct Saves {
    pub profile: Profile,
    queued: Profile,
    waiting: Vec<Waiting>,
    ledger: Arc<Mutex<Ledger>>,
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
        let ledger = Ledger::open(storage, INSPECTOR, Box::new(move |trouble| lock(&report).push(trouble)));
        let (profile, queued, ledger) = (Profile::default(), Profile::default(), Arc::new(Mutex::new(ledger)));
        let mut saves = Self { profile, queued, waiting: Vec::new(), ledger, worker, troubles };
        saves.refresh();
        saves
    }

    pub fn take_troubles(&self) -> Vec<Trouble> {
        std::mem::take(&mut lock(&self.troubles))
    }

    pub fn refresh(&mut self) {
        self.finish();
        let mut ledger = lock(&self.ledger);
        self.profile = ledger.pull(&self.profile);
        self.queued = self.profile.clone();
        let suspended = GAMES.iter().filter_map(|game| ledger.suspended(game.id()));
        self.waiting = suspended
            .filter_map(|suspended| Some(Waiting { status: restore(&suspended)?.status(), suspended }))
            .collect();
    }

    pub fn save_changes(&mut self) {
        if self.profile != self.queued {
            self.queued = self.profile.clone();
            let profile = self.profile.clone();
            self.later(move |ledger| ledger.push(profile));
        }
    }

    pub fn finish(&mut self) {
        self.save_changes();
        self.worker.finish();
    }

    pub fn waiting(&self, game: &dyn Game) -> Option<&Waiting> {
        self.waiting.iter().find(|waiting| waiting.suspended.game == game.id())
    }

    pub fn suspend(&mut self, game: &dyn Game, waiting: Waiting) {
        let (id, suspended) = (game.id(), waiting.suspended.clone());
        self.waiting.retain(|known| known.suspended.game != id);
        self.waiting.push(waiting);
        self.later(move |ledger| ledger.suspend(id, Some(suspended)));
    }

    pub fn end_run(&mut self, game: &dyn Game, run: String) {
        let id = game.id();
        self.waiting.retain(|known| known.suspended.game != id || known.suspended.run != run);
        self.later(move |ledger| ledger.end_run(id, &run));
    }

    fn later(&self, job: impl FnOnce(&mut Ledger) + Send + 'static) {
        let ledger = self.ledger.clone();
        self.worker.run(Box::new(move || job(&mut lock(&ledger))));
    }

    pub fn export(&mut self) -> String {
        self.refresh();
        Backup {
            profile: self.profile.clone(),
            games: self.waiting.iter().map(|waiting| waiting.suspended.clone()).collect(),
        }
        .to_text()
    }

    pub fn import(&mut self, text: &str) -> Result<bool, Flaw> {
        let backup = Backup::from_text(text, INSPECTOR)?;
        self.refresh();
        self.profile = self.profile.rebased(&Profile::default(), &backup.profile);
        let mut took_all = true;
        for suspended in backup.games {
            let (Some(game), Some(status)) = (games::find(&suspended.game), restore(&suspended).map(|it| it.status()))
            else {
                continue;
            };
            match self.waiting(game) {
                Some(own) if own.suspended.run != suspended.run => took_all = false,
                Some(own) if own.status.tick >= status.tick => {}
                _ => self.suspend(game, Waiting { suspended, status }),
            }
        }
        self.finish();
        Ok(took_all)
    }
}
