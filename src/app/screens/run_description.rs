use super::parts;
use crate::app::saves::SavedGame;
use crate::app::scoring::Scoreboard;
use crate::games::{RunSetup, Scoring};
use crate::sim::{Day, Origin, Status};
use crate::text::{Language, Text, common as text};
use crate::ui::dialog::Dialog;
use crate::ui::theme::{self, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Size, menu};
use egui::{Align, Direction, Pos2, Ui};

const LINE_HEIGHT: f32 = 20.0;

/// The three lines that name a run, in the list of saved games and in questions about it.
pub struct RunDescription {
    /// The game and the mode.
    pub title: String,
    /// The level and the score.
    pub place: String,
    /// The player's own choices, or whose run it is and, for a daily, whether it counts.
    pub origin: String,
}

impl RunDescription {
    pub const HEIGHT: f32 = 3.0 * LINE_HEIGHT;

    pub fn new(setup: &RunSetup, status: Status, today: Day, language: Language) -> Self {
        let place = if setup.mode.scoring == Scoring::Unscored {
            String::new()
        } else {
            let progress = text::Progress {
                place: &setup.level_title(status.level, language),
                score: status.score,
            };
            text::progress(language, progress)
        };
        let origin = match setup.common.origin {
            Origin::Own => setup.describe(language),
            Origin::Link => text::FROM_A_FRIEND.translate(language).to_owned(),
            Origin::Daily { day, .. } if Scoreboard::of(setup, today) == Scoreboard::Expired => {
                text::uncounted_daily_of(language, day)
            }
            Origin::Daily { day, .. } => text::daily_of(language, day),
        };
        Self {
            title: parts::joined(&[
                setup.game.title.translate(language),
                setup.mode.name.translate(language),
            ]),
            place,
            origin,
        }
    }

    pub fn of_saved(saved: &SavedGame, today: Day, language: Language) -> Self {
        Self::new(&saved.setup, saved.status, today, language)
    }

    pub fn show(&self, ui: &mut Ui, align: Align) {
        let mut lines = ui.part(
            egui::vec2(ui.available_width(), Self::HEIGHT),
            Direction::TopDown,
        );
        lines.gap(0.0);
        for line in [
            Label::new(&self.title, Size::Body, theme::PAPER),
            Label::new(&self.place, Size::Body, theme::GOLD),
            Label::new(&self.origin, Size::Small, theme::MINT),
        ] {
            lines.row(LINE_HEIGHT).fill(line.align(align));
        }
    }

    /// Asks whether to end this run, and returns whether the player has confirmed. Keeping it acts as Back.
    ///
    /// `asked_from` is the button that raised the question. `confirm` goes on the other side of the screen, where no
    /// second tap on that button can reach it.
    pub fn confirm_ending(
        &self,
        ui: &Ui,
        question: Text,
        confirm: Button<'_>,
        asked_from: Pos2,
    ) -> bool {
        let dialog = Dialog::new(ui.translate(question), Self::HEIGHT, TARGET);
        dialog.show(ui, |body, actions| {
            self.show(body, Align::Center);
            let [mut near, mut far] = actions.halves(TARGET);
            if asked_from.x > ui.environment().safe.center().x {
                std::mem::swap(&mut near, &mut far);
            }
            let keep = Button::new("back", text::KEEP_GAME).skin(theme::PRIMARY);
            menu::go_back_if(ui, near.fill(keep).clicked());
            far.fill(confirm.skin(theme::DANGER)).clicked()
        })
    }
}
