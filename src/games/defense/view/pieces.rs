use crate::games::defense::rules::{Breed, Enemy, Kind, Tower};
use crate::gfx::sprites::{defense as sprites, effects};
use crate::gfx::{Canvas, Sprite};
use crate::sim::Direction;
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Vec2, vec2};

pub const TOWERS: [Sprite; 5] =
    [sprites::ARROW_TOWER, sprites::ICE_TOWER, sprites::POISON_TOWER, sprites::CANNON_TOWER, sprites::LIGHTNING_TOWER];
pub const ENEMIES: [Sprite; 5] = [sprites::NORMAL, sprites::FAST, sprites::TANK, sprites::BOSS, sprites::MINION];
pub const COLOURS: [Color32; 5] = [rgb(0xfff0c8), rgb(0x8fdcff), rgb(0xa8f04a), rgb(0xff9433), rgb(0xffe95a)];
pub const MUZZLE: Vec2 = vec2(0.0, -5.0);
const RECOIL_TICKS: u32 = 5;
/// They walk in two files, since one would be a solid column.
const FILE_WIDTH: f32 = 3.5;

pub fn draw_tower(canvas: &mut Canvas<'_>, tower: &Tower, centre: Pos2, ticks: u32, tint: Color32) {
    let has_just_fired = tower.reload + RECOIL_TICKS > tower.ticks_a_shot();
    canvas.centred(sprites::SHADOW, centre + vec2(1.0, 5.0), tint);
    canvas.centred(
        TOWERS[tower.kind as usize].frame(ticks / 30),
        centre - vec2(0.0, if has_just_fired { 2.0 } else { 3.0 }),
        tint,
    );
    if tower.level == 5 {
        canvas.centred(
            sprites::GLOW,
            centre + vec2(0.0, 5.0),
            theme::GOLD.gamma_multiply(0.35 + (ticks % 80).abs_diff(40) as f32 / 100.0).additive(),
        );
    }
    if tower.level > 1 {
        canvas.centred(sprites::TIER.frame(tower.level - 2), centre + vec2(0.0, 5.0), tint);
    }
}

pub fn draw_enemy(canvas: &mut Canvas<'_>, enemy: &Enemy, centre: Pos2, heading: Direction) {
    let (sprite, is_boss) = (ENEMIES[enemy.breed as usize], enemy.breed == Breed::Boss);
    let sideways = heading.clockwise().unit();
    let file = if is_boss { 0.0 } else { [-FILE_WIDTH, FILE_WIDTH][enemy.id as usize % 2] };
    let centre = centre + vec2(sideways.x as f32, sideways.y as f32) * file;
    let (body, back) =
        (centre - vec2(0.0, if is_boss { 5.0 } else { 2.0 }), -vec2(heading.unit().x as f32, heading.unit().y as f32));
    canvas.centred(sprites::SHADOW, centre + vec2(0.0, 4.0), Color32::WHITE);
    if is_boss {
        canvas.stretched(sprites::GLOW, body - Vec2::splat(22.0), Vec2::splat(44.0), rgb(0xff2040).gamma_multiply(0.8));
    }
    if enemy.breed == Breed::Fast || enemy.dashing > 0 {
        let (reach, tint) = if is_boss { (17.0, rgb(0xff4a5c)) } else { (10.0, Color32::WHITE) };
        canvas.centred(sprites::STREAKS.frame(heading as u32), body + back * reach, tint);
    }
    let tint = [Color32::WHITE, rgb(0x9cd4ff), rgb(0xb4ff9c), rgb(0x8cf0d8)]
        [usize::from(enemy.slowed > 0) + 2 * usize::from(enemy.poisoned > 0)];
    canvas.centred(sprite.frame(enemy.travelled as u32 / 20_000), body, tint);
    let (width, top) = (if is_boss { 22.0 } else { 7.0 }, body - vec2(0.0, sprite.size().y / 2.0 + 2.0));
    let share = enemy.health as f32 / enemy.full_health as f32;
    draw_bar(canvas, top, width, share, if share > 0.35 { rgb(0x7df06a) } else { rgb(0xff5a6e) });
    if enemy.shield > 0 {
        canvas.centred(sprites::HEXAGON, body, Color32::WHITE);
        draw_bar(
            canvas,
            top - vec2(0.0, 3.0),
            width,
            enemy.shield as f32 / enemy.full_shield().max(1) as f32,
            rgb(0x5cc4ff),
        );
    }
}

fn draw_bar(canvas: &mut Canvas<'_>, centre: Pos2, width: f32, share: f32, colour: Color32) {
    let corner = centre - vec2(width / 2.0, 0.75);
    canvas.fill(corner - Vec2::splat(0.75), vec2(width + 1.5, 3.0), theme::INK);
    canvas.fill(corner, vec2(width * share.min(1.0), 1.5), colour);
}

pub fn draw_shot(canvas: &mut Canvas<'_>, kind: Kind, critical: bool, centre: Pos2, stride: Vec2, ticks: u32) {
    let colour = if critical { theme::GOLD } else { COLOURS[kind as usize] };
    let sprite = match kind {
        Kind::Arrow => sprites::ARROW.frame_at((stride.angle() / std::f32::consts::TAU + 1.25 + 1.0 / 32.0).fract()),
        Kind::Ice => sprites::CRYSTAL.frame(ticks / 2),
        Kind::Poison => sprites::DROPLET.frame(ticks / 4),
        Kind::Cannon => sprites::BALL.frame(ticks / 3),
        Kind::Lightning => effects::FLASH.frame(0),
    };
    canvas.centred(
        sprites::GLOW,
        centre + MUZZLE / 2.0,
        colour.gamma_multiply(if critical { 0.8 } else { 0.35 }).additive(),
    );
    canvas.centred(sprite, centre + MUZZLE / 2.0, if critical { colour } else { Color32::WHITE });
}

pub fn draw_bolt(canvas: &mut Canvas<'_>, from: Pos2, to: Pos2, phase: u32, opacity: f32) {
    let (dots, sideways) = ((from.distance(to) / 1.4) as u32, (to - from).normalized().rot90());
    for dot in 0..dots {
        let zigzag = ((dot + phase * 3) % 10).abs_diff(5) as f32 - 2.5;
        let place =
            from.lerp(to, dot as f32 / dots as f32) + sideways * zigzag * (dot.min(dots - dot) as f32 / 3.0).min(1.2);
        canvas.centred(sprites::SPARK, place, Color32::WHITE.gamma_multiply(opacity));
    }
}
