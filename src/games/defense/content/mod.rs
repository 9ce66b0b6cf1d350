//! One table for each kind of thing in the game. The rules read a row's figures, and never its `look`.

mod enemies;
mod maps;
mod towers;

pub use enemies::EnemyKind;
pub use maps::MapName;
pub use towers::{Effect, Flight, TowerKind};
