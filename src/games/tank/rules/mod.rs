//! Tank Battle's rules. `Battle` holds the state, and each module here adds one group of its methods.

mod arrivals;
pub mod attract;
mod battle;
mod blast;
mod bombs;
pub mod boss;
mod buildings;
pub mod campaign;
mod crates;
mod damage;
pub mod demo;
mod enemies;
mod events;
mod evolutions;
pub mod expedition;
mod field;
mod gadgets;
pub mod grid;
mod gunfire;
pub mod levels;
mod mines;
mod movement;
mod objective;
pub mod paths;
mod pickups;
mod plan;
mod players;
mod report;
mod roster;
mod score;
pub mod shells;
pub mod sight;
mod squad;
pub mod stage;
mod tank;
#[cfg(test)]
mod tests;
pub mod tuning;
mod validation;
pub mod versus;
pub mod warheads;
mod wrecks;

pub use super::content::{
    Behaviour, BossKind, Goal, Hull, Kind, Part, PartSet, PickupKind, Rank, Weapon,
};
pub use arrivals::Arrival;
pub use battle::{Battle, Order};
pub use bombs::Bomb;
pub use boss::Boss;
pub use buildings::Building;
pub use damage::HitKind;
pub use enemies::Enemy;
pub use events::Event;
pub use evolutions::Wave;
pub use field::{Field, Terrain};
pub use gadgets::Decoy;
pub use objective::{Lorry, Points};
pub use pickups::Pickup;
pub use plan::{BattleMode, Plan};
pub use players::{Command, Input, Player};
pub use roster::Newcomer;
pub use shells::Shell;
pub use squad::{Recruit, Squad};
pub use stage::Stage;
use tank::LiveTank;
pub use tank::{Side, Tank, Victims};
