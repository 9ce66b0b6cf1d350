//! Voyage as a player meets it: its content, its screen, its picture and its bot.

#[cfg(commands)]
pub mod bot;
pub mod kinds;
pub mod parts;
mod presenter;
mod preview;
mod screen;
pub mod sectors;
mod view;

pub use presenter::{FURTHEST, ORE, VOYAGES_WON, VoyagePresenter, entries};
pub use screen::{VoyageScreen, draw_chart};
