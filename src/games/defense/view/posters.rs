use super::board::Board;
use super::{land, pieces};
use crate::games::defense::content::MapName;
use crate::games::defense::rules::map::Map;
use crate::games::defense::rules::tuning::TILE;
use crate::games::defense::rules::{EnemyKind, Tower, TowerKind};
use crate::sim::Cell;
use crate::ui::Paint;
use egui::{Color32, Rect, vec2};

const BOARD: Board = Board { is_turned: false };

pub fn whole_map(paint: &Paint, rect: Rect, map: &Map) {
    let (board, ticks) = (Board { is_turned: rect.height() > rect.width() }, paint.ticks());
    let fitted = crate::ui::fitted(board.size(), rect);
    paint.window_on(fitted, board.size(), (board.size() / 2.0).to_pos2(), board.size(), |canvas| {
        land::draw_ground(canvas, map, board, ticks);
        land::draw_standing(canvas, map, board, &[], ticks);
    });
}

pub fn cover(paint: &Paint, rect: Rect) {
    let map = Map::from(MapName::Meadow);
    let (ticks, middle) = (paint.ticks(), map.road.len() / 2);
    let heart = map.road[middle];
    paint.window_on(rect, vec2(62.0, 56.0), BOARD.centre(heart) - vec2(0.0, 2.0), BOARD.size() * 0.85, |canvas| {
        let tower = |(kind, x, y, level): (TowerKind, i32, i32, u32)| Tower {
            level,
            ..Tower::new(kind, Cell::new(heart.x + x, heart.y + y))
        };
        let towers = [
            (TowerKind::Lightning, -1, -1, 5),
            (TowerKind::Arrow, 1, -1, 2),
            (TowerKind::Cannon, 1, 1, 3),
            (TowerKind::Ice, -1, 1, 4),
            (TowerKind::Poison, 3, 1, 1),
        ]
        .map(tower);
        land::draw_ground(canvas, &map, BOARD, ticks);
        land::draw_standing(canvas, &map, BOARD, &towers, ticks);
        for (place, kind) in
            [EnemyKind::Normal, EnemyKind::Tank, EnemyKind::Fast].into_iter().cycle().take(12).enumerate()
        {
            let travelled =
                (middle as i32 - 9) * TILE + (place as i32 * 90 + (ticks % 1080) as i32) % 1080 * (TILE / 60);
            canvas.centred(
                kind.row().look.sprite.frame(ticks / 15),
                BOARD.pixels(map.place(travelled)) - vec2(0.0, 2.0),
                Color32::WHITE,
            );
        }
        if ticks % 90 < 12 {
            pieces::draw_bolt(
                canvas,
                BOARD.centre(towers[0].site) + pieces::MUZZLE,
                BOARD.centre(heart),
                ticks / 4,
                1.0,
            );
        }
    });
}
