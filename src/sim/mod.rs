mod day;
mod geometry;
pub mod json;
mod keys;
mod random;
mod rules;
mod setup;

pub use day::Day;
pub use geometry::{Cell, Direction, Point};
pub use keys::{Button, Keys, SEATS};
pub use random::Random;
pub use rules::{Outcome, Rules, Status, TICKS_PER_SECOND, checksum, restore, snapshot, state_json};
pub use setup::{Difficulty, Setup, SetupError};
