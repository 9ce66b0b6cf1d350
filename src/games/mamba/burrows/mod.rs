//! Burrows as a player meets it: its fields, its screen, its picture and its bot.

#[cfg(commands)]
pub mod bot;
pub mod content;
mod lessons;
mod medals;
mod presenter;
mod screen;
mod view;

pub use lessons::entries;
pub use presenter::BurrowPresenter;
pub use screen::BurrowScreen;
pub use view::draw_preview;
