//! The question that comes before a player leaves an online match.

use super::{Phase, Play};
use crate::app::Navigation;
use crate::text::{common, online as text};
use crate::ui::dialog::Dialog;
use crate::ui::theme::{self, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Size};
use egui::Ui;

const WARNING_HEIGHT: f32 = 72.0;

impl Play {
    /// Whether a match is held up, by a pause or between two levels, so that leaving would end it for both players.
    pub(super) fn must_confirm_leaving(&self) -> bool {
        if self.connection.is_none() || self.has_connection_ended() {
            return false;
        }
        let is_between_levels =
            matches!(self.phase, Phase::Result { .. }) && self.run.continuation().is_some();
        self.is_stopped() || is_between_levels
    }

    /// Cancel is on the side where Leave was, so that a second tap there ends nothing.
    pub(super) fn show_leave_question(&mut self, ui: &Ui) -> Option<Navigation> {
        let title = ui.translate(text::REALLY_LEAVE);
        let warning = ui.translate(text::LEAVING_ENDS_IT);
        Dialog::new(title, WARNING_HEIGHT, TARGET).show(ui, |body, actions| {
            body.fill(Label::new(warning, Size::Body, theme::PAPER).wrap());
            let [mut left, mut right] = actions.halves(TARGET);
            let leave = left.fill(Button::new("confirm-leave", text::LEAVE).skin(theme::DANGER));
            let cancel = right.fill(Button::new("back", common::CANCEL).skin(theme::PRIMARY));
            if cancel.clicked() {
                self.is_asking_to_end = false;
            }
            if leave.clicked() {
                return Some(Navigation::Home);
            }
            None
        })
    }
}
