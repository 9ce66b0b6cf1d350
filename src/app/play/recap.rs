//! The end of a run of many fights: its route, what the player made, and what it unlocked.

use super::Play;
use super::held_parts::HELD_PARTS;
use crate::app::Navigation;
use crate::app::screens::parts;
use crate::games::{Preview, Recap, RouteStop, Unlock};
use crate::text::{Language, common as text};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size};
use egui::{Align, Color32, Rect, Ui, vec2};

const PORTRAIT_HEIGHT: f32 = 80.0;
const UNLOCKS_HEIGHT: f32 = 68.0;
const ROUTE_HEIGHT: f32 = 32.0;
const HIGHLIGHT_HEIGHT: f32 = 16.0;
const ICON_SIDE: f32 = 24.0;
const MAX_NAMED: usize = 2;

impl Play {
    /// The portrait grows or shrinks by `spare_height`.
    pub(super) fn show_recap(
        &mut self,
        ui: &mut Ui,
        recap: &Recap,
        spare_height: f32,
        accepts_input: bool,
    ) -> Option<Navigation> {
        let paint = Paint::on(ui);
        paint_route(&paint, ui.row(ROUTE_HEIGHT).max_rect(), recap);
        let mut row = ui.row((PORTRAIT_HEIGHT + spare_height).max(TARGET));
        let portrait = paint.picture_frame(row.column(row.available_height().min(88.0)).max_rect());
        self.run
            .session
            .draw_preview(Preview::Portrait, &paint, portrait);

        let face =
            |paint: &Paint, face: Rect, _: Color32| paint_build(paint, face.shrink(4.0), recap);
        let key = KeyButton {
            is_enabled: accepts_input && !recap.held.is_empty(),
            ..KeyButton::new(HELD_PARTS.name, theme::PANEL, &face)
        };
        row.fill(key)
            .clicked()
            .then(|| self.open_held_parts(ui.language()))
    }
}

fn paint_build(paint: &Paint, mut room: Rect, recap: &Recap) {
    if let Some(highlight) = &recap.highlight {
        let (above, below) = room.split_top_bottom_at_y(room.bottom() - HIGHLIGHT_HEIGHT);
        paint.label(below, highlight, Size::Small, Align::Center, theme::GOLD);
        room = above;
    }
    if room.height() < 2.0 * ICON_SIDE {
        paint.sprite_row(room, &recap.held, ICON_SIDE);
        return;
    }
    let (above, below) = room.split_top_bottom_at_fraction(0.5);
    let (first_row, second_row) = recap.held.split_at(recap.held.len().div_ceil(2));
    paint.sprite_row(above, first_row, ICON_SIDE);
    paint.sprite_row(below, second_row, ICON_SIDE);
}

fn paint_route(paint: &Paint, room: Rect, recap: &Recap) {
    let step = room.width() / recap.route.len() as f32;
    paint.fill(
        Rect::from_center_size(room.center(), vec2(room.width() - step, 2.0)),
        theme::DIMMED,
    );
    for (index, stop) in recap.route.iter().enumerate() {
        let centre = room.left_center() + vec2(step * (index as f32 + 0.5), 0.0);
        let Some(RouteStop { icon, is_won }) = *stop else {
            paint.graded(
                Rect::from_center_size(centre, vec2(GAP, GAP)),
                GAP,
                [theme::DIMMED; 2],
            );
            continue;
        };
        paint.icon(
            icon,
            centre,
            step.min(24.0) / 13.0,
            if is_won {
                Color32::WHITE
            } else {
                theme::DIMMED
            },
        );
        let mark = Rect::from_center_size(
            centre + vec2(0.0, 14.0),
            vec2(if is_won { step - 4.0 } else { 4.0 }, 3.0),
        );
        paint.fill(mark, if is_won { theme::MINT } else { theme::CORAL });
    }
}

pub fn show_unlocks(ui: &mut Ui, unlocks: &[Unlock]) {
    let paint = Paint::on(ui);
    let mut row = ui.row(UNLOCKS_HEIGHT);
    paint.panel(
        row.max_rect(),
        theme::RADIUS,
        theme::WELL.with_edge(theme::GOLD),
    );
    let (above, below) = row
        .max_rect()
        .shrink2(vec2(GAP, 4.0))
        .split_top_bottom_at_fraction(0.5);
    let width = above.width().min(26.0 * unlocks.len() as f32);
    let icon_area = Rect::from_center_size(above.center(), vec2(width, above.height()));
    let pictures: Vec<_> = unlocks
        .iter()
        .map(|unlock| unlock.picture.clone())
        .collect();
    paint.picture_row(icon_area, &pictures, 24.0);
    let words = describe_unlocks(unlocks, ui.language());
    row.at(below)
        .fill(Label::new(&words, Size::Small, theme::GOLD).wrap());
}

fn describe_unlocks(unlocks: &[Unlock], language: Language) -> String {
    let mut names: Vec<&str> = unlocks
        .iter()
        .take(MAX_NAMED)
        .map(|unlock| unlock.title.translate(language))
        .collect();
    let unnamed = unlocks.len() - names.len();
    let more = text::and_more(language, unnamed as u32);
    if unnamed > 0 {
        names.push(&more);
    }
    text::labelled(
        language,
        text::Labelled {
            name: text::UNLOCKED.translate(language),
            words: &parts::joined(&names),
        },
    )
}
