use super::unlocks;
use crate::games::tank::part_words;
use crate::games::tank::rules::{BattleMode, Part};
use crate::games::{Command, GameScreen, ScreenContext};
use crate::text::expedition as text;
use crate::ui::theme;
use crate::ui::{FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Color32, Ui};

/// The screen that lists the parts that have been found, and a silhouette of each of the others.
pub struct Collection;

impl GameScreen for Collection {
    fn name(&self) -> &'static str {
        "collection"
    }

    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext<'_>) -> Option<Command> {
        let (found, unfound): (Vec<Part>, Vec<Part>) = Part::ALL
            .into_iter()
            .partition(|part| unlocks::is_found(&context.profile.stats, part.name()));
        let mut page = menu::page(ui);
        menu::header(&mut page, text::COLLECTION);
        let count = text::found(
            context.language,
            text::Found {
                found: found.len() as u32,
                count: Part::ALL.len() as u32,
            },
        );
        page.row(20.0)
            .fill(Label::new(&count, Size::Body, theme::GOLD));
        page.list("parts", &mut |ui| {
            let cells = ui.cells(Part::ALL.len(), if ui.is_wide() { 2 } else { 1 }, 92.0);
            for (index, (cell, part)) in cells.iter().zip(found.iter().chain(&unfound)).enumerate()
            {
                let look = &part.row().look;
                let (tint, name, line) = if index < found.len() {
                    let line = part_words::describe(*part, BattleMode::Expedition, ui.language());
                    (Color32::WHITE, look.name, line)
                } else {
                    (
                        Color32::BLACK,
                        text::UNFOUND,
                        ui.translate(look.clue).to_owned(),
                    )
                };
                Paint::on(ui).entry(
                    cell.max_rect(),
                    &[(look.icon, tint)],
                    ui.translate(name),
                    &line,
                );
            }
        });
        None
    }
}
