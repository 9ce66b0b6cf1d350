//! What a player sees of an expedition: its camp, its cards, its collection and its result.

mod camp;
mod cards;
mod collection;
mod presenter;
pub mod unlocks;

pub use camp::Camp;
pub use presenter::ExpeditionPresenter;
