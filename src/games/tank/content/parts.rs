use crate::gfx::Sprite;
use crate::gfx::sprites::tank::*;
use crate::text::{Text, expedition as text};
use serde::{Deserialize, Serialize};

/// How a part shows on a tank.
pub struct Mount {
    pub sprite: Sprite,
    pub colour: u32,
    /// Where the sprite is drawn, as pixels ahead of the tank's centre and to its right.
    pub places: &'static [[i8; 2]],
}

pub struct Look {
    pub icon: Sprite,
    pub name: Text,
    pub line: Text,
    /// What the collection says until the part is found.
    pub clue: Text,
    pub mount: Mount,
}

/// What the player's tank does in a part's demo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DemoAction {
    Wait,
    Fire,
    Drive,
    FireAndDrive,
}

#[derive(Clone, Copy)]
pub struct DemoScript {
    pub action: DemoAction,
    /// Rows of 2×2 blocks in a stage's letters, with `/` between rows. `@` is the player, who faces right. `e` and `A`
    /// are a plain and an armoured target, `g` is an enemy that fires, and `h` one that gives chase.
    pub map: &'static str,
}

pub struct PartDesign {
    /// How strong the part is, from 1 to 3. Of three cards, the part that is worth most leads to the hardest fight.
    pub worth: u32,
    pub suits_elites: bool,
    pub demo: DemoScript,
    pub look: Look,
}

