//! Draws a burrow's ground and what stands on it, lit from the top left.

use super::Scenery;
use crate::games::mamba::rules::burrow::{Burrow, Tile};
use crate::games::mamba::view::{BEZEL, CELL, FIELD_SIZE, centre, patch_corners};
use crate::gfx::sprites::mamba as sprites;
use crate::gfx::{Canvas, tile_hash};
use crate::sim::{Cell, Direction};
use egui::{Color32, Pos2, Rect, Vec2, vec2};

const WALL_SHADOW_OFFSET: Vec2 = Vec2::splat(2.0);

pub fn draw_ground(canvas: &mut Canvas<'_>, scenery: &Scenery) {
    let whole = Rect::from_min_size(Pos2::ZERO, FIELD_SIZE);
    for (inset, shade) in [
        (0.0, scenery.ink),
        (1.0, scenery.wall),
        (BEZEL - 2.0, scenery.ink),
        (BEZEL, scenery.ground),
    ] {
        fill(canvas, whole.shrink(inset), shade);
    }
    for corner in patch_corners() {
        scenery.draw(canvas, scenery.ground_pattern, corner);
    }
}

pub fn draw_tiles(canvas: &mut Canvas<'_>, scenery: &Scenery, burrow: &Burrow) {
    for (cell, tile) in burrow.ground.tiles() {
        let corner = square(cell).min;
        let neighbour = |direction| burrow.ground.at(cell.moved(direction, 1));
        let sprite = match tile {
            Tile::Floor | Tile::Gem | Tile::Key | Tile::Wall | Tile::Door => continue,
            Tile::Tunnel if neighbour(Direction::Left) != Tile::Wall => sprites::TUNNEL_ACROSS,
            Tile::Tunnel if neighbour(Direction::Up) == Tile::Wall && cell.y > 0 => {
                sprites::TUNNEL_ACROSS
            }
            Tile::Tunnel => sprites::TUNNEL_DOWN,
            Tile::Grass if tile_hash(cell).is_multiple_of(3) => sprites::SEEDING_GRASS,
            Tile::Grass => sprites::GRASS,
            Tile::Thin => sprites::THIN_FLOOR,
            Tile::Hole if neighbour(Direction::Up) == Tile::Hole => sprites::HOLE,
            Tile::Hole => sprites::HOLE_EDGE,
        };
        scenery.draw(canvas, sprite, corner);
    }
    for wall in burrow.ground.all(Tile::Wall) {
        let shadow = square(wall).translate(WALL_SHADOW_OFFSET);
        fill(canvas, shadow, scenery.shadow());
    }
    for wall in burrow.ground.all(Tile::Wall) {
        draw_wall(canvas, scenery, burrow, wall);
    }
    for door in burrow.ground.all(Tile::Door) {
        canvas.put(sprites::DOOR, square(door).min);
    }
}

/// Only the sides that touch no other wall get an edge, so that walls join up.
fn draw_wall(canvas: &mut Canvas<'_>, scenery: &Scenery, burrow: &Burrow, cell: Cell) {
    let is_open = |direction| burrow.ground.at(cell.moved(direction, 1)) != Tile::Wall;
    let corner = square(cell).min;
    let row = vec2(CELL, 1.0);
    let column = vec2(1.0, CELL);
    scenery.draw(canvas, scenery.wall_pattern, corner);
    if is_open(Direction::Up) {
        canvas.fill(corner, row, scenery.light);
        canvas.fill(corner - Vec2::Y, row, scenery.ink);
    }
    if is_open(Direction::Left) {
        canvas.fill(corner, column, scenery.light);
        canvas.fill(corner - Vec2::X, column, scenery.ink);
    }
    if is_open(Direction::Right) {
        canvas.fill(corner + vec2(CELL - 1.0, 0.0), column, scenery.ink);
    }
    if is_open(Direction::Down) {
        let top_of_side = corner + vec2(0.0, CELL - sprites::WALL_SIDE.size().y);
        scenery.draw(canvas, sprites::WALL_SIDE, top_of_side);
    }
}

fn square(cell: Cell) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::splat(CELL))
}

fn fill(canvas: &mut Canvas<'_>, area: Rect, shade: Color32) {
    canvas.fill(area.min, area.size(), shade);
}
