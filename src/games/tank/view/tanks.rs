use super::pixels;
use crate::games::tank::content::Model;
use crate::games::tank::rules::tuning::RELOAD_TICKS;
use crate::games::tank::rules::{Behaviour, Enemy, Kind, Player, Tank};
use crate::gfx::sprites::{effects, tank as sprites};
use crate::gfx::{Canvas, blend, towards};
use crate::sim::Direction;
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Vec2, vec2};

const MODEL_OFFSET: Vec2 = vec2(0.0, -2.0);
const RECOIL_TICKS: u32 = 8;
const SHIELD_FADING_TICKS: f32 = 45.0;
const RELOAD_BAR: Vec2 = vec2(14.0, 2.0);

pub const PLAYER: Model = Model { paint: sprites::PLAYER_PAINT, details: sprites::PLAYER, halo: sprites::PLAYER_HALO };
const FROST: Color32 = rgb(0xa5e4f7);

pub fn look_of(behaviour: Behaviour) -> (Model, Color32) {
    look_of_kind(behaviour, Kind::Standard)
}

fn look_of_kind(behaviour: Behaviour, kind: Kind) -> (Model, Color32) {
    (kind.look(behaviour).model, behaviour.row().colour)
}

pub fn player_colour(chosen: Color32, seat: usize) -> Color32 {
    let is_bluish = chosen.b() > chosen.r().saturating_add(40);
    [chosen, if is_bluish { rgb(0xff9433) } else { rgb(0x4cb8ff) }][seat.min(1)]
}

pub fn portrait(behaviour: Behaviour, kind: Kind) -> crate::games::Picture {
    let (model, colour) = look_of_kind(behaviour, kind);
    let facing = Direction::Right as u32;
    vec![(model.paint.frame(facing), colour), (model.details.frame(2 * facing), Color32::WHITE)]
}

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
        let standing = Self::standing(look, centre - towards(tank.facing) * recoil, tank.facing);
        Self { tread: ((centre.x + centre.y) / 3.0) as u32, special: tank.special, ..standing }
    }

    pub fn of_player(player: &Player, seat: usize, colour: Color32, lag: f32) -> Self {
        Self { halo: Some(Color32::WHITE), ..Self::of(&player.tank, (PLAYER, player_colour(colour, seat)), lag) }
    }

    pub fn of_enemy(enemy: &Enemy, is_frozen: bool, lag: f32) -> Self {
        let (model, colour) = look_of_kind(enemy.behaviour, enemy.tank.kind);
        let halo = if is_frozen { Some(FROST) } else { enemy.aimed_for().map(|_| super::ordnance::HOSTILE) };
        Self { halo, ..Self::of(&enemy.tank, (model, if is_frozen { blend(colour, FROST, 0.6) } else { colour }), lag) }
    }

    pub fn draw_enemy_signs(&self, canvas: &mut Canvas<'_>, enemy: &Enemy, is_frozen: bool, ticks: u32) {
        if enemy.is_guarded() && !is_frozen {
            let size = Vec2::splat(34.0);
            canvas.stretched(
                effects::SHIELD.frame(ticks / 8),
                self.centre + MODEL_OFFSET - size / 2.0,
                size,
                theme::GOLD,
            );
        }
        for star in (0..3).filter(|_| enemy.is_dazed()) {
            let round = Vec2::angled(ticks as f32 / 9.0 + 2.1 * star as f32) * vec2(9.0, 3.0);
            canvas.centred(sprites::CHARGE, self.centre + round - vec2(0.0, 11.0), Color32::WHITE);
        }
        let whole = enemy.tank.kind.row().health;
        if whole > 1 {
            let corner = self.above() - vec2(2.0 * whole as f32, 1.0);
            canvas.fill(corner - Vec2::splat(1.0), vec2(4.0 * whole as f32 + 1.0, 4.0), theme::INK);
            (0..enemy.tank.health)
                .for_each(|pip| canvas.fill(corner + vec2(4.0 * pip as f32, 0.0), vec2(3.0, 2.0), theme::CORAL));
        }
    }

    fn above(&self) -> Pos2 {
        self.centre + vec2(0.0, if self.centre.y < 20.0 { 13.0 } else { -16.0 })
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
        let above = self.above();
        if player.tank.reload == 0 {
            return canvas.centred(sprites::MARKER, above + vec2(0.0, -((ticks / 20 % 2) as f32)), Color32::WHITE);
        }
        let loaded = 1.0 - player.tank.reload as f32 / RELOAD_TICKS as f32;
        canvas.bar(above, RELOAD_BAR, loaded, theme::PAPER);
    }
}
