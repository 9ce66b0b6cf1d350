use super::theme::{self, GAP, TARGET};
use super::{Button, Overlay, Size, cut_top};
use crate::gfx::sprites::common as icons;
use crate::sim::{Options, SEATS};
use crate::text::Text;
use egui::{Align, Align2, Rect, Vec2, vec2};

const LARGEST_UPRIGHT: Vec2 = vec2(440.0, 820.0);
const LARGEST_WIDE: Vec2 = vec2(800.0, 440.0);

pub const LANGUAGE: Button = Button::new("language", crate::text::common::OTHER_LANGUAGE);

pub fn sound_switch(overlay: &Overlay<'_>) -> Button {
    Button::icon("sound", icons::SPEAKER.frame(overlay.is_muted.into()))
}

pub fn is_wide(rect: Rect) -> bool {
    rect.width() > 1.25 * rect.height()
}

pub fn page(overlay: &Overlay<'_>) -> Rect {
    let room = overlay.safe.shrink(if overlay.safe.size().min_elem() < 360.0 { GAP } else { 2.0 * GAP });
    Rect::from_center_size(room.center(), room.size().min(if is_wide(room) { LARGEST_WIDE } else { LARGEST_UPRIGHT }))
}

pub fn header(overlay: &mut Overlay<'_>, page: &mut Rect, title: Text) -> bool {
    let bar = cut_top(page, TARGET, if page.height() > 600.0 { 2.0 * GAP } else { GAP });
    overlay.label(bar.shrink2(vec2(TARGET + GAP, 0.0)), overlay.say(title), Size::Title, Align::Center, theme::PAPER);
    back_button(overlay, bar)
}

pub fn tabbed_header(
    overlay: &mut Overlay<'_>,
    page: &mut Rect,
    title: Text,
    tabs: &[Button],
    tab: &mut usize,
) -> bool {
    let is_wide = is_wide(*page);
    let went_back =
        if is_wide { back_button(overlay, page.with_max_y(page.top() + TARGET)) } else { header(overlay, page, title) };
    let row = cut_top(page, TARGET, GAP);
    *tab = overlay
        .tabs(row.with_min_x(row.left() + if is_wide { TARGET + 2.0 * GAP } else { 0.0 }), tabs, *tab)
        .unwrap_or(*tab);
    went_back
}

pub fn pager(overlay: &mut Overlay<'_>, rect: Rect, page: usize, last: usize, title: &str, note: &str) -> usize {
    let (above, below) = rect.shrink2(vec2(TARGET + GAP, 2.0)).split_top_bottom_at_fraction(0.56);
    overlay.label(above, title, Size::Body, Align::Center, theme::PAPER);
    overlay.label(below, note, Size::Small, Align::Center, theme::GOLD);
    let mut is_pressed = |side: Align2, button: Button, is_possible: bool| {
        overlay.enabled = is_possible;
        let is_pressed = overlay.button(side.align_size_within_rect(Vec2::splat(TARGET), rect), button);
        overlay.enabled = true;
        usize::from(is_pressed)
    };
    page - is_pressed(Align2::LEFT_TOP, Button::icon("earlier", icons::ARROW.frame(3)), page > 0)
        + is_pressed(Align2::RIGHT_TOP, Button::icon("later", icons::ARROW.frame(1)), page < last)
}

pub fn list(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    grid(rect, count, if is_wide(rect) { 2 } else { 1 }, 96.0)
}

pub fn back_button(overlay: &mut Overlay<'_>, bar: Rect) -> bool {
    overlay.button(bar.with_max_x(bar.left() + TARGET), Button::icon("back", icons::ARROW.frame(3)))
}

pub fn corner(page: Rect) -> Rect {
    Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(TARGET), page)
}

pub fn players_switch(overlay: &mut Overlay<'_>, rect: Rect, setup: &mut Options) -> bool {
    let players = setup.reader().number("players", 1..=SEATS as u32).unwrap_or(1) as usize;
    let (is_pressed, face) =
        overlay.blank_button(rect, "players", if players > 1 { theme::CHOSEN } else { theme::PLAIN });
    let colour = if players > 1 { theme::CHOSEN.content } else { theme::PAPER };
    let (above, below) = Rect::from_center_size(face.center(), Vec2::splat(38.0)).split_top_bottom_at_fraction(0.55);
    overlay.icon(icons::PLAYERS.frame(players as u32 - 1), above.center(), 2.0, colour);
    overlay.label(below, &format!("{players}P"), Size::Small, Align::Center, colour);
    if is_pressed {
        setup.set("players", players % SEATS + 1);
    }
    is_pressed
}

pub fn grid(rect: Rect, count: usize, across: usize, tallest: f32) -> impl Iterator<Item = Rect> {
    let gap = if rect.height() > 500.0 { GAP } else { GAP / 2.0 };
    let down = count.div_ceil(across);
    let filled = rect.with_max_y(rect.bottom().min(rect.top() + down as f32 * (tallest + gap) - gap));
    (0..count).map(move |index| super::cell(filled, [across, down], gap, index))
}
