use super::{RunDescription, parts};
use crate::app::saves::{MAX_SAVED_GAMES, SavedGame};
use crate::app::{Navigation, Screen, Services};
use crate::games::{Poster, RunSetup, ScreenEvent};
use crate::save::RunKey;
use crate::sim::Day;
use crate::text::{Language, common as text, figures};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Direction, Pos2, Ui};

const CARD_HEIGHT: f32 = RunDescription::HEIGHT + TARGET + 3.0 * GAP;
const NOTE_HEIGHT: f32 = 36.0;

/// The one list of every saved game, the latest first.
#[derive(Default)]
pub struct SavedGames {
    /// The run that starts as soon as the list has room for it.
    pending: Option<RunSetup>,
    /// The run whose deletion awaits an answer.
    deleting: Option<Deletion>,
}

struct Deletion {
    key: RunKey,
    asked_from: Pos2,
}

enum Action {
    Continue,
    /// Holds the place of the button.
    Delete(Pos2),
}

impl SavedGames {
    pub fn making_room_for(setup: RunSetup) -> Self {
        Self {
            pending: Some(setup),
            deleting: None,
        }
    }

    fn show_question(ui: &Ui, services: &mut Services, deletion: &Deletion) {
        let Deletion { key, asked_from } = deletion;
        let description = describe(services.saves.find(key), services.today(), ui.language());
        let delete = Button::new("confirm-delete", text::DELETE);
        if description.confirm_ending(ui, text::DELETE_GAME_QUESTION, delete, *asked_from) {
            services.saves.end_run(key.clone());
        }
    }

    fn show_list(&mut self, page: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let saves = &services.saves;
        let playable = saves.games().iter().map(|saved| &saved.key);
        let keys: Vec<&RunKey> = playable.chain(saves.unplayable()).collect();
        let mut chosen = None;
        page.list("saved", &mut |ui| {
            let across = if ui.is_wide() { 2 } else { 1 };
            let cells = ui.cells(keys.len(), across, CARD_HEIGHT);
            for (index, mut cell) in cells.into_iter().enumerate() {
                let saved = saves.games().get(index);
                if let Some(action) = show_card(&mut cell, index + 1, saved, services.today()) {
                    chosen = Some((action, keys[index].clone()));
                }
            }
        });
        match chosen? {
            (Action::Continue, key) => services.continue_game(&key).map(Navigation::Replace),
            (Action::Delete(asked_from), key) => {
                self.deleting = Some(Deletion { key, asked_from });
                None
            }
        }
    }
}

impl Screen for SavedGames {
    fn name(&self) -> &'static str {
        "saved"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        self.deleting
            .take_if(|deletion| services.saves.has_ended(&deletion.key));
        if let Some(deletion) = &self.deleting {
            Self::show_question(ui, services, deletion);
            return None;
        }
        let count = services.saves.count();
        if count < MAX_SAVED_GAMES
            && let Some(setup) = self.pending.take()
        {
            return Some(Navigation::Replace(services.start_if_room(setup)));
        }
        if count == 0 {
            return Some(Navigation::Pop);
        }

        let mut page = menu::page(ui);
        let share_used = figures::out_of(count as u32, MAX_SAVED_GAMES as u32, ui.language());
        menu::header(&mut page, text::SAVED_GAMES).fill(Label::new(
            &share_used,
            Size::Small,
            theme::MUTED,
        ));
        if count >= MAX_SAVED_GAMES {
            let note = ui.translate(text::SAVED_GAMES_FULL);
            page.row(NOTE_HEIGHT)
                .fill(Label::new(note, Size::Body, theme::GOLD).wrap());
        }
        self.show_list(&mut page, services)
    }

    fn handle_event(&mut self, event: ScreenEvent<'_>, _: &mut Services) -> Option<Navigation> {
        if matches!(event, ScreenEvent::Back) && self.deleting.is_some() {
            self.deleting = None;
            return Some(Navigation::Stay);
        }
        None
    }
}

/// `saved` is `None` for a run that this release cannot play.
fn describe(saved: Option<&SavedGame>, today: Day, language: Language) -> RunDescription {
    let Some(saved) = saved else {
        return RunDescription {
            title: text::UNPLAYABLE_GAME.translate(language).to_owned(),
            place: String::new(),
            origin: text::KEPT_FOR_ANOTHER_VERSION
                .translate(language)
                .to_owned(),
        };
    };
    let mut description = RunDescription::of_saved(saved, today, language);
    if let Some(date) = saved.run.date
        && saved.setup.common.day().is_none()
    {
        description.origin = parts::joined(&[&description.origin, &figures::date(date, language)]);
    }
    description
}

fn show_card(
    card: &mut Ui,
    number: usize,
    saved: Option<&SavedGame>,
    today: Day,
) -> Option<Action> {
    Paint::on(card).panel(card.max_rect(), theme::RADIUS, theme::PANEL);
    let mut inside = card.inset(GAP, Direction::TopDown);
    let mut heading = inside.row(RunDescription::HEIGHT);
    if card.is_rect_visible(card.max_rect()) {
        let mut picture = heading.column(RunDescription::HEIGHT);
        if let Some(saved) = saved {
            parts::poster(&mut picture, &saved.setup, Poster::Preview);
        }
        describe(saved, today, card.language())
            .show(&mut heading.rest(Direction::TopDown), Align::LEFT);
    }

    let [mut left, mut right] = inside.halves(TARGET);
    let name = format!("continue-{number}");
    let label = if saved.is_some_and(|saved| saved.is_over) {
        text::SEE_RESULT
    } else {
        text::CONTINUE
    };
    let resume = Button::new(&name, label).skin(theme::CHOSEN);
    let is_continued = right.fill(resume.enabled_if(saved.is_some())).clicked();
    let name = format!("delete-{number}");
    if left.fill(Button::new(&name, text::DELETE)).clicked() {
        return Some(Action::Delete(left.max_rect().center()));
    }
    is_continued.then_some(Action::Continue)
}
