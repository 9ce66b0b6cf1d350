//! Black Mamba: a mouse takes gems from a pit of snakes.

#[cfg(commands)]
mod bot;
mod burrows;
mod daily;
mod guide;
mod modes;
#[cfg(commands)]
mod pathfinding;
mod presenter;
mod rules;
mod sounds;
mod view;

use super::Game;
use crate::sim::Rules;
use crate::text::mamba as text;
#[cfg(test)]
pub use burrows::entries_in_burrow;

pub static GAME: Game = Game::new(rules::Pit::GAME, text::TITLE, &guide::GUIDE, &modes::MODES);
