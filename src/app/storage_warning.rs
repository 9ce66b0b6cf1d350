//! A strip above the menus, with the export beside it.

use super::{App, Play, Services};
use crate::games::GAMES;
use crate::save::{Profile, Stat};
use crate::sim::is_default;
use crate::text::{Text, common as text};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Label, PageAccess, Paint, Parts, Size};
use egui::{Direction, Ui, vec2};

pub const HEIGHT: f32 = TARGET + 2.0 * GAP;

const TOLD_OF_ERASING: Stat = Stat::Own("told-of-erasing");

impl App {
    /// Unsaved work is shown until it is saved. That a browser may erase saves is shown once, until Home is left.
    pub(super) fn choose_storage_warning(&mut self) -> Option<Text> {
        if self.services.saves.has_unsaved_work() {
            return self.stack.top_as::<Play>().is_none().then_some(text::UNSAVED);
        }
        if self.stack.depth() > 0 || !self.services.system.may_erase_saves() {
            return None;
        }
        let profile = &mut self.services.saves.profile;
        let is_news = profile.stats.get("app", TOLD_OF_ERASING) == 0 && has_progress(profile);
        (is_news || self.storage_warning == Some(text::MAY_BE_ERASED)).then(|| {
            profile.stats.raise("app", TOLD_OF_ERASING, 1);
            text::MAY_BE_ERASED
        })
    }
}

fn has_progress(Profile { records, dailies, drafts, stats, .. }: &Profile) -> bool {
    let is_taken_up = |game: &str| stats.count_stages_won(game) > 0 || stats.get(game, Stat::Runs) > 1;
    !(is_default(records) && is_default(dailies) && is_default(drafts)) || GAMES.iter().any(|game| is_taken_up(game.id))
}

pub fn show(ui: &mut Ui, services: &mut Services, warning: Text) {
    let safe = ui.surroundings().safe;
    let strip = egui::Rect::from_center_size(
        safe.center_top() - vec2(0.0, TARGET / 2.0 + 2.0),
        vec2(safe.width().min(480.0) - GAP, TARGET),
    );
    Paint::on(ui).panel(strip, theme::RADIUS, theme::Skin { edge: theme::CORAL, ..theme::WELL });
    let mut row = ui.at(strip).rest(Direction::RightToLeft);
    if row.column(112.0).fill(Button::new("export-unsaved", text::EXPORT).skin(theme::DANGER)).clicked() {
        services.export();
    }
    row.fill(Label::new(ui.say(warning), Size::Small, theme::PAPER).wrap());
}
