//! The question that comes before a player leaves an online match.

use super::Play;
use crate::app::Navigation;
use crate::text::{common, online as text};
use crate::ui::dialog::Dialog;
use crate::ui::theme::{self, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Size};
use egui::Ui;

const WARNING_HEIGHT: f32 = 72.0;

impl Play {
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
