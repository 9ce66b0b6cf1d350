use crate::app::bindings::{self, ACTIONS};
use crate::save::Dials;
use crate::text::common as text;
use crate::ui::theme::{self, GAP};
use crate::ui::{Button, Overlay, Size, cut_top, menu};
use egui::Align;

pub fn show(overlay: &mut Overlay<'_>, dials: &mut Dials, listening: &mut Option<usize>) -> bool {
    let mut page = menu::page(overlay);
    let went_back = menu::header(overlay, &mut page, text::KEYS);
    let note = if listening.is_some() { text::PRESS_A_KEY } else { text::ARROWS_ALWAYS_WORK };
    overlay.label(cut_top(&mut page, 16.0, GAP), overlay.say(note), Size::Small, Align::Center, theme::MINT);
    for (action, place) in
        menu::grid(page, ACTIONS.len() + 1, if menu::is_wide(page) { 4 } else { 2 }, 96.0).enumerate()
    {
        let Some(&(name, title, _)) = ACTIONS.get(action) else {
            if overlay.button(place, Button::new("reset", text::RESET)) {
                bindings::reset(dials);
            }
            continue;
        };
        let skin = if *listening == Some(action) { theme::CHOSEN } else { theme::PLAIN };
        let (is_pressed, face) = overlay.blank_button(place, name, skin);
        let (above, below) = face.shrink(GAP).split_top_bottom_at_fraction(0.4);
        overlay.label(above, overlay.say(title), Size::Body, Align::Center, skin.content);
        overlay.label(
            below,
            &bindings::key_name(dials, action, overlay.language),
            Size::Title,
            Align::Center,
            skin.content,
        );
        if is_pressed {
            *listening = Some(action).filter(|_| *listening != Some(action));
        }
    }
    went_back
}
