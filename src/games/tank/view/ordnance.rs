//! Shells, bombs, mines, crates, and the warnings that come before them.

use super::terrain::SHADOW;
use super::{GUN_HEIGHT, TILE_PIXELS, pixels};
use crate::games::tank::rules::tuning::{ARRIVAL_WARNING_TICKS, SHELL_SPEED, TILE};
use crate::games::tank::rules::versus::walls;
use crate::games::tank::rules::{
    Arrival, Battle, Bomb, Enemy, Field, Shell, Side, Weapon, grid, sight,
};
use crate::gfx::sprites::{effects, tank as sprites};
use crate::gfx::{Canvas, Sprite, unit_vector};
use crate::sim::{Cell, Direction, Point};
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Vec2, vec2};

pub const HOSTILE: Color32 = rgb(0xff5a6e);
const FRIENDLY: Color32 = rgb(0xfff0a0);
const SHELL_STEP: f32 = SHELL_SPEED as f32 / TILE as f32 * TILE_PIXELS;
const MAX_TRAIL_STEPS: u32 = 6;
const SIGHT_DOT_GAP: f32 = 6.0;
const SHELL_SCALE: f32 = 1.25;
const SHELL_SHADOW: Vec2 = vec2(4.0, 3.0);
const BLINKING_TICKS: u32 = 150;
const BOMB_ARC: f32 = 44.0;

pub fn draw_shell(canvas: &mut Canvas<'_>, shell: &Shell, is_a_rivals: bool, lag: f32) {
    let head = pixels(shell.position)
        - unit_vector(shell.direction) * SHELL_STEP * lag * shell.steps_per_tick() as f32;
    let side = if is_a_rivals {
        Side::Enemy
    } else {
        shell.owner
    };
    draw_shot(
        canvas,
        head,
        shell.direction,
        side,
        shell.special,
        shell.age,
    );
}

pub fn draw_shot(
    canvas: &mut Canvas<'_>,
    head: Pos2,
    direction: Direction,
    owner: Side,
    special: bool,
    age: u32,
) {
    let (sprite, trail) = match (owner, special) {
        (Side::Player, false) => (sprites::SHELL.frame(direction as u32), FRIENDLY),
        (Side::Player, true) => (sprites::SPECIAL_SHELL.frame(direction as u32), theme::GOLD),
        (Side::Enemy, false) => (sprites::HOSTILE_SHELL.frame(age / 4), HOSTILE),
        (Side::Enemy, true) => (sprites::HOSTILE_SPECIAL_SHELL.frame(age / 4), theme::GOLD),
    };
    for step in (1..=age.min(MAX_TRAIL_STEPS)).rev() {
        let faded = step as f32 / (MAX_TRAIL_STEPS + 1) as f32;
        let place = head + GUN_HEIGHT - unit_vector(direction) * (1.0 + SHELL_STEP * step as f32);
        canvas.centred(
            effects::TRAIL.frame_at(faded),
            place,
            trail.gamma_multiply(1.0 - 0.7 * faded),
        );
    }
    canvas.fill(head + vec2(-1.0, 2.0), SHELL_SHADOW, SHADOW);
    canvas.scaled(sprite, head + GUN_HEIGHT, SHELL_SCALE, Color32::WHITE);
}

pub fn draw_aim(canvas: &mut Canvas<'_>, enemy: &Enemy, field: &Field) {
    let Some(ticks) = enemy.aiming_ticks() else {
        return;
    };
    let fires_four_ways = enemy.tank.kind.row().weapon == Weapon::FourWays;
    for facing in Direction::ALL {
        if fires_four_ways || facing == enemy.tank.facing {
            draw_line_of_fire(canvas, enemy.tank.position, facing, field, ticks);
        }
    }
}

