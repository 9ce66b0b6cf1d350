//! Tower Defense: waves walk a road, and the player builds beside it.

#[cfg(commands)]
mod bot;
mod build_panel;
mod campaign;
mod content;
mod daily;
mod endless;
#[cfg(feature = "bench")]
pub mod growth;
mod guide;
mod modes;
mod presenter;
mod rules;
#[cfg(commands)]
mod script;
mod sounds;
mod summary;
mod view;
mod words;

use super::Game;
use crate::sim::Rules;
use crate::text::defense as text;

pub static GAME: Game = Game {
    options: &["map", "cleared"],
    reserves: build_panel::BuildPanel::reserves,
    ..Game::new(
        rules::Siege::GAME,
        text::TITLE,
        &guide::GUIDE,
        &modes::MODES,
    )
};
