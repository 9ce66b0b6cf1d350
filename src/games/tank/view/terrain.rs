//! The field's ground and walls.

use super::scenery::{FIRELIGHT, draw_light};
use super::{Figure, TILE_PIXELS};
use crate::games::tank::content::TileSet;
use crate::games::tank::rules::stage::Tiles;
use crate::games::tank::rules::tuning::{BRICK_HITS, SIZE};
use crate::games::tank::rules::{Field, Terrain};
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Canvas, Sprite, tile_hash};
use crate::sim::{Cell, Direction};
use crate::ui::theme;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use std::ops::Range;

pub const SHADOW: Color32 = Color32::from_rgba_premultiplied(8, 6, 26, 84);
/// The side of one ground sprite, in tiles.
pub const GROUND_TILES: i32 = 4;
const WALL_HEIGHT: f32 = 5.0;
const WALL_SHADOW_OFFSET: Vec2 = vec2(4.0, 3.0);
const BRICK_STATES: u8 = 3;
const BRICK_VARIANTS: u32 = 2;
const RIPPLE_TICKS: u32 = 14;
/// A wall, its shadow or a light this many tiles out of view can still reach into it.
const OVERHANG_TILES: i32 = 3;
/// The frame of a fire-lit region's ground that has a vent, and where in it the vent is.
const VENT_FRAME: u32 = 1;
const VENT_CENTRE: Vec2 = vec2(7.5, 23.5);

pub struct Map<'a> {
    pub set: &'static TileSet,
    pub size: Cell,
    pub tiles: &'a [Terrain],
}

/// The part of a map that is worth drawing.
struct TileRange {
    columns: Range<i32>,
    rows: Range<i32>,
}

impl<'a> Map<'a> {
    pub fn of(field: &'a Field, tiles: Tiles) -> Self {
        Self {
            set: &tiles.row().look,
            size: Cell::new(SIZE, SIZE),
            tiles: field.tiles(),
        }
    }

    pub fn draw_ground(&self, canvas: &mut Canvas<'_>, ticks: u32) {
        let TileRange { columns, rows } = self.visible_tiles(canvas);
        let mut lights = Vec::new();
        for y in (0..self.size.y).step_by(GROUND_TILES as usize) {
            for x in (0..self.size.x).step_by(GROUND_TILES as usize) {
                let tile = Cell::new(x, y);
                let sprite = self.set.ground.frame(tile_hash(tile));
                canvas.put(sprite, corner(tile));
                if self.set.is_lit_by_fire && sprite == self.set.ground.frame(VENT_FRAME) {
                    lights.push(corner(tile) + VENT_CENTRE);
                }
            }
        }
        for y in rows {
            for x in columns.clone() {
                let tile = Cell::new(x, y);
                self.draw_surface(canvas, tile, ticks);
                if self.set.is_lit_by_fire && self.is_glowing_shore(tile) {
                    lights.push(corner(tile) + Vec2::splat(TILE_PIXELS / 2.0));
                }
            }
        }
        for centre in lights {
            draw_light(canvas, centre, FIRELIGHT);
        }
    }

    fn draw_surface(&self, canvas: &mut Canvas<'_>, tile: Cell, ticks: u32) {
        match self.at(tile) {
            Some(Terrain::Water) => {
                let ripple = tile_hash(tile) + ticks / RIPPLE_TICKS;
                self.draw_patch(canvas, tile, self.set.water.frame(ripple), self.set.bank);
            }
            Some(Terrain::Mud) => {
                let mud = self.set.mud.frame(tile_hash(tile));
                self.draw_patch(canvas, tile, mud, self.set.mud_edge);
            }
            Some(Terrain::Ice) => {
                let ice = sprites::ICE.frame(tile_hash(tile));
                self.draw_patch(canvas, tile, ice, sprites::ICE_EDGE);
            }
            Some(Terrain::Trees) => {
                let tree = sprites::TREE.frame(tile_hash(tile));
                canvas.put(tree, corner(tile) - Vec2::splat(1.0));
            }
            _ => {}
        }
    }

