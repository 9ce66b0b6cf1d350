use super::stage::{self, Tiles};
use super::tuning::{DEFAULT_ENEMIES, ENEMY_COUNTS};
use super::{Stage, campaign};
use crate::sim::{Difficulty, Mode, Setup, SetupError};
use serde::{Deserialize, Serialize};

const DAILY_ENEMIES: u32 = 7;
const LAST_CAMPAIGN_LEVEL: u32 = 99_999;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub enemies: u32,
    pub own_stage: Option<Stage>,
    #[serde(default)]
    pub mode: Mode,
}

impl Plan {
    pub fn from_setup(setup: &Setup) -> Result<(Self, u32), SetupError> {
        let own_stage = setup.get("stage").map(str::parse::<Stage>).transpose();
        let mut plan = Self {
            seed: setup.seed()?,
            difficulty: setup.difficulty()?,
            enemies: setup.number("enemies", ENEMY_COUNTS, DEFAULT_ENEMIES)?,
            own_stage: own_stage.map_err(|fault| SetupError::BadFile { option: "stage", fault: fault.to_string() })?,
            mode: Mode::of(setup)?,
        };
        let level = if plan.mode == Mode::Campaign {
            setup.number("level", 1..=LAST_CAMPAIGN_LEVEL, 1)?
        } else {
            setup.level()?
        };
        if plan.mode == Mode::Campaign {
            (plan.difficulty, plan.enemies, plan.own_stage) =
                (campaign::difficulty(level), campaign::enemies(level), None);
        }
        if let Some(day) = setup.day()? {
            let tiles = Tiles::ALL[day.0 as usize % Tiles::ALL.len()];
            (plan.enemies, plan.own_stage) = (DAILY_ENEMIES, Some(stage::generate(plan.seed, tiles)));
        }
        Ok((plan, level))
    }

    pub fn stage(&self, level: u32) -> Stage {
        self.own_stage.clone().unwrap_or_else(|| campaign::stage(level))
    }
}
