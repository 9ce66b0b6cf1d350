use crate::gfx::Sprite;
use crate::gfx::sprites::defense as sprites;
use crate::text::{Text, siege as text};

pub struct RegionLook {
    pub name: Text,
    pub ground: Sprite,
    pub site: Sprite,
    pub road: Sprite,
    pub verge: Sprite,
    pub tree: Sprite,
    pub pool: Sprite,
}

crate::sim::table! {
    pub enum Region: RegionLook {
        Downs "downs" => RegionLook {
            name: text::DOWNS, ground: sprites::GRASS, site: sprites::SITE, road: sprites::ROAD,
            verge: sprites::VERGE, tree: sprites::TREE, pool: sprites::POND,
        },
        Dunes "dunes" => RegionLook {
            name: text::DUNES, ground: sprites::SAND, site: sprites::SAND_SITE, road: sprites::SAND_ROAD,
            verge: sprites::SAND_VERGE, tree: sprites::CACTUS, pool: sprites::POND,
        },
        Frost "frost" => RegionLook {
            name: text::FROST, ground: sprites::SNOW, site: sprites::SNOW_SITE, road: sprites::SNOW_ROAD,
            verge: sprites::SNOW_VERGE, tree: sprites::PINE, pool: sprites::FLOE,
        },
        Embers "embers" => RegionLook {
            name: text::EMBERS, ground: sprites::ASH, site: sprites::ASH_SITE, road: sprites::ASH_ROAD,
            verge: sprites::ASH_VERGE, tree: sprites::SNAG, pool: sprites::LAVA,
        },
    }
}
