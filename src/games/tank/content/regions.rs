use super::{BossKind, Kind};
use crate::gfx::Sprite;
use crate::gfx::sprites::tank::*;
use crate::text::{Text, tank as text};
use crate::ui::theme::rgb;
use egui::Color32;

pub struct Region {
    pub boss: Kind,
    pub expedition_bosses: [Kind; 2],
    pub large_boss: BossKind,
    pub look: TileSet,
}

pub struct TileSet {
    pub name: Text,
    pub ground: Sprite,
    pub water: Sprite,
    pub bank: Sprite,
    pub mud: Sprite,
    pub mud_edge: Sprite,
    pub brick: Sprite,
    /// The side of the raised field, and the things that stand on the lower ground around it.
    pub cliff: Sprite,
    pub scenery: Sprite,
    /// The tint that sets the lower ground back from the field.
    pub shade: Color32,
    /// The region's water is molten, and lights the floor as its vents and furnaces do.
    pub is_lit_by_fire: bool,
    pub minimap: MinimapColours,
}

pub struct MinimapColours {
    pub ground: u32,
    pub mud: u32,
    pub water: u32,
}

crate::sim::table! {
    /// Links name a region by its place here, so a new one goes last.
    #[derive(Default)]
    pub enum Tiles: Region {
        #[default]
        Meadow "meadow" => Region { boss: Kind::Ram, expedition_bosses: [Kind::Ram, Kind::Hedgehog],
            large_boss: BossKind::Train, look: TileSet {
            name: text::MEADOW, ground: MEADOW_GROUND, water: MEADOW_WATER, bank: MEADOW_BANK,
            mud: MEADOW_MUD, mud_edge: MEADOW_MUD_EDGE, brick: BRICK,
            cliff: MEADOW_CLIFF, scenery: MEADOW_SCENERY, shade: rgb(0x9cb4b8), is_lit_by_fire: false,
            minimap: MinimapColours { ground: 0x74c452, mud: 0x94603a, water: 0x3b9de8 },
        } },
        Dunes "dunes" => Region { boss: Kind::Windmill, expedition_bosses: [Kind::Windmill, Kind::Pinball],
            large_boss: BossKind::Fortress, look: TileSet {
            name: text::DUNES, ground: DUNES_GROUND, water: DUNES_WATER, bank: DUNES_BANK,
            mud: DUNES_MUD, mud_edge: DUNES_MUD_EDGE, brick: BRICK,
            cliff: DUNES_CLIFF, scenery: DUNES_SCENERY, shade: rgb(0xdcb4a0), is_lit_by_fire: false,
            minimap: MinimapColours { ground: 0xf2cd7c, mud: 0x9a6f4a, water: 0x2fb8a0 },
        } },
        Snow "snow" => Region { boss: Kind::Hailstorm, expedition_bosses: [Kind::Hailstorm, Kind::Glacier],
            large_boss: BossKind::Ship, look: TileSet {
            name: text::SNOW, ground: SNOW_GROUND, water: SNOW_WATER, bank: SNOW_BANK,
            mud: SNOW_MUD, mud_edge: SNOW_MUD_EDGE, brick: SNOW_BRICK,
            cliff: SNOW_CLIFF, scenery: SNOW_SCENERY, shade: rgb(0xacb8dc), is_lit_by_fire: false,
            minimap: MinimapColours { ground: 0xe0eafa, mud: 0x8188ad, water: 0x1f3f78 },
        } },
        Foundry "foundry" => Region { boss: Kind::Warlord, expedition_bosses: [Kind::Warlord, Kind::Phantom],
            large_boss: BossKind::Colossus, look: TileSet {
            name: text::FOUNDRY, ground: FOUNDRY_GROUND, water: FOUNDRY_WATER, bank: FOUNDRY_BANK,
            mud: FOUNDRY_MUD, mud_edge: FOUNDRY_MUD_EDGE, brick: BRICK,
            cliff: FOUNDRY_CLIFF, scenery: FOUNDRY_SCENERY, shade: rgb(0x887890), is_lit_by_fire: true,
            minimap: MinimapColours { ground: 0x9b8b8c, mud: 0x2a2340, water: 0xffbe38 },
        } },
    }
}