crate::sim::table! {
    /// Links name a part by its place here, so a new one goes last.
    pub enum Part: PartDesign {
        Bounce "bounce" => PartDesign {
            worth: 2,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Fire, map: "....e#./.....#./.....#./@....#./.....#." },
            look: Look {
                icon: PART_BOUNCE, name: text::BOUNCE, line: text::BOUNCE_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_STUB, colour: 0x6ff5d2, places: &[[6, 3]] },
            },
        },
        Split "split" => PartDesign {
            worth: 2,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Fire, map: "....e../.....#./@....#./.....#./....e.." },
            look: Look {
                icon: PART_SPLIT, name: text::SPLIT, line: text::SPLIT_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_FORK, colour: 0x6ff5d2, places: &[[10, 0]] },
            },
        },
        Pierce "pierce" => PartDesign {
            worth: 2,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@.e.e.e/......./......." },
            look: Look {
                icon: PART_PIERCE, name: text::PIERCE, line: text::PIERCE_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_TIP, colour: 0xffbe38, places: &[[12, 0]] },
            },
        },
        Drill "drill" => PartDesign {
            worth: 2,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Fire, map: "..BB.../..BB.../@.BB..e/..BB.../..BB..." },
            look: Look {
                icon: PART_DRILL, name: text::DRILL, line: text::DRILL_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_TIP, colour: 0xb3bdd9, places: &[[8, 0]] },
            },
        },
        Frost "frost" => PartDesign {
            worth: 3,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Fire, map: "....A../......./@...A../.....A./......." },
            look: Look {
                icon: PART_FROST, name: text::FROST, line: text::FROST_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_POD, colour: 0xa5e4f7, places: &[[-5, -4]] },
            },
        },
        Burst "burst" => PartDesign {
            worth: 3,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./....e../@...e../....e../......." },
            look: Look {
                icon: PART_BURST, name: text::BURST, line: text::BURST_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_POD, colour: 0xf07a26, places: &[[-5, 4]] },
            },
        },
        Fuse "fuse" => PartDesign {
            worth: 2,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./....e../@....../......./......." },
            look: Look {
                icon: PART_FUSE, name: text::FUSE, line: text::FUSE_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_STUB, colour: 0xb4e65a, places: &[[6, -3]] },
            },
        },
        Rail "rail" => PartDesign {
            worth: 1,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@.....A/......./......." },
            look: Look {
                icon: PART_RAIL, name: text::RAIL, line: text::RAIL_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_ROD, colour: 0xab8cff, places: &[[7, 0]] },
            },
        },
        Hammer "hammer" => PartDesign {
            worth: 3,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@....A./......./......." },
            look: Look {
                icon: PART_HAMMER, name: text::HAMMER, line: text::HAMMER_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_SIDE, colour: 0xeef3fc, places: &[[7, 0]] },
            },
        },
        Lightning "lightning" => PartDesign {
            worth: 3,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: ".....e./......./@..e.../......./......." },
            look: Look {
                icon: PART_LIGHTNING, name: text::LIGHTNING, line: text::LIGHTNING_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_FORK, colour: 0xa5e4f7, places: &[[-2, 0]] },
            },
        },
        Trident "trident" => PartDesign {
            worth: 3,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Fire, map: "......./.....e./@....e./.....e./......." },
            look: Look {
                icon: PART_TRIDENT, name: text::TRIDENT, line: text::TRIDENT_LINE, clue: text::UNFOUND_GUN,
                mount: Mount { sprite: MOUNT_BARREL, colour: 0xeef3fc, places: &[[7, -6], [7, 6]] },
            },
        },
        Tail "tail" => PartDesign {
            worth: 1,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./e..@..e/......./......." },
            look: Look {
                icon: PART_TAIL, name: text::TAIL, line: text::TAIL_LINE, clue: text::UNFOUND_GUN,
                mount: Mount { sprite: MOUNT_BARREL, colour: 0xffbe38, places: &[[-9, 0]] },
            },
        },
        Broadside "broadside" => PartDesign {
            worth: 2,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Fire, map: "..e..../......./..@...e/......./..e...." },
            look: Look {
                icon: PART_BROADSIDE, name: text::BROADSIDE, line: text::BROADSIDE_LINE, clue: text::UNFOUND_GUN,
                mount: Mount { sprite: MOUNT_SIDE, colour: 0xffbe38, places: &[[0, -9], [0, 9]] },
            },
        },
        Broom "broom" => PartDesign {
            worth: 1,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@.....g/......./......." },
            look: Look {
                icon: PART_BROOM, name: text::BROOM, line: text::BROOM_LINE, clue: text::UNFOUND_GUN,
                mount: Mount { sprite: MOUNT_STUB, colour: 0xfff0a0, places: &[[3, -6], [3, 6]] },
            },
        },
        Kickback "kickback" => PartDesign {
            worth: 2,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./...@..e/......./......." },
            look: Look {
                icon: PART_KICKBACK, name: text::KICKBACK, line: text::KICKBACK_LINE, clue: text::UNFOUND_GUN,
                mount: Mount { sprite: MOUNT_STUB, colour: 0x4595db, places: &[[-8, -5], [-8, 5]] },
            },
        },
        Smoke "smoke" => PartDesign {
            worth: 3,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::FireAndDrive, map: ".g...../......./......./......./.@....." },
            look: Look {
                icon: PART_SMOKE, name: text::SMOKE, line: text::SMOKE_LINE, clue: text::UNFOUND_GUN,
                mount: Mount { sprite: MOUNT_BARREL, colour: 0x8188ad, places: &[[-4, -7]] },
            },
        },
        Decoy "decoy" => PartDesign {
            worth: 2,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "...g.../......./......./....#../@...#.." },
            look: Look {
                icon: PART_DECOY, name: text::DECOY, line: text::DECOY_LINE, clue: text::UNFOUND_SHOT,
                mount: Mount { sprite: MOUNT_POD, colour: 0xc9a488, places: &[[-4, 7]] },
            },
        },
        Shrapnel "shrapnel" => PartDesign {
            worth: 3,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Fire, map: "...e.../......./@..e..e/......./...e..." },
            look: Look {
                icon: PART_SHRAPNEL, name: text::SHRAPNEL, line: text::SHRAPNEL_LINE, clue: text::UNFOUND_WRECK,
                mount: Mount { sprite: MOUNT_STUB, colour: 0xb3bdd9, places: &[[-2, -4], [-2, 4]] },
            },
        },
        Fireball "fireball" => PartDesign {
            worth: 3,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./....e../@..e.e./....e../......." },
            look: Look {
                icon: PART_FIREBALL, name: text::FIREBALL, line: text::FIREBALL_LINE, clue: text::UNFOUND_WRECK,
                mount: Mount { sprite: MOUNT_POD, colour: 0xff4a5c, places: &[[-6, 0]] },
            },
        },
        Welder "welder" => PartDesign {
            worth: 2,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@....e./......./......." },
            look: Look {
                icon: PART_WELDER, name: text::WELDER, line: text::WELDER_LINE, clue: text::UNFOUND_WRECK,
                mount: Mount { sprite: MOUNT_STUB, colour: 0x2fb8a0, places: &[[2, -3]] },
            },
        },
        Snorkel "snorkel" => PartDesign {
            worth: 1,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Drive, map: "..~~~../..~~~../@.~~~../..~~~../..~~~.." },
            look: Look {
                icon: PART_SNORKEL, name: text::SNORKEL, line: text::SNORKEL_LINE, clue: text::UNFOUND_TANK,
                mount: Mount { sprite: MOUNT_ROD, colour: 0x4595db, places: &[[0, -7], [0, 7]] },
            },
        },
        Plough "plough" => PartDesign {
            worth: 3,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Drive, map: "..BB.../..BB.../@.BB.e./..BB.../..BB..." },
            look: Look {
                icon: PART_PLOUGH, name: text::PLOUGH, line: text::PLOUGH_LINE, clue: text::UNFOUND_TANK,
                mount: Mount { sprite: MOUNT_WEDGE, colour: 0xffbe38, places: &[[8, 0]] },
            },
        },
        Plate "plate" => PartDesign {
            worth: 1,
            suits_elites: true,
            demo: DemoScript { action: DemoAction::Wait, map: "......./......./@.....g/......./......." },
            look: Look {
                icon: PART_PLATE, name: text::PLATE, line: text::PLATE_LINE, clue: text::UNFOUND_TANK,
                mount: Mount { sprite: MOUNT_BAR, colour: 0xeef3fc, places: &[[6, 0]] },
            },
        },
        Thorns "thorns" => PartDesign {
            worth: 2,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Wait, map: "..e..../......./..@...g/......./..e...." },
            look: Look {
                icon: PART_THORNS, name: text::THORNS, line: text::THORNS_LINE, clue: text::UNFOUND_TANK,
                mount: Mount { sprite: MOUNT_STUB, colour: 0xb4e65a, places: &[[6, -8], [6, 8], [-6, -8], [-6, 8]] },
            },
        },
        Minelayer "minelayer" => PartDesign {
            worth: 3,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Drive, map: "#######/#######/h.@..../#######/#######" },
            look: Look {
                icon: PART_MINELAYER, name: text::MINELAYER, line: text::MINELAYER_LINE, clue: text::UNFOUND_TANK,
                mount: Mount { sprite: MOUNT_SIDE, colour: 0x8188ad, places: &[[-8, 0]] },
            },
        },
        Magnet "magnet" => PartDesign {
            worth: 3,
            suits_elites: false,
            demo: DemoScript { action: DemoAction::Wait, map: ".....*./......./@....../......./......*" },
            look: Look {
                icon: PART_MAGNET, name: text::MAGNET, line: text::MAGNET_LINE, clue: text::UNFOUND_TANK,
                mount: Mount { sprite: MOUNT_FORK, colour: 0xff4a5c, places: &[[2, 4]] },
            },
        },
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Part>", into = "Vec<Part>")]
pub struct PartSet {
    bits: u64,
}

impl PartSet {
    pub const NONE: Self = Self { bits: 0 };

    const fn bit(part: Part) -> u64 {
        1 << part as u32
    }

    pub const fn has(self, part: Part) -> bool {
        self.bits & Self::bit(part) != 0
    }

    pub const fn with(self, part: Part) -> Self {
        Self {
            bits: self.bits | Self::bit(part),
        }
    }

    pub const fn without(self, part: Part) -> Self {
        Self {
            bits: self.bits & !Self::bit(part),
        }
    }

    pub const fn union(self, others: Self) -> Self {
        Self {
            bits: self.bits | others.bits,
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(move |&part| self.has(part))
    }
}

impl FromIterator<Part> for PartSet {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Part>> for PartSet {
    fn from(parts: Vec<Part>) -> Self {
        parts.into_iter().collect()
    }
}

impl From<PartSet> for Vec<Part> {
    fn from(parts: PartSet) -> Self {
        parts.iter().collect()
    }
}
