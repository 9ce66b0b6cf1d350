mod day;
mod geometry;
pub mod json;
mod keys;
mod random;
mod rules;
mod setup;
mod table;

pub use day::Day;
pub use geometry::{Cell, Direction, Point};
pub use keys::{Button, Keys, SEATS};
pub use random::Random;
pub use rules::{Outcome, Rules, Status, TICKS_PER_SECOND, checksum, is_default, restore, snapshot, state_json};
pub use setup::{Difficulty, Mode, Setup, SetupError};
pub(crate) use table::table;
