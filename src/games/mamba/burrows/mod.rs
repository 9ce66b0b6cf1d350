//! Burrows as a player meets it: its fields, its medals, its picture and its bot.

#[cfg(commands)]
pub mod bot;
mod campaign;
pub mod content;
mod lessons;
mod medals;
mod presenter;
mod view;

pub use campaign::{BurrowChoices, CAMPAIGN};
pub use lessons::entries;
#[cfg(test)]
pub use lessons::entries_in_burrow;
pub use presenter::BurrowPresenter;
