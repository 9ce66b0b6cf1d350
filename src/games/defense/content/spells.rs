use crate::gfx::Sprite;
use crate::gfx::sprites::defense as sprites;
use crate::text::{Text, siege as text};

pub struct SpellDesign {
    /// In tenths of a tile.
    pub radius: i32,
    pub cooldown_seconds: u32,
    pub reaches_the_air: bool,
    pub look: (Sprite, Text, Text),
}

crate::sim::table! {
    pub enum Spell: SpellDesign {
        Meteor "meteor" => SpellDesign { radius: 14, cooldown_seconds: 35, reaches_the_air: false, look: (sprites::METEOR, text::METEOR, text::METEOR_HELP) },
        Gale "gale" => SpellDesign { radius: 18, cooldown_seconds: 25, reaches_the_air: true, look: (sprites::GALE, text::GALE, text::GALE_HELP) },
    }
}
