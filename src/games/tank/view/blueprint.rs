//! A stage as the workshop shows it, with a grid and its starts and entries.

use super::tanks::{Figure, player_colour};
use super::terrain::Map;
use super::{FIELD_SIZE, TILE_PIXELS, ordnance, pixels};
use crate::games::tank::rules::tuning::SIZE;
use crate::games::tank::rules::{Behaviour, Boss, Goal, Side, Stage, grid};
use crate::gfx::Canvas;
use crate::gfx::sprites::common::DIGITS;
use crate::gfx::sprites::tank as sprites;
use crate::sim::{Cell, Direction};
use crate::ui::theme;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

const RULING: Color32 = Color32::from_black_alpha(46);
const RULING_WIDTH: f32 = 0.8;
const MIRROR: Color32 = theme::rgb(0x7a4cc8);
const MIRROR_WIDTH: f32 = 1.2;

pub fn draw(
    canvas: &mut Canvas<'_>,
    stage: &Stage,
    colour: Color32,
    mirrors: [bool; 2],
    fault: Option<Cell>,
) {
    let map = Map::of(&stage.field, stage.tiles);
    map.draw_ground(canvas, 0);
    for block in 1..SIZE / 2 {
        let offset = 2.0 * TILE_PIXELS * block as f32;
        draw_vertical_line(canvas, offset, RULING_WIDTH, RULING);
        draw_horizontal_line(canvas, offset, RULING_WIDTH, RULING);
    }
    let [mirrors_across, mirrors_down] = mirrors;
    if mirrors_across {
        draw_vertical_line(canvas, FIELD_SIZE.x / 2.0, MIRROR_WIDTH, MIRROR);
    }
    if mirrors_down {
        draw_horizontal_line(canvas, FIELD_SIZE.y / 2.0, MIRROR_WIDTH, MIRROR);
    }
    map.draw_walls_and_tanks(canvas, &[], 0);
    for &spot in &stage.bases {
        super::goals::draw_building(canvas, spot, Side::Player);
    }
    draw_goal_marks(canvas, stage);
    for &tile in &stage.crate_places {
        ordnance::draw_crate(canvas, sprites::CRATE, tile, 0);
    }
    let centre = |spot: Cell| -> Pos2 { pixels(grid::spot_centre(spot)) };
    for &entry in &stage.entries {
        Figure::parked_enemy(Behaviour::Aggressive, centre(entry), Direction::Down).draw(canvas, 0);
    }
    for (seat, &start) in stage.starts.iter().enumerate() {
        Figure::parked_player(player_colour(colour, seat), centre(start), Direction::Up)
            .draw(canvas, 0);
    }
    if let Some(spot) = fault {
        canvas.stretched(
            sprites::LANDING,
            centre(spot) - Vec2::splat(22.0),
            Vec2::splat(44.0),
            Color32::WHITE,
        );
    }
}

/// Marks that the stage's goal does not use are shown too, so that they can be found and erased.
fn draw_goal_marks(canvas: &mut Canvas<'_>, stage: &Stage) {
    for &spot in &stage.depots {
        super::goals::draw_building(canvas, spot, Side::Enemy);
    }
    if stage.mission.goal == Goal::Escort {
        for corners in stage.goal_places().windows(2) {
            let ends = [corners[0], corners[1]].map(|spot| pixels(grid::spot_centre(spot)));
            let road = Rect::from_points(&ends).expand(1.0);
            canvas.fill(road.min, road.size(), theme::GOLD);
        }
    }
    for waypoint in &stage.waypoints {
        let centre = pixels(grid::spot_centre(waypoint.spot));
        canvas.fill(centre - Vec2::splat(7.0), Vec2::splat(14.0), theme::INK);
        canvas.scaled(
            DIGITS.frame((waypoint.digit - b'0').into()),
            centre,
            2.0,
            theme::GOLD,
        );
    }
    if let Some(kind) = stage.mission.boss {
        let boss = Boss {
            has_entered: true,
            ..Boss::new(kind)
        };
        super::boss::draw(canvas, &boss, 0.0, 0);
    }
}

fn draw_vertical_line(canvas: &mut Canvas<'_>, x: f32, width: f32, colour: Color32) {
    canvas.fill(
        pos2(x - width / 2.0, 0.0),
        vec2(width, FIELD_SIZE.y),
        colour,
    );
}

fn draw_horizontal_line(canvas: &mut Canvas<'_>, y: f32, width: f32, colour: Color32) {
    canvas.fill(
        pos2(0.0, y - width / 2.0),
        vec2(FIELD_SIZE.x, width),
        colour,
    );
}
