use super::{pixels, unit};
use crate::games::tank::rules::tuning::RELOAD_TICKS;
use crate::games::tank::rules::{Behaviour, Enemy, Player, Tank};
use crate::gfx::sprites::{effects, tank as sprites};
use crate::gfx::{Canvas, Sprite};
use crate::sim::Direction;
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Vec2, vec2};

const MODEL_OFFSET: Vec2 = vec2(0.0, -2.0);
const RECOIL_TICKS: u32 = 8;
const SHIELD_FADING_TICKS: f32 = 45.0;
const RELOAD_BAR: Vec2 = vec2(14.0, 2.0);

#[derive(Clone, Copy)]
pub struct Model {
    paint: Sprite,
    details: Sprite,
    halo: Sprite,
}

pub const PLAYER: Model = Model { paint: sprites::PLAYER_PAINT, details: sprites::PLAYER, halo: sprites::PLAYER_HALO };

pub const fn look_of(behaviour: Behaviour) -> (Model, Color32) {
    match behaviour {
        Behaviour::Patrol => (
            Model { paint: sprites::PATROL_PAINT, details: sprites::PATROL, halo: sprites::PATROL_HALO },
            rgb(0xffd43b),
        ),
        Behaviour::Defensive => (
            Model { paint: sprites::DEFENSIVE_PAINT, details: sprites::DEFENSIVE, halo: sprites::DEFENSIVE_HALO },
            rgb(0xab8cff),
        ),
        Behaviour::Aggressive => (
            Model { paint: sprites::AGGRESSIVE_PAINT, details: sprites::AGGRESSIVE, halo: sprites::AGGRESSIVE_HALO },
            rgb(0xff4354),
        ),
    }
}

pub fn player_colour(chosen: Color32, seat: usize) -> Color32 {
    if seat == 0 { chosen } else { Color32::from_rgb(chosen.b(), chosen.r(), chosen.g()) }
}

pub fn portrait(behaviour: Behaviour) -> Vec<(Sprite, Color32)> {
    let (model, colour) = look_of(behaviour);
    let facing = Direction::Right as u32;
    vec![(model.paint.frame(facing), colour), (model.details.frame(2 * facing), Color32::WHITE)]
}

/// A tank as it is drawn.
#[derive(Clone, Copy)]
pub struct Figure {
    pub model: Model,
    pub colour: Color32,
    pub centre: Pos2,
    pub facing: Direction,
    pub tread: u32,
    pub halo: Option<Color32>,
    pub special: u32,
}

impl Figure {
    pub const fn standing((model, colour): (Model, Color32), centre: Pos2, facing: Direction) -> Self {
        Self { model, colour, centre, facing, tread: 0, halo: None, special: 0 }
    }

    fn of(tank: &Tank, look: (Model, Color32), lag: f32) -> Self {
        let centre = pixels(tank.position) - pixels(tank.motion).to_vec2() * lag;
        let recoil = tank.reload.saturating_sub(RELOAD_TICKS - RECOIL_TICKS) as f32 / 4.0;
        let standing = Self::standing(look, centre - unit(tank.facing) * recoil, tank.facing);
        Self { tread: ((centre.x + centre.y) / 3.0) as u32, special: tank.special, ..standing }
    }

    pub fn of_player(player: &Player, seat: usize, colour: Color32, lag: f32) -> Self {
        Self { halo: Some(Color32::WHITE), ..Self::of(&player.tank, (PLAYER, player_colour(colour, seat)), lag) }
    }

    pub fn of_enemy(enemy: &Enemy, lag: f32) -> Self {
        Self {
            halo: enemy.aimed_for().map(|_| super::ordnance::HOSTILE),
            ..Self::of(&enemy.tank, look_of(enemy.behaviour), lag)
        }
    }

    pub fn draw_shadow(&self, canvas: &mut Canvas<'_>, shade: Color32) {
        canvas.centred(self.model.halo.frame(self.facing as u32), self.centre + vec2(1.0, 0.0), shade);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, ticks: u32) {
        let (centre, facing) = (self.centre + MODEL_OFFSET, self.facing as u32);
        if let Some(halo) = self.halo {
            canvas.centred(self.model.halo.frame(facing), centre, halo);
        }
        canvas.centred(self.model.paint.frame(facing), centre, self.colour);
        canvas.centred(self.model.details.frame(2 * facing + self.tread % 2), centre, Color32::WHITE);
        let carried = self.special.min(3);
        for shell in 0..carried {
            let angle = (ticks % 90) as f32 / 90.0 + shell as f32 / carried as f32;
            canvas.centred(
                sprites::CHARGE,
                centre + Vec2::angled(angle * std::f32::consts::TAU) * 11.0,
                Color32::WHITE,
            );
        }
    }

    pub fn draw_player_signs(&self, canvas: &mut Canvas<'_>, player: &Player, ticks: u32) {
        if player.shield > 0 {
            let opacity = (player.shield as f32 / SHIELD_FADING_TICKS).clamp(0.3, 1.0);
            canvas.centred(
                effects::SHIELD.frame(ticks / 8),
                self.centre + MODEL_OFFSET,
                Color32::WHITE.gamma_multiply(opacity),
            );
        }
        let above = self.centre + vec2(0.0, if self.centre.y < 20.0 { 13.0 } else { -16.0 });
        if player.tank.reload == 0 {
            return canvas.centred(sprites::MARKER, above + vec2(0.0, -((ticks / 20 % 2) as f32)), Color32::WHITE);
        }
        let loaded = 1.0 - player.tank.reload as f32 / RELOAD_TICKS as f32;
        let corner = above - RELOAD_BAR / 2.0;
        canvas.fill(corner - Vec2::splat(1.0), RELOAD_BAR + Vec2::splat(2.0), theme::INK);
        canvas.fill(corner, RELOAD_BAR * vec2(loaded, 1.0), theme::PAPER);
    }
}
