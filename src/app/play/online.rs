//! Online play. The field shows the predicted state, and everything else waits for confirmed ticks.

use super::{Phase, Play};
use crate::app::run::Run;
use crate::app::screens::parts;
use crate::app::{Navigation, Services, online_messages};
use crate::audio::Feedback;
use crate::games::Chooser;
use crate::net::{Connection, Interruption, Move, Presence, Status, Step};
use crate::sim::{Random, Setup};
use crate::text::{common, online as text};
use crate::ui::dialog::Dialog;
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Size};
use egui::Ui;

impl Play {
    pub fn online(run: Run, connection: Connection) -> Self {
        Self {
            connection: Some(connection),
            ..Self::new(run)
        }
    }

    /// Runs at the start of every frame, even while the game is paused.
    pub(super) fn poll_connection(&mut self, services: &mut Services, feedback: &mut Feedback) {
        let Some(connection) = &mut self.connection else {
            return;
        };
        connection.receive(services.system.utc_seconds());
        self.apply_confirmed_steps(feedback);
        let is_in_play = self.run.is_in_play();
        let presence = match self.phase {
            _ if self.is_paused => Presence::Paused,
            Phase::Card | Phase::Countdown | Phase::Playing if is_in_play => Presence::Ready,
            _ => Presence::Busy,
        };
        if let Some(connection) = &mut self.connection
            && !matches!(connection.status(), Status::Ended(_))
        {
            connection.set_presence(presence);
            connection.start_if_both_ready(|| self.run.session.predicted_state());
        }
        match self.phase {
            Phase::Card | Phase::Countdown if !is_in_play => self.enter(Phase::Playing),
            Phase::Card if self.is_waiting_for_peer() => self.enter(Phase::Card),
            Phase::Countdown | Phase::Playing if is_in_play && self.is_waiting_for_peer() => {
                self.enter(Phase::Countdown)
            }
            _ => {}
        }
    }

    pub(super) fn is_waiting_for_peer(&self) -> bool {
        self.connection
            .as_ref()
            .is_some_and(|connection| connection.predicted_state().is_none())
    }

    /// Applies confirmed ticks and picks. Leaving a result is not applied here, since each player decides that alone.
    fn apply_confirmed_steps(&mut self, feedback: &mut Feedback) {
        while let Some(connection) = &mut self.connection {
            let offer = self
                .run
                .session
                .offer(Default::default())
                .filter(|offer| offer.chooser == Chooser::OnlinePlayer);
            match connection.next_step() {
                Some(step @ Step::Tick(moves)) if self.run.is_in_play() => {
                    connection.take(step);
                    self.run.tick_online(Some(moves), &mut self.input, feedback);
                }
                Some(Step::Tick(_)) => connection.drop_pending_steps(),
                Some(Step::Pick(card))
                    if offer.is_some_and(|offer| usize::from(card) < offer.cards.len()) =>
                {
                    self.pick(card.into(), feedback);
                }
                _ => return,
            }
        }
    }

    /// Returns whether the held input was used, which it is not while the connection stalls.
    pub(super) fn tick_online(&mut self, feedback: &mut Feedback) -> bool {
        if !self.run.is_in_play() {
            self.run.tick_online(None, &mut self.input, feedback);
            return true;
        }
        let Some(connection) = &mut self.connection else {
            return true;
        };
        let is_lined_up = self.input.aids.fires_when_lined_up
            && connection
                .predicted_state()
                .is_some_and(|state| state.is_lined_up(connection.seat()));
        let held = self.input.held(0);
        let is_taken = connection.tick(Move::new(held.direction(), held.fire() || is_lined_up));
        self.apply_confirmed_steps(feedback);
        is_taken
    }

    pub(super) fn send_step(&mut self, step: Step) {
        if let Some(connection) = &mut self.connection {
            connection.set_presence(Presence::Busy);
            connection.take(step);
        }
    }

    pub fn send_hidden_presence(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.set_presence(Presence::Hidden);
            connection.send();
        }
    }

    pub(super) fn start_rematch(&mut self, services: &mut Services) -> Option<Navigation> {
        self.send_step(Step::PlayAgain);
        let seed = Some(Random::new(self.run.status().seed).draw().into());
        let setup = self.run.setup.with(Setup {
            seed,
            ..self.run.setup.common
        });
        let run = Run::start(services, &setup);
        let play = Self::online(run, self.connection.take()?);
        Some(Navigation::Replace(Box::new(play)))
    }

    pub(super) fn invite_again(&self, services: &mut Services) -> Option<Navigation> {
        let relay = self.connection.as_ref()?.invitation.relay.clone();
        let waiting = services.invite_through(relay, &self.run.setup);
        Some(Navigation::Replace(waiting))
    }

    pub(super) fn has_connection_ended(&self) -> bool {
        self.connection
            .as_ref()
            .is_some_and(|connection| matches!(connection.status(), Status::Ended(_)))
    }

    /// Whether the connection or the other player has stopped play, which a dialog must then explain.
    pub(super) fn is_interrupted_online(&self) -> bool {
        let is_interrupted = |connection: &Connection| {
            !matches!(
                connection.status(),
                Status::Playing | Status::Interrupted(Interruption::Paused)
            )
        };
        !matches!(self.phase, Phase::Ending | Phase::Result { .. })
            && self.connection.as_ref().is_some_and(is_interrupted)
    }

    pub(super) fn show_online_pause(
        &mut self,
        ui: &Ui,
        services: &mut Services,
    ) -> Option<Navigation> {
        let words = online_messages::status_message(self.connection.as_ref()?, ui.language())
            .unwrap_or_default();
        let is_over = self.has_connection_ended();
        let can_resume = self.is_paused && !is_over;
        let actions = TARGET
            + if can_resume || is_over {
                MAIN_BUTTON_HEIGHT + GAP
            } else {
                0.0
            };
        let title = if is_over { text::OVER } else { common::PAUSED };
        let colour = if is_over { theme::CORAL } else { theme::GOLD };
        Dialog::new(ui.translate(title), 72.0, actions).show(ui, |body, ui| {
            body.fill(Label::new(&words, Size::Body, colour).wrap());
            if can_resume
                && ui
                    .row(MAIN_BUTTON_HEIGHT)
                    .fill(super::pause::RESUME)
                    .clicked()
            {
                self.is_paused = false;
            }
            if is_over
                && ui
                    .row(MAIN_BUTTON_HEIGHT)
                    .fill(parts::INVITE_AGAIN)
                    .clicked()
            {
                return self.invite_again(services);
            }
            let [mut switches, mut exit_button] = ui.halves(TARGET);
            let mut switches = switches.gap(GAP / 2.0).rest(egui::Direction::TopDown);
            parts::show_quick_switches(&mut switches.cells(2, 2, TARGET), services);
            let leave = if is_over {
                parts::HOME
            } else {
                Button::new("leave", text::LEAVE)
            };
            if exit_button.fill(leave).clicked() {
                if is_over {
                    return Some(Navigation::Home);
                }
                self.is_asking_to_end = true;
            }
            None
        })
    }

    /// The message that an online result shows about the other player. It is empty while there is nothing to say.
    pub(super) fn peer_status_message(&self, ui: &Ui) -> Option<String> {
        let connection = self.connection.as_ref()?;
        if let Some(message) = online_messages::status_message(connection, ui.language()) {
            return Some(message);
        }
        if connection.next_step().is_some() {
            return Some(ui.translate(text::FRIEND_IS_READY).to_owned());
        }
        Some(String::new())
    }
}
