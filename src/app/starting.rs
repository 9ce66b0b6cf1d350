//! The ways into a game.

use super::notice::Notice;
use super::run::Run;
use super::{Play, Screen, Shell};
use crate::games::Game;
use crate::sim::Setup;

/// Starts a game, or first asks if that would replace a suspended one.
pub fn new_game(shell: &mut Shell, game: &'static dyn Game, setup: Setup) -> Screen {
    shell.saves.refresh();
    match Run::start(shell, game, setup) {
        Ok(run) if shell.saves.waiting(game).is_some() => Screen::Replace(game, run.setup),
        Ok(run) => Screen::Play(Box::new(Play::new(run))),
        Err(error) => {
            shell.notices.post(Notice::BadOption(error));
            Screen::Home
        }
    }
}

pub fn replace_suspended(shell: &mut Shell, game: &'static dyn Game, setup: Setup) -> Screen {
    if let Some(run) = suspended_run(shell, game) {
        run.abandon(shell);
    }
    new_game(shell, game, setup)
}

pub fn continue_game(shell: &mut Shell, game: &'static dyn Game) -> Screen {
    shell.saves.refresh();
    suspended_run(shell, game).map_or(Screen::Home, |run| Screen::Play(Box::new(Play::resumed(run))))
}

fn suspended_run(shell: &Shell, game: &'static dyn Game) -> Option<Run> {
    Run::resume(game, shell.saves.waiting(game)?)
}
