//! How a tank is drawn.

use super::ordnance::HOSTILE;
use super::pixels;
use super::terrain::SHADOW;
use crate::games::Picture;
use crate::games::tank::content::Model;
use crate::games::tank::rules::tuning::RELOAD_TICKS;
use crate::games::tank::rules::{
    Behaviour, Decoy, Enemy, Field, Hull, Kind, Part, PartSet, Player, Tank,
};
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Canvas, blend, unit_vector};
use crate::sim::Direction;
use crate::ui::theme::rgb;
use egui::{Color32, Pos2, Vec2, vec2};
use std::cmp::Reverse;
use std::f32::consts::TAU;

pub const MODEL_OFFSET: Vec2 = vec2(0.0, -2.0);
pub const FROST: Color32 = rgb(0xa5e4f7);
const SHADOW_OFFSET: Vec2 = vec2(2.0, 0.0);
const RECOIL_TICKS: u32 = 14;
const HULL_RECOIL: f32 = 2.0;
const BARREL_RECOIL: f32 = 3.0;
const PIXELS_PER_TREAD_FRAME: f32 = 3.0;
const MAX_ATTACHMENTS: usize = 3;
const MAX_ORBITING_SHELLS: u32 = 3;
const ORBIT_TICKS: u32 = 90;
const ORBIT_RADIUS: f32 = 12.0;
const OPACITY_WHEN_HIDDEN: f32 = 0.7;
const STRAW: Color32 = rgb(0xc9a488);
/// Enemies' guns are duller than a player's, until they aim.
const GUNMETAL: Color32 = rgb(0xa8a4bc);
/// The star is on the turret, which is this far behind a tank's centre and above it.
const TURRET_SETBACK: f32 = 3.0;
const TURRET_OFFSET: Vec2 = vec2(0.0, -1.5);

pub fn player_colour(chosen: Color32, seat: usize) -> Color32 {
    let is_bluish = chosen.b() > chosen.r().saturating_add(40);
    if seat == 0 {
        chosen
    } else if is_bluish {
        rgb(0xff9433)
    } else {
        rgb(0x4cb8ff)
    }
}

pub fn portrait(behaviour: Behaviour, kind: Kind) -> Picture {
    from_the_side(kind.look(behaviour).model, behaviour.row().colour)
}

pub fn hull_portrait(hull: Hull, colour: Color32) -> Picture {
    from_the_side(hull.row().look.model, colour)
}

fn from_the_side(model: Model, colour: Color32) -> Picture {
    let facing = Direction::Right as u32;
    vec![
        (model.paint.frame(facing), colour),
        (model.details.frame(2 * facing), Color32::WHITE),
        (model.barrel.frame(facing), Color32::WHITE),
    ]
}

/// One tank, as it is to be drawn.
#[derive(Clone, Copy)]
pub struct Figure {
    pub model: Model,
    pub colour: Color32,
    pub barrel_colour: Color32,
    pub centre: Pos2,
    pub facing: Direction,
    /// From 1 as the gun fires, down to 0.
    pub recoil: f32,
    pub tread: u32,
    pub special_shells: u32,
    pub parts: PartSet,
    pub opacity: f32,
}

impl Figure {
    pub const fn new(model: Model, colour: Color32, centre: Pos2, facing: Direction) -> Self {
        Self {
            model,
            colour,
            barrel_colour: Color32::WHITE,
            centre,
            facing,
            recoil: 0.0,
            tread: 0,
            special_shells: 0,
            parts: PartSet::NONE,
            opacity: 1.0,
        }
    }

    pub const fn parked_player(colour: Color32, centre: Pos2, facing: Direction) -> Self {
        Self::new(Hull::Ranger.row().look.model, colour, centre, facing)
    }

    pub const fn parked_enemy(behaviour: Behaviour, centre: Pos2, facing: Direction) -> Self {
        let design = behaviour.row();
        Self {
            barrel_colour: GUNMETAL,
            ..Self::new(design.look.model, design.colour, centre, facing)
        }
    }

    fn of_tank(tank: &Tank, model: Model, colour: Color32, lag: f32) -> Self {
        let centre = pixels(tank.position) - pixels(tank.motion).to_vec2() * lag;
        let recoil_ticks = tank.reload.saturating_sub(RELOAD_TICKS - RECOIL_TICKS);
        let mut figure = Self::new(model, colour, centre, tank.facing).with_moving_treads();
        figure.recoil = (recoil_ticks as f32 / RECOIL_TICKS as f32).min(1.0).powi(2);
        figure.special_shells = tank.special;
        figure.parts = tank.parts;
        if !tank.has_plate() {
            figure.parts = tank.parts.without(Part::Plate);
        }
        if tank.stunned_for > 0 {
            figure.freeze();
        }
        figure
    }

