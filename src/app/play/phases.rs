//! How time moves a run from one phase to the next.

use super::{Phase, Play, card, tally};
use crate::app::Services;
use crate::audio::{Feedback, cues};
use crate::games::SceneMoment;
use crate::input::InputAids;
use crate::sim::{Keys, Outcome, TICKS_PER_SECOND};
use crate::ui::Device;

const QUICK_LOSS_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// A result or a picker enables its buttons once the player has had this long to see it.
const DISABLED_SECONDS: f64 = 0.6;

impl Play {
    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_seconds = 0.0;
    }

    pub(super) fn advance(
        &mut self,
        services: &mut Services,
        feedback: &mut Feedback,
        device: Device,
    ) {
        let is_waiting =
            matches!(self.phase, Phase::Card | Phase::Countdown) && self.is_waiting_for_peer();
        let elapsed = if is_waiting {
            0.0
        } else {
            services.elapsed * self.time_scale(services)
        };
        self.play_timed_sounds(elapsed, services, feedback);
        self.phase_seconds += elapsed;
        self.update_input_aids(services, device);
        self.start_on_first_move();
        // Running the ticks forgets a short tap, so this is read first.
        let is_pressing = self.input.held(0) != Keys::default() && self.connection.is_none();
        self.run_ticks(elapsed, services, feedback);
        match self.phase {
            Phase::Scene(moment) => self.end_scene_if_due(moment, services),
            Phase::Card => self.end_card_if_due(is_pressing),
            Phase::Countdown if self.phase_seconds >= card::COUNTDOWN_SECONDS => {
                self.enter(Phase::Playing)
            }
            Phase::Playing if self.run.status().outcome != Outcome::Playing => {
                self.end_play(services, feedback)
            }
            Phase::Playing if self.run.has_offer() => self.enter(Phase::Ending),
            Phase::Ending => self.leave_ending_if_due(services),
            Phase::Result { .. } if self.phase_seconds >= DISABLED_SECONDS => {
                self.phase = Phase::Result {
                    accepts_input: true,
                }
            }
            Phase::Picker { .. } if self.phase_seconds >= DISABLED_SECONDS => {
                self.phase = Phase::Picker {
                    accepts_input: true,
                }
            }
            _ => {}
        }
    }

    /// Hit-stop and slow motion would hold up an online friend, and are motion that some players have turned down.
    fn time_scale(&self, services: &Services) -> f64 {
        let is_moving = matches!(self.phase, Phase::Playing | Phase::Ending);
        if is_moving && self.connection.is_none() && !services.is_motion_reduced() {
            self.speed.into()
        } else {
            1.0
        }
    }

    fn play_timed_sounds(&self, elapsed: f64, services: &Services, feedback: &mut Feedback) {
        let before = self.phase_seconds;
        let after = before + elapsed;
        let beat = |seconds: f64| (seconds / card::BEAT_SECONDS).ceil();
        let finishes_counting = (before..after).contains(&tally::COUNTING_SECONDS);
        match self.phase {
            Phase::Card if before == 0.0 && elapsed > 0.0 => feedback.play(&cues::LEVEL_START),
            Phase::Countdown if beat(before) != beat(after) => feedback.play(&cues::NUDGE),
            Phase::Result { .. }
                if finishes_counting && self.run.standing(services).is_celebrated =>
            {
                feedback.play(&cues::RECORD)
            }
            _ => {}
        }
    }

    fn update_input_aids(&mut self, services: &Services, device: Device) {
        let settings = services.settings();
        self.input.aids = InputAids {
            fires_when_lined_up: settings.fires_when_lined_up,
            auto_fires: settings.ship_fires_itself && device == Device::Touch,
            has_special: self.layout.has_special,
            is_field_wide: self.layout.field.aspect_ratio() > 1.0,
        };
    }

    fn start_on_first_move(&mut self) {
        let is_waiting_for_move = self.run.setup.mode.starts_on_first_move
            && matches!(self.phase, Phase::Card | Phase::Ready);
        let has_moved = self.input.held(0).direction().is_some() || self.run.status().tick > 0;
        if is_waiting_for_move && has_moved {
            self.enter(Phase::Playing);
        }
    }

    fn run_ticks(&mut self, elapsed: f64, services: &Services, feedback: &mut Feedback) {
        let is_online = self.connection.is_some();
        let chosen_percent = services.settings().speed.row().percent;
        let speed_percent = if is_online { 100 } else { chosen_percent };
        let ticks = self
            .ticker
            .ticks_in(elapsed * f64::from(speed_percent) / 100.0);
        for _ in 0..ticks {
            let is_moving = matches!(self.phase, Phase::Playing | Phase::Ending);
            if is_moving && is_online {
                let was_input_used = self.tick_online(feedback);
                if !was_input_used {
                    continue;
                }
            } else if is_moving {
                self.run.tick(&mut self.input, speed_percent, feedback);
            }
            self.input.end_tick();
        }
    }

    /// A player who is already pressing something gets the short card.
    fn end_card_if_due(&mut self, is_pressing: bool) {
        let duration = if is_pressing {
            card::SECONDS
        } else {
            card::seconds(&self.run)
        };
        if self.phase_seconds < duration {
            return;
        }
        if self.run.setup.mode.starts_on_first_move {
            self.enter(Phase::Ready);
        } else {
            self.enter(Phase::Playing);
        }
    }

    fn end_play(&mut self, services: &mut Services, feedback: &mut Feedback) {
        let status = self.run.status();
        feedback.play(if self.is_won() {
            &cues::WON
        } else {
            &cues::LOST
        });
        feedback.vibrate(80);
        let is_quick_loss = status.outcome == Outcome::Lost && status.tick < QUICK_LOSS_TICKS;
        if self.run.is_worth_saving() {
            services
                .quick_losses
                .record_run(self.run.setup.game.id, is_quick_loss);
        }
        self.enter(Phase::Ending);
    }

    fn leave_ending_if_due(&mut self, services: &mut Services) {
        let duration = self.run.session.summary(Default::default()).ending_seconds;
        if self.phase_seconds < duration {
            return;
        }
        if self.run.has_offer() {
            self.enter(Phase::Picker {
                accepts_input: false,
            });
        } else if self.ending_scene().is_some() {
            self.enter(Phase::Scene(SceneMoment::Ending));
        } else {
            self.open_result(services);
        }
    }

    pub(super) fn open_result(&mut self, services: &mut Services) {
        self.settle_result(services);
        self.enter(Phase::Result {
            accepts_input: false,
        });
    }
}
