//! Asteroids, which players know as Star Quarry: a ship among drifting rocks, on a field that wraps.

#[cfg(commands)]
mod aim;
#[cfg(commands)]
mod bot;
mod controls;
mod daily;
#[cfg(feature = "bench")]
pub mod growth;
mod guide;
mod modes;
mod presenter;
mod rocks;
mod rules;
mod sounds;
mod view;
mod voyage;

use super::Game;
use crate::sim::Rules;
use crate::text::asteroids as text;

pub static GAME: Game = Game::new(
    rules::Space::GAME,
    text::TITLE,
    &guide::GUIDE,
    &modes::MODES,
);
