use super::unlocks;
use crate::games::tank::rules::levels::DESIGNED_STAGES;
use crate::games::tank::rules::{BattleMode, Part, PartSet, campaign};
use crate::games::tank::{GAME, part_words};
use crate::games::{Command, GameScreen, ScreenContext};
use crate::save::Stats;
use crate::text::{Language, evolutions, expedition as text, figures};
use crate::ui::theme;
use crate::ui::{FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Color32, Ui};

const ENTRY_HEIGHT: f32 = 104.0;

/// The screen that lists the evolutions, then the parts that are still locked, and then the others.
pub struct Collection {
    /// The part that each of the campaign's stages lends.
    lent_parts: Vec<Option<Part>>,
}

struct Item {
    tint: Color32,
    name: String,
    line: String,
}

impl Default for Collection {
    fn default() -> Self {
        let lent_by = |level: u32| campaign::stage(level)?.mission.part;
        Self {
            lent_parts: (1..=DESIGNED_STAGES).map(lent_by).collect(),
        }
    }
}

impl Collection {
    fn describe(&self, part: Part, stats: &Stats, language: Language) -> Item {
        let name_of = |part: Part| part.row().look.name.translate(language);
        let mut item = Item {
            tint: Color32::WHITE,
            name: name_of(part).to_owned(),
            line: part_words::describe(part, BattleMode::Expedition, language),
        };
        if let Some([first, second]) = part.row().evolves_from {
            if unlocks::is_found(stats, part.name()) {
                let recipe = evolutions::Recipe {
                    name: name_of(first),
                    words: name_of(second),
                };
                item.line = format!("{}\n{}", evolutions::recipe(language, recipe), item.line);
            } else {
                item.tint = theme::DIMMED;
                item.name = text::UNFOUND.translate(language).to_owned();
                item.line = evolutions::clue(language, name_of(second));
            }
        } else if let Some(feat) = unlocks::lock_on(stats, part.name()) {
            let progress = figures::out_of(stats.get(GAME.id, feat.stat), feat.goal, language);
            item.tint = theme::DIMMED;
            item.name = format!("{} · {progress}", item.name);
            item.line = feat.help.format(language, feat.goal);
            if let Some(index) = self.lent_parts.iter().position(|&lent| lent == Some(part)) {
                item.line = format!(
                    "{} {}",
                    item.line,
                    evolutions::or_stage(language, index as u32 + 1)
                );
            }
        }
        item
    }
}

impl GameScreen for Collection {
    fn name(&self) -> &'static str {
        "collection"
    }

    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext<'_>) -> Option<Command> {
        let stats = &context.profile.stats;
        let locked = unlocks::locked_parts(stats);
        let groups = [PartSet::EVOLUTIONS, locked, PartSet::BASIC.minus(locked)];
        let parts: Vec<Part> = groups.into_iter().flat_map(PartSet::iter).collect();
        let found = PartSet::EVOLUTIONS
            .iter()
            .filter(|part| unlocks::is_found(stats, part.name()));
        let count = evolutions::EvolutionsFound {
            found: found.count() as u32,
            count: PartSet::EVOLUTIONS.iter().count() as u32,
        };
        let mut page = menu::page(ui);
        menu::header(&mut page, text::COLLECTION);
        let count = evolutions::evolutions_found(context.language, count);
        page.row(20.0)
            .fill(Label::new(&count, Size::Body, theme::GOLD));
        page.list("parts", &mut |ui| {
            let cells = ui.cells(parts.len(), if ui.is_wide() { 2 } else { 1 }, ENTRY_HEIGHT);
            for (cell, &part) in cells.iter().zip(&parts) {
                let item = self.describe(part, stats, ui.language());
                let picture = [(part.row().look.icon, item.tint)];
                Paint::on(ui).entry(cell.max_rect(), &picture, &item.name, &item.line);
            }
        });
        None
    }
}
