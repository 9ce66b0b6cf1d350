use super::notice::Notice;
use super::run::Run;
use super::screens::Replace;
use super::{Play, Screen, Services};
use crate::games::{GAMES, Game, LinkFault, RunSetup};
use crate::save::Stat;
use crate::sim::{Difficulty, Mode, Options};

impl Services {
    /// The player's remembered choices, overruled by `given`.
    pub fn setup(&mut self, game: &'static Game, given: &Options) -> Option<RunSetup> {
        let setup =
            game.setup(&game.lenient_setup(&self.saves.profile.choices_for(game.id)).options().overlaid_with(given));
        setup.map_err(|error| self.notices.post(Notice::BadOption(error))).ok()
    }

    /// What Play starts. A game that has never been played starts gently.
    pub fn usual_setup(&self, game: &'static Game) -> RunSetup {
        let profile = &self.saves.profile;
        let is_new = profile.stats.get(game.id, Stat::Runs) == 0 && profile.records.best(game.id).is_none();
        let gentle =
            if is_new { Options::default().with("difficulty", Difficulty::Easy.name()) } else { Options::default() };
        game.lenient_setup(&gentle.overlaid_with(&profile.choices_for(game.id)))
    }

    /// Its difficulty is remembered, so that the gentle start does not end after one game.
    pub fn new_usual_game(&mut self, setup: RunSetup) -> Box<dyn Screen> {
        let (game, profile) = (setup.game.id, &mut self.saves.profile);
        profile.remember(game, profile.choices_for(game).with("difficulty", setup.common.difficulty.name()));
        self.new_game(setup)
    }

    /// Starts a game, or first asks if that would replace a suspended one.
    pub fn new_game(&mut self, setup: RunSetup) -> Box<dyn Screen> {
        self.saves.refresh();
        if self.saves.waiting(setup.game, setup.common.mode).is_some() {
            return Box::new(Replace(setup));
        }
        Box::new(Play::new(Run::start(self, &setup)))
    }

    pub fn trial(&mut self, setup: &RunSetup) -> Box<dyn Screen> {
        let mut run = Run::start(self, setup);
        run.is_a_trial = true;
        Box::new(Play::new(run))
    }

    pub fn resume(&mut self, game: &Game, mode: Mode) -> Option<Run> {
        self.saves.refresh();
        Run::resume(self, self.saves.waiting(game, mode)?)
    }

    pub fn continue_game(&mut self, game: &Game, mode: Mode) -> Option<Box<dyn Screen>> {
        Some(Box::new(Play::resumed(self.resume(game, mode)?)))
    }

    pub fn follow_link(&mut self, message: &str) -> Option<Box<dyn Screen>> {
        let (game, options) =
            read_link(message).map_err(|fault| self.notices.interrupt(Notice::BadLink(fault))).ok()?;
        let setup = self.setup(game, &options)?;
        self.saves.refresh();
        let Some(waiting) = self.saves.waiting(game, setup.common.mode) else {
            return Some(Box::new(Play::new(Run::start(self, &setup))));
        };
        if waiting.setup.is_the_same_challenge(&setup) {
            return self.continue_game(game, setup.common.mode);
        }
        self.saves.set_aside(&waiting.run);
        let mut run = Run::start(self, &setup);
        run.suspend(self);
        Some(Box::new(Play::new(run)))
    }
}

pub fn read_link(message: &str) -> Result<(&'static Game, Options), LinkFault> {
    let mut readings = GAMES.iter().filter_map(|&game| Some(game.read_link?(message).map(|options| (game, options))));
    shared_daily(message)
        .map(Ok)
        .or_else(|| readings.find(|it| !matches!(it, Err(LinkFault::NotALink))))
        .unwrap_or(Err(LinkFault::NotALink))
}

fn shared_daily(message: &str) -> Option<(&'static Game, Options)> {
    let (game, rest) = message.split_once("?game=")?.1.split_once("&daily=")?;
    let date = rest.split(|letter: char| !letter.is_ascii_digit() && letter != '-').next()?;
    Some((crate::games::find(game)?, Options::default().with("daily", date)))
}
