//! A large boss, with its guns, its hatches and the warnings of its attacks.

use super::ordnance::{self, HOSTILE};
use super::terrain::SHADOW;
use super::{FIELD_SIZE, TILE_PIXELS, pixels};
use crate::games::tank::rules::boss::{Area, Port, Step};
use crate::games::tank::rules::tuning::{BOSS_AIM_TICKS, BOSS_ENTRANCE_TICKS};
use crate::games::tank::rules::{Boss, Field};
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Canvas, unit_vector};
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

const PORT_HEIGHT: Vec2 = vec2(0.0, -3.0);
const SHADOW_OFFSET: Vec2 = vec2(5.0, 3.0);
const WRECK_TINT: Color32 = rgb(0x6c6680);
const HEALTH_SEGMENT: Vec2 = vec2(6.0, 4.0);
const POINTERS: u32 = 3;

pub fn rect_of(area: Area) -> Rect {
    Rect::from_min_max(pixels(area.min), pixels(area.max))
}

/// How far from its place in the rules the boss is drawn: between two ticks, or on its way in.
fn drawing_offset(boss: &Boss, lag: f32) -> Vec2 {
    if boss.has_entered {
        return -pixels(boss.motion).to_vec2() * lag;
    }
    let share_left = (boss.rest_ticks as f32 + lag) / BOSS_ENTRANCE_TICKS as f32;
    let from = boss.kind.row().look.enters_from;
    vec2(from.x as f32, from.y as f32) * TILE_PIXELS * share_left * share_left
}

pub fn draw_on_the_ground(canvas: &mut Canvas<'_>, boss: &Boss, ticks: u32) {
    if boss.kind.row().look.runs_on_rails {
        let top = rect_of(boss.hull()).top();
        for x in (0..FIELD_SIZE.x as u32).step_by(TILE_PIXELS as usize) {
            canvas.put(sprites::RAILS, pos2(x as f32, top));
        }
    }
    if let Some(path) = boss.charge_path().map(rect_of) {
        let tint = Color32::WHITE.gamma_multiply(ordnance::warning_opacity(canvas, ticks));
        for y in 0..(path.height() / TILE_PIXELS) as u32 {
            for x in 0..(path.width() / TILE_PIXELS) as u32 {
                let corner = path.min + vec2(x as f32, y as f32) * TILE_PIXELS;
                canvas.tinted(sprites::HAZARD, corner, tint);
            }
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, boss: &Boss, lag: f32, ticks: u32) {
    let offset = drawing_offset(boss, lag);
    let footprint = rect_of(boss.hull()).translate(offset);
    let hull = boss.kind.row().look.hull.frame(boss.phase() as u32);
    let corner = footprint.center_bottom() - vec2(hull.size().x / 2.0, hull.size().y - 1.0);
    canvas.tinted(
        hull,
        corner + SHADOW_OFFSET,
        Color32::from_black_alpha(SHADOW.a()),
    );
    if boss.health == 0 {
        canvas.tinted(hull, corner, WRECK_TINT);
        return;
    }
    canvas.put(hull, corner);
    let place_of = |port: Port| {
        pixels(boss.place_of(port)) + offset + PORT_HEIGHT - unit_vector(port.facing) * 3.0
    };
    for &step in boss.kind.row().phases[boss.phase()] {
        if let Step::Open(hatch, _) = step {
            canvas.centred(sprites::HATCH.frame(0), place_of(hatch), Color32::WHITE);
        }
    }
    for gun in guns_of(boss) {
        let tint = if boss.aiming_guns().contains(&gun) {
            HOSTILE
        } else {
            Color32::WHITE
        };
        canvas.centred(
            sprites::BOSS_GUN.frame(gun.facing as u32),
            place_of(gun),
            tint,
        );
    }
    if let Some(hatch) = boss.open_hatch() {
        canvas.centred(
            sprites::HATCH.frame(1 + ticks / 15 % 2),
            place_of(hatch),
            Color32::WHITE,
        );
        draw_pointers(canvas, place_of(hatch), hatch, ticks);
    }
    draw_health(
        canvas,
        boss,
        pos2(footprint.center().x, corner.y - HEALTH_SEGMENT.y),
    );
}

fn guns_of(boss: &Boss) -> Vec<Port> {
    let mut all = Vec::new();
    for step in boss.kind.row().phases[boss.phase()] {
        if let Step::Fire(guns) | Step::Open(_, guns) = step {
            for gun in *guns {
                if !all.contains(gun) {
                    all.push(*gun);
                }
            }
        }
    }
    all
}

/// Arrows along the lane from which the open hatch can be hit.
fn draw_pointers(canvas: &mut Canvas<'_>, place: Pos2, hatch: Port, ticks: u32) {
    let drift = if canvas.is_motion_reduced() {
        0.0
    } else {
        (ticks % 30) as f32 / 30.0
    };
    for pointer in 0..POINTERS {
        let distance = 14.0 + 10.0 * (pointer as f32 + 1.0 - drift);
        let sprite = sprites::POINTER.frame(hatch.facing.opposite() as u32);
        canvas.centred(
            sprite,
            place + unit_vector(hatch.facing) * distance,
            theme::MINT,
        );
    }
}

fn draw_health(canvas: &mut Canvas<'_>, boss: &Boss, centre: Pos2) {
    let step = HEALTH_SEGMENT.x + 1.0;
    let bar = Rect::from_center_size(
        centre,
        vec2(step * boss.max_health as f32 - 1.0, HEALTH_SEGMENT.y),
    );
    canvas.fill(bar.expand(1.0).min, bar.expand(1.0).size(), theme::INK);
    for segment in 0..boss.max_health {
        let colour = if segment < boss.health {
            HOSTILE
        } else {
            theme::DIMMED
        };
        canvas.fill(
            bar.min + vec2(step * segment as f32, 0.0),
            HEALTH_SEGMENT,
            colour,
        );
    }
}

pub fn draw_aim(canvas: &mut Canvas<'_>, boss: &Boss, field: &Field) {
    let ticks = BOSS_AIM_TICKS.saturating_sub(boss.reload);
    for &gun in boss.aiming_guns() {
        ordnance::draw_line_of_fire(canvas, boss.block_behind(gun), gun.facing, field, ticks);
    }
}
