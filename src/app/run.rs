use super::Shell;
use super::saves::{self, Waiting};
use crate::audio::Feedback;
use crate::controls::Hands;
use crate::games::{Game, Session};
use crate::save::{Record, Suspended};
use crate::sim::{Difficulty, Outcome, Setup, SetupError, Status, TICKS_PER_SECOND};
use serde_json::value::RawValue;

const TICKS_BETWEEN_SAVES: u32 = 5 * TICKS_PER_SECOND;

/// One attempt at a game, from its first level to its last.
pub struct Run {
    pub game: &'static dyn Game,
    pub setup: Setup,
    pub session: Box<dyn Session>,
    id: String,
    saved: Status,
    /// Counted here, since a game's own clock may run fast or stand still while the player acts.
    ticks_played: u32,
    ticks_when_saved: u32,
    was_resumed: bool,
}

impl Run {
    pub fn start(shell: &mut Shell, game: &'static dyn Game, setup: Setup) -> Result<Self, SetupError> {
        let entropy = shell.system.entropy();
        let mut seeded = Setup::default();
        seeded.set("seed", entropy as u32);
        let session = game.start(&seeded.overlaid_with(&setup))?;
        Ok(Self {
            game,
            setup,
            saved: session.status(),
            session,
            id: format!("{entropy:016x}"),
            ticks_played: 0,
            ticks_when_saved: 0,
            was_resumed: false,
        })
    }

    pub fn resume(game: &'static dyn Game, waiting: &Waiting) -> Option<Self> {
        let Waiting { suspended, status } = waiting.clone();
        let session = saves::restore(&suspended)?;
        Some(Self {
            game,
            setup: suspended.setup,
            session,
            id: suspended.run,
            saved: status,
            ticks_played: 0,
            ticks_when_saved: 0,
            was_resumed: true,
        })
    }

    /// Until it has played on as far as its next save, a resumed game is what a panic is blamed on.
    pub fn is_on_trial(&self) -> bool {
        self.was_resumed && self.ticks_played <= TICKS_BETWEEN_SAVES
    }

    pub fn tick(&mut self, hands: &mut Hands, feedback: &mut Feedback) {
        self.ticks_played = self.ticks_played.saturating_add(1);
        self.session.tick(hands, feedback);
    }

    pub fn board(&self) -> &'static str {
        self.game.board(&self.setup)
    }

    pub fn difficulty(&self) -> Difficulty {
        self.setup.difficulty().unwrap_or_default()
    }

    pub fn save_if_due(&mut self, shell: &mut Shell, is_paused: bool) {
        let status = self.session.status();
        let has_turned_a_page = (status.outcome, status.level) != (self.saved.outcome, self.saved.level);
        if has_turned_a_page
            || self.ticks_played - self.ticks_when_saved >= if is_paused { 1 } else { TICKS_BETWEEN_SAVES }
        {
            self.save(shell);
        }
    }

    /// The score goes first, so that no moment has the run gone and its score not yet stored.
    pub fn save(&mut self, shell: &mut Shell) {
        (self.saved, self.ticks_when_saved) = (self.session.status(), self.ticks_played);
        let game = self.game.id().to_owned();
        shell.saves.profile.records.add(Record {
            run: self.id.clone(),
            game: game.clone(),
            difficulty: self.difficulty(),
            board: self.board().to_owned(),
            revived: self.session.is_revived(),
            score: self.saved.score,
            level: self.saved.level,
            date: shell.system.today(),
            setup: self.setup.without_values_over(Record::LONGEST_TEXT),
        });
        if let Some(ticks) = self.session.winning_ticks() {
            shell.saves.profile.add_time(&game, self.difficulty(), ticks);
        }
        shell.saves.save_changes();
        if self.saved.outcome == Outcome::Lost {
            shell.saves.end_run(self.game, self.id.clone());
        } else if let Ok(snapshot) = RawValue::from_string(self.session.snapshot()) {
            let suspended = Suspended { game, run: self.id.clone(), setup: self.setup.clone(), snapshot };
            shell.saves.suspend(self.game, Waiting { suspended, status: self.saved });
        }
    }

    pub fn abandon(mut self, shell: &mut Shell) {
        self.save(shell);
        shell.saves.end_run(self.game, self.id);
    }

    /// The best score on this difficulty, and whether this run set it.
    pub fn standing(&self, shell: &Shell) -> (u32, bool) {
        let best = shell.saves.profile.records.table(self.game.id(), self.board(), self.difficulty()).next();
        best.map_or((0, false), |best| (best.score, best.run == self.id))
    }
}
