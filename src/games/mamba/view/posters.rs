//! The animated title that opens Classic, and the picture that stands for the game in the menus.

use super::lcd::{SHADOW, SHADOW_OFFSET, draw_gem, draw_screen, draw_snake};
use super::{FIELD_SIZE, JEWELS, centre};
use crate::games::mamba::rules::tuning;
use crate::gfx::Canvas;
use crate::gfx::sprites::mamba as sprites;
use crate::sim::{Cell, Direction};
use crate::ui::Paint;
use crate::ui::theme::rgb;
use egui::{Color32, Rect, vec2};

const TITLE: [&str; 15] = [
    "###  #    ##   ### #  #",
    "#  # #   #  # #    # # ",
    "#  # #   #  # #    ##  ",
    "###  #   #### #    ##  ",
    "#  # #   #  # #    # # ",
    "#  # #   #  # #    #  #",
    "###  ### #  #  ### #  #",
    "",
    "#   #  #  #   # ##   # ",
    "## ## # # ## ## # # # #",
    "# # # # # # # # # # # #",
    "# # # ### # # # ##  ###",
    "#   # # # #   # # # # #",
    "#   # # # #   # # # # #",
    "#   # # # #   # ##  # #",
];

/// The body of a snake that has taken so many steps clockwise round a rectangle, from its top left corner.
fn circling_snake(corner: Cell, size: Cell, steps: u32) -> Vec<Cell> {
    let lap = 2 * (size.x + size.y);
    let sides = [
        (Direction::Right, size.x),
        (Direction::Down, size.y),
        (Direction::Left, size.x),
        (Direction::Up, size.y),
    ];
    let cell_at = |distance: i32| {
        let mut cell = corner;
        let mut steps_left = distance.rem_euclid(lap);
        for (direction, length) in sides {
            cell = cell.moved(direction, steps_left.clamp(0, length));
            steps_left -= length;
        }
        cell
    };
    let head = (steps % lap as u32) as i32;
    (0..tuning::SNAKE_LENGTH as i32)
        .map(|behind| cell_at(head - behind))
        .collect()
}

pub fn opening(canvas: &mut Canvas<'_>, ticks: u32) {
    draw_screen(canvas);
    for (y, row) in (3..).zip(TITLE) {
        for (x, letter) in (1..).zip(row.chars()) {
            let is_revealed = x + y <= ticks as i32 + 4;
            if letter == '#' && is_revealed {
                let at = centre(Cell::new(x, y));
                canvas.centred(sprites::BLOCK, at + SHADOW_OFFSET, SHADOW);
                canvas.centred(sprites::BLOCK, at, rgb(0x39452f));
            }
        }
    }
    let snake = circling_snake(Cell::new(2, 19), Cell::new(20, 4), 14 + ticks / 6);
    draw_snake(canvas, &snake, ticks);
    for (index, colour) in (0..).zip(JEWELS) {
        canvas.centred(sprites::GEM, centre(Cell::new(6 + 2 * index, 21)), colour);
    }
}

pub fn cover(paint: &Paint, rect: Rect) {
    let ticks = paint.ticks();
    let middle = centre(Cell::new(12, 12));
    paint.scene_view(rect, vec2(74.0, 58.0), middle, FIELD_SIZE, |canvas| {
        draw_screen(canvas);
        let inner = circling_snake(Cell::new(9, 10), Cell::new(6, 4), 9 + ticks / 12);
        let outer = circling_snake(Cell::new(6, 7), Cell::new(12, 10), 30 + ticks / 12);
        draw_snake(canvas, &inner, ticks);
        draw_snake(canvas, &outer, ticks + 20);
        draw_gem(canvas, Cell::new(13, 12), 0, ticks);
        let mouse = sprites::MOUSE.frame(Direction::Right as u32);
        canvas.centred(mouse, centre(Cell::new(11, 12)), Color32::WHITE);
    });
}
