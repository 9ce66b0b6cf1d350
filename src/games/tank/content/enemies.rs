use super::{Part, PartSet};
use crate::gfx::Sprite;
use crate::gfx::sprites::tank::*;
use crate::text::{Text, expedition, tank as text};
use crate::ui::theme::rgb;
use egui::Color32;

/// A tank's layers of sprites, each with a frame for every facing.
#[derive(Clone, Copy)]
pub struct Model {
    /// What takes the tank's colour.
    pub paint: Sprite,
    /// The rest, with two frames a facing for the moving treads.
    pub details: Sprite,
    pub barrel: Sprite,
    pub silhouette: Sprite,
}

impl Model {
    pub const fn new([paint, details, barrel, silhouette]: [Sprite; 4]) -> Self {
        Self {
            paint,
            details,
            barrel,
            silhouette,
        }
    }
}

pub struct Look {
    pub model: Model,
    pub name: Text,
    pub help: Text,
}

const fn look(layers: [Sprite; 4], name: Text, help: Text) -> Look {
    Look {
        model: Model::new(layers),
        name,
        help,
    }
}

pub struct BehaviourDesign {
    pub points: u32,
    /// The kind that takes every third place of this behaviour, once it has been met.
    pub specialist: Kind,
    pub colour: Color32,
    pub look: Look,
}

