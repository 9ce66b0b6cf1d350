mod arrivals;
mod battle;
mod blast;
mod crates;
mod enemies;
mod events;
mod field;
pub mod grid;
mod movement;
pub mod paths;
mod players;
mod possible;
mod report;
mod score;
mod shells;
pub mod sight;
pub mod stage;
mod tank;
#[cfg(test)]
mod tests;
pub mod tuning;

pub use arrivals::Arrival;
pub use battle::{Battle, Order};
pub use enemies::{Behaviour, Enemy};
pub use events::Event;
pub use field::{Field, Terrain};
#[cfg(desktop)]
pub use players::Command;
pub use players::{Input, Player};
pub use shells::Shell;
pub use stage::Stage;
pub use tank::{Side, Tank};
