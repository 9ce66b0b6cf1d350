use super::{Phase, Play, card, tally};
use crate::app::Services;
use crate::audio::{Feedback, cues};
use crate::sim::{Keys, Outcome, TICKS_PER_SECOND};

const QUICK_LOSS_TICKS: u32 = 60 * TICKS_PER_SECOND;
const QUIET_SECONDS: f64 = 0.6;
const LONGEST_GUARD_SECONDS: f64 = 4.0;

impl Play {
    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_seconds, self.quiet_seconds) = (phase, 0.0, 0.0);
    }

    pub(super) fn advance(&mut self, services: &mut Services, feedback: &mut Feedback) {
        let (elapsed, speed_percent) = (services.elapsed, services.settings().speed.row().1);
        if self.phase == Phase::Card && self.phase_seconds == 0.0 && elapsed > 0.0 {
            feedback.play(&cues::LEVEL_START);
        }
        let beat = |seconds: f64| (seconds / card::BEAT_SECONDS).ceil();
        if self.phase == Phase::Countdown && beat(self.phase_seconds) != beat(self.phase_seconds + elapsed) {
            feedback.play(&cues::NUDGE);
        }
        let is_counted_now = (self.phase_seconds..self.phase_seconds + elapsed).contains(&tally::COUNTING_SECONDS);
        if is_counted_now && matches!(self.phase, Phase::Result { .. }) && self.run.standing(services).is_a_triumph {
            feedback.play(&cues::RECORD);
        }
        self.phase_seconds += elapsed;
        self.quiet_seconds += elapsed;
        let is_eager = self.input.held(0) != Keys::default();
        for _ in 0..self.ticker.ticks_in(elapsed * f64::from(speed_percent) / 100.0) {
            if matches!(self.phase, Phase::Playing | Phase::Ending) {
                self.run.tick(&mut self.input, speed_percent, feedback);
            }
            self.input.end_tick();
        }
        let outcome = self.run.status().outcome;
        match self.phase {
            Phase::Card if self.phase_seconds >= if is_eager { card::SECONDS } else { card::seconds(&self.run) } => {
                self.enter(Phase::Playing)
            }
            Phase::Countdown if self.phase_seconds >= card::COUNTDOWN_SECONDS => self.enter(Phase::Playing),
            Phase::Playing if outcome != Outcome::Playing => {
                feedback.play(if outcome == Outcome::Won { &cues::WON } else { &cues::LOST });
                feedback.vibrate(80);
                let is_a_quick_loss = outcome == Outcome::Lost && self.run.status().tick < QUICK_LOSS_TICKS;
                let (game, (last_game, count)) = (self.run.setup.game.id, services.quick_losses);
                services.quick_losses =
                    (game, if is_a_quick_loss { 1 + if game == last_game { count } else { 0 } } else { 0 });
                self.enter(Phase::Ending);
            }
            Phase::Ending if self.phase_seconds >= self.run.session.summary(Default::default()).ending_seconds => {
                self.enter(Phase::Result { answerable: false })
            }
            Phase::Result { .. }
                if self.quiet_seconds >= QUIET_SECONDS || self.phase_seconds >= LONGEST_GUARD_SECONDS =>
            {
                self.phase = Phase::Result { answerable: true };
            }
            _ => {}
        }
    }
}
