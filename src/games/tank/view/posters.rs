use super::tanks::Figure;
use super::terrain::Map;
use super::{GUN_HEIGHT, TILE_PIXELS, ordnance};
use crate::games::tank::rules::{Behaviour, Side, Terrain};
use crate::gfx::sprites::effects;
use crate::gfx::{Canvas, unit_vector};
use crate::sim::{Cell, Direction};
use crate::ui::Paint;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

const SCENE: [&str; 20] = [
    "~~~~~~.....BBBB.....%%%%",
    "~~~~~~.....BBBB....%%%%%",
    "~~~~~..............%%%%%",
    "~~~~~...............%%%%",
    "~~~~....##.......BB...%%",
    "~~~~~...##.......BB.....",
    "~~~~~~..BB.......B2.....",
    "~~~~~~..B2.......##.....",
    "~~~~....................",
    "~~......................",
    "........................",
    "........................",
    "...%%%%...1B##..........",
    "..%%%%%%..BB##......~~~~",
    ".%%%%%%%...........~~~~~",
    ".%%%%%%............~~~~~",
    "..%%%....##BBBB...~~~~~~",
    ".........##BBBB...~~~~~~",
    "BBB2.............~~~~~~~",
    "BBBB.............~~~~~~~",
];
const SCENE_SIZE: Cell = Cell::new(24, 20);
const WHOLE: Vec2 = vec2(
    SCENE_SIZE.x as f32 * TILE_PIXELS,
    (SCENE_SIZE.y as f32 - 1.5) * TILE_PIXELS,
);
const COVER_SPAN: Vec2 = vec2(132.0, 84.0);
const PREVIEW_SPAN: Vec2 = vec2(56.0, 34.0);
const HERO: Pos2 = pos2(56.0, 82.0);
const TARGET: Pos2 = pos2(138.0, 82.0);
const DUEL_TICKS: u32 = 150;
const FLIGHT_TICKS: u32 = 36;

pub fn cover(paint: &Paint, rect: Rect, colour: Color32) {
    let ticks = paint.ticks();
    paint.scene_view(rect, COVER_SPAN, pos2(96.0, 80.0), WHOLE, |canvas| {
        let sway = (ticks % 240).abs_diff(120) as f32 / 10.0;
        let patrol =
            Figure::parked_enemy(Behaviour::Patrol, pos2(96.0 + sway, 54.0), Direction::Left);
        let player = Figure::parked_player(colour, HERO, Direction::Right);
        let enemies = [
            Figure::parked_enemy(Behaviour::Aggressive, TARGET, Direction::Left),
            patrol.with_moving_treads(),
            Figure::parked_enemy(Behaviour::Defensive, pos2(126.0, 110.0), Direction::Up),
        ];
        draw_scene(canvas, player, &enemies, ticks);
        draw_duel(canvas, ticks % DUEL_TICKS);
    });
}

pub fn preview(paint: &Paint, rect: Rect, colour: Color32) {
    let ticks = paint.ticks();
    let centre = pos2(96.0, 76.0);
    let facing = Direction::ALL[(1 + ticks / 70) as usize % 4];
    let figure = Figure {
        tread: ticks / 8,
        ..Figure::parked_player(colour, centre, facing)
    };
    paint.scene_view(rect, PREVIEW_SPAN, centre + GUN_HEIGHT, WHOLE, |canvas| {
        draw_scene(canvas, figure, &[], ticks)
    });
}

fn draw_scene(canvas: &mut Canvas<'_>, player: Figure, enemies: &[Figure], ticks: u32) {
    let tiles: Vec<Terrain> = SCENE
        .concat()
        .bytes()
        .filter_map(Terrain::from_saved_letter)
        .collect();
    let map = Map {
        size: SCENE_SIZE,
        tiles: &tiles,
        set: &crate::games::tank::content::Tiles::Meadow.row().look,
    };
    map.draw_ground(canvas, ticks);
    map.draw_walls_and_tanks(canvas, enemies, ticks);
    player.draw_shadow(canvas);
    player.draw(canvas, ticks);
    player.draw_star(canvas);
}

fn draw_duel(canvas: &mut Canvas<'_>, tick: u32) {
    let middle = HERO.lerp(TARGET, 0.5);
    if let Some(since) = tick.checked_sub(FLIGHT_TICKS) {
        if since < 30 {
            canvas.centred(
                effects::FIREBALL.frame_at(since as f32 / 30.0),
                middle + GUN_HEIGHT,
                Color32::WHITE,
            );
        }
        return;
    }
    for (tank, direction, side) in [
        (HERO, Direction::Right, Side::Player),
        (TARGET, Direction::Left, Side::Enemy),
    ] {
        let muzzle = tank + unit_vector(direction) * 11.0;
        ordnance::draw_shot(
            canvas,
            muzzle.lerp(middle, tick as f32 / FLIGHT_TICKS as f32),
            direction,
            side,
            false,
            tick / 3,
        );
        if tick < 10 {
            canvas.centred(
                effects::FLASH.frame_at(tick as f32 / 10.0),
                muzzle + GUN_HEIGHT,
                Color32::WHITE,
            );
        }
    }
}
