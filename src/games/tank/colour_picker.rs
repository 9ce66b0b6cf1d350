use crate::gfx::blend;
use crate::gfx::sprites::common::TICK;
use crate::ui::theme::{self, Skin, TARGET, rgb};
use crate::ui::{Overlay, cut_top, split_columns};
use egui::{Color32, Rect, Vec2};

pub const HEIGHT: f32 = 2.0 * TARGET;
pub const SWATCHES: [(&str, Color32); 6] = [
    ("colour-mint", rgb(0x4ff0c4)),
    ("colour-sky", rgb(0x4cb8ff)),
    ("colour-lime", rgb(0xa8f04a)),
    ("colour-orange", rgb(0xff9433)),
    ("colour-pink", rgb(0xff8ad8)),
    ("colour-white", rgb(0xf2f5fc)),
];
const RAINBOW: [Color32; 7] =
    [rgb(0xff4848), rgb(0xffff48), rgb(0x48ff48), rgb(0x48ffff), rgb(0x4848ff), rgb(0xff48ff), rgb(0xff4848)];
const HUES_A_BAND: u32 = 8;
const LAST_HUE: u32 = 6 * HUES_A_BAND - 1;

pub fn show(overlay: &mut Overlay<'_>, mut rect: Rect, mut colour: Color32) -> Color32 {
    let cells: [Rect; SWATCHES.len()] = split_columns(cut_top(&mut rect, TARGET, 0.0), 0.0);
    for ((name, swatch), cell) in SWATCHES.into_iter().zip(cells) {
        if show_swatch(overlay, name, cell, swatch, swatch == colour) {
            colour = swatch;
        }
    }
    let nearest_hue = (0..=LAST_HUE).min_by_key(|&hue| difference(of_hue(hue), colour)).unwrap_or(0);
    let colour_of = |hue: u32| if hue == nearest_hue { colour } else { of_hue(hue) };
    colour_of(overlay.spectrum_slider("hue", rect, 0..=LAST_HUE, nearest_hue, &RAINBOW, &colour_of))
}

fn show_swatch(overlay: &mut Overlay<'_>, name: &'static str, rect: Rect, colour: Color32, is_chosen: bool) -> bool {
    let pressing = overlay.pressable(overlay.control(name, rect));
    let cap = Rect::from_center_size(rect.center(), Vec2::splat(40.0));
    let skin = Skin {
        top: colour,
        bottom: blend(colour, theme::INK, 0.2),
        edge: blend(colour, theme::INK, 0.6),
        content: theme::INK,
    };
    overlay.focus_ring(name, cap, theme::RADIUS);
    let face = overlay.key_cap(cap, theme::RADIUS, skin, pressing, 1.0);
    if is_chosen {
        overlay.icon(TICK, face.center(), 2.0, skin.content);
    }
    pressing.activated
}

fn of_hue(hue: u32) -> Color32 {
    let band = (hue / HUES_A_BAND) as usize;
    blend(RAINBOW[band], RAINBOW[band + 1], (hue % HUES_A_BAND) as f32 / HUES_A_BAND as f32)
}

fn difference(first: Color32, second: Color32) -> u32 {
    (0..3).map(|channel| u32::from(first[channel].abs_diff(second[channel])).pow(2)).sum()
}
