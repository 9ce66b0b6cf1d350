use crate::games::{self, RunSetup};
use crate::save::{Record, RunKey, StoredRun, SuspendedRun, crash};
use crate::sim::{Outcome, Status};

/// A suspended run that this release can play.
#[derive(Clone)]
pub struct SavedGame {
    pub key: RunKey,
    pub run: SuspendedRun,
    pub setup: RunSetup,
    pub status: Status,
    /// Nothing is left to play, but the player has not yet seen the result.
    pub is_over: bool,
}

impl SavedGame {
    pub fn read(stored: &StoredRun) -> Option<Self> {
        let key = stored.key();
        crash::blaming(&key.slot(), || {
            let run = stored.read()?;
            if run.id.len() > Record::MAX_TEXT_BYTES {
                return None;
            }
            let setup = games::find(&run.game)?.setup(&run.setup).ok()?;
            let session = setup.resume(&run.snapshot)?;
            let status = session.state().status();
            let is_over = status.outcome != Outcome::Playing
                && session.summary(Default::default()).continuation.is_none();
            Some(Self {
                key,
                run,
                setup,
                status,
                is_over,
            })
        })
    }
}
