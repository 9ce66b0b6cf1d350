//! Bases, depots, the lorry and its road, and the points to hold.

use super::signs::draw_health;
use super::tanks::Figure;
use super::{TILE_PIXELS, pixels};
use crate::games::tank::content::Model;
use crate::games::tank::rules::tuning::{
    BASE_HEALTH, DEPOT_HEALTH, ESCORT_RANGE, HOLD_TICKS, LORRY_HEALTH, TILE,
};
use crate::games::tank::rules::{Battle, Lorry, Side, grid};
use crate::gfx::Canvas;
use crate::gfx::sprites::tank as sprites;
use crate::sim::{Cell, Point};
use crate::ui::theme;
use egui::{Color32, Pos2, Vec2, vec2};

const LORRY: Model = Model::new([
    sprites::LORRY_PAINT,
    sprites::LORRY,
    sprites::LORRY_BARREL,
    sprites::LORRY_SILHOUETTE,
]);

fn centre(spot: Cell) -> Pos2 {
    pixels(grid::spot_centre(spot))
}

pub fn draw_on_the_ground(canvas: &mut Canvas<'_>, battle: &Battle, ticks: u32) {
    if let Some(lorry) = &battle.lorry {
        draw_road(canvas, lorry);
    }
    let Some((&next, later)) = battle.points.left.split_last() else {
        return;
    };
    for &point in later {
        canvas.centred(
            sprites::ZONE,
            centre(point),
            Color32::WHITE.gamma_multiply(0.25),
        );
    }
    let colour = if battle.is_near(Side::Enemy, next) {
        theme::CORAL
    } else {
        theme::MINT
    };
    canvas.centred(sprites::ZONE, centre(next) + Vec2::splat(1.0), theme::INK);
    canvas.centred(sprites::ZONE, centre(next), colour);
    let taken = sprites::ZONE.size() * (battle.points.held_for as f32 / HOLD_TICKS as f32).min(1.0);
    canvas.stretched(sprites::OWN_RING, centre(next) - taken / 2.0, taken, colour);
    canvas.centred(
        sprites::GOAL_HOLD,
        centre(next) - vec2(0.0, (ticks / 24 % 2) as f32),
        Color32::WHITE,
    );
}

fn draw_road(canvas: &mut Canvas<'_>, lorry: &Lorry) {
    let mut from = pixels(lorry.position);
    for to in lorry.route.iter().rev().map(|&corner| centre(corner)) {
        let dots = (from.distance(to) / TILE_PIXELS) as u32;
        for dot in 0..dots {
            canvas.centred(
                sprites::ROAD,
                to + (from - to).normalized() * TILE_PIXELS * dot as f32,
                theme::GOLD,
            );
        }
        from = to;
    }
    let reach = Vec2::splat(2.0 * TILE_PIXELS * ESCORT_RANGE as f32 / TILE as f32);
    let opacity = if lorry.motion == Point::ZERO {
        0.5
    } else {
        0.18
    };
    canvas.stretched(
        sprites::ZONE,
        pixels(lorry.position) - reach / 2.0,
        reach,
        theme::GOLD.gamma_multiply(opacity),
    );
}

pub fn lorry(battle: &Battle, lag: f32) -> Option<Figure> {
    let lorry = battle.lorry.as_ref().filter(|lorry| lorry.health > 0)?;
    let centre = pixels(lorry.position) - pixels(lorry.motion).to_vec2() * lag;
    Some(Figure::new(LORRY, theme::MINT, centre, lorry.facing).with_moving_treads())
}

pub fn draw_building(canvas: &mut Canvas<'_>, spot: Cell, side: Side) {
    let sprite = if side == Side::Player {
        sprites::BASE
    } else {
        sprites::DEPOT
    };
    canvas.centred(sprite, centre(spot) - vec2(0.0, 1.0), Color32::WHITE);
}

pub fn draw_buildings(canvas: &mut Canvas<'_>, battle: &Battle) {
    for (side, whole, colour) in [
        (Side::Player, BASE_HEALTH, theme::MINT),
        (Side::Enemy, DEPOT_HEALTH, theme::CORAL),
    ] {
        for building in battle.standing(side) {
            draw_building(canvas, building.spot, side);
            draw_health(
                canvas,
                centre(building.spot) - vec2(0.0, 14.0),
                building.health,
                whole,
                colour,
            );
        }
    }
    if let Some(lorry) = battle.lorry.as_ref().filter(|lorry| lorry.health > 0) {
        draw_health(
            canvas,
            pixels(lorry.position) + vec2(0.0, 11.0),
            lorry.health,
            LORRY_HEALTH,
            theme::GOLD,
        );
    }
}

/// Where the goal is, for a view that does not show the whole field.
pub fn places(battle: &Battle) -> impl Iterator<Item = Pos2> {
    let buildings = battle
        .buildings
        .iter()
        .filter(|building| building.health > 0)
        .map(|building| centre(building.spot));
    buildings
        .chain(battle.points.left.last().map(|&point| centre(point)))
        .chain(battle.lorry.as_ref().map(|lorry| pixels(lorry.position)))
        .chain(battle.boss.map(|boss| {
            pixels(
                boss.open_hatch()
                    .map_or(boss.position, |hatch| boss.place_of(hatch)),
            )
        }))
}
