//! Buttons and small pieces that several screens share.

use crate::app::Services;
use crate::games::{Poster, RunSetup};
use crate::gfx::Sprite;
use crate::gfx::sprites::common as icons;
use crate::text::{Text, common as text};
use crate::ui::theme;
use crate::ui::{Button, FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Color32, Rect, Ui};

pub const PLAY: Button<'_> = Button::new("play", text::PLAY)
    .with_icon(icons::PLAY)
    .skin(theme::PRIMARY);
pub const CONTINUE: Button<'_> = Button::new("continue", text::CONTINUE).skin(theme::CHOSEN);
pub const FULL_SCREEN: Button<'_> = Button::icon("fullscreen", icons::EXPAND);
pub const INVITE_AGAIN: Button<'_> = Button::new("invite", crate::text::online::INVITE_AGAIN)
    .with_icon(icons::GLOBE)
    .skin(theme::PRIMARY);
pub const HOME: Button<'_> = Button::new("home", text::HOME).with_icon(icons::HOME);
pub const SETTINGS: Button<'_> = Button::icon("settings", icons::GEAR);
pub const SCORES: Button<'_> = Button::new("scores", text::SCORES).with_icon(icons::CUP);
pub const SHARE: Button<'_> = Button::new("share", text::SHARE).with_icon(icons::SHARE);

/// Shows the buttons for language, sound and, if there is a third cell, full screen.
pub fn show_quick_switches(cells: &mut [Ui], services: &mut Services) {
    let [language, sound, others @ ..] = cells else {
        return;
    };
    let is_pressed = language.fill(menu::LANGUAGE).clicked();
    menu::open_language_list_if(language, is_pressed);
    if sound.fill(menu::sound_button(sound)).clicked() {
        services.toggle_sound();
    }
    if let Some(cell) = others.first_mut()
        && cell.fill(FULL_SCREEN).clicked()
    {
        services.system.toggle_full_screen();
    }
}

/// Fills the cell with a button that has its word under its icon, and returns whether it is pressed.
/// A word that is too long for one row takes the icon's room too.
pub fn captioned_icon(cell: &mut Ui, name: &str, icon: Sprite, tint: Color32, title: Text) -> bool {
    let face = |paint: &Paint, face: Rect, colour: Color32| {
        let room = face.shrink(3.0);
        let (above, below) = room.split_top_bottom_at_fraction(0.6);
        let label = Label::new(paint.translate(title), Size::Small, colour);
        if label.paint_if_legible(paint, below) {
            paint.icon(icon, above.center(), 1.7, tint);
        } else {
            label.paint(paint, room);
        }
    };
    cell.fill(KeyButton::new(name, theme::PLAIN, &face))
        .clicked()
}

/// Draws a picture of the setup in all the room that is left.
pub fn poster(ui: &mut Ui, setup: &RunSetup, poster: Poster) {
    let paint = Paint::on(ui);
    let (_, rect) = ui.allocate_space(ui.available_size().max(egui::Vec2::ZERO));
    setup
        .choices
        .draw(&setup.common, poster, &paint, paint.picture_frame(rect));
}

pub fn paint_progress(paint: &Paint, bar: Rect, reached: u32, needed: u32) {
    paint.fill(bar, theme::INK);
    paint.fill(
        bar.with_max_x(bar.left() + bar.width() * reached as f32 / needed as f32),
        theme::MINT,
    );
}

pub fn joined(phrases: &[&str]) -> String {
    phrases
        .iter()
        .copied()
        .filter(|phrase| !phrase.is_empty())
        .collect::<Vec<&str>>()
        .join(" · ")
}
