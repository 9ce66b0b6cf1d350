//! The two sides of a challenge, and the words for them.

use super::run::Run;
use super::screens::parts;
use crate::sim::{Outcome, Setup};
use crate::text::{Language, common as text, figures};
use std::cmp::Ordering;

/// What one player achieved in a run.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub score: u32,
    /// The time of a race that was finished.
    pub ticks: Option<u32>,
    pub speed_percent: u32,
}

impl Attempt {
    pub fn of(run: &Run) -> Self {
        let status = run.status();
        let has_time = run.setup.mode.is_race && status.outcome == Outcome::Won;
        Self {
            score: status.score,
            ticks: has_time.then_some(status.tick),
            speed_percent: run.setup.common.slowest_speed_percent,
        }
    }

    /// The friend's attempt, if this setup has one to beat.
    pub const fn to_beat(setup: &Setup) -> Option<Self> {
        if setup.score_to_beat == 0 {
            return None;
        }
        Some(Self {
            score: setup.score_to_beat,
            ticks: setup.ticks_to_beat,
            speed_percent: setup.rival_speed_percent,
        })
    }

    /// Its time or else its score, and its speed if that was slowed.
    pub fn describe(self, language: Language) -> String {
        let figure = match self.ticks {
            Some(ticks) => figures::stopwatch(ticks, language),
            None => figures::grouped(self.score, language),
        };
        with_speed(figure, self.speed_percent, language)
    }
}

pub fn with_speed(words: String, speed_percent: u32, language: Language) -> String {
    if speed_percent < 100 {
        format!("{words} ({})", text::at_speed(language, speed_percent))
    } else {
        words
    }
}

/// The words that go with the link of a result.
pub fn message(run: &Run, language: Language) -> String {
    let setup = &run.setup;
    let own = Attempt::of(run);
    let game = &parts::joined(&[
        setup.game.title.translate(language),
        &setup.label(run.status().level, language),
    ]);
    if let Some(rival) = Attempt::to_beat(&setup.common) {
        return answer(game, own, rival, language);
    }
    let score = own.score;
    let scored = Setup {
        score_to_beat: score,
        ..setup.common
    };
    let words = if let Some(link) = setup.choices.stage_link(&scored, language) {
        link.message
    } else if let Some(ticks) = own.ticks {
        let time = &figures::stopwatch(ticks, language);
        text::beat_my_time(language, text::BeatMyTime { game, time })
    } else {
        text::beat_me(language, text::BeatMe { game, score })
    };
    with_speed(words, own.speed_percent, language)
}

fn answer(game: &str, mut own: Attempt, mut rival: Attempt, language: Language) -> String {
    if own.ticks.is_none() || rival.ticks.is_none() {
        own.ticks = None;
        rival.ticks = None;
    }
    let verdict = match own.score.cmp(&rival.score) {
        Ordering::Greater => text::I_WIN,
        Ordering::Equal => text::TIE,
        Ordering::Less => text::YOU_WIN,
    };
    let phrases = text::AnswerMessage {
        game,
        words: verdict.translate(language),
        mine: &own.describe(language),
        yours: &rival.describe(language),
    };
    text::answer_message(language, phrases)
}
