mod arrivals;
mod battle;
mod blast;
mod bombs;
pub mod campaign;
mod crates;
mod enemies;
mod events;
mod field;
pub mod grid;

mod mines;
mod movement;
pub mod paths;
mod pickups;
mod plan;
mod players;
mod report;
mod roster;
mod score;
mod shells;
pub mod sight;
pub mod stage;
mod tank;
#[cfg(test)]
mod tests;
pub mod tuning;
mod validation;

pub use super::content::{Behaviour, Kind, PickupKind, Weapon};
pub use crate::sim::Mode;
pub use arrivals::Arrival;
pub use battle::{Battle, Order};
pub use bombs::Bomb;
pub use enemies::Enemy;
pub use events::Event;
pub use field::{Field, Terrain};
pub use pickups::Pickup;
pub use plan::Plan;
#[cfg(commands)]
pub use players::Command;
pub use players::{Input, Player};
pub use roster::Newcomer;
pub use shells::Shell;
pub use stage::Stage;
pub use tank::{Side, Tank};
