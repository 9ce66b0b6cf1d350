use super::notice::Notice;
use super::run::Run;
use super::screens::Replace;
use super::{Play, Screen, Services};
use crate::games::{GAMES, Game, LinkFault, RunSetup};
use crate::sim::{Mode, Options};

impl Services {
    /// The player's remembered choices, overruled by `given`.
    pub fn setup(&mut self, game: &'static Game, given: &Options) -> Option<RunSetup> {
        let setup = game.setup(&self.usual_setup(game).options().overlaid_with(given));
        setup.map_err(|error| self.notices.post(Notice::BadOption(error))).ok()
    }

    pub fn usual_setup(&self, game: &'static Game) -> RunSetup {
        game.lenient_setup(&self.saves.profile.choices_for(game.id))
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
        let mut readings =
            GAMES.iter().filter_map(|&game| Some(game.read_link?(message).map(|options| (game, options))));
        match readings.find(|it| !matches!(it, Err(LinkFault::NotALink))).unwrap_or(Err(LinkFault::NotALink)) {
            Ok((game, options)) => self.setup(game, &options).map(|setup| self.new_game(setup)),
            Err(fault) => {
                self.notices.interrupt(Notice::BadLink(fault));
                None
            }
        }
    }
}
