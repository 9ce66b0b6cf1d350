//! The look of each page of burrows: four shades, as on an old handheld, and the patterns of its ground and walls.

use crate::games::mamba::burrows::content::BURROWS_PER_PAGE;
use crate::gfx::sprites::mamba as sprites;
use crate::gfx::{Canvas, Sprite};
use crate::ui::theme::rgb;
use egui::{Color32, Pos2};

pub struct Scenery {
    pub ink: Color32,
    pub wall: Color32,
    pub ground: Color32,
    pub light: Color32,
    pub ground_pattern: Sprite,
    pub wall_pattern: Sprite,
    pub is_night: bool,
}

static SCENERIES: [Scenery; 4] = [CELLAR, GARDEN, ATTIC, DEEP];

const CELLAR: Scenery = Scenery {
    ink: rgb(0x2e1620),
    wall: rgb(0xb5553a),
    ground: rgb(0xe6b070),
    light: rgb(0xfff0c4),
    ground_pattern: sprites::CELLAR_GROUND,
    wall_pattern: sprites::CELLAR_WALL,
    is_night: false,
};

const GARDEN: Scenery = Scenery {
    ink: rgb(0x0c2a26),
    wall: rgb(0x2f8a4a),
    ground: rgb(0x9fd060),
    light: rgb(0xf2fcc8),
    ground_pattern: sprites::GARDEN_GROUND,
    wall_pattern: sprites::GARDEN_WALL,
    is_night: false,
};

const ATTIC: Scenery = Scenery {
    ink: rgb(0x26143a),
    wall: rgb(0x80488c),
    ground: rgb(0xd4a6ae),
    light: rgb(0xffeadc),
    ground_pattern: sprites::ATTIC_GROUND,
    wall_pattern: sprites::ATTIC_WALL,
    is_night: false,
};

const DEEP: Scenery = Scenery {
    ink: rgb(0x070920),
    wall: rgb(0x3c6cb4),
    ground: rgb(0x1f2c66),
    light: rgb(0xc4f0ff),
    ground_pattern: sprites::DEEP_GROUND,
    wall_pattern: sprites::DEEP_WALL,
    is_night: true,
};

impl Scenery {
    pub fn of_level(level: u32) -> &'static Self {
        let page = level.saturating_sub(1) / BURROWS_PER_PAGE;
        &SCENERIES[(page as usize).min(SCENERIES.len() - 1)]
    }

    /// A terrain sprite has three frames, which are masks for the wall's shade, the ink and the light.
    pub const fn layers(&self, terrain: Sprite) -> [(Sprite, Color32); 3] {
        [
            (terrain.frame(0), self.wall),
            (terrain.frame(1), self.ink),
            (terrain.frame(2), self.light),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, terrain: Sprite, top_left: Pos2) {
        for (mask, shade) in self.layers(terrain) {
            canvas.tinted(mask, top_left, shade);
        }
    }

    pub fn shadow(&self) -> Color32 {
        self.ink.gamma_multiply(0.3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG's ratio, which depends on luminance alone and so holds in greyscale.
    fn contrast(first: Color32, second: Color32) -> f32 {
        let [first, second] = [first, second].map(|shade| {
            let linear = egui::Rgba::from(shade);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        (first / second).max(second / first)
    }

    #[test]
    fn in_every_palette_snakes_their_markings_and_walls_stand_out_without_colour() {
        for scenery in &SCENERIES {
            let snake_edge = if scenery.is_night {
                scenery.light
            } else {
                scenery.ink
            };
            assert!(contrast(snake_edge, scenery.ground) >= 4.5);
            assert!(contrast(scenery.light, scenery.ink) >= 7.0);
            assert!(contrast(scenery.wall, scenery.ground) >= 2.0);
        }
    }

    #[test]
    fn each_page_has_one_palette_of_its_own_and_night_meadow_is_at_night() {
        let ground = |level| Scenery::of_level(level).ground;
        for level in 2..=24 {
            assert_eq!(
                ground(level) != ground(level - 1),
                [7, 13, 19].contains(&level)
            );
        }
        assert!(Scenery::of_level(21).is_night);
    }
}
