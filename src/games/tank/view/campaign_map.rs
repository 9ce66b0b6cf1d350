//! A region of the campaign as a map: a road through its own kind of land, with the player's tank on it.

use super::TILE_PIXELS;
use super::tanks::Figure;
use super::terrain::{self, Map};
use crate::games::MapPage;
use crate::games::tank::colour_picker::DEFAULT_COLOUR;
use crate::games::tank::content::Tiles;
use crate::games::tank::rules::Terrain;
use crate::gfx::{Canvas, tile_hash};
use crate::sim::{Cell, Direction};
use crate::ui::{Paint, theme};
use egui::{Color32, Pos2, Vec2, vec2};

const POINTS_PER_PIXEL: f32 = 1.5;
/// Woods, lakes and the like are decided for blocks of this many tiles each way.
const PATCH_TILES: i32 = 5;
const PARKING_OFFSET: Vec2 = vec2(0.0, -26.0);

pub fn draw(paint: &Paint, page: &MapPage<'_>) {
    let size = page.room.size().max(Vec2::splat(1.0)) / POINTS_PER_PIXEL;
    let place_of = |stop: &Pos2| ((*stop - page.room.min) / POINTS_PER_PIXEL).to_pos2();
    let stops: Vec<Pos2> = page.stops.iter().map(place_of).collect();
    let road = road_through(&stops);
    let tile_count = (size / TILE_PIXELS).ceil();
    let tile_count = Cell::new(tile_count.x as i32, tile_count.y as i32);
    let region = Tiles::ALL[page.number % Tiles::ALL.len()];
    let mut tiles = Vec::new();
    for y in 0..tile_count.y {
        for x in 0..tile_count.x {
            tiles.push(terrain_at(Cell::new(x, y), &road, page.number));
        }
    }
    let map = Map {
        set: &region.row().look,
        size: tile_count,
        tiles: &tiles,
    };
    paint.field(page.room, size, |canvas| {
        map.draw_ground(canvas, 0);
        draw_travelled_road(canvas, &road[..page.cleared.min(road.len())]);
        draw_props(canvas, &map, &road);
        if page.is_reached
            && let Some(&stop) = stops.get(page.cleared)
        {
            let tank =
                Figure::parked_player(DEFAULT_COLOUR, stop + PARKING_OFFSET, Direction::Right);
            tank.draw_shadow(canvas);
            tank.draw(canvas, 0);
            tank.draw_star(canvas);
        }
    });
}

/// For each stop but the last, the 2×2 blocks of road that lead to the next, by their top left tiles.
fn road_through(stops: &[Pos2]) -> Vec<Vec<Cell>> {
    let block_of = |place: Pos2| {
        let corner = (place / TILE_PIXELS).round();
        Cell::new(corner.x as i32 - 1, corner.y as i32 - 1)
    };
    let mut road = Vec::new();
    for ends in stops.windows(2) {
        let mut block = block_of(ends[0]);
        let last = block_of(ends[1]);
        let bend = (block.x + last.x) / 2;
        let mut leg = vec![block];
        for corner in [Cell::new(bend, block.y), Cell::new(bend, last.y), last] {
            while block != corner {
                block = block.moved(block.offset_to(corner).heading(), 1);
                leg.push(block);
            }
        }
        road.push(leg);
    }
    road
}

/// How many tiles lie between a tile and the road, which is 0 beside it and negative on it.
fn distance_to(road: &[Vec<Cell>], tile: Cell) -> i32 {
    let gap = |from_block: i32| (-from_block).max(from_block - 1) - 1;
    let distances = road.iter().flatten().map(|block| {
        let offset = block.offset_to(tile);
        gap(offset.x).max(gap(offset.y))
    });
    distances.min().unwrap_or(i32::MAX)
}

fn terrain_at(tile: Cell, road: &[Vec<Cell>], page: usize) -> Terrain {
    match distance_to(road, tile) {
        ..0 => return Terrain::Mud,
        0 => return Terrain::Open,
        _ => {}
    }
    let patch = Cell::new(tile.x / PATCH_TILES + 7 * page as i32, tile.y / PATCH_TILES);
    let from_middle = Cell::new(PATCH_TILES / 2, PATCH_TILES / 2)
        .manhattan_distance(Cell::new(tile.x % PATCH_TILES, tile.y % PATCH_TILES));
    if tile_hash(patch).is_multiple_of(5) && from_middle < PATCH_TILES - 1 {
        Terrain::Water
    } else {
        Terrain::Open
    }
}

fn draw_travelled_road(canvas: &mut Canvas<'_>, legs: &[Vec<Cell>]) {
    for &block in legs.iter().flatten() {
        let centre = terrain::corner(block) + Vec2::splat(TILE_PIXELS);
        canvas.fill(centre - Vec2::splat(1.5), Vec2::splat(3.0), theme::GOLD);
    }
}

/// The trees, rocks or furnaces that also stand around the region's battlefields.
fn draw_props(canvas: &mut Canvas<'_>, map: &Map<'_>, road: &[Vec<Cell>]) {
    let size = map.set.scenery.size();
    for y in (1..map.size.y).step_by(2) {
        for x in (y / 2 % 2..map.size.x).step_by(2) {
            let tile = Cell::new(x, y);
            let is_dry = tile
                .around(1)
                .all(|near| map.at(near) != Some(Terrain::Water));
            let is_clear =
                distance_to(road, tile) > 1 && distance_to(road, tile.moved(Direction::Up, 2)) > 0;
            if is_dry && is_clear && tile_hash(tile) / 16 % 5 < 3 {
                let foot = terrain::corner(tile) + vec2(TILE_PIXELS / 2.0, TILE_PIXELS);
                let sprite = map.set.scenery.frame(tile_hash(tile));
                canvas.tinted(sprite, foot - vec2(size.x / 2.0, size.y), Color32::WHITE);
            }
        }
    }
}
