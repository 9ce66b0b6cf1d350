use crate::games::defense::rules::map;
use crate::games::defense::rules::tuning::{COLUMNS, ROWS, TILE};
use crate::sim::{Cell, Direction, Point};
use egui::{Pos2, Vec2, vec2};

pub const TILE_PIXELS: f32 = 16.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Board {
    pub is_turned: bool,
}

impl Board {
    pub fn oriented(self, on_the_map: Vec2) -> Vec2 {
        if self.is_turned { on_the_map.yx() } else { on_the_map }
    }

    pub fn size(self) -> Vec2 {
        self.oriented(vec2(COLUMNS as f32, ROWS as f32) * TILE_PIXELS)
    }

    pub fn pixels(self, point: Point) -> Pos2 {
        self.oriented(vec2(point.x as f32, point.y as f32) * (TILE_PIXELS / TILE as f32)).to_pos2()
    }

    pub fn centre(self, cell: Cell) -> Pos2 {
        self.pixels(map::centre(cell))
    }

    pub fn cell_at(self, share: Vec2) -> Cell {
        let share = self.oriented(share);
        Cell::new(
            ((share.x * COLUMNS as f32) as i32).clamp(0, COLUMNS - 1),
            ((share.y * ROWS as f32) as i32).clamp(0, ROWS - 1),
        )
    }

    /// Also the other way round, since the turn is its own inverse.
    pub const fn on_the_map(self, on_the_screen: Direction) -> Direction {
        if self.is_turned { Direction::ALL[3 - on_the_screen as usize] } else { on_the_screen }
    }
}