crate::sim::table! {
    pub enum Behaviour: BehaviourDesign {
        Patrol "patrol" => BehaviourDesign {
            points: 100, specialist: Kind::Armoured, colour: rgb(0xffd43b),
            look: look(
                [PATROL_PAINT, PATROL, PATROL_BARREL, PATROL_SILHOUETTE],
                text::PATROL, text::PATROL_HELP,
            ),
        },
        Defensive "defensive" => BehaviourDesign {
            points: 150, specialist: Kind::Mortar, colour: rgb(0xab8cff),
            look: look(
                [DEFENSIVE_PAINT, DEFENSIVE, DEFENSIVE_BARREL, DEFENSIVE_SILHOUETTE],
                text::DEFENSIVE, text::DEFENSIVE_HELP,
            ),
        },
        Aggressive "aggressive" => BehaviourDesign {
            points: 200, specialist: Kind::Scout, colour: rgb(0xff4354),
            look: look(
                [AGGRESSIVE_PAINT, AGGRESSIVE, AGGRESSIVE_BARREL, AGGRESSIVE_SILHOUETTE],
                text::AGGRESSIVE, text::AGGRESSIVE_HELP,
            ),
        },
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weapon {
    Gun,
    Bomb,
    Charge,
    FourWays,
    Hail,
    /// Three shells abreast, from behind a shield.
    Volley,
}

pub struct KindDesign {
    pub health: u32,
    pub speed_percent: i32,
    pub bounty: u32,
    pub first_level: u32,
    pub is_boss: bool,
    pub weapon: Weapon,
    pub parts: PartSet,
    pub behaviour: Behaviour,
    /// The letter for this kind in a classic stage's roster.
    pub letter: Option<u8>,
    /// A kind with no look of its own takes that of its behaviour.
    pub look: Option<Look>,
}

const STANDARD: KindDesign = KindDesign {
    health: 1,
    speed_percent: 100,
    bounty: 0,
    first_level: 0,
    is_boss: false,
    weapon: Weapon::Gun,
    parts: PartSet::NONE,
    behaviour: Behaviour::Patrol,
    letter: None,
    look: None,
};
const BOSS: KindDesign = KindDesign {
    is_boss: true,
    behaviour: Behaviour::Aggressive,
    ..STANDARD
};

crate::sim::table! {
    /// Links name a kind by its place here, so a new one goes last.
    #[derive(Default)]
    pub enum Kind: KindDesign {
        #[default]
        Standard "standard" => STANDARD,
        Scout "scout" => KindDesign {
            speed_percent: 150, bounty: 50, first_level: 3, behaviour: Behaviour::Aggressive, letter: Some(b'S'),
            look: Some(look(
                [SCOUT_PAINT, SCOUT, SCOUT_BARREL, SCOUT_SILHOUETTE],
                text::SCOUT, text::SCOUT_HELP,
            )),
            ..STANDARD
        },
        Armoured "armoured" => KindDesign {
            health: 3, speed_percent: 70, bounty: 150, first_level: 5, letter: Some(b'A'),
            look: Some(look(
                [ARMOURED_PAINT, ARMOURED, ARMOURED_BARREL, ARMOURED_SILHOUETTE],
                text::ARMOURED, text::ARMOURED_HELP,
            )),
            ..STANDARD
        },
        Mortar "mortar" => KindDesign {
            speed_percent: 70, bounty: 100, first_level: 13, weapon: Weapon::Bomb,
            behaviour: Behaviour::Defensive, letter: Some(b'M'),
            look: Some(look(
                [MORTAR_PAINT, MORTAR, MORTAR_BARREL, MORTAR_SILHOUETTE],
                text::MORTAR, text::MORTAR_HELP,
            )),
            ..STANDARD
        },
        Ram "ram" => KindDesign {
            health: 4, speed_percent: 80, bounty: 800, first_level: 9, weapon: Weapon::Charge,
            look: Some(look(
                [RAM_PAINT, RAM, RAM_BARREL, RAM_SILHOUETTE],
                text::RAM, text::RAM_HELP,
            )),
            ..BOSS
        },
        Windmill "windmill" => KindDesign {
            health: 5, speed_percent: 70, bounty: 1000, first_level: 18, weapon: Weapon::FourWays,
            look: Some(look(
                [WINDMILL_PAINT, WINDMILL, WINDMILL_BARREL, WINDMILL_SILHOUETTE],
                text::WINDMILL, text::WINDMILL_HELP,
            )),
            ..BOSS
        },
        Hailstorm "hailstorm" => KindDesign {
            health: 5, speed_percent: 60, bounty: 1300, first_level: 27, weapon: Weapon::Hail,
            look: Some(look(
                [HAILSTORM_PAINT, HAILSTORM, HAILSTORM_BARREL, HAILSTORM_SILHOUETTE],
                text::HAILSTORM, text::HAILSTORM_HELP,
            )),
            ..BOSS
        },
        Warlord "warlord" => KindDesign {
            health: 5, speed_percent: 60, bounty: 1800, first_level: 36, weapon: Weapon::Volley,
            look: Some(look(
                [WARLORD_PAINT, WARLORD, WARLORD_BARREL, WARLORD_SILHOUETTE],
                text::WARLORD, text::WARLORD_HELP,
            )),
            ..BOSS
        },
        Hedgehog "hedgehog" => KindDesign {
            health: 5, speed_percent: 70, bounty: 800, parts: PartSet::NONE.with(Part::Thorns),
            look: Some(look(
                [HEDGEHOG_PAINT, HEDGEHOG, HEDGEHOG_BARREL, HEDGEHOG_SILHOUETTE],
                expedition::HEDGEHOG, expedition::HEDGEHOG_HELP,
            )),
            ..BOSS
        },
        Pinball "pinball" => KindDesign {
            health: 6, speed_percent: 90, bounty: 1000, parts: PartSet::NONE.with(Part::Split).with(Part::Bounce),
            look: Some(look(
                [PINBALL_PAINT, PINBALL, PINBALL_BARREL, PINBALL_SILHOUETTE],
                expedition::PINBALL, expedition::PINBALL_HELP,
            )),
            ..BOSS
        },
        Glacier "glacier" => KindDesign {
            health: 6, speed_percent: 60, bounty: 1300, parts: PartSet::NONE.with(Part::Frost).with(Part::Plate),
            look: Some(look(
                [GLACIER_PAINT, GLACIER, GLACIER_BARREL, GLACIER_SILHOUETTE],
                expedition::GLACIER, expedition::GLACIER_HELP,
            )),
            ..BOSS
        },
        Phantom "phantom" => KindDesign {
            health: 7, speed_percent: 110, bounty: 1800, parts: PartSet::NONE.with(Part::Smoke).with(Part::Trident),
            look: Some(look(
                [PHANTOM_PAINT, PHANTOM, PHANTOM_BARREL, PHANTOM_SILHOUETTE],
                expedition::PHANTOM, expedition::PHANTOM_HELP,
            )),
            ..BOSS
        },
    }
}

impl Kind {
    pub const fn lobs(self) -> bool {
        matches!(self.row().weapon, Weapon::Bomb | Weapon::Hail)
    }

    pub const fn uses_crates(self) -> bool {
        !self.row().is_boss && !self.lobs()
    }

    pub fn look(self, behaviour: Behaviour) -> &'static Look {
        self.row().look.as_ref().unwrap_or(&behaviour.row().look)
    }
}
