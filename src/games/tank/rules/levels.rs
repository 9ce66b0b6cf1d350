//! Classic's levels: its designed stages, and generated ones after them.

use super::Stage;
use super::stage::{self, Tiles};
use crate::games::tank::content::{CLASSIC_STAGES, ClassicStage};

pub const STAGES_PER_REGION: u32 = 9;
pub const DESIGNED_STAGES: u32 = CLASSIC_STAGES.len() as u32;

pub fn design(level: u32) -> Option<&'static ClassicStage> {
    CLASSIC_STAGES.get(level.checked_sub(1)? as usize)
}

pub const fn region(level: u32) -> Tiles {
    Tiles::ALL[(level.saturating_sub(1) / STAGES_PER_REGION) as usize % Tiles::ALL.len()]
}

pub fn stage(level: u32) -> Stage {
    let designed = design(level).and_then(|design| design.file.parse().ok());
    designed.unwrap_or_else(|| stage::generate(level.into(), region(level)))
}
