use super::IconLook;
use crate::gfx::sprites::tank::*;
use crate::text::expedition as text;

pub struct GoalDesign {
    /// The seconds between reinforcements, for a goal in which enemies keep coming until it is met.
    pub reinforced_every: Option<u32>,
    pub look: IconLook,
}

crate::sim::table! {
    /// Links name a goal by its place here, so a new one goes last.
    #[derive(Default)]
    pub enum Goal: GoalDesign {
        #[default]
        Destroy "destroy" => GoalDesign {
            reinforced_every: None,
            look: IconLook { icon: GOAL_DESTROY, name: text::DESTROY, help: text::DESTROY_HELP },
        },
        Defend "defend" => GoalDesign {
            reinforced_every: None,
            look: IconLook { icon: GOAL_DEFEND, name: text::DEFEND, help: text::DEFEND_HELP },
        },
        Escort "escort" => GoalDesign {
            reinforced_every: Some(2),
            look: IconLook { icon: GOAL_ESCORT, name: text::ESCORT, help: text::ESCORT_HELP },
        },
        Hold "hold" => GoalDesign {
            reinforced_every: Some(2),
            look: IconLook { icon: GOAL_HOLD, name: text::HOLD, help: text::HOLD_HELP },
        },
        Raid "raid" => GoalDesign {
            reinforced_every: Some(5),
            look: IconLook { icon: GOAL_RAID, name: text::RAID, help: text::RAID_HELP },
        },
    }
}
