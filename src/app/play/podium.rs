//! The result of players who fought each other.

use super::picker::{PIP, paint_pips};
use crate::games::{Placing, Podium};
use crate::ui::theme::{self, GAP};
use crate::ui::{LayoutHelpers, Paint, Size};
use egui::{Align, Rect, Ui};

const ROW_HEIGHT: f32 = 56.0;

/// The rows shrink if `spare_height` is negative.
pub fn show(ui: &mut Ui, podium: &Podium, spare_height: f32) {
    let row_height = ROW_HEIGHT + spare_height.min(0.0) / podium.placings.len() as f32;
    ui.gap(GAP / 2.0);
    for (place, placing) in podium.placings.iter().enumerate() {
        let row = ui.row(row_height).max_rect();
        paint_placing(&Paint::on(ui), row, placing, place == 0);
    }
}

fn paint_placing(paint: &Paint, row: Rect, placing: &Placing, is_first: bool) {
    let skin = if is_first {
        theme::WELL.with_edge(theme::GOLD)
    } else {
        theme::WELL
    };
    paint.panel(row, theme::RADIUS, skin);
    let (picture, rest) = row
        .shrink(GAP / 2.0)
        .split_left_right_at_x(row.left() + ROW_HEIGHT);
    let (words, pips) =
        rest.split_left_right_at_x(rest.right() - PIP * placing.wins.total as f32 - GAP / 2.0);
    let (name, held) =
        words.split_top_bottom_at_fraction(if placing.held.is_empty() { 1.0 } else { 0.52 });
    paint.picture(
        &placing.picture,
        picture.center(),
        picture.height().min(40.0),
    );
    paint.label(
        name,
        &placing.name,
        Size::Body,
        Align::LEFT,
        if is_first { theme::GOLD } else { theme::PAPER },
    );
    paint.sprite_row(held, &placing.held, 18.0);
    paint_pips(paint, pips, placing.wins);
}
