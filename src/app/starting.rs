use super::notice::Notice;
use super::run::Run;
use super::{Play, Screen, Services};
use crate::games::{GAMES, Game, LinkFault};
use crate::sim::{Mode, Options};

/// Starts a game, or first asks if that would replace a suspended one.
pub fn new_game(services: &mut Services, game: &'static Game, setup: Options) -> Screen {
    services.saves.refresh();
    match game.setup(&setup).map(|setup| Run::start(services, &setup)) {
        Ok(run) if services.saves.waiting(game, run.setup.common.mode).is_some() => Screen::Replace(game, setup),
        Ok(run) => Screen::Play(Box::new(Play::new(run))),
        Err(error) => {
            services.notices.post(Notice::BadOption(error));
            Screen::Home
        }
    }
}

pub fn trial(services: &mut Services, game: &'static Game, setup: Options, origin: Screen) -> Screen {
    match game.setup(&setup).map(|setup| Run::start(services, &setup)) {
        Ok(run) => Screen::Play(Box::new(Play::trial(run, origin))),
        Err(_) => origin,
    }
}

pub fn follow_link(services: &mut Services, message: &str) -> Option<Screen> {
    let mut readings = GAMES.iter().filter_map(|&game| Some(game.read_link?(message).map(|setup| (game, setup))));
    match readings.find(|reading| !matches!(reading, Err(LinkFault::NotALink))).unwrap_or(Err(LinkFault::NotALink)) {
        Ok((game, setup)) => Some(new_game(services, game, services.choices_for(game).overlaid_with(&setup))),
        Err(fault) => {
            services.notices.interrupt(Notice::BadLink(fault));
            None
        }
    }
}

pub fn replace_suspended(services: &mut Services, game: &'static Game, setup: Options) -> Screen {
    if let Some(mut run) = resume(services, game, game.lenient_setup(&setup).common.mode) {
        run.abandon(services);
    }
    new_game(services, game, setup)
}

pub fn continue_game(services: &mut Services, game: &'static Game, mode: Mode) -> Screen {
    services.saves.refresh();
    resume(services, game, mode).map_or(Screen::Home, |run| Screen::Play(Box::new(Play::resumed(run))))
}

fn resume(services: &Services, game: &Game, mode: Mode) -> Option<Run> {
    Run::resume(services, services.saves.waiting(game, mode)?)
}
