//! One table for each kind of thing in the game. The rules read a row's figures, and never its `look`.

mod arenas;
mod enemies;
mod goals;
mod hulls;
mod parts;
mod pickups;
mod regions;
mod stages;

pub use arenas::{ARENAS, VERSUS_PARTS};
pub use enemies::{Behaviour, Kind, Model, Weapon};
pub use goals::Goal;
pub use hulls::{Hull, Rank};
pub use parts::{Act, Mount, Part, PartSet};
pub use pickups::PickupKind;
pub use regions::{TileSet, Tiles};
pub use stages::{MISSIONS, Mission};
