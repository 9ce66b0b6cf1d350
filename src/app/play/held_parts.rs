use super::Play;
use crate::app::{Navigation, Screen, Services};
use crate::games::OfferCard;
use crate::gfx::sprites::common::TOOLBOX;
use crate::text::{Language, common as text};
use crate::ui::{Button, FrameAccess, LayoutHelpers, Paint, menu};
use egui::{Color32, Ui};

pub const HELD_PARTS: Button<'_> = Button::new("parts", text::YOUR_PARTS).with_icon(TOOLBOX);
const ENTRY_HEIGHT: f32 = 96.0;

/// The screen that says what each of the player's parts does.
struct HeldParts {
    cards: Vec<OfferCard>,
}

impl Play {
    pub(super) fn holds_parts(&self) -> bool {
        !self.run.session.held_cards(Language::default()).is_empty()
    }

    pub(super) fn open_held_parts(&self, language: Language) -> Navigation {
        Navigation::to(HeldParts {
            cards: self.run.session.held_cards(language),
        })
    }
}

impl Screen for HeldParts {
    fn name(&self) -> &'static str {
        "parts"
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        menu::header(&mut page, text::YOUR_PARTS);
        page.list("parts", &mut |ui| {
            let across = if ui.is_wide() { 2 } else { 1 };
            let cells = ui.cells(self.cards.len(), across, ENTRY_HEIGHT);
            for (cell, card) in cells.iter().zip(&self.cards) {
                let picture = [(card.icon, Color32::WHITE)];
                Paint::on(ui).entry(
                    cell.max_rect(),
                    &picture,
                    ui.translate(card.name),
                    &card.line,
                );
            }
        });
        None
    }
}
