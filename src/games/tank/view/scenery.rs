//! What lies beyond the field's edges. The field stands on a plateau, above woods, rocks or furnaces.

use super::terrain::{GROUND_TILES, SHADOW};
use super::{FIELD_SIZE, TILE_PIXELS};
use crate::games::tank::content::TileSet;
use crate::gfx::sprites::effects::LIGHT;
use crate::gfx::{Canvas, blend, tile_hash};
use crate::sim::Cell;
use crate::ui::theme;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

/// A colour with more light than opacity brightens what lies under it.
pub const FIRELIGHT: Color32 = Color32::from_rgba_premultiplied(44, 14, 0, 0);
const FIELD: Rect = Rect::from_min_max(Pos2::ZERO, pos2(FIELD_SIZE.x, FIELD_SIZE.y));
const PROP_SPACING: Vec2 = vec2(17.0, 14.0);
const MAX_PROP_JITTER: u32 = 5;
/// The rows at the top of a prop's sprite that most props leave empty.
const PROP_HEADROOM: f32 = 12.0;
/// In a fire-lit region, this many of the first props are furnaces.
const FURNACES: u32 = 2;
const PLATEAU_SHADOW_OFFSET: Vec2 = vec2(7.0, 5.0);
const HAZE: Color32 = Color32::from_rgba_premultiplied(14, 11, 34, 140);
const HAZE_STEPS: u32 = 10;
const HAZE_STEP_WIDTH: f32 = 5.0;
const LIGHT_SCALE: f32 = 1.5;
/// More cells than any screen shows, since a window with no area has a view with no bounds.
const MAX_CELLS: f32 = 100.0;

pub fn draw(canvas: &mut Canvas<'_>, set: &TileSet) {
    if FIELD.contains_rect(canvas.visible()) {
        return;
    }
    draw_lower_ground(canvas, set);
    let plateau = FIELD.with_max_y(FIELD.bottom() + set.cliff.size().y);
    draw_props(canvas, set, plateau);
    draw_haze(canvas);
    canvas.fill(plateau.min + PLATEAU_SHADOW_OFFSET, plateau.size(), SHADOW);
    let outline = plateau.expand(1.0);
    canvas.fill(outline.min, outline.size(), theme::INK);
    let cliff_width = set.cliff.size().x;
    for column in 0..(FIELD.width() / cliff_width) as i32 {
        let sprite = set.cliff.frame(tile_hash(Cell::new(column, 0)));
        canvas.put(sprite, pos2(column as f32 * cliff_width, FIELD.bottom()));
    }
}

pub fn draw_light(canvas: &mut Canvas<'_>, centre: Pos2, colour: Color32) {
    canvas.scaled(LIGHT, centre, LIGHT_SCALE, colour);
}

/// Darkens the scenery in steps away from the field, so that the field and the controls stand out from it.
fn draw_haze(canvas: &mut Canvas<'_>) {
    let visible = canvas.visible();
    let mut inner = FIELD;
    for step in 1..=HAZE_STEPS {
        let outer = if step == HAZE_STEPS {
            visible.union(inner)
        } else {
            inner.expand(HAZE_STEP_WIDTH)
        };
        let haze = HAZE.gamma_multiply(step as f32 / HAZE_STEPS as f32);
        let beside = outer.with_min_y(inner.top()).with_max_y(inner.bottom());
        for band in [
            outer.with_max_y(inner.top()),
            outer.with_min_y(inner.bottom()),
            beside.with_max_x(inner.left()),
            beside.with_min_x(inner.right()),
        ] {
            canvas.fill(band.min, band.size(), haze);
        }
        inner = outer;
    }
}

fn draw_lower_ground(canvas: &mut Canvas<'_>, set: &TileSet) {
    let size = Vec2::splat(GROUND_TILES as f32 * TILE_PIXELS);
    for cell in cells_covering(canvas.visible(), size) {
        let place = Rect::from_min_size(top_left_of(cell, size), size);
        if !FIELD.contains_rect(place) {
            canvas.tinted(set.ground.frame(tile_hash(cell)), place.min, set.shade);
        }
    }
}

fn draw_props(canvas: &mut Canvas<'_>, set: &TileSet, plateau: Rect) {
    let size = set.scenery.size();
    let tint = blend(set.shade, Color32::WHITE, 0.5);
    for cell in cells_covering(canvas.visible().expand2(size), PROP_SPACING) {
        let hash = tile_hash(cell);
        let stagger = PROP_SPACING.x / 2.0 * cell.y.rem_euclid(2) as f32;
        let jitter = (hash / 64 % MAX_PROP_JITTER) as f32;
        let top_left = top_left_of(cell, PROP_SPACING) + vec2(stagger.floor() + jitter, 0.0);
        let place = Rect::from_min_size(top_left, size);
        let foot = place.center_bottom();
        let is_under_plateau = plateau.x_range().contains(foot.x)
            && foot.y > plateau.top() + TILE_PIXELS
            && place.top() + PROP_HEADROOM < plateau.bottom();
        if is_under_plateau {
            continue;
        }
        let sprite = set.scenery.frame(hash);
        let is_furnace = (0..FURNACES).any(|frame| sprite == set.scenery.frame(frame));
        if set.is_lit_by_fire && is_furnace {
            canvas.put(sprite, top_left);
            draw_light(canvas, foot - vec2(0.0, TILE_PIXELS), FIRELIGHT);
        } else {
            canvas.tinted(sprite, top_left, tint);
        }
    }
}

/// The cells of an endless grid that touch the area, row by row from the top.
fn cells_covering(area: Rect, cell_size: Vec2) -> impl Iterator<Item = Cell> {
    let limit = Vec2::splat(MAX_CELLS);
    let first = (area.min.to_vec2() / cell_size).floor().max(-limit);
    let last = (area.max.to_vec2() / cell_size).floor().min(limit);
    (first.y as i32..=last.y as i32)
        .flat_map(move |y| (first.x as i32..=last.x as i32).map(move |x| Cell::new(x, y)))
}

fn top_left_of(cell: Cell, cell_size: Vec2) -> Pos2 {
    pos2(cell.x as f32 * cell_size.x, cell.y as f32 * cell_size.y)
}
