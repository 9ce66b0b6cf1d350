use super::{Figure, TILE_PIXELS};
use crate::games::tank::rules::Terrain;
use crate::games::tank::rules::tuning::BRICK_HITS;
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Canvas, Sprite};
use crate::sim::{Cell, Direction};
use egui::{Color32, Pos2, pos2, vec2};

const WALL_HEIGHT: f32 = 3.0;
const SHADOW: Color32 = Color32::from_rgba_premultiplied(6, 5, 12, 84);
const GRASS_TILES: usize = 4;
const RIPPLE_TICKS: u32 = 14;

pub struct Map<'a> {
    pub size: Cell,
    pub at: &'a dyn Fn(Cell) -> Terrain,
}

impl Map<'_> {
    pub fn draw_ground(&self, canvas: &mut Canvas<'_>, ticks: u32) {
        for y in (0..self.size.y).step_by(GRASS_TILES) {
            for x in (0..self.size.x).step_by(GRASS_TILES) {
                canvas.put(sprites::GRASS.frame(variety(Cell::new(x, y))), corner(Cell::new(x, y)));
            }
        }
        for y in 0..self.size.y {
            for x in 0..self.size.x {
                self.draw_tile(canvas, Cell::new(x, y), ticks);
            }
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas<'_>, tile: Cell, ticks: u32) {
        let terrain = (self.at)(tile);
        let (surface, edges): (Sprite, Sprite) = match terrain {
            Terrain::Water => (sprites::WATER.frame(variety(tile) % 8 + ticks / RIPPLE_TICKS), sprites::BANK),
            Terrain::Mud => (sprites::MUD.frame(variety(tile)), sprites::MUD_EDGE),
            _ => return,
        };
        canvas.put(surface, corner(tile));
        for side in [Direction::Down, Direction::Right, Direction::Left, Direction::Up] {
            let neighbour = (self.at)(tile.moved(side, 1));
            if neighbour != terrain
                && (neighbour == Terrain::Open || terrain == Terrain::Water)
                && self.holds(tile.moved(side, 1))
            {
                canvas.put(edges.frame(side as u32), corner(tile));
            }
        }
    }

    /// Row by row from the top, so that what stands nearer hides what stands behind it.
    pub fn draw_walls_and_tanks(&self, canvas: &mut Canvas<'_>, figures: &[Figure], ticks: u32) {
        figures.iter().for_each(|figure| figure.draw_shadow(canvas, SHADOW));
        for y in 0..self.size.y {
            for x in 0..self.size.x {
                self.draw_wall(canvas, Cell::new(x, y));
            }
            let in_this_row = figures.iter().filter(|figure| (figure.centre.y / TILE_PIXELS) as i32 == y);
            in_this_row.for_each(|figure| figure.draw(canvas, ticks));
        }
    }

    fn draw_wall(&self, canvas: &mut Canvas<'_>, tile: Cell) {
        let sprite = match (self.at)(tile) {
            Terrain::Solid => sprites::STEEL,
            Terrain::Brick { hits_left } => {
                sprites::BRICK.frame(u32::from(BRICK_HITS - hits_left) * 2 + variety(tile) % 2)
            }
            _ => return,
        };
        if !(self.at)(tile.moved(Direction::Right, 1)).is_wall() {
            canvas.fill(corner(tile) + vec2(TILE_PIXELS, 0.0), vec2(2.0, TILE_PIXELS), SHADOW);
        }
        if !(self.at)(tile.moved(Direction::Down, 1)).is_wall() {
            canvas.fill(corner(tile) + vec2(2.0, TILE_PIXELS), vec2(TILE_PIXELS, 2.0), SHADOW);
        }
        canvas.put(sprite, corner(tile) - vec2(0.0, WALL_HEIGHT));
    }

    fn holds(&self, tile: Cell) -> bool {
        (0..self.size.x).contains(&tile.x) && (0..self.size.y).contains(&tile.y)
    }
}

const fn corner(tile: Cell) -> Pos2 {
    pos2(tile.x as f32 * TILE_PIXELS, tile.y as f32 * TILE_PIXELS)
}

const fn variety(tile: Cell) -> u32 {
    let mixed = ((tile.x * 73 + tile.y * 1291) as u32).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}
