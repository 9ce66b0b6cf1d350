use super::colour_picker;
use super::rules::tuning::{DEFAULT_ENEMIES, ENEMY_COUNTS};
use crate::sim::Setup;
use crate::text::tank as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Overlay, Size, cut_top};
use egui::{Align, Color32, Rect};

const HEADING: f32 = 20.0;
pub const HEIGHT: f32 = 2.0 * HEADING + TARGET + GAP + colour_picker::HEIGHT;

pub fn enemies(setup: &Setup) -> u32 {
    setup.number("enemies", ENEMY_COUNTS, DEFAULT_ENEMIES).unwrap_or(DEFAULT_ENEMIES)
}

pub fn colour(setup: &Setup) -> Color32 {
    let hex = setup.get("colour").and_then(|hex| u32::from_str_radix(hex, 16).ok());
    hex.map_or(colour_picker::SWATCHES[0].1, theme::rgb)
}

pub fn show(overlay: &mut Overlay<'_>, mut rect: Rect, setup: &mut Setup) {
    let heading = cut_top(&mut rect, HEADING, 0.0);
    let count = overlay.slider("enemies", cut_top(&mut rect, TARGET, GAP / 2.0), ENEMY_COUNTS, enemies(setup));
    overlay.label(heading, overlay.say(text::NUMBER_OF_ENEMIES), Size::Body, Align::LEFT, theme::MUTED);
    overlay.label(heading.expand2(egui::Vec2::Y * GAP), &count.to_string(), Size::Title, Align::RIGHT, theme::MINT);
    if count != enemies(setup) {
        setup.set("enemies", count);
    }
    overlay.label(
        cut_top(&mut rect, HEADING, GAP / 2.0),
        overlay.say(text::TANK_COLOUR),
        Size::Body,
        Align::LEFT,
        theme::MUTED,
    );
    let picked = colour_picker::show(overlay, rect, colour(setup));
    if picked != colour(setup) {
        setup.set("colour", format!("{:02x}{:02x}{:02x}", picked.r(), picked.g(), picked.b()));
    }
}
