//! The campaign's stages and medals. Past its last stage, and in runs on the classic fields, it plays Classic's levels.

use super::levels::{self, DESIGNED_STAGES, STAGES_PER_REGION};
use super::tuning::ENEMY_COUNTS;
use super::{Battle, Stage};
use crate::games::tank::content::{CAMPAIGN_STAGES, Tiles};
use crate::sim::{Outcome, TICKS_PER_SECOND};

const FIRST_ENDLESS_ENEMIES: u32 = 7;
const PAR_SECONDS_PER_ENEMY: u32 = 8;

pub fn stage(level: u32) -> Option<Stage> {
    let index = level.checked_sub(1)? as usize;
    CAMPAIGN_STAGES.get(index)?.file.parse().ok()
}

/// A region's last stage, in which its large boss fights.
pub fn arena(region: Tiles) -> Option<Stage> {
    stage((region as u32 + 1) * STAGES_PER_REGION)
}

pub fn enemies_on_classic_field(level: u32) -> u32 {
    if let Some(design) = levels::design(level) {
        return design.roster.len() as u32;
    }
    let endless_regions = level.saturating_sub(DESIGNED_STAGES) / STAGES_PER_REGION;
    (FIRST_ENDLESS_ENEMIES + endless_regions).min(*ENEMY_COUNTS.end())
}

impl Battle {
    pub fn par_seconds(&self) -> u32 {
        if let Some(seconds) = self.stage.mission.par_seconds {
            return seconds;
        }
        match levels::design(self.level) {
            Some(design) => design.par_seconds,
            None => self.plan.enemies * PAR_SECONDS_PER_ENEMY,
        }
    }

    /// The three medals: for clearing the stage, for losing no life, and for beating the par time.
    pub fn medals(&self) -> [bool; 3] {
        if self.outcome != Outcome::Won {
            return [false; 3];
        }
        let is_quick = self.level_tick < self.par_seconds() * TICKS_PER_SECOND;
        [true, self.lives_lost == 0, is_quick]
    }
}
