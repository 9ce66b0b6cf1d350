use super::{Model, Part, PartSet};
use crate::gfx::sprites::tank::*;
use crate::text::{Text, expedition as text};

pub struct HullDesign {
    pub armour: u32,
    pub speed_percent: i32,
    /// In tiles, where its shells fall short of the field's edge.
    pub range: Option<i32>,
    pub parts: PartSet,
    /// The fight whose winning earns it, and the words that say so.
    pub earned_by: Option<(u32, Text)>,
    pub look: (Model, Text, Text),
}

crate::sim::table! {
    #[derive(Default)]
    pub enum Hull: HullDesign {
        #[default]
        Ranger "ranger" => HullDesign {
            armour: 4, speed_percent: 100, range: None, parts: PartSet::NONE, earned_by: None,
            look: (Model { paint: PLAYER_PAINT, details: PLAYER, halo: PLAYER_HALO }, text::RANGER, text::RANGER_HELP),
        },
        Wasp "wasp" => HullDesign {
            armour: 3, speed_percent: 125, range: None, parts: PartSet::NONE.with(Part::Smoke),
            earned_by: Some((3, text::WASP_LOCK)),
            look: (Model { paint: WASP_PAINT, details: WASP, halo: WASP_HALO }, text::WASP, text::WASP_HELP),
        },
        Rhino "rhino" => HullDesign {
            armour: 5, speed_percent: 85, range: Some(7), parts: PartSet::NONE.with(Part::Plough),
            earned_by: Some((6, text::RHINO_LOCK)),
            look: (Model { paint: RHINO_PAINT, details: RHINO, halo: RHINO_HALO }, text::RHINO, text::RHINO_HELP),
        },
    }
}

crate::sim::table! {
    /// Each has the hardships of those before it.
    #[derive(Default, PartialOrd, Ord)]
    pub enum Rank: (Text, Text) {
        #[default]
        Recruit "recruit" => (text::RECRUIT, text::RECRUIT_HELP),
        Corporal "corporal" => (text::CORPORAL, text::CORPORAL_HELP),
        Sergeant "sergeant" => (text::SERGEANT, text::SERGEANT_HELP),
        Captain "captain" => (text::CAPTAIN, text::CAPTAIN_HELP),
        Colonel "colonel" => (text::COLONEL, text::COLONEL_HELP),
        General "general" => (text::GENERAL, text::GENERAL_HELP),
    }
}
