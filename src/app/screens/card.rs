use crate::app::run::Run;
use crate::ui::text::shell as text;
use crate::ui::theme::{self, GAP};
use crate::ui::{Overlay, Size};
use egui::{Align, Color32, Rect, vec2};

pub const SECONDS: f64 = 1.4;
const OPENING_SECONDS: f64 = 0.12;
const HEIGHT: f32 = 96.0;

pub const BEAT_SECONDS: f64 = 0.5;
pub const COUNTDOWN_SECONDS: f64 = 3.0 * BEAT_SECONDS;

/// Small and see-through, so that the player can read the field before it moves.
pub fn show_countdown(overlay: &mut Overlay<'_>, field: Rect, seconds: f64) {
    let beats_left = (COUNTDOWN_SECONDS - seconds) / BEAT_SECONDS;
    let dial = Rect::from_center_size(field.center(), vec2(72.0, 72.0));
    overlay.graded(dial, dial.width(), [theme::INK.gamma_multiply(0.8); 2]);
    overlay.arc(dial.center(), dial.width() / 2.0 - 4.0, (beats_left / 3.0) as f32, theme::GOLD);
    overlay.label(dial, &(beats_left.ceil() as u32).to_string(), Size::Huge, Align::Center, theme::PAPER);
}

pub fn show(overlay: &mut Overlay<'_>, field: Rect, run: &Run, seconds: f64) {
    let open = (seconds.min(SECONDS - seconds) / OPENING_SECONDS).clamp(0.0, 1.0) as f32;
    let band = Rect::from_center_size(field.center(), vec2(field.width(), HEIGHT * open));
    overlay.fill(band, theme::INK.gamma_multiply(0.9));
    for edge in [band.with_max_y(band.top() + 2.0), band.with_min_y(band.bottom() - 2.0)] {
        overlay.ramp(edge, &[Color32::TRANSPARENT, theme::GOLD, theme::GOLD, Color32::TRANSPARENT]);
    }
    if open == 1.0 {
        let (above, below) = band.shrink(1.5 * GAP).split_top_bottom_at_fraction(0.36);
        let level = text::LEVEL_NUMBER.with(overlay.language, &[&run.session.status().level]);
        overlay.label(above, &level, Size::Body, Align::Center, theme::GOLD);
        overlay.label(below, &run.session.level_name(overlay.language), Size::Huge, Align::Center, theme::PAPER);
    }
}
