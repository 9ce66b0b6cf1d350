use super::medals::{self, MedalKind};
use super::rules::Stage;
use super::rules::campaign::{self, DESIGNED_STAGES, STAGES_A_REGION};
use super::stage_card::StageCard;
use super::{GAME, words};
use crate::games::{Command, GameScreen, ScreenContext};
use crate::save::Stats;
use crate::sim::Options;
use crate::text::{common as common_text, tank as text};
use crate::ui::theme;
use crate::ui::{PageAccess, Paint, Parts, menu};
use egui::{Color32, Ui, vec2};

const MEDAL_ROW: f32 = 20.0;
const TALLEST_CARD: f32 = 220.0;

/// The campaign, a region at a time.
#[derive(Default)]
pub struct StageMap {
    region: usize,
    stages: Vec<(u32, Stage)>,
    first_uncleared: u32,
}

const fn region_of(level: u32) -> usize {
    ((level - 1) / STAGES_A_REGION) as usize
}

impl StageMap {
    fn turn_to(&mut self, region: usize) {
        let levels = (1..=STAGES_A_REGION).map(|place| region as u32 * STAGES_A_REGION + place);
        (self.region, self.stages) = (region, levels.map(|level| (level, campaign::stage(level))).collect());
    }

    /// Returns the level that is pressed.
    fn show_cards(&self, ui: &mut Ui, stats: &Stats) -> Option<u32> {
        let (paint, mut chosen) = (Paint::on(ui), None);
        let cells = ui.filling_cells(self.stages.len(), if ui.is_wide() { 5 } else { 3 }, TALLEST_CARD);
        for (index, (mut cell, &(level, ref stage))) in cells.into_iter().zip(&self.stages).enumerate() {
            let (caption, is_open) = (words::stage_name(level, ui.language()), level <= self.first_uncleared);
            let card = StageCard {
                stage,
                caption: &caption,
                index,
                is_open,
                is_next: level == self.first_uncleared,
                foot: MEDAL_ROW,
            };
            let (is_pressed, picture) = card.show(&mut cell);
            if !is_open {
                paint.icon(crate::gfx::sprites::common::LOCK, picture.center(), 2.5, theme::PAPER);
            }
            for (medal, across) in MedalKind::ALL.into_iter().zip([-24.0, 0.0, 24.0]) {
                let tint = if medal.is_held(stats, level) { Color32::WHITE } else { theme::UNWON };
                paint.icon(medal.row().0, cell.max_rect().center_bottom() + vec2(across, -15.0), 1.4, tint);
            }
            chosen = chosen.or(is_pressed.then_some(level));
        }
        chosen
    }

    fn show_pager(&mut self, ui: &mut Ui, stats: &Stats) {
        let held = self.stages.iter().flat_map(|&(level, _)| MedalKind::ALL.map(|medal| medal.is_held(stats, level)));
        let note =
            text::MEDALS_WON.with(ui.language(), &[&held.clone().filter(|&is_held| is_held).count(), &held.count()]);
        let (title, last) =
            (words::region_name(self.region, ui.language()), region_of(self.first_uncleared.max(DESIGNED_STAGES)));
        let region = menu::pager(ui, self.region, last, &title, &note);
        if region != self.region {
            self.turn_to(region);
        }
    }
}

impl GameScreen for StageMap {
    fn name(&self) -> &'static str {
        "campaign"
    }

    fn show(&mut self, ui: &mut Ui, ScreenContext { profile, .. }: &mut ScreenContext<'_>) -> Option<Command> {
        let first_uncleared = medals::first_uncleared_level(&profile.stats);
        if std::mem::replace(&mut self.first_uncleared, first_uncleared) != first_uncleared {
            self.turn_to(region_of(first_uncleared));
        }
        let mut page = menu::page(ui);
        let [mut pager, mut corner] = menu::header_with_a_pager(&mut page, common_text::CAMPAIGN);
        let chosen = self.show_cards(&mut page, &profile.stats);
        self.show_pager(&mut pager, &profile.stats);
        let mut remembered = profile.choices_for(GAME.id);
        menu::players_switch(&mut corner, GAME.lenient_setup(&remembered).common.players, &mut remembered);
        profile.remember(GAME.id, remembered);
        chosen.map(|level| Command::Play(Options::default().with("mode", "campaign").with("level", level)))
    }
}
