use super::stage::{self, Tiles};

use super::{Squad, Stage, campaign};
use crate::sim::{Difficulty, Mode, Setup, is_default};
use serde::{Deserialize, Serialize};

const DAILY_ENEMIES: u32 = 7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub enemies: u32,
    pub own_stage: Option<Stage>,
    #[serde(default)]
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "is_default")]
    pub squad: Option<Squad>,
}

impl Plan {
    pub fn new(setup: &Setup, seed: u64, enemies: u32, own_stage: Option<Stage>) -> Self {
        let chosen = Self { seed, difficulty: setup.difficulty, enemies, own_stage, mode: setup.mode, squad: None };
        match (setup.mode, setup.day) {
            (Mode::Campaign, _) => Self {
                difficulty: campaign::difficulty(setup.level),
                enemies: campaign::enemies(setup.level),
                own_stage: None,
                ..chosen
            },
            (_, Some(day)) => {
                let tiles = Tiles::ALL[day.0 as usize % Tiles::ALL.len()];
                Self { enemies: DAILY_ENEMIES, own_stage: Some(stage::generate(seed, tiles)), ..chosen }
            }
            _ => chosen,
        }
    }

    pub fn stage(&self, level: u32) -> Stage {
        self.own_stage.clone().unwrap_or_else(|| campaign::stage(level))
    }
}
