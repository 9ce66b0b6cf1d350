use crate::app::{Navigation, Screen, Services, bindings};
use crate::games::ScreenEvent;
use crate::save::Action;
use crate::text::common as text;
use crate::ui::theme::{self, GAP};
use crate::ui::{Button, FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Color32, Rect, Ui};

/// The screen on which the player rebinds keys.
#[derive(Default)]
pub struct Keys {
    /// The action that the next key press will be bound to.
    listening: Option<Action>,
}

impl Screen for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        let settings = &mut services.saves.profile.settings;
        menu::header(&mut page, text::KEYS);
        let note = if self.listening.is_some() {
            text::PRESS_A_KEY
        } else {
            text::ARROWS_ALWAYS_WORK
        };
        page.row(16.0)
            .fill(Label::new(ui.translate(note), Size::Small, theme::MINT));
        let mut cells = page.filling_cells(
            Action::ALL.len() + 1,
            if ui.is_wide() { 4 } else { 2 },
            96.0,
        );
        for (cell, action) in cells.iter_mut().zip(Action::ALL) {
            let title = action.row().label;
            let face = |paint: &Paint, face: Rect, colour: Color32| {
                let (above, below) = face.shrink(GAP).split_top_bottom_at_fraction(0.4);
                paint.label(
                    above,
                    paint.translate(title),
                    Size::Body,
                    Align::Center,
                    colour,
                );
                paint.label(
                    below,
                    &bindings::key_name(settings, action, paint.language()),
                    Size::Title,
                    Align::Center,
                    colour,
                );
            };
            let is_listening = self.listening == Some(action);
            let skin = theme::chosen_or_plain(is_listening);
            if cell
                .fill(KeyButton::new(action.name(), skin, &face))
                .clicked()
            {
                self.listening = if is_listening { None } else { Some(action) };
            }
        }
        if cells
            .last_mut()?
            .fill(Button::new("reset", text::RESET))
            .clicked()
        {
            bindings::reset(settings);
        }
        None
    }

    fn handle_event(
        &mut self,
        event: ScreenEvent<'_>,
        services: &mut Services,
    ) -> Option<Navigation> {
        let action = self.listening?;
        let is_done = match event {
            ScreenEvent::Key(key) => {
                bindings::try_bind(&mut services.saves.profile.settings, action, key)
            }
            ScreenEvent::Back => true,
            _ => false,
        };
        if !is_done {
            return None;
        }
        self.listening = None;
        Some(Navigation::Stay)
    }
}
