//! Starts new runs, and continues saved ones.

use super::notice::Notice;
use super::run::Run;
use super::saves::{MAX_SAVED_GAMES, SavedGame};
use super::screens::{ContinueOrNew, SavedGames};
use super::{Play, Screen, Services};
use crate::games::{Game, RunSetup};
use crate::save::RunKey;
use crate::sim::{Difficulty, Options};

impl Services {
    /// The player's remembered choices, overruled by `given`.
    pub fn setup(&mut self, game: &'static Game, given: &Options) -> Option<RunSetup> {
        let mode = game.read_mode(&mut given.reader());
        let remembered = game.remembered_setup(mode, &self.saves.profile).options();
        match game.setup(&remembered.overlaid_with(given)) {
            Ok(setup) => Some(setup),
            Err(error) => {
                self.notices.post(Notice::BadOption(error));
                None
            }
        }
    }

    /// The setup of the game's default mode. A game with no best score yet starts on Easy.
    pub fn default_setup(&self, game: &'static Game) -> RunSetup {
        let profile = &self.saves.profile;
        let mut setup = game.remembered_setup(game.default_mode(), profile);
        if profile.records.best(game.id).is_none()
            && !profile.has_chosen_difficulty(game.id, setup.mode.id)
        {
            setup.common.difficulty = Difficulty::Easy;
        }
        setup
    }

    /// Starts a game and remembers its difficulty, so that a first game on Easy is not followed by a harder one.
    pub fn new_default_game(&mut self, setup: RunSetup) -> Box<dyn Screen> {
        let difficulty = Options::default().with("difficulty", setup.common.difficulty.name());
        self.saves
            .profile
            .remember(setup.game.id, setup.mode.id, &difficulty);
        self.new_game(setup)
    }

    /// What a game's button on Home does.
    pub fn play_or_continue(&mut self, game: &'static Game) -> Box<dyn Screen> {
        if let Some(saved) = self.saves.latest_unfinished(game)
            && let Some(play) = self.continue_game(&saved.key.clone())
        {
            return play;
        }
        self.new_game(game.next_setup(game.home_mode(), &self.saves.profile))
    }

    /// Starts a game, but first offers to continue a saved one that began the same way.
    pub fn new_game(&mut self, setup: RunSetup) -> Box<dyn Screen> {
        match self.find_unfinished(|saved| saved.setup.has_same_start(&setup)) {
            Some(saved) => Box::new(ContinueOrNew { setup, saved }),
            None => self.start_if_room(setup),
        }
    }

    /// Plays a daily or what a link leads to, from where it was left if it has been begun.
    pub fn play_link(&mut self, setup: &RunSetup) -> Box<dyn Screen> {
        if let Some(key) = self.find_unfinished(|saved| saved.setup.is_same_challenge(setup))
            && let Some(play) = self.continue_game(&key)
        {
            return play;
        }
        self.start_if_room(setup.clone())
    }

    /// Starts a game or, if the list of saved games is full, has the player make room first.
    pub fn start_if_room(&mut self, setup: RunSetup) -> Box<dyn Screen> {
        if self.saves.count() >= MAX_SAVED_GAMES {
            return Box::new(SavedGames::making_room_for(setup));
        }
        Box::new(Play::new(Run::start(self, &setup)))
    }

    pub fn trial(&mut self, setup: &RunSetup) -> Box<dyn Screen> {
        let mut run = Run::start(self, setup);
        run.is_trial = true;
        Box::new(Play::new(run))
    }

    /// Returns `None` if another window has ended the run meanwhile.
    pub fn continue_game(&mut self, key: &RunKey) -> Option<Box<dyn Screen>> {
        self.saves.refresh();
        let run = Run::resume(self, self.saves.find(key)?)?;
        Some(Box::new(Play::resumed(run, self)))
    }

    /// The result of a run that ended just before the app was closed.
    pub fn unseen_result(&mut self) -> Option<Box<dyn Screen>> {
        let saved = self.saves.games().iter().find(|saved| saved.is_over)?;
        self.continue_game(&saved.key.clone())
    }

    fn find_unfinished(&mut self, is_wanted: impl Fn(&SavedGame) -> bool) -> Option<RunKey> {
        self.saves.refresh();
        let mut games = self.saves.games().iter();
        let saved = games.find(|saved| !saved.is_over && is_wanted(saved))?;
        Some(saved.key.clone())
    }
}
