//! Draws Classic's screen, mouse, snakes and gems.

use super::{BEZEL, CELL, FIELD_SIZE, RED, centre, heading_at, jewel_colour, patch_corners};
use crate::games::mamba::rules::tuning::SIZE;
use crate::gfx::Canvas;
use crate::gfx::sprites::{effects, mamba as sprites};
use crate::sim::{Cell, Direction};
use crate::ui::theme::rgb;
use egui::{Color32, Pos2, Vec2, pos2, vec2};

pub const INK: Color32 = rgb(0x1b2418);
pub const SHADOW: Color32 = Color32::from_black_alpha(50);
pub const SHADOW_OFFSET: Vec2 = Vec2::splat(1.5);
pub const GLASS_WIDTH: f32 = SIZE as f32 * CELL;
const BEZEL_COLOUR: Color32 = rgb(0x2b3326);
const BEZEL_SHADOW_WIDTH: f32 = 2.0;
const TICKS_PER_HISS: u32 = 50;
const HISSING_TICKS: u32 = 20;
const TICKS_PER_RING_FRAME: u32 = 15;
const TICKS_PER_GLEAM_FRAME: u32 = 20;

pub fn draw_screen(canvas: &mut Canvas<'_>) {
    canvas.fill(Pos2::ZERO, FIELD_SIZE, BEZEL_COLOUR);
    for corner in patch_corners() {
        canvas.put(sprites::GLASS, corner);
    }
    let along_top = vec2(GLASS_WIDTH, BEZEL_SHADOW_WIDTH);
    for shadow in [along_top, along_top.yx()] {
        canvas.fill(pos2(BEZEL, BEZEL), shadow, INK.gamma_multiply(0.25));
    }
}

pub fn draw_mouse(canvas: &mut Canvas<'_>, cell: Cell, facing: Direction, fur: Color32) {
    canvas.centred(effects::RING.frame(1), centre(cell), Color32::WHITE);
    canvas.centred(sprites::MOUSE.frame(facing as u32), centre(cell), fur);
}

pub fn draw_bitten_mouse(canvas: &mut Canvas<'_>, cell: Cell, facing: Direction) {
    canvas.centred(effects::RING.frame(1), centre(cell), RED);
    canvas.centred(
        sprites::MOUSE.frame(facing.opposite() as u32),
        centre(cell),
        RED,
    );
}

pub fn draw_snake(canvas: &mut Canvas<'_>, body: &[Cell], ticks: u32) {
    let is_hissing = ticks % TICKS_PER_HISS < HISSING_TICKS;
    let head = if is_hissing {
        sprites::HISSING_HEAD
    } else {
        sprites::HEAD
    };
    for (offset, tint) in [(SHADOW_OFFSET, SHADOW), (Vec2::ZERO, Color32::WHITE)] {
        for index in (1..body.len()).rev() {
            let heading = heading_at(body, index) as u32;
            let here = centre(body[index]) + offset;
            let ahead = centre(body[index - 1]) + offset;
            let is_tail = index == body.len() - 1;
            let sprite = if is_tail {
                sprites::TAIL.frame(heading)
            } else {
                sprites::SCALES
            };
            canvas.centred(sprites::JOINT, here.lerp(ahead, 0.5), tint);
            canvas.centred(sprite, here, tint);
            if index == 1 {
                canvas.centred(head.frame(heading), ahead, tint);
            }
        }
    }
}

pub fn draw_gem(canvas: &mut Canvas<'_>, cell: Cell, number: u32, ticks: u32) {
    let at = centre(cell);
    let colour = jewel_colour(number);
    let ring = effects::RING.frame(ticks / TICKS_PER_RING_FRAME);
    let gleam = sprites::GLEAM.frame(ticks / TICKS_PER_GLEAM_FRAME);
    canvas.centred(ring, at, colour.gamma_multiply(0.8));
    canvas.centred(sprites::GEM, at, colour);
    canvas.centred(gleam, at, Color32::WHITE);
}
