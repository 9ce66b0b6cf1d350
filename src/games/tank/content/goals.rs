use crate::gfx::Sprite;
use crate::gfx::sprites::tank::*;
use crate::text::{Text, expedition as text};

pub struct GoalDesign {
    /// In seconds, where enemies keep coming until the goal is met.
    pub reinforced_every: Option<u32>,
    pub look: (Sprite, Text, Text),
}

crate::sim::table! {
    pub enum Goal: GoalDesign {
        Destroy "destroy" => GoalDesign { reinforced_every: None, look: (GOAL_DESTROY, text::DESTROY, text::DESTROY_HELP) },
        Defend "defend" => GoalDesign { reinforced_every: None, look: (GOAL_DEFEND, text::DEFEND, text::DEFEND_HELP) },
        Escort "escort" => GoalDesign { reinforced_every: Some(2), look: (GOAL_ESCORT, text::ESCORT, text::ESCORT_HELP) },
        Hold "hold" => GoalDesign { reinforced_every: Some(2), look: (GOAL_HOLD, text::HOLD, text::HOLD_HELP) },
        Raid "raid" => GoalDesign { reinforced_every: Some(5), look: (GOAL_RAID, text::RAID, text::RAID_HELP) },
    }
}
