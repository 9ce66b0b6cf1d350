//! A page of levels, as stops along a road that winds up a map.

use super::card::LevelCard;
use crate::gfx::sprites::common::LOCK;
use crate::ui::theme::{self, TARGET};
use crate::ui::{FrameAccess, KeyButton, Label, Paint, Size};
use egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};

const CAPTION_HEIGHT: f32 = 16.0;
const MEDALS_HEIGHT: f32 = 22.0;
const MAX_CAPTION_WIDTH: f32 = 108.0;
/// From the top of a stop's button to the foot of its caption.
const STOP_HEIGHT: f32 = TARGET + CAPTION_HEIGHT + MEDALS_HEIGHT;
/// The most by which every other stop lies above or below its row, so that the road winds.
const MAX_SWAY: f32 = 22.0;

pub struct MapPage<'a> {
    /// From 0.
    pub number: usize,
    pub room: Rect,
    pub stops: &'a [Pos2],
    /// How many of the page's levels are cleared.
    pub cleared: usize,
    /// The first of them is open.
    pub is_reached: bool,
}

/// The centres of the stops' buttons. The road starts at the bottom left, and turns back at the end of each row.
pub fn stops(room: Rect, count: usize, columns: usize) -> Vec<Pos2> {
    let cell = room.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
    let sway = ((cell.y - STOP_HEIGHT) / 3.0).clamp(0.0, MAX_SWAY);
    let mut stops = Vec::new();
    for index in 0..count {
        let row = index / columns;
        let mut column = index % columns;
        if row % 2 == 1 {
            column = columns - 1 - column;
        }
        let mut centre = room.left_bottom() + cell * vec2(column as f32 + 0.5, -0.5 - row as f32);
        centre.y -= (STOP_HEIGHT - TARGET) / 2.0;
        centre.y += if column % 2 == 1 { -sway } else { sway };
        stops.push(centre.round());
    }
    stops
}

impl LevelCard<'_> {
    /// Shows the level as a stop on a map, and tells whether it is pressed.
    pub fn show_as_stop(&self, ui: &mut Ui, centre: Pos2, max_width: f32) -> bool {
        let paint = Paint::on(ui);
        let button = Rect::from_center_size(centre, Vec2::splat(TARGET));
        let skin = if self.is_next {
            paint.glow(button, theme::RADIUS, theme::GOLD, 10.0);
            theme::PRIMARY
        } else if self.is_open {
            theme::PLAIN
        } else {
            paint.panel(button, theme::RADIUS, theme::WELL);
            theme::PANEL
        };
        let name = format!("card-{}", self.number);
        let face = |paint: &Paint, face: Rect, _: Color32| self.paint_emblem(paint, face);
        let key = KeyButton {
            is_enabled: self.is_open,
            ..KeyButton::new(&name, skin, &face)
        };
        let is_pressed = ui.put(button, key).clicked();
        self.paint_sign(&paint, button, max_width.min(MAX_CAPTION_WIDTH));
        is_pressed
    }

    fn paint_emblem(&self, paint: &Paint, face: Rect) {
        if let Some(emblem) = self.preview.emblem() {
            let tint = if self.is_open {
                Color32::WHITE
            } else {
                Color32::GRAY
            };
            paint.picture(&[(emblem, tint)], face.center(), 34.0);
        }
        if !self.is_open {
            paint.icon(
                LOCK,
                face.right_bottom() - vec2(7.0, 7.0),
                1.5,
                theme::PAPER,
            );
        }
    }

    fn paint_sign(&self, paint: &Paint, button: Rect, width: f32) {
        let mut size = vec2(width, CAPTION_HEIGHT);
        if self.record.is_some() {
            size.y += MEDALS_HEIGHT;
        }
        let sign = Rect::from_min_size(button.center_bottom() + vec2(-width / 2.0, 1.0), size);
        paint.graded(sign, 6.0, [theme::INK.gamma_multiply(0.9); 2]);
        let (caption, medals) = sign.split_top_bottom_at_y(sign.top() + CAPTION_HEIGHT);
        let colour = if self.is_open {
            theme::PAPER
        } else {
            theme::MUTED
        };
        let title = self.preview.title(paint.language());
        Label::new(&title, Size::Small, colour)
            .elide(1)
            .paint(paint, caption);
        if self.record.is_some() {
            self.paint_medals(paint, medals);
        }
    }
}
