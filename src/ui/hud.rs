//! The row of gauges, with the score at its end.

use super::theme::{self, GAP};
use super::{FrameAccess, Paint, Size};
use crate::gfx::Sprite;
use crate::input::Layout;
use crate::text::figures::grouped;
use crate::text::{Text, common as text};
use egui::{Align, Color32, Rect, Vec2, pos2, vec2};

const HEIGHT: f32 = 44.0;
const PADDING: f32 = 4.0;
const ICON_SIZE: f32 = 20.0;
const MIN_DISC_SIZE: f32 = 12.0;
const DIGIT_WIDTH: f32 = 11.0;
const LETTER_WIDTH: f32 = 7.0;
const WIDE_LETTER_WIDTH: f32 = 13.0;
/// The score has room for this many characters from the start, so that the row seldom moves.
const MIN_SCORE_LENGTH: usize = 4;
const MAX_STRETCH: f32 = 1.6;
/// A row that would be squeezed further than this is folded in two.
const MIN_SQUEEZE: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct Gauge {
    pub icon: Sprite,
    pub name: Text,
    pub value: u32,
    pub owner: Option<Owner>,
}

/// The one of several players whom a gauge is about.
#[derive(Clone, Copy)]
pub struct Owner {
    pub number: u32,
    pub colour: Color32,
}

impl Gauge {
    pub const fn new(icon: Sprite, name: Text, value: u32) -> Self {
        Self {
            icon,
            name,
            value,
            owner: None,
        }
    }
}

/// A gauge or the score, ready to be measured and painted.
struct Cell {
    icon: Option<Sprite>,
    owner: Option<Owner>,
    name: &'static str,
    figure: String,
    colour: Color32,
}

impl Cell {
    fn of(gauge: Gauge, paint: &Paint) -> Self {
        Self {
            icon: Some(gauge.icon),
            owner: gauge.owner,
            name: paint.translate(gauge.name),
            figure: gauge.value.to_string(),
            colour: theme::PAPER,
        }
    }

    fn figure_width(&self) -> f32 {
        let length = self.figure.chars().count();
        if self.icon.is_none() {
            return DIGIT_WIDTH * length.max(MIN_SCORE_LENGTH) as f32;
        }
        let icons = if self.owner.is_some() { 2.0 } else { 1.0 };
        icons * ICON_SIZE + PADDING + DIGIT_WIDTH * length as f32
    }

    fn width(&self, has_name: bool) -> f32 {
        let letter_width = |letter: char| {
            if letter >= super::label::FIRST_FULL_WIDTH {
                WIDE_LETTER_WIDTH
            } else {
                LETTER_WIDTH
            }
        };
        let mut width = self.figure_width();
        if has_name {
            width = width.max(self.name.chars().map(letter_width).sum());
        }
        width + GAP
    }

    fn paint_figure(&self, paint: &Paint, room: Rect) {
        let squeeze = (room.width() / self.width(false)).min(1.0);
        let side = ICON_SIZE * squeeze;
        let mut left = room.center().x - squeeze * self.figure_width() / 2.0;
        let mut next_icon = || {
            left += side;
            pos2(left - side / 2.0, room.center().y)
        };
        if let Some(owner) = self.owner {
            let disc =
                Rect::from_center_size(next_icon(), Vec2::splat((side - 2.0).max(MIN_DISC_SIZE)));
            paint.graded(disc, side, [owner.colour; 2]);
            let number = owner.number.to_string();
            paint.label(disc, &number, Size::Small, Align::Center, theme::INK);
        }
        let Some(icon) = self.icon else {
            paint.label(room, &self.figure, Size::Body, Align::Center, self.colour);
            return;
        };
        let scale = (side / icon.size().max_elem()).min(2.0);
        paint.icon(icon, next_icon(), scale, Color32::WHITE);
        let rest = room.with_min_x(left + PADDING * squeeze);
        paint.label(rest, &self.figure, Size::Body, Align::LEFT, self.colour);
    }
}

/// `main_gauge` takes the place of the score, in a mode that has none.
pub fn show(
    paint: &Paint,
    layout: &Layout,
    gauges: &[Gauge],
    main_gauge: Option<Gauge>,
    score: u32,
) {
    let mut cells: Vec<Cell> = gauges.iter().map(|&gauge| Cell::of(gauge, paint)).collect();
    let last = match main_gauge {
        Some(gauge) => Cell {
            colour: theme::GOLD,
            ..Cell::of(gauge, paint)
        },
        None => Cell {
            icon: None,
            owner: None,
            name: paint.translate(text::SCORE),
            figure: grouped(score, paint.language()),
            colour: theme::GOLD,
        },
    };
    match layout.score {
        Some(room) => show_panel(paint, room, &[last]),
        None => cells.push(last),
    }
    show_panel(paint, layout.gauges, &cells);
}

fn total_width(cells: &[Cell], has_names: bool) -> f32 {
    cells.iter().map(|cell| cell.width(has_names)).sum()
}

/// The names are written under the figures where all of them fit.
fn show_panel(paint: &Paint, room: Rect, cells: &[Cell]) {
    let room_inside = room.width() - 2.0 * PADDING;
    let has_names = total_width(cells, true) <= room_inside;
    let width = room_inside.min(MAX_STRETCH * total_width(cells, has_names));
    let size = vec2(width + 2.0 * PADDING, HEIGHT);
    let panel = Rect::from_center_size(room.center(), size);
    paint.graded(panel, theme::RADIUS, [theme::INK.gamma_multiply(0.94); 2]);
    let inside = panel.shrink2(vec2(PADDING, 2.0));
    if cells.len() > 1 && width < MIN_SQUEEZE * total_width(cells, false) {
        let (first, second) = cells.split_at(cells.len().div_ceil(2));
        let (above, below) = inside.split_top_bottom_at_fraction(0.5);
        show_row(paint, above, first, false);
        show_row(paint, below, second, false);
    } else {
        show_row(paint, inside, cells, has_names);
    }
}

fn show_row(paint: &Paint, row: Rect, cells: &[Cell], has_names: bool) {
    let stretch = row.width() / total_width(cells, has_names);
    let mut rest = row;
    for cell in cells {
        let (mut room, later) =
            rest.split_left_right_at_x(rest.left() + stretch * cell.width(has_names));
        rest = later;
        if has_names {
            let (above, below) = room.split_top_bottom_at_fraction(0.62);
            paint.label(below, cell.name, Size::Small, Align::Center, theme::MUTED);
            room = above;
        }
        cell.paint_figure(paint, room);
    }
}
