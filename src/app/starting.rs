use super::notice::Notice;
use super::run::Run;
use super::{Play, Screen, Shell};
use crate::games::{GAMES, Game, LinkFault};
use crate::sim::{Mode, Setup};

/// Starts a game, or first asks if that would replace a suspended one.
pub fn new_game(shell: &mut Shell, game: &'static dyn Game, setup: Setup) -> Screen {
    shell.saves.refresh();
    match Run::start(shell, game, setup) {
        Ok(run) if shell.saves.waiting(game, run.mode()).is_some() => Screen::Replace(game, run.setup),
        Ok(run) => Screen::Play(Box::new(Play::new(run))),
        Err(error) => {
            shell.notices.post(Notice::BadOption(error));
            Screen::Home
        }
    }
}

pub fn trial(shell: &mut Shell, game: &'static dyn Game, setup: Setup, origin: Screen) -> Screen {
    match Run::start(shell, game, setup) {
        Ok(run) => Screen::Play(Box::new(Play::trial(run, origin))),
        Err(_) => origin,
    }
}

pub fn follow_link(shell: &mut Shell, message: &str) -> Option<Screen> {
    let mut readings = GAMES.iter().map(|&game| game.read_link(message).map(|setup| (game, setup)));
    match readings.find(|reading| !matches!(reading, Err(LinkFault::NotALink))).unwrap_or(Err(LinkFault::NotALink)) {
        Ok((game, setup)) => Some(new_game(shell, game, shell.choices_for(game).overlaid_with(&setup))),
        Err(fault) => {
            shell.notices.interrupt(Notice::BadLink(fault));
            None
        }
    }
}

pub fn replace_suspended(shell: &mut Shell, game: &'static dyn Game, setup: Setup) -> Screen {
    if let Some(run) = Run::resume(shell, game, Mode::of(&setup).unwrap_or_default()) {
        run.abandon(shell);
    }
    new_game(shell, game, setup)
}

pub fn continue_game(shell: &mut Shell, game: &'static dyn Game, mode: Mode) -> Screen {
    shell.saves.refresh();
    Run::resume(shell, game, mode).map_or(Screen::Home, |run| Screen::Play(Box::new(Play::resumed(run))))
}
