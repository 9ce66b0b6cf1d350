use super::enemies::Look;
use super::{Model, Part, PartSet};
use crate::gfx::sprites::tank::*;
use crate::text::{Text, expedition as text};

pub struct HullDesign {
    pub armour: u32,
    pub speed_percent: i32,
    /// How many tiles the hull's shells fly, if they do not cross the whole field.
    pub range: Option<i32>,
    pub parts: PartSet,
    pub look: Look,
}

pub struct RankDesign {
    pub name: Text,
    pub help: Text,
}

crate::sim::table! {
    #[derive(Default)]
    pub enum Hull: HullDesign {
        #[default]
        Ranger "ranger" => HullDesign {
            armour: 4, speed_percent: 100, range: None, parts: PartSet::NONE,
            look: Look {
                model: Model::new([PLAYER_PAINT, PLAYER, PLAYER_BARREL, PLAYER_SILHOUETTE]),
                name: text::RANGER, help: text::RANGER_HELP,
            },
        },
        Wasp "wasp" => HullDesign {
            armour: 3, speed_percent: 125, range: None, parts: PartSet::NONE.with(Part::Smoke),
            look: Look {
                model: Model::new([WASP_PAINT, WASP, WASP_BARREL, WASP_SILHOUETTE]),
                name: text::WASP, help: text::WASP_HELP,
            },
        },
        Rhino "rhino" => HullDesign {
            armour: 5, speed_percent: 85, range: Some(7), parts: PartSet::NONE.with(Part::Plough),
            look: Look {
                model: Model::new([RHINO_PAINT, RHINO, RHINO_BARREL, RHINO_SILHOUETTE]),
                name: text::RHINO, help: text::RHINO_HELP,
            },
        },
    }
}

crate::sim::table! {
    /// An expedition's difficulty. Each rank has the hardships of those before it.
    #[derive(Default, PartialOrd, Ord)]
    pub enum Rank: RankDesign {
        #[default]
        Recruit "recruit" => RankDesign { name: text::RECRUIT, help: text::RECRUIT_HELP },
        Corporal "corporal" => RankDesign { name: text::CORPORAL, help: text::CORPORAL_HELP },
        Sergeant "sergeant" => RankDesign { name: text::SERGEANT, help: text::SERGEANT_HELP },
        Captain "captain" => RankDesign { name: text::CAPTAIN, help: text::CAPTAIN_HELP },
        Colonel "colonel" => RankDesign { name: text::COLONEL, help: text::COLONEL_HELP },
        General "general" => RankDesign { name: text::GENERAL, help: text::GENERAL_HELP },
    }
}
