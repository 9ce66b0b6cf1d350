//! A result's figures, which count up as it opens.

use crate::app::challenges::{self, Attempt};
use crate::app::scoring::Standing;
use crate::audio::cues;
use crate::games::{Detail, LossCause, Medal, TallyRow};
use crate::gfx::sprites::common::CUP;
use crate::text::{Language, common as text, figures};
use crate::ui::theme::{self, GAP};
use crate::ui::{FrameAccess, Label, LayoutHelpers, Paint, Size};
use egui::{Align, Color32, Direction, Ui};

pub const COUNTING_SECONDS: f64 = 1.3;
const MEDALS_HEIGHT: f32 = 76.0;
const CULPRITS_HEIGHT: f32 = 52.0;
const LONE_CAUSE_HEIGHT: f32 = 24.0;
const MAX_CULPRITS: usize = 4;
const ROW_HEIGHT: f32 = 34.0;
const MIN_ROW_HEIGHT: f32 = 22.0;
const TOTAL_HEIGHT: f32 = 72.0;

/// Shows the rows, which share `spare_height` and are left out if that makes them too low to read.
/// Returns the points that they have yet to count.
pub fn show_rows(ui: &mut Ui, rows: &[TallyRow], seconds: f64, spare_height: f32) -> u32 {
    let row_height = ROW_HEIGHT + spare_height / rows.len().max(1) as f32;
    let mut uncounted: u32 = 0;
    ui.gap(0.0);
    if row_height >= MIN_ROW_HEIGHT {
        let rows_counted = seconds / (COUNTING_SECONDS - 0.1) * rows.len() as f64;
        for (index, row) in rows.iter().enumerate() {
            let progress = (rows_counted - index as f64).clamp(0.0, 1.0);
            let counted = count_up(row.points, progress);
            uncounted = uncounted.saturating_add(row.points - counted);
            let is_counting = counted > 0 && counted < row.points;
            if is_counting && ((seconds * 30.0) as u32).is_multiple_of(2) {
                ui.play(&cues::NUDGE);
            }
            let detail = describe(&row.detail, progress, ui.language());
            show_row(&mut ui.row(row_height), row, &detail, counted);
        }
    }
    ui.add_space(GAP);
    uncounted
}

fn count_up(whole: u32, progress: f64) -> u32 {
    (f64::from(whole) * progress) as u32
}

fn describe(detail: &Detail, progress: f64, language: Language) -> String {
    match detail {
        Detail::Times(count) => format!("×{}", count_up(*count, progress)),
        Detail::Number(number) => count_up(*number, progress).to_string(),
        Detail::Words(words) => words.clone(),
        Detail::Ticks(ticks) => figures::stopwatch(*ticks, language),
    }
}

fn show_row(ui: &mut Ui, row: &TallyRow, detail: &str, points: u32) {
    let picture = ui.gap(4.0).column(32.0).max_rect();
    Paint::on(ui).picture(&row.picture, picture.center(), 26.0);
    let mut words = ui.rest(Direction::RightToLeft);
    if !detail.is_empty() || points > 0 {
        words.column(56.0).fill(
            Label::new(
                &figures::grouped(points, ui.language()),
                Size::Body,
                theme::GOLD,
            )
            .align(Align::RIGHT),
        );
        words.add(Label::new(detail, Size::Small, theme::MUTED));
    }
    words.fill(Label::new(ui.translate(row.name), Size::Body, theme::PAPER).align(Align::LEFT));
}