pub fn draw_line_of_fire(
    canvas: &mut Canvas<'_>,
    gunner: Point,
    facing: Direction,
    field: &Field,
    ticks: u32,
) {
    let muzzle =
        pixels(grid::onto_lane(gunner, facing)) + unit_vector(facing) * TILE_PIXELS + GUN_HEIGHT;
    let reach = sight::reach(field, grid::nearest_spot(gunner), facing) as f32 * TILE_PIXELS;
    let dots = (reach / SIGHT_DOT_GAP) as u32;
    for dot in 1..=dots {
        canvas.centred(
            sprites::SIGHT_DOT,
            muzzle + unit_vector(facing) * SIGHT_DOT_GAP * dot as f32,
            Color32::WHITE,
        );
    }
    canvas.centred(
        sprites::GLINT.frame_at(ticks as f32 / 24.0),
        muzzle,
        Color32::WHITE,
    );
}

pub fn draw_arrival(canvas: &mut Canvas<'_>, arrival: &Arrival) {
    let progress = 1.0 - arrival.ticks_left as f32 / ARRIVAL_WARNING_TICKS as f32;
    canvas.centred(
        sprites::WARNING.frame_at(progress),
        pixels(grid::spot_centre(arrival.spot)),
        arrival.behaviour.row().colour,
    );
}

pub fn draw_mines(canvas: &mut Canvas<'_>, battle: &Battle, ticks: u32) {
    for &mine in &battle.mines {
        canvas.centred(
            sprites::MINE.frame(ticks / 30),
            pixels(mine),
            Color32::WHITE,
        );
    }
}

pub fn warning_opacity(canvas: &Canvas<'_>, ticks: u32) -> f32 {
    if canvas.is_motion_reduced() {
        0.8
    } else {
        0.55 + (ticks % 40).abs_diff(20) as f32 / 45.0
    }
}

/// A band that blinks where steel is about to close.
pub fn draw_closing_walls(canvas: &mut Canvas<'_>, battle: &Battle, ticks: u32) {
    let closed = walls::rings_closed(battle.level_tick);
    let marked = walls::rings_marked(battle.level_tick);
    let opacity = warning_opacity(canvas, ticks);
    for tile in grid::cells().filter(|&tile| (closed..marked).contains(&walls::ring_of(tile))) {
        let fade = 1.0 + (walls::ring_of(tile) - closed) as f32;
        canvas.centred(
            sprites::HAZARD,
            pixels(grid::tile_centre(tile)),
            Color32::WHITE.gamma_multiply(opacity / fade),
        );
    }
}

/// Draws a bomb in flight, and a ring that fills where a hostile one will land.
pub fn draw_bomb(canvas: &mut Canvas<'_>, bomb: &Bomb, lag: f32) {
    let progress = ((bomb.age as f32 - lag) / bomb.flight_ticks() as f32).max(0.0);
    if !bomb.is_friendly {
        canvas.centred(sprites::LANDING, pixels(bomb.to), Color32::WHITE);
        canvas.scaled(sprites::LANDING, pixels(bomb.to), progress, Color32::WHITE);
    }
    let height = 4.0 * BOMB_ARC * progress * (1.0 - progress);
    let sprite = if bomb.is_friendly {
        effects::FIREBALL.frame(1)
    } else {
        sprites::BOMB
    };
    canvas.centred(
        sprite,
        pixels(bomb.from).lerp(pixels(bomb.to), progress) - vec2(0.0, height),
        Color32::WHITE,
    );
}

pub fn draw_pickups(canvas: &mut Canvas<'_>, battle: &Battle, ticks: u32) {
    for &tile in &battle.crates {
        draw_crate(canvas, sprites::CRATE, tile, ticks);
    }
    if let Some(pickup) = &battle.pickup {
        let is_blinking_out = pickup.ticks_left < BLINKING_TICKS && pickup.ticks_left % 30 < 10;
        if !is_blinking_out {
            draw_crate(canvas, pickup.kind.row().look.icon, pickup.tile, ticks);
        }
    }
}

/// Draws something to pick up, bobbing above its shadow.
pub fn draw_crate(canvas: &mut Canvas<'_>, sprite: Sprite, tile: Cell, ticks: u32) {
    let centre = pixels(grid::tile_centre(tile));
    let height = [2.0, 3.0, 4.0, 3.0][(ticks / 14 % 4) as usize];
    canvas.fill(centre + vec2(-4.0, 3.0), vec2(11.0, 4.0), SHADOW);
    canvas.centred(sprite, centre - vec2(0.0, height), Color32::WHITE);
}
