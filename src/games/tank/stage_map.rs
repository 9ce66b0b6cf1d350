use super::rules::campaign::{self, STAGES_A_REGION};
use super::rules::{Battle, Stage};
use super::shelf::{Card, Shelf};
use super::{medals, words};
use crate::games::{Ask, Room, Visitor};
use crate::gfx::Batch;
use crate::gfx::sprites::tank as sprites;
use crate::sim::{Options, Rules};
use crate::text::tank as text;
use crate::ui::{Overlay, menu, theme};
use egui::{Color32, pos2};

const MEDAL_ROW: f32 = 20.0;

#[derive(Default)]
pub struct StageMap {
    page: Option<usize>,
    stages: Vec<Stage>,
}

impl Room for StageMap {
    fn name(&self) -> &'static str {
        "campaign"
    }

    fn show(&mut self, overlay: &mut Overlay<'_>, _: &mut Batch, visitor: &mut Visitor<'_>) -> Option<Ask> {
        let stats = &visitor.profile.stats;
        let frontier = medals::first_uncleared_level(stats);
        let page_of = |level: u32| ((level - 1) / STAGES_A_REGION) as usize;
        let page = *self.page.get_or_insert(page_of(frontier));
        let levels = (1..=STAGES_A_REGION).map(|place| page as u32 * STAGES_A_REGION + place);
        if self.stages.is_empty() {
            self.stages = levels.clone().map(campaign::stage).collect();
        }
        let shelf = Shelf::open(overlay, text::CAMPAIGN);
        let (mut chosen, mut won) = (None, 0);
        for (index, (level, stage)) in levels.zip(&self.stages).enumerate() {
            let (place, caption) = (shelf.place(index), words::stage_name(level, overlay.language));
            let card = Card {
                stage,
                caption: &caption,
                is_open: level <= frontier,
                is_next: level == frontier,
                foot: MEDAL_ROW,
            };
            let (is_pressed, picture) = card.show(overlay, place, index);
            if !card.is_open {
                overlay.icon(sprites::LOCK, picture.center(), 2.5, theme::PAPER);
            }
            for (medal, is_won) in medals::MedalKind::ALL.map(|it| it.is_held(stats, level)).into_iter().enumerate() {
                let centre = pos2(place.center().x + 24.0 * (medal as f32 - 1.0), place.bottom() - 15.0);
                overlay.icon(
                    sprites::MEDAL.frame(medal as u32),
                    centre,
                    1.4,
                    if is_won { Color32::WHITE } else { theme::UNWON },
                );
                won += u32::from(is_won);
            }
            chosen = chosen.or(is_pressed.then_some(level));
        }
        let title = words::region_name(page, overlay.language);
        let note = text::MEDALS_WON.with(overlay.language, &[&won, &(3 * STAGES_A_REGION)]);
        let turned =
            menu::pager(overlay, shelf.pager, page, page_of(frontier.max(campaign::DESIGNED_STAGES)), &title, &note);
        if turned != page {
            *self = Self { page: Some(turned), stages: Vec::new() };
        }
        let mut choices = visitor.profile.choices_for(Battle::GAME);
        if menu::players_switch(overlay, shelf.corner, &mut choices) {
            visitor.profile.choices.insert(Battle::GAME.to_owned(), choices.clone());
        }
        let mission = |level: u32| Ask::Play(Options::with(choices, "mode", "campaign").with("level", level));
        chosen.map(mission).or(shelf.went_back.then_some(Ask::Leave))
    }
}