    /// Draws one tile of water, mud or ice, with an edge on each side where that ends.
    fn draw_patch(&self, canvas: &mut Canvas<'_>, tile: Cell, surface: Sprite, edges: Sprite) {
        canvas.put(surface, corner(tile));
        let own = self.at(tile);
        for side in [
            Direction::Down,
            Direction::Right,
            Direction::Left,
            Direction::Up,
        ] {
            let neighbour = self.at(tile.moved(side, 1));
            let is_bank = own == Some(Terrain::Water) && neighbour.is_some() && neighbour != own;
            if is_bank || neighbour == Some(Terrain::Open) {
                canvas.put(edges.frame(side as u32), corner(tile));
            }
        }
    }

    /// Only every other tile of a shore gives light, so that the pools of it do not add up to white.
    fn is_glowing_shore(&self, tile: Cell) -> bool {
        let is_open = |side: &Direction| self.at(tile.moved(*side, 1)) == Some(Terrain::Open);
        (tile.x + tile.y) % 2 == 0
            && self.at(tile) == Some(Terrain::Water)
            && Direction::ALL.iter().any(is_open)
    }

    /// Tanks are drawn over the walls, even those in front of them, so that no threat is half hidden.
    pub fn draw_walls_and_tanks(&self, canvas: &mut Canvas<'_>, figures: &[Figure], ticks: u32) {
        let TileRange { columns, rows } = self.visible_tiles(canvas);
        for figure in figures {
            figure.draw_shadow(canvas);
        }
        self.draw_wall_shadows_and_outlines(canvas, rows.clone());
        for y in rows {
            for x in columns.clone() {
                self.draw_wall(canvas, Cell::new(x, y));
            }
        }
        for figure in figures {
            figure.draw(canvas, ticks);
        }
    }

    /// Each unbroken row of walls gets one shadow, and one dark rectangle whose rim stays in sight as its outline.
    fn draw_wall_shadows_and_outlines(&self, canvas: &mut Canvas<'_>, rows: Range<i32>) {
        let mut outlines = Vec::new();
        for y in rows {
            let row = &self.tiles[(y * self.size.x) as usize..][..self.size.x as usize];
            let mut x = 0;
            for run in row.chunk_by(|left, right| left.is_wall() == right.is_wall()) {
                let top_left = corner(Cell::new(x, y));
                let size = vec2(run.len() as f32, 1.0) * TILE_PIXELS;
                x += run.len() as i32;
                if run[0].is_wall() {
                    canvas.fill(top_left + WALL_SHADOW_OFFSET, size, SHADOW);
                    let footprint = Rect::from_min_size(top_left, size);
                    outlines.push(footprint.with_min_y(top_left.y - WALL_HEIGHT).expand(1.0));
                }
            }
        }
        for outline in outlines {
            canvas.fill(outline.min, outline.size(), theme::INK);
        }
    }

    fn draw_wall(&self, canvas: &mut Canvas<'_>, tile: Cell) {
        let sprite = match self.at(tile) {
            Some(Terrain::Solid) => sprites::STEEL,
            Some(Terrain::Barrel) => sprites::BARREL,
            Some(Terrain::Brick { hits_left }) => {
                let state = BRICK_HITS.saturating_sub(hits_left) * BRICK_STATES / BRICK_HITS;
                let variant = tile_hash(tile) % BRICK_VARIANTS;
                self.set
                    .brick
                    .frame(u32::from(state) * BRICK_VARIANTS + variant)
            }
            _ => return,
        };
        canvas.put(
            sprite,
            corner(tile) + vec2(0.0, TILE_PIXELS - sprite.size().y),
        );
    }

    fn visible_tiles(&self, canvas: &Canvas<'_>) -> TileRange {
        let visible = (canvas.visible() / TILE_PIXELS).expand(OVERHANG_TILES as f32);
        TileRange {
            columns: (visible.left() as i32).max(0)..(visible.right() as i32).min(self.size.x),
            rows: (visible.top() as i32).max(0)..(visible.bottom() as i32).min(self.size.y),
        }
    }

    #[inline(always)]
    pub fn at(&self, tile: Cell) -> Option<Terrain> {
        if tile.x < 0 || tile.x >= self.size.x || tile.y < 0 {
            return None;
        }
        self.tiles
            .get((tile.y * self.size.x + tile.x) as usize)
            .copied()
    }
}

pub const fn corner(tile: Cell) -> Pos2 {
    pos2(tile.x as f32 * TILE_PIXELS, tile.y as f32 * TILE_PIXELS)
}
