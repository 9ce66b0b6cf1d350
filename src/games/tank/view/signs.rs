//! What is drawn over and around tanks, to say whose they are and how they fare.

use super::GUN_HEIGHT;
use super::tanks::{Figure, MODEL_OFFSET};
use crate::games::tank::rules::tuning::{GRACE_TICKS, RELOAD_TICKS};
use crate::games::tank::rules::{Enemy, Player};
use crate::gfx::sprites::{effects, tank as sprites};
use crate::gfx::{Canvas, unit_vector};
use crate::sim::{Direction, Point};
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Vec2, vec2};

pub const ARMOUR: Color32 = rgb(0xa5e4f7);
const SHIELD_FADING_TICKS: f32 = 45.0;
const BOSS_SHIELD_SCALE: f32 = 1.4;
const SIGN_HEIGHT: f32 = 18.0;
const AIM_DOTS: u32 = 4;
const FIRST_AIM_DOT: f32 = 16.0;
const AIM_DOT_GAP: f32 = 7.0;
const UNLIT_AIM_DOT: Color32 = Color32::from_rgba_premultiplied(84, 84, 104, 150);
const MAX_WIDE_PIPS: u32 = 8;

/// Draws a row of `whole` slots, of which `lit` are filled.
pub fn draw_pips(canvas: &mut Canvas<'_>, centre: Pos2, lit: u32, whole: u32, colour: Color32) {
    let step = if whole > MAX_WIDE_PIPS { 2.0 } else { 4.0 };
    let width = step * whole as f32;
    let corner = centre - vec2(width / 2.0, 1.0);
    canvas.fill(
        corner - Vec2::splat(1.0),
        vec2(width + 1.0, 4.0),
        theme::INK,
    );
    for pip in 0..lit {
        canvas.fill(
            corner + vec2(step * pip as f32, 0.0),
            vec2(0.75 * step, 2.0),
            colour,
        );
    }
}

/// Health shows only once some of it is lost.
pub fn draw_health(
    canvas: &mut Canvas<'_>,
    centre: Pos2,
    health: u32,
    whole: u32,
    colour: Color32,
) {
    if health < whole {
        draw_pips(canvas, centre, health, whole, colour);
    }
}

impl Figure {
    /// The place for a sign, `further` pixels out. That is below a tank whose gun points up, and above any other.
    fn sign_place(&self, further: f32) -> Pos2 {
        if self.facing == Direction::Up {
            self.centre + vec2(0.0, SIGN_HEIGHT + further) + 3.0 * MODEL_OFFSET
        } else {
            self.centre - vec2(0.0, SIGN_HEIGHT + further) - MODEL_OFFSET
        }
    }

    pub fn draw_enemy_signs(
        &self,
        canvas: &mut Canvas<'_>,
        enemy: &Enemy,
        is_frozen: bool,
        ticks: u32,
    ) {
        if enemy.is_guarded() && !is_frozen {
            let shield = effects::SHIELD.frame(ticks / 8);
            canvas.scaled(
                shield,
                self.centre + MODEL_OFFSET,
                BOSS_SHIELD_SCALE,
                theme::GOLD,
            );
        }
        if enemy.is_dazed() {
            for star in 0..3 {
                let orbit = Vec2::angled(ticks as f32 / 9.0 + 2.1 * star as f32) * vec2(9.0, 3.0);
                canvas.centred(
                    sprites::CHARGE,
                    self.centre + orbit - vec2(0.0, 11.0),
                    Color32::WHITE,
                );
            }
        }
        let tank = &enemy.tank;
        draw_health(
            canvas,
            self.sign_place(0.0),
            tank.health,
            tank.full_health(),
            theme::CORAL,
        );
        if let Some(part) = tank.elite_part() {
            canvas.centred(part.row().look.icon, self.sign_place(8.0), Color32::WHITE);
        }
    }

    /// `number` tells two players apart.
    pub fn draw_player_signs(
        &self,
        canvas: &mut Canvas<'_>,
        player: &Player,
        number: Option<u32>,
        ticks: u32,
    ) {
        let shield_ticks = if player.tank.is_invulnerable() {
            u32::MAX
        } else {
            player.shield
        };
        if shield_ticks > 0 {
            let opacity = (shield_ticks as f32 / SHIELD_FADING_TICKS).clamp(0.3, 1.0);
            let shield = effects::SHIELD.frame(ticks / 8);
            canvas.centred(
                shield,
                self.centre + MODEL_OFFSET,
                Color32::WHITE.gamma_multiply(opacity),
            );
        }
        draw_health(
            canvas,
            self.sign_place(0.0),
            player.tank.health,
            player.armour,
            ARMOUR,
        );
        if let Some(number) = number {
            canvas.number(number, self.sign_place(6.0), Color32::WHITE);
        }
    }

    /// What only a player at this device gets: the star, the aim line, and arrows while they find their new tank.
    pub fn draw_own_signs(&self, canvas: &mut Canvas<'_>, player: &Player, ticks: u32) {
        self.draw_star(canvas);
        self.draw_aim_line(canvas, player.tank.reload);
        if player.shield > GRACE_TICKS && player.tank.motion == Point::ZERO {
            self.draw_arrows_around(canvas, ticks);
        }
    }

    /// The line grows, unlit, as the gun reloads, and lights once it is loaded.
    fn draw_aim_line(&self, canvas: &mut Canvas<'_>, reload: u32) {
        let dots = (AIM_DOTS + 1) * RELOAD_TICKS.saturating_sub(reload) / RELOAD_TICKS;
        let colour = if reload == 0 {
            Color32::WHITE
        } else {
            UNLIT_AIM_DOT
        };
        for dot in 0..dots.min(AIM_DOTS) {
            let distance = FIRST_AIM_DOT + AIM_DOT_GAP * dot as f32;
            let place = self.centre + GUN_HEIGHT + unit_vector(self.facing) * distance;
            canvas.centred(sprites::AIM_DOT.frame(self.facing as u32), place, colour);
        }
    }

    fn draw_arrows_around(&self, canvas: &mut Canvas<'_>, ticks: u32) {
        let distance = 24.0 + (ticks % 40).abs_diff(20) as f32 / 4.0;
        for side in Direction::ALL {
            if side != self.facing {
                let place = self.centre + MODEL_OFFSET + unit_vector(side) * distance;
                canvas.centred(
                    sprites::POINTER.frame(side.opposite() as u32),
                    place,
                    Color32::WHITE,
                );
            }
        }
    }
}
