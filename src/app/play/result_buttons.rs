//! The buttons of a result, and what they do.

use super::replay::Replay;
use super::{Phase, Play};
use crate::app::notice::Notice;
use crate::app::screens::{GameScreenHost, Scores, parts};
use crate::app::{Navigation, Services};
use crate::games::{Continuation, MenuEntry, Scoring, Summary};
use crate::gfx::Sprite;
use crate::gfx::sprites::common as icons;
use crate::net::Step;
use crate::sim::{Difficulty, Origin, Outcome, Setup};
use crate::text::{Text, common as text};
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, Skin, TARGET};
use crate::ui::{Button, FrameAccess, LayoutHelpers};
use egui::Ui;

#[derive(Clone, Copy)]
enum Action {
    Continue(Phase),
    NextStage,
    Restart,
    Easier(Difficulty),
    KeepStage,
    InviteAgain,
    Open(&'static MenuEntry),
}

/// One of the large buttons of a result, and what it does.
#[derive(Clone, Copy)]
struct MainButton {
    button: Button<'static>,
    action: Action,
}

impl MainButton {
    const fn new(name: &'static str, label: Text, action: Action) -> Self {
        Self {
            button: Button::new(name, label),
            action,
        }
    }

    const fn skin(mut self, skin: Skin) -> Self {
        self.button = self.button.skin(skin);
        self
    }

    const fn with_icon(mut self, icon: Sprite) -> Self {
        self.button = self.button.with_icon(icon);
        self
    }
}

const NEXT_LEVEL: MainButton =
    MainButton::new("next", text::NEXT_LEVEL, Action::Continue(Phase::Card))
        .with_icon(icons::PLAY)
        .skin(theme::PRIMARY);
const NEXT_STAGE: MainButton =
    MainButton::new("next", text::NEXT_LEVEL, Action::NextStage).skin(theme::PRIMARY);
const PLAY_AGAIN: MainButton = MainButton::new("restart", text::PLAY_AGAIN, Action::Restart)
    .with_icon(icons::AGAIN)
    .skin(theme::PRIMARY);
const RETRY: MainButton = MainButton::new("restart", text::RETRY, Action::Restart);
const RESTART: MainButton = MainButton::new("restart", text::RESTART, Action::Restart);
const REVIVE: MainButton =
    MainButton::new("revive", text::REVIVE, Action::Continue(Phase::Countdown))
        .skin(theme::PRIMARY);
const CARRY_ON: MainButton = MainButton::new(
    "carry-on",
    text::CARRY_ON,
    Action::Continue(Phase::Countdown),
);

impl Play {
    fn main_buttons(&self, summary: &Summary, services: &Services) -> Vec<MainButton> {
        if self.has_connection_ended() {
            return vec![MainButton {
                button: parts::INVITE_AGAIN,
                action: Action::InviteAgain,
            }];
        }
        let has_next_stage = self.run.setup.has_next_level();
        let is_won = self.run.status().outcome == Outcome::Won;
        let alternative = self.alternative_to_retry(summary, services);
        match summary.continuation {
            Some(Continuation::NextLevel) => vec![NEXT_LEVEL],
            Some(Continuation::Revive) => vec![REVIVE, alternative.unwrap_or(RESTART)],
            Some(Continuation::Endless) if has_next_stage => vec![NEXT_STAGE, CARRY_ON],
            Some(Continuation::Endless) => vec![RETRY, CARRY_ON],
            None if has_next_stage && is_won => match self.featured_mode(services) {
                Some(featured) if !self.unlocks.is_empty() => vec![NEXT_STAGE, featured],
                _ => vec![NEXT_STAGE, RETRY],
            },
            None => match alternative {
                Some(alternative) => vec![RETRY.skin(theme::PRIMARY), alternative],
                None => vec![PLAY_AGAIN],
            },
        }
    }

    fn alternative_to_retry(&self, summary: &Summary, services: &Services) -> Option<MainButton> {
        let setup = &self.run.setup;
        if self.connection.is_some() {
            return None;
        }
        if setup.mode.scoring == Scoring::Target
            && !self.run.is_trial
            && setup.choices.draft().is_some()
        {
            return Some(MainButton::new(
                "keep",
                text::KEEP_A_COPY,
                Action::KeepStage,
            ));
        }
        if !setup.counts_for_top_ten() {
            return None;
        }
        if services.quick_losses.suggests_easier_difficulty()
            && let Some(easier) = setup.common.difficulty.easier()
        {
            let button = MainButton::new("easier", text::EASIER, Action::Easier(easier));
            return Some(button.skin(theme::CHOSEN));
        }
        if summary.continuation.is_some() {
            return None;
        }
        self.featured_mode(services)
    }

    /// A button to another of the game's modes, which the player has yet to try.
    fn featured_mode(&self, services: &Services) -> Option<MainButton> {
        let setup = &self.run.setup;
        let (_, featured) = setup
            .game
            .modes_with_screens()
            .find(|(_, entry)| entry.is_featured(setup.game, &services.saves.profile))?;
        Some(MainButton {
            button: featured.button.skin(theme::CHOSEN),
            action: Action::Open(featured),
        })
    }

