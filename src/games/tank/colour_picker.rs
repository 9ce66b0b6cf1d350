use crate::gfx::blend;
use crate::gfx::sprites::common::TICK;
use crate::ui::theme::{self, Skin, TARGET, rgb};
use crate::ui::{KeyButton, LayoutHelpers, Paint, Slider};
use egui::{Color32, Rect, Ui};

/// No region's ground is blue, so this colour stands out in all of them.
const SKY: Color32 = rgb(0x38c4ff);
/// Each swatch's control name and colour.
const SWATCHES: [(&str, Color32); 6] = [
    ("colour-sky", SKY),
    ("colour-mint", rgb(0x4ff0c4)),
    ("colour-lime", rgb(0xa8f04a)),
    ("colour-orange", rgb(0xff9433)),
    ("colour-pink", rgb(0xff8ad8)),
    ("colour-white", rgb(0xf2f5fc)),
];
pub const DEFAULT_COLOUR: Color32 = SKY;
const RAINBOW: [Color32; 7] = [
    rgb(0xff4848),
    rgb(0xffff48),
    rgb(0x48ff48),
    rgb(0x48ffff),
    rgb(0x4848ff),
    rgb(0xff48ff),
    rgb(0xff4848),
];
const HUES_PER_BAND: u32 = 8;
const LAST_HUE: u32 = 6 * HUES_PER_BAND - 1;

/// Returns the colour that the player has just picked, if any.
pub fn show_swatches(ui: &mut Ui, colour: Color32) -> Option<Color32> {
    let mut picked = None;
    let cells = ui.cells(SWATCHES.len(), SWATCHES.len(), TARGET);
    for ((name, swatch), mut cell) in SWATCHES.into_iter().zip(cells) {
        if show_swatch(&mut cell, name, swatch, swatch == colour) {
            picked = Some(swatch);
        }
    }
    picked
}

/// Returns the colour that the player has just slid to, if any.
pub fn show_hues(ui: &mut Ui, colour: Color32) -> Option<Color32> {
    let mut hue = (0..=LAST_HUE)
        .min_by_key(|&hue| squared_distance(colour_of_hue(hue), colour))
        .unwrap_or(0);
    let slider = Slider {
        name: "hue",
        value: &mut hue,
        range: 0..=LAST_HUE,
        spectrum: Some((&RAINBOW, colour)),
    };
    if ui.add(slider).changed() {
        return Some(colour_of_hue(hue));
    }
    None
}

fn show_swatch(cell: &mut Ui, name: &str, colour: Color32, is_chosen: bool) -> bool {
    let skin = Skin {
        top: colour,
        bottom: blend(colour, theme::INK, 0.2),
        edge: blend(colour, theme::INK, 0.6),
        content: theme::INK,
    };
    let face = |paint: &Paint, face: Rect, ink: Color32| {
        if is_chosen {
            paint.icon(TICK, face.center(), 2.0, ink);
        }
    };
    cell.fill(KeyButton {
        margin: 4.0,
        ..KeyButton::new(name, skin, &face)
    })
    .clicked()
}

fn colour_of_hue(hue: u32) -> Color32 {
    let band = (hue / HUES_PER_BAND) as usize;
    blend(
        RAINBOW[band],
        RAINBOW[band + 1],
        (hue % HUES_PER_BAND) as f32 / HUES_PER_BAND as f32,
    )
}

fn squared_distance(first: Color32, second: Color32) -> u32 {
    (0..3)
        .map(|channel| u32::from(first[channel].abs_diff(second[channel])).pow(2))
        .sum()
}
