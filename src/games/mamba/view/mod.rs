//! Classic's picture, in the style of an old phone's LCD, and the measures and effects that Burrows shares.

mod lcd;
mod pit;
pub mod posters;

use super::rules::tuning::SIZE;
use crate::gfx::sprites::effects;
use crate::gfx::{Effects, Particle, Scatter};
use crate::sim::{Cell, Direction};
use crate::ui::theme::rgb;
use egui::{Color32, Pos2, Vec2, pos2};
pub use pit::View;

pub const CELL: f32 = 10.0;
pub const BEZEL: f32 = 5.0;
pub const FIELD_SIZE: Vec2 = Vec2::splat(SIZE as f32 * CELL + 2.0 * BEZEL);
const JEWELS: [Color32; 7] = [
    rgb(0xff4a5c),
    rgb(0xff9433),
    rgb(0xffe04a),
    rgb(0x3fdc7a),
    rgb(0x3fb8ff),
    rgb(0x7a6cff),
    rgb(0xf06ae0),
];

pub const RED: Color32 = JEWELS[0];
const GREEN: Color32 = JEWELS[3];

/// The ground is tiled with square patches of this many cells a side.
const CELLS_PER_PATCH: usize = 5;
const BITE_SHAKE: f32 = 4.0;

pub const fn jewel_colour(number: u32) -> Color32 {
    JEWELS[number as usize % JEWELS.len()]
}

pub fn centre(cell: Cell) -> Pos2 {
    pos2(cell.x as f32 + 0.5, cell.y as f32 + 0.5) * CELL + Vec2::splat(BEZEL)
}

pub fn patch_corners() -> impl Iterator<Item = Pos2> {
    let steps = || (0..SIZE).step_by(CELLS_PER_PATCH);
    steps()
        .flat_map(move |y| steps().map(move |x| centre(Cell::new(x, y)) - Vec2::splat(CELL / 2.0)))
}

/// The way that one cell of a snake points. The head points the same way as the neck.
pub fn heading_at(body: &[Cell], index: usize) -> Direction {
    let index = index.max(1);
    match body.get(index) {
        Some(cell) => cell.offset_to(body[index - 1]).heading(),
        None => Direction::Up,
    }
}

pub fn burst(effects: &mut Effects, cell: Cell, tint: Color32) {
    effects.ring(centre(cell), tint);
    effects.air_particles.scatter(
        Particle {
            tint,
            ..Particle::new(effects::TRAIL, centre(cell), 28.0)
        },
        Scatter {
            count: 12,
            speed: 2.0,
            max_delay: 0.0,
        },
    );
}

pub fn show_bite(effects: &mut Effects, cell: Cell) {
    burst(effects, cell, RED);
    effects.shake.kick(BITE_SHAKE);
}
