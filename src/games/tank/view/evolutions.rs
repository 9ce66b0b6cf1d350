//! What evolutions keep on the field: the tidal wave, and the ring of scrap.

use super::pixels;
use crate::games::tank::rules::tuning::{SCRAP_PIECES, WAVE_REACH, WAVE_SPEED};
use crate::games::tank::rules::{Battle, Wave};
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Canvas, unit_vector};
use egui::{Color32, Pos2, Vec2};
use std::f32::consts::TAU;

const WAVE_FADING_TICKS: f32 = 10.0;
const ORBIT_TICKS: u32 = 70;
const ORBIT_RADIUS: f32 = 19.0;

pub fn draw(canvas: &mut Canvas<'_>, battle: &Battle, lag: f32, ticks: u32) {
    if let Some(wave) = &battle.wave {
        draw_wave(canvas, wave, lag);
    }
    for player in battle
        .players
        .iter()
        .filter(|player| player.tank.is_alive())
    {
        let centre = pixels(player.tank.position) - pixels(player.tank.motion).to_vec2() * lag;
        draw_scrap(canvas, centre, player.scrap_in_orbit(), ticks);
    }
}

fn draw_wave(canvas: &mut Canvas<'_>, wave: &Wave, lag: f32) {
    let crest = sprites::WAVE_CREST.frame(wave.direction as u32);
    let sideways = wave.direction.clockwise();
    let middle = wave
        .position
        .moved(wave.direction, (-WAVE_SPEED as f32 * lag) as i32);
    let end = pixels(middle.moved(sideways, -WAVE_REACH));
    let pieces = 2.0 * end.distance(pixels(middle)) / crest.size().x;
    let tint = Color32::WHITE.gamma_multiply((wave.ticks_left as f32 / WAVE_FADING_TICKS).min(1.0));
    for piece in 0..pieces.round() as u32 {
        let along = crest.size().x * (piece as f32 + 0.5);
        canvas.centred(crest, end + unit_vector(sideways) * along, tint);
    }
}

fn draw_scrap(canvas: &mut Canvas<'_>, centre: Pos2, pieces: u32, ticks: u32) {
    for piece in 0..pieces {
        let turn =
            (ticks % ORBIT_TICKS) as f32 / ORBIT_TICKS as f32 + piece as f32 / SCRAP_PIECES as f32;
        let place = centre + Vec2::angled(-turn * TAU) * ORBIT_RADIUS;
        canvas.centred(sprites::SCRAP_PIECE.frame(ticks / 6), place, Color32::WHITE);
    }
}
