//! One table for each kind of thing in the game. The rules read a row's figures, and never its `look`.

mod arenas;
mod bosses;
mod campaign;
mod enemies;
mod goals;
mod hulls;
mod opponents;
mod part_set;
mod parts;
mod pickups;
mod regions;
mod stages;

use crate::gfx::Sprite;
use crate::text::Text;
pub use arenas::{ARENAS, VERSUS_PARTS};
pub use bosses::{BossKind, Destination, Port, Step};
pub use campaign::CAMPAIGN_STAGES;
pub use enemies::{Behaviour, Kind, Model, Weapon};
pub use goals::Goal;
pub use hulls::{Hull, Rank};
pub use opponents::Opponent;
pub use part_set::PartSet;
pub use parts::{DemoAction, DemoScript, Part};
pub use pickups::PickupKind;
pub use regions::{TileSet, Tiles};
pub use stages::{CLASSIC_STAGES, ClassicStage};

/// How a goal or a pickup is shown and explained.
pub struct IconLook {
    pub icon: Sprite,
    pub name: Text,
    pub help: Text,
}