    pub(super) fn show_result_buttons(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        summary: &Summary,
        accepts_input: bool,
    ) -> Option<Navigation> {
        let buttons = self.main_buttons(summary, services);
        let cells = ui.cells(buttons.len(), buttons.len(), MAIN_BUTTON_HEIGHT);
        let mut navigation = None;
        for (mut cell, MainButton { button, action }) in cells.into_iter().zip(buttons) {
            if cell.fill(button.enabled_if(accepts_input)).clicked() {
                navigation = self.perform(action, ui, services);
            }
        }
        let mut row = ui.row_from_right(TARGET);
        self.show_small_buttons(&mut row, services, accepts_input)
            .or(navigation)
    }

    /// The screen of the run's mode, such as its campaign map, if the player started the run from there.
    fn mode_screen(&self) -> Option<&'static MenuEntry> {
        if self.run.setup.common.origin != Origin::Own {
            return None;
        }
        self.run.setup.mode.menu_entry.as_ref()
    }

    /// The labelled button that fills the rest of the bottom row.
    fn labelled_button(&self) -> Option<Button<'static>> {
        if self.connection.is_some() {
            return None;
        }
        let mut button = parts::SHARE;
        if self.run.setup.common.origin == Origin::Link {
            button.text = Some(text::ANSWER);
        } else if let Some(entry) = self.mode_screen() {
            button = entry.button;
            button.text = button.text.or(Some(text::CHANGE));
        } else if self.run.setup.counts_for_top_ten() {
            button = parts::SCORES;
        }
        Some(button.without_icon())
    }

    /// Shows, from the right: the exit, Share, Watch and the labelled button.
    fn show_small_buttons(
        &mut self,
        row: &mut Ui,
        services: &mut Services,
        accepts_input: bool,
    ) -> Option<Navigation> {
        let labelled = self.labelled_button();
        let exit_width = if labelled.is_some() {
            TARGET
        } else {
            3.0 * TARGET
        };
        let exit = self.show_exit_button(&mut row.gap(GAP / 2.0).column(exit_width), accepts_input);

        let labelled_shares = labelled.is_some_and(|button| button.name == parts::SHARE.name);
        let share = parts::SHARE.without_text().enabled_if(accepts_input);
        if !labelled_shares && self.run.setup.is_single_player() && row.add(share).clicked() {
            self.run.share(services);
        }

        let watch = Button::icon("watch", icons::EYE).enabled_if(accepts_input);
        if self.run.session.recorder().first_tick().is_some() && row.add(watch).clicked() {
            self.replay = Replay::of_last_moments(&mut self.run, services, row.environment().safe);
        }

        if let Some(button) = labelled
            && row.fill(button.enabled_if(accepts_input)).clicked()
        {
            if labelled_shares {
                self.run.share(services);
            } else if let Some(entry) = self.mode_screen() {
                return Some(open(entry));
            } else {
                return Some(Navigation::to(Scores {
                    setup: self.run.setup.clone(),
                }));
            }
        }
        exit
    }

    fn perform(&mut self, action: Action, ui: &Ui, services: &mut Services) -> Option<Navigation> {
        match action {
            Action::Continue(phase) => {
                ui.with_output(|output| self.run.session.continue_run(&mut output.feedback));
                self.send_step(Step::Continue);
                self.release_input();
                self.enter(phase);
                None
            }
            Action::NextStage => {
                self.run.end(services);
                let setup = &self.run.setup;
                let mut next = setup.game.next_setup(setup.mode, &services.saves.profile);
                next.common = Setup {
                    level: setup.common.level + 1,
                    ..setup.common
                };
                Some(Navigation::Replace(services.new_game(next)))
            }
            Action::Restart if self.connection.is_some() => self.start_rematch(services),
            Action::Restart => Some(self.restart(services)),
            Action::Easier(difficulty) => {
                self.run.end(services);
                services.quick_losses.count = 0;
                let setup = &self.run.setup;
                let easier = setup.with(Setup {
                    difficulty,
                    ..setup.common
                });
                Some(Navigation::Replace(services.new_default_game(easier)))
            }
            Action::InviteAgain => self.invite_again(services),
            Action::Open(entry) => Some(open(entry)),
            Action::KeepStage => {
                self.keep_stage(services);
                None
            }
        }
    }

    /// Copies the stage that was just played into the player's own drafts.
    fn keep_stage(&self, services: &mut Services) {
        let id = services.system.entropy() as u32;
        let language = services.language();
        let drafts = &mut services.saves.profile.drafts;
        if let Some(refusal) = drafts.refusal(language) {
            services.notices.interrupt(Notice::Words(refusal));
        } else if let Some(draft) = self.run.setup.choices.draft() {
            drafts.add_unless_known(id, draft);
            services.notices.interrupt(Notice::Phrase(text::COPY_KEPT));
        }
    }
}

fn open(entry: &MenuEntry) -> Navigation {
    Navigation::FromHome(Box::new(GameScreenHost {
        screen: (entry.open)(),
    }))
}
