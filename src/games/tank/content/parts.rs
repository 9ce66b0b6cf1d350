use crate::gfx::Sprite;
use crate::gfx::sprites::tank::*;
use crate::text::{Text, evolutions, expedition as text};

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
    /// How strong the part is, from 1 to 4. Of three cards, the part that is worth most leads to the hardest fight.
    pub worth: u32,
    pub suits_elites: bool,
    /// An evolution is offered only to a tank that holds both of these.
    pub evolves_from: Option<[Part; 2]>,
    pub demo: DemoScript,
    pub look: Look,
}

crate::sim::table! {
    /// Links name a part by its place here, so a new one goes last.
    pub enum Part: PartDesign {
        Bounce "bounce" => PartDesign {
            worth: 2,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "....e#./.....#./.....#./@....#./.....#." },
            look: Look {
                icon: PART_BOUNCE, name: text::BOUNCE, line: text::BOUNCE_LINE,
                mount: Mount { sprite: MOUNT_STUB, colour: 0x6ff5d2, places: &[[6, 3]] },
            },
        },
        Split "split" => PartDesign {
            worth: 2,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "....e../.....#./@....#./.....#./....e.." },
            look: Look {
                icon: PART_SPLIT, name: text::SPLIT, line: text::SPLIT_LINE,
                mount: Mount { sprite: MOUNT_FORK, colour: 0x6ff5d2, places: &[[10, 0]] },
            },
        },
        Pierce "pierce" => PartDesign {
            worth: 2,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@.e.e.e/......./......." },
            look: Look {
                icon: PART_PIERCE, name: text::PIERCE, line: text::PIERCE_LINE,
                mount: Mount { sprite: MOUNT_TIP, colour: 0xffbe38, places: &[[12, 0]] },
            },
        },
        Drill "drill" => PartDesign {
            worth: 2,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "..BB.../..BB.../@.BB..e/..BB.../..BB..." },
            look: Look {
                icon: PART_DRILL, name: text::DRILL, line: text::DRILL_LINE,
                mount: Mount { sprite: MOUNT_TIP, colour: 0xb3bdd9, places: &[[8, 0]] },
            },
        },
        Frost "frost" => PartDesign {
            worth: 3,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "....A../......./@...A../.....A./......." },
            look: Look {
                icon: PART_FROST, name: text::FROST, line: text::FROST_LINE,
                mount: Mount { sprite: MOUNT_POD, colour: 0xa5e4f7, places: &[[-5, -4]] },
            },
        },
        Burst "burst" => PartDesign {
            worth: 3,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./....e../@...e../....e../......." },
            look: Look {
                icon: PART_BURST, name: text::BURST, line: text::BURST_LINE,
                mount: Mount { sprite: MOUNT_POD, colour: 0xf07a26, places: &[[-5, 4]] },
            },
        },
        Fuse "fuse" => PartDesign {
            worth: 2,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./....e../@....../......./......." },
            look: Look {
                icon: PART_FUSE, name: text::FUSE, line: text::FUSE_LINE,
                mount: Mount { sprite: MOUNT_STUB, colour: 0xb4e65a, places: &[[6, -3]] },
            },
        },
        Rail "rail" => PartDesign {
            worth: 1,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@.....A/......./......." },
            look: Look {
                icon: PART_RAIL, name: text::RAIL, line: text::RAIL_LINE,
                mount: Mount { sprite: MOUNT_ROD, colour: 0xab8cff, places: &[[7, 0]] },
            },
        },
        Hammer "hammer" => PartDesign {
            worth: 3,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@....A./......./......." },
            look: Look {
                icon: PART_HAMMER, name: text::HAMMER, line: text::HAMMER_LINE,
                mount: Mount { sprite: MOUNT_SIDE, colour: 0xeef3fc, places: &[[7, 0]] },
            },
        },
        Lightning "lightning" => PartDesign {
            worth: 3,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: ".....e./......./@..e.../......./......." },
            look: Look {
                icon: PART_LIGHTNING, name: text::LIGHTNING, line: text::LIGHTNING_LINE,
                mount: Mount { sprite: MOUNT_FORK, colour: 0xa5e4f7, places: &[[-2, 0]] },
            },
        },
        Trident "trident" => PartDesign {
            worth: 3,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./.....e./@....e./.....e./......." },
            look: Look {
                icon: PART_TRIDENT, name: text::TRIDENT, line: text::TRIDENT_LINE,
                mount: Mount { sprite: MOUNT_BARREL, colour: 0xeef3fc, places: &[[7, -6], [7, 6]] },
            },
        },
        Tail "tail" => PartDesign {
            worth: 1,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./e..@..e/......./......." },
            look: Look {
                icon: PART_TAIL, name: text::TAIL, line: text::TAIL_LINE,
                mount: Mount { sprite: MOUNT_BARREL, colour: 0xffbe38, places: &[[-9, 0]] },
            },
        },
        Broadside "broadside" => PartDesign {
            worth: 2,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "..e..../......./..@...e/......./..e...." },
            look: Look {
                icon: PART_BROADSIDE, name: text::BROADSIDE, line: text::BROADSIDE_LINE,
                mount: Mount { sprite: MOUNT_SIDE, colour: 0xffbe38, places: &[[0, -9], [0, 9]] },
            },
        },
        Broom "broom" => PartDesign {
            worth: 1,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@.....g/......./......." },
            look: Look {
                icon: PART_BROOM, name: text::BROOM, line: text::BROOM_LINE,
                mount: Mount { sprite: MOUNT_STUB, colour: 0xfff0a0, places: &[[3, -6], [3, 6]] },
            },
        },
        Kickback "kickback" => PartDesign {
            worth: 2,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./...@..e/......./......." },
            look: Look {
                icon: PART_KICKBACK, name: text::KICKBACK, line: text::KICKBACK_LINE,
                mount: Mount { sprite: MOUNT_STUB, colour: 0x4595db, places: &[[-8, -5], [-8, 5]] },
            },
        },
        Smoke "smoke" => PartDesign {
            worth: 3,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::FireAndDrive, map: ".g...../......./......./......./.@....." },
            look: Look {
                icon: PART_SMOKE, name: text::SMOKE, line: text::SMOKE_LINE,
                mount: Mount { sprite: MOUNT_BARREL, colour: 0x8188ad, places: &[[-4, -7]] },
            },
        },
        Decoy "decoy" => PartDesign {
            worth: 2,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "...g.../......./......./....#../@...#.." },
            look: Look {
                icon: PART_DECOY, name: text::DECOY, line: text::DECOY_LINE,
                mount: Mount { sprite: MOUNT_POD, colour: 0xc9a488, places: &[[-4, 7]] },
            },
        },
        Shrapnel "shrapnel" => PartDesign {
            worth: 3,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "...e.../......./@..e..e/......./...e..." },
            look: Look {
                icon: PART_SHRAPNEL, name: text::SHRAPNEL, line: text::SHRAPNEL_LINE,
                mount: Mount { sprite: MOUNT_STUB, colour: 0xb3bdd9, places: &[[-2, -4], [-2, 4]] },
            },
        },
        Fireball "fireball" => PartDesign {
            worth: 3,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./....e../@..e.e./....e../......." },
            look: Look {
                icon: PART_FIREBALL, name: text::FIREBALL, line: text::FIREBALL_LINE,
                mount: Mount { sprite: MOUNT_POD, colour: 0xff4a5c, places: &[[-6, 0]] },
            },
        },
        Welder "welder" => PartDesign {
            worth: 2,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Fire, map: "......./......./@....e./......./......." },
            look: Look {
                icon: PART_WELDER, name: text::WELDER, line: text::WELDER_LINE,
                mount: Mount { sprite: MOUNT_STUB, colour: 0x2fb8a0, places: &[[2, -3]] },
            },
        },
        Snorkel "snorkel" => PartDesign {
            worth: 1,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Drive, map: "..~~~../..~~~../@.~~~../..~~~../..~~~.." },
            look: Look {
                icon: PART_SNORKEL, name: text::SNORKEL, line: text::SNORKEL_LINE,
                mount: Mount { sprite: MOUNT_ROD, colour: 0x4595db, places: &[[0, -7], [0, 7]] },
            },
        },
        Plough "plough" => PartDesign {
            worth: 3,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Drive, map: "..BB.../..BB.../@.BB.e./..BB.../..BB..." },
            look: Look {
                icon: PART_PLOUGH, name: text::PLOUGH, line: text::PLOUGH_LINE,
                mount: Mount { sprite: MOUNT_WEDGE, colour: 0xffbe38, places: &[[8, 0]] },
            },
        },
        Plate "plate" => PartDesign {
            worth: 1,
            suits_elites: true,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Wait, map: "......./......./@.....g/......./......." },
            look: Look {
                icon: PART_PLATE, name: text::PLATE, line: text::PLATE_LINE,
                mount: Mount { sprite: MOUNT_BAR, colour: 0xeef3fc, places: &[[6, 0]] },
            },
        },
        Thorns "thorns" => PartDesign {
            worth: 2,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Wait, map: "..e..../......./..@...g/......./..e...." },
            look: Look {
                icon: PART_THORNS, name: text::THORNS, line: text::THORNS_LINE,
                mount: Mount { sprite: MOUNT_STUB, colour: 0xb4e65a, places: &[[6, -8], [6, 8], [-6, -8], [-6, 8]] },
            },
        },
        Minelayer "minelayer" => PartDesign {
            worth: 3,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Drive, map: "#######/#######/h.@..../#######/#######" },
            look: Look {
                icon: PART_MINELAYER, name: text::MINELAYER, line: text::MINELAYER_LINE,
                mount: Mount { sprite: MOUNT_SIDE, colour: 0x8188ad, places: &[[-8, 0]] },
            },
        },
        Magnet "magnet" => PartDesign {
            worth: 3,
            suits_elites: false,
            evolves_from: None,
            demo: DemoScript { action: DemoAction::Wait, map: ".....*./......./@....../......./......*" },
            look: Look {
                icon: PART_MAGNET, name: text::MAGNET, line: text::MAGNET_LINE,
                mount: Mount { sprite: MOUNT_FORK, colour: 0xff4a5c, places: &[[2, 4]] },
            },
        },
        Fireworks "fireworks" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Bounce, Part::Split]),
            demo: DemoScript { action: DemoAction::Fire, map: ".e.e.e./......./@....../......./.e.e.e." },
            look: Look {
                icon: PART_FIREWORKS, name: evolutions::FIREWORKS, line: evolutions::FIREWORKS_LINE,
                mount: Mount { sprite: MOUNT_FIREWORKS, colour: 0xffffff, places: &[[0, 0]] },
            },
        },
        Phalanx "phalanx" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Trident, Part::Pierce]),
            demo: DemoScript { action: DemoAction::Fire, map: "....e.e/.....e./@...e.e/.....e./....e.e" },
            look: Look {
                icon: PART_PHALANX, name: evolutions::PHALANX, line: evolutions::PHALANX_LINE,
                mount: Mount { sprite: MOUNT_PHALANX, colour: 0xffffff, places: &[[5, 0]] },
            },
        },
        Volcano "volcano" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Drill, Part::Burst]),
            demo: DemoScript { action: DemoAction::Fire, map: "...e.../.....e./@..e.../.....e./...e..." },
            look: Look {
                icon: PART_VOLCANO, name: evolutions::VOLCANO, line: evolutions::VOLCANO_LINE,
                mount: Mount { sprite: MOUNT_VOLCANO, colour: 0xffffff, places: &[[-5, 0]] },
            },
        },
        Earthquake "earthquake" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Hammer, Part::Tail]),
            demo: DemoScript { action: DemoAction::Fire, map: "..BeB../.e...B./.B.@..e/.e...B./..BeB.." },
            look: Look {
                icon: PART_EARTHQUAKE, name: evolutions::EARTHQUAKE, line: evolutions::EARTHQUAKE_LINE,
                mount: Mount { sprite: MOUNT_EARTHQUAKE, colour: 0xffffff, places: &[[-7, 0]] },
            },
        },
        Thunderstorm "thunderstorm" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Pierce, Part::Lightning]),
            demo: DemoScript { action: DemoAction::Fire, map: "....e.e/......./@.e..../.e...../....e.e" },
            look: Look {
                icon: PART_THUNDERSTORM, name: evolutions::THUNDERSTORM, line: evolutions::THUNDERSTORM_LINE,
                mount: Mount { sprite: MOUNT_THUNDERSTORM, colour: 0xffffff, places: &[[-5, 0]] },
            },
        },
        Scrap "scrap" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Welder, Part::Magnet]),
            demo: DemoScript { action: DemoAction::Drive, map: "....e../......e/@....../......./..e..e." },
            look: Look {
                icon: PART_SCRAP, name: evolutions::SCRAP, line: evolutions::SCRAP_LINE,
                mount: Mount { sprite: MOUNT_SCRAP, colour: 0xffffff, places: &[[-5, 0]] },
            },
        },
        Wave "wave" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Snorkel, Part::Frost]),
            demo: DemoScript { action: DemoAction::Fire, map: "..#..e./..#.e../@.#...e/..#.e../..#..e." },
            look: Look {
                icon: PART_WAVE, name: evolutions::WAVE, line: evolutions::WAVE_LINE,
                mount: Mount { sprite: MOUNT_WAVE, colour: 0xffffff, places: &[[-6, 0]] },
            },
        },
        Sunbeam "sunbeam" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Rail, Part::Fuse]),
            demo: DemoScript { action: DemoAction::Fire, map: "......./..#...e/@.#e.e./..#.e../......." },
            look: Look {
                icon: PART_SUNBEAM, name: evolutions::SUNBEAM, line: evolutions::SUNBEAM_LINE,
                mount: Mount { sprite: MOUNT_SUNBEAM, colour: 0xffffff, places: &[[6, 0]] },
            },
        },
        Jack "jack" => PartDesign {
            worth: 4,
            suits_elites: false,
            evolves_from: Some([Part::Minelayer, Part::Decoy]),
            demo: DemoScript { action: DemoAction::Fire, map: "..e..e./......./@...#../......./.e..e.." },
            look: Look {
                icon: PART_JACK, name: evolutions::JACK, line: evolutions::JACK_LINE,
                mount: Mount { sprite: MOUNT_JACK, colour: 0xffffff, places: &[[-6, 0]] },
            },
        },
    }
}

impl Part {
    pub const fn is_evolution(self) -> bool {
        self.row().evolves_from.is_some()
    }
}