/// Shows the run's score or, against a friend's time, its own time.
pub fn show_total(ui: &mut Ui, own: Attempt, rival: Option<Attempt>, standing: Standing) {
    let language = ui.language();
    let is_race = rival.is_some_and(|rival| rival.ticks.is_some());
    let (name, total) = match own.ticks {
        Some(ticks) if is_race => (text::YOUR_TIME, figures::stopwatch(ticks, language)),
        _ => (text::SCORE, figures::grouped(own.score, language)),
    };
    let name = challenges::with_speed(
        name.translate(language).to_owned(),
        own.speed_percent,
        language,
    );
    let Standing {
        label,
        figure,
        is_celebrated,
    } = standing;
    let paint = Paint::on(ui);
    let panel = ui.row(TOTAL_HEIGHT).max_rect();
    paint.panel(panel, theme::RADIUS, theme::WELL);
    let mut inside = ui.at(panel.shrink2(egui::vec2(1.5 * GAP, 6.0)));
    inside.gap(0.0);
    let mut above = inside.row_from_right(36.0);
    above
        .gap(GAP)
        .add(Label::new(&total, Size::Title, theme::GOLD));
    above.fill(
        Label::new(&name, Size::Body, theme::PAPER)
            .align(Align::LEFT)
            .wrap(),
    );
    let mut below = inside.rest(Direction::LeftToRight);
    let colour = if is_celebrated {
        theme::MINT
    } else {
        theme::MUTED
    };
    if is_celebrated {
        paint.icon(
            CUP,
            below.gap(GAP).column(2.0 * GAP).max_rect().center(),
            2.0,
            theme::GOLD,
        );
    }
    below.add(Label::new(ui.translate(label), Size::Small, colour));
    if let Some(figure) = figure {
        let words = match rival {
            Some(rival) => rival.describe(language),
            None => figures::grouped(figure, language),
        };
        below.fill(
            Label::new(&words, Size::Small, colour)
                .align(Align::RIGHT)
                .wrap(),
        );
    }
}

/// Shows the level's medals. Those that are won pop in, one after another.
pub fn show_medals(ui: &mut Ui, medals: &[Medal], seconds: f64) {
    let cells = ui.cells(medals.len(), medals.len(), MEDALS_HEIGHT);
    for (index, (mut cell, medal)) in cells.into_iter().zip(medals).enumerate() {
        let age = (seconds / COUNTING_SECONDS * 4.0) as f32 - 0.6 - index as f32;
        let is_shown = medal.is_won && age >= 0.0;
        let paint = Paint::on(ui);
        let centre = cell.gap(0.0).row(MEDALS_HEIGHT - 30.0).max_rect().center();
        if is_shown {
            let scale = 3.0 + 2.0 * (1.0 - 3.0 * age).max(0.0);
            paint.icon(medal.kind.icon, centre, scale, Color32::WHITE);
        } else {
            paint.icon(medal.kind.icon, centre, 3.0, theme::DIMMED);
        }
        let colour = if is_shown { theme::PAPER } else { theme::MUTED };
        cell.fill(Label::new(&medal.name, Size::Small, colour).wrap());
    }
}

/// Shows what lost the run, such as the kinds of enemy that got through, and how many of each.
pub fn show_loss_cause(ui: &mut Ui, cause: &LossCause) {
    let heading = ui.translate(cause.heading);
    if cause.culprits.is_empty() {
        ui.row(LONE_CAUSE_HEIGHT)
            .fill(Label::new(heading, Size::Body, theme::CORAL));
        return;
    }
    let paint = Paint::on(ui);
    let mut row = ui.row(CULPRITS_HEIGHT);
    paint.panel(row.max_rect(), theme::RADIUS, theme::WELL);
    let mut inside = row.inset(4.0, Direction::TopDown);
    let count = cause.culprits.len().min(MAX_CULPRITS);
    inside
        .gap(0.0)
        .row(16.0)
        .fill(Label::new(heading, Size::Small, theme::CORAL));
    for (cell, culprit) in inside
        .filling_cells(count, count, f32::MAX)
        .iter()
        .zip(&cause.culprits)
    {
        let (left, right) = cell
            .max_rect()
            .split_left_right_at_x(cell.max_rect().center().x - 2.0);
        paint.picture(
            &[(culprit.sprite, Color32::WHITE)],
            left.right_center() - egui::vec2(14.0, 0.0),
            24.0,
        );
        paint.label(
            right,
            &format!("×{}", culprit.count),
            Size::Small,
            Align::LEFT,
            theme::PAPER,
        );
    }
}
