use super::{OwnScreen, Scores, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{Game, Poster, RunSetup};
use crate::sim::Options;
use crate::text::common as text;
use crate::ui::theme::{GAP, MAIN_BUTTON, TARGET};
use crate::ui::{Button, Label, PageAccess, Parts, menu};
use egui::{Direction, Ui, vec2};

const DIFFICULTY: f32 = 18.0 + GAP + TARGET;
const SMALLEST_PREVIEW: f32 = 64.0;

pub struct SetupScreen {
    game: &'static Game,
    /// As measured in the last frame. The preview takes what that leaves.
    choices_height: f32,
}

impl SetupScreen {
    pub const fn new(game: &'static Game) -> Self {
        Self { game, choices_height: f32::MAX }
    }

    fn show_choices(&mut self, ui: &mut Ui, setup: &RunSetup, services: &mut Services, remembered: &mut Options) {
        ui.list("choices", &mut |ui| {
            let margin = vec2(((ui.available_width() - 6.0 * TARGET) / 2.0).clamp(0.0, 1.5 * GAP).floor(), 1.5 * GAP);
            ui.panel(margin, &mut |ui| {
                setup.choices.show(&setup.common, ui, remembered, &mut services.saves.profile.settings)
            });
            if std::mem::replace(&mut self.choices_height, ui.min_rect().height()) != self.choices_height {
                ui.ctx().request_repaint();
            }
        });
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let (mut page, setup) = (menu::page(ui), services.usual_setup(self.game));
        let mut remembered = services.saves.profile.choices_for(self.game.id);
        let wants_scores = menu::header(&mut page, self.game.title).fill(parts::SCORES_ICON).clicked();
        let (room, foot) = (page.available_size(), DIFFICULTY + GAP + MAIN_BUTTON);
        let [mut preview, mut choices, mut foot] = if ui.is_wide() {
            let mut row = page.rest(Direction::LeftToRight);
            let mut left = row.column(((room.x - GAP) / 2.0).min(room.x - 6.0 * TARGET - 3.0 * GAP));
            let mut right = row.rest(Direction::TopDown);
            let is_all_on_the_right = self.choices_height + GAP + foot <= room.y;
            let column = if is_all_on_the_right { &mut right } else { &mut left };
            let (above, below) =
                (column.row(room.y - foot - GAP).rest(Direction::TopDown), column.rest(Direction::TopDown));
            if is_all_on_the_right { [left, above, below] } else { [above, right, below] }
        } else {
            let preview = page.row((room.y - self.choices_height - foot - 2.0 * GAP).max(SMALLEST_PREVIEW));
            let choices = page.row(page.available_height() - foot - GAP).rest(Direction::TopDown);
            [preview, choices, page.rest(Direction::TopDown)]
        };
        parts::poster(&mut preview, &setup, Poster::Preview);
        self.show_choices(&mut choices, &setup, services, &mut remembered);
        foot.row(18.0).fill(Label::heading(ui.say(text::DIFFICULTY)));
        if let Some(difficulty) = menu::difficulty_tabs(&mut foot, setup.common.difficulty) {
            remembered.set("difficulty", difficulty.name());
        }
        let mut last_row = foot.rest(Direction::RightToLeft);
        if self.game.seats > 1 {
            menu::players_switch(&mut last_row.column(MAIN_BUTTON), setup.common.players, &mut remembered);
        }
        services.saves.profile.remember(self.game.id, remembered);
        let can_invite = setup.common.players > 1 && services.relay().is_some();
        if can_invite && last_row.column(MAIN_BUTTON).fill(Button { text: None, ..menu::INVITE }).clicked() {
            return services.invite(&setup).map(Navigation::Push);
        }
        if let [entry] = self.game.menu {
            let button = Button { icon: None, ..entry.button }
                .chosen_if(entry.is_featured(self.game, &services.saves.profile.stats));
            if last_row.column((last_row.available_width() - GAP) / 2.0).fill(button).clicked() {
                return Some(Navigation::to(OwnScreen::new(self.game, (entry.open)())));
            }
        }
        if last_row.fill(parts::PLAY).clicked() {
            return Some(Navigation::Push(services.new_usual_game(setup)));
        }
        wants_scores.then(|| Navigation::to(Scores(setup)))
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}
