//! The ways in which a run leaves the saved games: its result, Restart, and another window.

use super::{Phase, Play};
use crate::app::notice::Notice;
use crate::app::run::Run;
use crate::app::screens::RunDescription;
use crate::app::{Navigation, Services};
use crate::audio::Feedback;
use crate::games;
use crate::games::Continuation;
use crate::sim::Origin;
use crate::text::common as text;
use crate::ui::Button;
use egui::Ui;

impl Play {
    /// A run stays saved until its result opens, so that closing the app cannot skip that.
    pub(super) fn settle_result(&mut self, services: &mut Services) {
        self.unlocks = self.run.take_fresh_unlocks(services);
        if self.run.continuation().is_none() {
            self.run.end(services);
        }
    }

    /// Walking away from a result declines Revive or Carry on, but a run with a next level waits there.
    pub(super) fn leave_result(&mut self, services: &mut Services) {
        if !matches!(self.phase, Phase::Result { .. }) || self.run.has_ended() {
            return;
        }
        if self.run.newer_saved_version(services).is_some() {
            return;
        }
        if self.run.continuation() == Some(Continuation::NextLevel) && self.run.is_worth_saving() {
            self.run.session.continue_run(&mut Feedback::default());
            self.run.suspend(services);
        } else {
            self.run.end(services);
        }
    }

    /// Takes up a further copy of the run, or leaves if the run has ended elsewhere. Live play is never interrupted.
    pub(super) fn follow_other_windows(&mut self, services: &mut Services) -> Option<Navigation> {
        // A window that stands beside another is never hidden, so it looks again as play resumes.
        let is_resuming = self.phase == Phase::Countdown
            && self.phase_seconds == 0.0
            && !self.is_stopped()
            && self.connection.is_none();
        if is_resuming {
            services.saves.refresh();
        } else if !self.shows_menu() {
            return None;
        }
        if self.run.has_ended_in_another_window(services) {
            services
                .notices
                .interrupt(Notice::Phrase(text::ENDED_IN_ANOTHER_WINDOW));
            return Some(Navigation::Home);
        }
        if let Some(run) = self.run.newer_saved_version(services) {
            *self = Self::resumed(run, services);
        }
        None
    }

    pub(super) fn restart_or_ask(&mut self, services: &mut Services) -> Option<Navigation> {
        if self.run.is_worth_saving() {
            self.is_asking_to_end = true;
            return None;
        }
        Some(self.restart(services))
    }

    pub(super) fn show_restart_question(
        &mut self,
        ui: &Ui,
        services: &mut Services,
    ) -> Option<Navigation> {
        let restart = Button::new("confirm-restart", text::RESTART);
        if self.describe(services).confirm_ending(
            ui,
            text::RESTART_QUESTION,
            restart,
            self.asked_from,
        ) {
            return Some(self.restart(services));
        }
        None
    }

    pub(super) fn describe(&self, services: &Services) -> RunDescription {
        RunDescription::new(
            &self.run.setup,
            self.run.status(),
            services.today(),
            services.language(),
        )
    }

    /// Ends this run, whose score stays, and starts its setup again. Past midnight, a daily gives way to the new day's.
    pub(super) fn restart(&mut self, services: &mut Services) -> Navigation {
        self.run.end(services);
        let mut setup = self.run.setup.clone();
        setup.add_unlocks(&services.saves.profile);
        let today = services.today();
        if let Origin::Daily {
            day,
            is_late: false,
        } = setup.common.origin
            && day != today
        {
            let new_daily = games::daily_setup(today, &services.saves.profile);
            return Navigation::Replace(services.play_link(&new_daily));
        }
        if self.run.is_trial {
            return Navigation::Replace(services.trial(&setup));
        }
        Navigation::Replace(Box::new(Self::restarted(Run::start(services, &setup))))
    }
}
