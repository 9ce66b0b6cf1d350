use super::{RunDescription, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{Poster, RunSetup};
use crate::gfx::sprites::common as icons;
use crate::save::RunKey;
use crate::text::common as text;
use crate::ui::dialog::Dialog;
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Size};
use egui::{Align, Direction, Ui};

const BODY_HEIGHT: f32 = 220.0;
const NOTE_HEIGHT: f32 = 32.0;

/// Offers a saved game to a player who is about to start another like it. Neither answer ends it.
pub struct ContinueOrNew {
    pub setup: RunSetup,
    pub saved: RunKey,
}

impl Screen for ContinueOrNew {
    fn name(&self) -> &'static str {
        "replace"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let Some(saved) = services.saves.find(&self.saved) else {
            return Some(Navigation::Replace(services.new_game(self.setup.clone())));
        };
        let description = RunDescription::of_saved(saved, services.today(), ui.language());
        let title = ui.translate(text::GAME_IN_PROGRESS);
        let dialog = Dialog::new(title, BODY_HEIGHT, MAIN_BUTTON_HEIGHT + GAP + TARGET);
        let choice = dialog.show(ui, |body, actions| {
            let mut body = body.rest(Direction::BottomUp);
            let note = ui.translate(text::STAYS_IN_SAVED_GAMES);
            body.row(NOTE_HEIGHT)
                .fill(Label::new(note, Size::Small, theme::MUTED).wrap());
            description.show(&mut body, Align::Center);
            parts::poster(&mut body, &saved.setup, Poster::Preview);
            show_buttons(actions)
        })?;
        match choice {
            Choice::Continue => services.continue_game(&self.saved).map(Navigation::Replace),
            Choice::NewGame => Some(Navigation::Replace(
                services.start_if_room(self.setup.clone()),
            )),
            Choice::Home => Some(Navigation::Home),
        }
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}

enum Choice {
    Continue,
    NewGame,
    Home,
}

fn show_buttons(ui: &mut Ui) -> Option<Choice> {
    let resume = ui
        .row(MAIN_BUTTON_HEIGHT)
        .fill(parts::CONTINUE.with_icon(icons::PLAY).skin(theme::PRIMARY));
    let [mut left, mut right] = ui.halves(TARGET);
    let new_game = left.fill(Button::new("replace", text::NEW_GAME));
    let home = right.fill(parts::HOME);
    if resume.clicked() {
        Some(Choice::Continue)
    } else if new_game.clicked() {
        Some(Choice::NewGame)
    } else if home.clicked() {
        Some(Choice::Home)
    } else {
        None
    }
}
