//! What is shown over the field: a level's title card, the countdown and banners.

use crate::app::challenges::Attempt;
use crate::app::run::Run;
use crate::app::screens::parts;
use crate::text::Language;
use crate::text::common as text;
use crate::ui::theme::{self, GAP};
use crate::ui::{ENTRY_HEIGHT, FrameAccess, Label, Paint, Size};
use egui::{Align, Color32, Rect, vec2};

pub const SECONDS: f64 = 1.4;
const SECONDS_WITH_NEWCOMER: f64 = 3.4;
const OPENING_SECONDS: f64 = 0.12;
const HEIGHT: f32 = 96.0;
const STAKES_HEIGHT: f32 = 32.0;

pub const BEAT_SECONDS: f64 = 0.5;
pub const COUNTDOWN_SECONDS: f64 = 3.0 * BEAT_SECONDS;

/// The countdown is small and see-through, so that the player can read the field before it moves.
pub fn show_countdown(paint: &Paint, field: Rect, seconds: f64) {
    let beats_left = (COUNTDOWN_SECONDS - seconds) / BEAT_SECONDS;
    let dial = Rect::from_center_size(field.center(), vec2(72.0, 72.0));
    paint.graded(dial, dial.width(), [theme::INK.gamma_multiply(0.8); 2]);
    paint.arc(
        dial.center(),
        dial.width() / 2.0 - 4.0,
        (beats_left / 3.0) as f32,
        theme::GOLD,
    );
    paint.label(
        dial,
        &(beats_left.ceil() as u32).to_string(),
        Size::Huge,
        Align::Center,
        theme::PAPER,
    );
}

pub fn show_banner(paint: &Paint, field: Rect, words: &str, progress: f32) {
    let place = Rect::from_center_size(
        field.lerp_inside(vec2(0.5, 0.16)),
        vec2(field.width(), 44.0),
    );
    if let Some(band) = open_band(paint, place, progress.min(1.0 - progress) * 10.0) {
        let slide = (1.0 - (progress - 0.1) * 8.0).max(0.0).powi(2) * band.width() / 4.0;
        paint.label(
            band.shrink(GAP).translate(vec2(slide, 0.0)),
            words,
            Size::Title,
            Align::Center,
            theme::PAPER,
        );
    }
}

/// Paints a dark band that is `open` (0 to 1) of its full height, and returns it once it is fully open.
fn open_band(paint: &Paint, place: Rect, open: f32) -> Option<Rect> {
    let band = place.scale_from_center2(vec2(1.0, open.clamp(0.0, 1.0)));
    paint.fill(band, theme::INK.gamma_multiply(0.85));
    for edge in [
        band.with_max_y(band.top() + 2.0),
        band.with_min_y(band.bottom() - 2.0),
    ] {
        paint.ramp(
            edge,
            &[
                Color32::TRANSPARENT,
                theme::GOLD,
                theme::GOLD,
                Color32::TRANSPARENT,
            ],
        );
    }
    if open < 1.0 {
        return None;
    }
    Some(band)
}

pub fn seconds(run: &Run) -> f64 {
    if run.session.summary(Default::default()).newcomer.is_some() {
        SECONDS_WITH_NEWCOMER
    } else {
        SECONDS
    }
}

pub fn show(paint: &Paint, field: Rect, run: &Run, elapsed: f64) {
    let open = (elapsed.min(seconds(run) - elapsed) / OPENING_SECONDS) as f32;
    let newcomer = run.session.summary(Default::default()).newcomer;
    let mut height = HEIGHT;
    if newcomer.is_some() {
        height += ENTRY_HEIGHT + GAP;
    }
    let place = Rect::from_center_size(field.center(), vec2(field.width(), height));
    let Some(band) = open_band(paint, place, open) else {
        return;
    };
    let (title, band) = band.split_top_bottom_at_y(band.top() + HEIGHT);
    let (above, below) = title.shrink(1.5 * GAP).split_top_bottom_at_fraction(0.36);
    paint.label(
        above,
        &heading(run, paint.language()),
        Size::Body,
        Align::Center,
        theme::GOLD,
    );
    Label::new(
        &run.session.summary(paint.language()).level_name,
        Size::Huge,
        theme::PAPER,
    )
    .elide(1)
    .paint(paint, below);
    if let Some(entry) = newcomer {
        let name = text::something_new(paint.language(), paint.translate(entry.name));
        let place = Rect::from_center_size(
            band.center() - vec2(0.0, GAP),
            vec2((band.width() - GAP).min(330.0), ENTRY_HEIGHT),
        );
        paint.entry(place, &entry.picture, &name, paint.translate(entry.help));
    }
}

fn heading(run: &Run, language: Language) -> String {
    let setup = &run.setup;
    if let Some(words) = stakes(run, language) {
        return words;
    }
    if setup.common.day().is_some() && setup.is_default_mode() {
        let twist = setup.twist(language).map(|twist| twist.name);
        return parts::joined(&[text::DAILY.translate(language), &twist.unwrap_or_default()]);
    }
    let objective = run.session.summary(language).objective;
    parts::joined(&[
        &setup.level_title(run.status().level, language),
        objective.map_or("", |objective| objective.translate(language)),
    ])
}

/// What a player must know before playing: that the run will not count, or what there is to beat.
fn stakes(run: &Run, language: Language) -> Option<String> {
    if run.is_expired_daily {
        return Some(text::ANOTHER_DAY.translate(language).to_owned());
    }
    let target = Attempt::to_beat(&run.setup.common)?.describe(language);
    Some(format!("{} {target}", text::TO_BEAT.translate(language)))
}

/// For a run that starts or goes on with no title card.
pub fn show_stakes(paint: &Paint, field: Rect, run: &Run) {
    let Some(words) = stakes(run, paint.language()) else {
        return;
    };
    let place = field.with_max_y(field.top() + STAKES_HEIGHT);
    if let Some(band) = open_band(paint, place, 1.0) {
        paint.label(
            band.shrink(GAP / 2.0),
            &words,
            Size::Body,
            Align::Center,
            theme::GOLD,
        );
    }
}
