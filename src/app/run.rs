use super::Shell;
use crate::games::{Game, Session};
use crate::save::Record;
use crate::sim::{Difficulty, Setup, SetupError};

/// One attempt at a game, from its first level to its last.
pub struct Run {
    pub game: &'static dyn Game,
    pub setup: Setup,
    pub session: Box<dyn Session>,
    id: String,
}

impl Run {
    pub fn start(shell: &mut Shell, game: &'static dyn Game, setup: Setup) -> Result<Self, SetupError> {
        let entropy = shell.system.entropy();
        let mut seeded = Setup::default();
        seeded.set("seed", entropy as u32);
        let session = game.start(&seeded.overlaid_with(&setup))?;
        Ok(Self { game, setup, session, id: format!("{entropy:016x}") })
    }

    pub fn difficulty(&self) -> Difficulty {
        self.setup.difficulty().unwrap_or_default()
    }

    pub fn record(&self, shell: &mut Shell) {
        let status = self.session.status();
        shell.profile.records.add(Record {
            run: self.id.clone(),
            game: self.game.id().to_owned(),
            difficulty: self.difficulty(),
            score: status.score,
            level: status.level,
            date: shell.system.today(),
            setup: self.setup.clone(),
        });
    }

    /// The best score on this difficulty, and whether this run set it.
    pub fn standing(&self, shell: &Shell) -> (u32, bool) {
        let best = shell.profile.records.table(self.game.id(), self.difficulty()).next();
        best.map_or((0, false), |best| (best.score, best.run == self.id))
    }
}
