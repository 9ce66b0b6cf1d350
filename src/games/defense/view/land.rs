use super::board::{Board, TILE_PIXELS};
use super::pieces;
use crate::games::defense::rules::Tower;
use crate::games::defense::rules::map::{self, Ground, Map};
use crate::gfx::sprites::{defense as sprites, effects};
use crate::gfx::{Canvas, variety};
use crate::sim::{Direction, Random};
use crate::ui::theme::rgb;
use egui::{Color32, Vec2, vec2};

const MOTES: u32 = 16;

pub fn draw_ground(canvas: &mut Canvas<'_>, map: &Map, board: Board, ticks: u32) {
    for cell in map::cells() {
        let (ground, corner) = (map.ground(cell), board.centre(cell) - Vec2::splat(TILE_PIXELS / 2.0));
        let breeze = (ticks / 18).wrapping_sub(cell.x as u32 / 2);
        canvas.put(
            match ground {
                Some(Ground::Road) => sprites::ROAD.frame(variety(cell)),
                Some(Ground::Site) => sprites::SITE.frame(variety(cell)),
                Some(Ground::Meadow) => sprites::GRASS.frame(variety(cell) % 3 * 4 + breeze % 4),
                _ => sprites::GRASS.frame(0),
            },
            corner,
        );
        if ground == Some(Ground::Road) {
            let verges = Direction::ALL
                .into_iter()
                .filter(|&side| map.ground(cell.moved(side, 1)).is_some_and(|beside| beside != Ground::Road));
            verges.for_each(|side| canvas.put(sprites::VERGE.frame(board.on_the_map(side) as u32), corner));
        }
    }
    let (entry, exit) = (map.road[0], map.road[map.road.len() - 1]);
    canvas.centred(sprites::ENTRY.frame(board.on_the_map(map.heading(0)) as u32), board.centre(entry), Color32::WHITE);
    canvas.centred(sprites::EXIT, board.centre(exit), Color32::WHITE);
    canvas.centred(
        effects::RING.frame(ticks / 14),
        board.centre(exit),
        rgb(0xff4a5c).gamma_multiply(1.0 - (ticks % 56) as f32 / 56.0),
    );
}

pub fn draw_standing(canvas: &mut Canvas<'_>, map: &Map, board: Board, towers: &[Tower], ticks: u32) {
    for cell in map::cells() {
        let sprite = match map.ground(cell) {
            Some(Ground::Tree) => sprites::TREE.frame(variety(cell)),
            Some(Ground::Boulder) => sprites::BOULDER,
            _ => continue,
        };
        canvas.centred(sprites::SHADOW, board.centre(cell) + vec2(1.0, 5.0), Color32::WHITE);
        canvas.centred(sprite, board.centre(cell) - vec2(0.0, sprite.size().y / 2.0 - 7.0), Color32::WHITE);
    }
    let mut from_the_top: Vec<&Tower> = towers.iter().collect();
    from_the_top.sort_unstable_by_key(|tower| board.centre(tower.site).y as i32);
    from_the_top
        .into_iter()
        .for_each(|tower| pieces::draw_tower(canvas, tower, board.centre(tower.site), ticks, Color32::WHITE));
    towers.iter().for_each(|tower| pieces::draw_rank(canvas, tower, board.centre(tower.site), ticks));
}

pub fn draw_air(canvas: &mut Canvas<'_>, board: Board, ticks: u32) {
    let (mut chance, size, seconds) = (Random::new(3), board.size(), (ticks % 216_000) as f32 / 60.0);
    for mote in 0..MOTES {
        let home = vec2(chance.below(1000) as f32, chance.below(1000) as f32) / 1000.0 * size;
        let wander = Vec2::angled(seconds * 0.7 + mote as f32);
        if mote % 2 == 0 {
            canvas.centred(
                sprites::FIREFLY,
                (home + wander * vec2(14.0, 7.0)).to_pos2(),
                Color32::WHITE.gamma_multiply(wander.x.abs()),
            );
        } else {
            canvas.centred(
                sprites::DUST,
                egui::pos2((home.x + seconds * 7.0) % size.x, home.y + wander.y * 4.0),
                rgb(0xffe9c0).gamma_multiply(0.55),
            );
        }
    }
}