    pub fn of_player(player: &Player, field: &Field, colour: Color32, lag: f32) -> Self {
        let mut figure = Self::of_tank(&player.tank, player.hull.row().look.model, colour, lag);
        if player.tank.is_hidden(field) {
            figure.opacity = OPACITY_WHEN_HIDDEN;
        }
        figure
    }

    pub fn of_decoy(decoy: Decoy) -> Self {
        Self::parked_player(STRAW, pixels(decoy.position), decoy.facing)
    }

    pub fn of_enemy(enemy: &Enemy, is_frozen: bool, lag: f32) -> Self {
        let model = enemy.tank.kind.look(enemy.behaviour).model;
        let mut figure = Self::of_tank(&enemy.tank, model, enemy.behaviour.row().colour, lag);
        figure.barrel_colour = if enemy.aiming_ticks().is_some() {
            HOSTILE
        } else {
            GUNMETAL
        };
        if is_frozen {
            figure.freeze();
        }
        figure
    }

    pub fn with_moving_treads(self) -> Self {
        Self {
            tread: ((self.centre.x + self.centre.y) / PIXELS_PER_TREAD_FRAME) as u32,
            ..self
        }
    }

    fn freeze(&mut self) {
        self.colour = blend(self.colour, FROST, 0.6);
    }

    pub fn draw_shadow(&self, canvas: &mut Canvas<'_>) {
        let silhouette = self.model.silhouette.frame(self.facing as u32);
        canvas.centred(silhouette, self.centre + SHADOW_OFFSET, SHADOW);
    }

    /// The barrel comes last, since the way that it points is the way that the tank shoots.
    pub fn draw(&self, canvas: &mut Canvas<'_>, ticks: u32) {
        let facing = self.facing as u32;
        let backwards = -unit_vector(self.facing);
        let centre = self.centre + MODEL_OFFSET + backwards * HULL_RECOIL * self.recoil;
        let details = self.model.details.frame(2 * facing + self.tread % 2);
        canvas.centred(
            self.model.paint.frame(facing),
            centre,
            self.faded(self.colour),
        );
        canvas.centred(details, centre, self.faded(Color32::WHITE));
        self.draw_attachments(canvas, centre);
        let barrel_centre = centre + backwards * BARREL_RECOIL * self.recoil;
        canvas.centred(
            self.model.barrel.frame(facing),
            barrel_centre,
            self.faded(self.barrel_colour),
        );

        let orbiting = self.special_shells.min(MAX_ORBITING_SHELLS);
        for shell in 0..orbiting {
            let turn =
                (ticks % ORBIT_TICKS) as f32 / ORBIT_TICKS as f32 + shell as f32 / orbiting as f32;
            let place = centre + Vec2::angled(turn * TAU) * ORBIT_RADIUS;
            canvas.centred(sprites::CHARGE, place, Color32::WHITE);
        }
    }

    /// Only a player at this device has the star, so no colour can pass for an enemy's.
    pub fn draw_star(&self, canvas: &mut Canvas<'_>) {
        let setback = TURRET_SETBACK + HULL_RECOIL * self.recoil;
        let turret =
            self.centre + MODEL_OFFSET + TURRET_OFFSET - unit_vector(self.facing) * setback;
        canvas.centred(sprites::STAR, turret, Color32::WHITE);
    }

    fn draw_attachments(&self, canvas: &mut Canvas<'_>, centre: Pos2) {
        let ahead = unit_vector(self.facing);
        let right = unit_vector(self.facing.clockwise());
        for part in shown_parts(self.parts) {
            let mount = &part.row().look.mount;
            for &[forwards, sideways] in mount.places {
                let place = centre + ahead * f32::from(forwards) + right * f32::from(sideways);
                let sprite = mount.sprite.frame(self.facing as u32);
                canvas.centred(sprite, place, self.faded(rgb(mount.colour)));
            }
        }
    }

    fn faded(&self, colour: Color32) -> Color32 {
        colour.gamma_multiply(self.opacity)
    }
}

/// The strongest few parts. Plate always shows, since it tells whether the next hit will be stopped.
fn shown_parts(parts: PartSet) -> Vec<Part> {
    let mut shown: Vec<Part> = parts.iter().collect();
    shown.sort_by_key(|&part| (part != Part::Plate, Reverse(part.row().worth)));
    shown.truncate(MAX_ATTACHMENTS);
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tank_with_every_part_shows_three_and_its_plate_is_one() {
        let all = Part::ALL.into_iter().fold(PartSet::NONE, PartSet::with);
        let shown = shown_parts(all);
        assert_eq!(shown.len(), 3);
        assert!(shown.contains(&Part::Plate));
    }
}
