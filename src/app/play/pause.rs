use super::Play;
use super::held_parts::HELD_PARTS;
use crate::app::screens::{Help, RunDescription, SettingsScreen, parts};
use crate::app::{Navigation, Services};
use crate::gfx::sprites::common as icons;
use crate::text::common as text;
use crate::ui::dialog::Dialog;
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, FrameAccess, LayoutHelpers};
use egui::{Align, Ui};

pub const RESUME: Button<'_> = Button::new("resume", text::RESUME)
    .with_icon(icons::PLAY)
    .skin(theme::PRIMARY);

impl Play {
    pub(super) fn show_pause(&mut self, ui: &Ui, services: &mut Services) -> Option<Navigation> {
        if self.is_asking_to_end && self.connection.is_some() {
            return self.show_leave_question(ui);
        }
        if self.connection.is_some() {
            return self.show_online_pause(ui, services);
        }
        if self.is_asking_to_end {
            return self.show_restart_question(ui, services);
        }
        let description = self.describe(services);
        let height = MAIN_BUTTON_HEIGHT + 2.0 * (GAP + TARGET);
        let dialog = Dialog::new(ui.translate(text::PAUSED), RunDescription::HEIGHT, height);
        dialog.show(ui, |body, actions| {
            description.show(body, Align::Center);
            self.show_pause_buttons(actions, services)
        })
    }

    fn show_pause_buttons(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut row = ui.row_from_right(MAIN_BUTTON_HEIGHT);
        if self.holds_parts()
            && row
                .column(MAIN_BUTTON_HEIGHT)
                .fill(HELD_PARTS.without_text())
                .clicked()
        {
            return Some(self.open_held_parts(ui.language()));
        }
        if row.fill(RESUME).clicked() {
            self.is_paused = false;
        }
        let [mut left, mut right] = ui.halves(TARGET);
        let restart = left.fill(Button::new("restart", text::RESTART).with_icon(icons::AGAIN));
        let exit = self.show_exit_button(&mut right, true);
        let count = 4 + usize::from(services.system.supports_full_screen());
        let mut cells = ui.gap(GAP / 2.0).cells(count, count, TARGET);
        let help = cells[0].fill(Button::icon("help", icons::QUESTION));
        let settings = cells[1].fill(parts::SETTINGS);
        parts::show_quick_switches(&mut cells[2..], services);

        if restart.clicked() {
            self.asked_from = restart.rect.center();
            return self.restart_or_ask(services);
        }
        if help.clicked() {
            return Some(Navigation::to(Help {
                game: self.run.setup.game,
                mode: self.run.setup.mode,
            }));
        }
        if settings.clicked() {
            return Some(Navigation::to(SettingsScreen::default()));
        }
        exit
    }
}
