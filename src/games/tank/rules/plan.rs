use super::{Squad, Stage, campaign, levels};
use crate::sim::{Difficulty, Setup, table};
use serde::{Deserialize, Serialize};

table! {
    /// What a battle is part of, which settles its enemies and what follows a win.
    #[derive(Default)]
    pub enum BattleMode: () {
        #[default]
        Plain "plain" => (),
        Campaign "campaign" => (),
        Challenge "challenge" => (),
        Daily "daily" => (),
        Expedition "expedition" => (),
        Versus "versus" => (),
    }
}

/// Everything that is settled before a battle starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub enemies: u32,
    pub own_stage: Option<Stage>,
    #[serde(default)]
    pub mode: BattleMode,
    #[serde(default)]
    pub squad: Option<Squad>,
}

impl Plan {
    pub fn new(
        mode: BattleMode,
        setup: &Setup,
        seed: u64,
        enemies: u32,
        own_stage: Option<Stage>,
    ) -> Self {
        let mut plan = Self {
            seed,
            difficulty: setup.difficulty,
            enemies,
            own_stage,
            mode,
            squad: None,
        };
        if mode == BattleMode::Campaign && plan.own_stage.is_none() {
            let design = levels::design(setup.level);
            plan.difficulty = design.map_or(Difficulty::Normal, |design| design.difficulty);
            plan.enemies = campaign::enemies_on_classic_field(setup.level);
        } else if let Some(stage) = &plan.own_stage {
            let mission = &stage.mission;
            plan.difficulty = mission.difficulty.unwrap_or(setup.difficulty);
            plan.squad = Squad::for_mission(mission, plan.difficulty, enemies, setup.level);
            plan.enemies = plan.squad.as_ref().map_or(enemies, Squad::first_count);
        }
        plan
    }

    pub fn stage(&self, level: u32) -> Stage {
        self.own_stage
            .clone()
            .unwrap_or_else(|| levels::stage(level))
    }
}
