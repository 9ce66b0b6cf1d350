use super::rules::{Event, Input, NextRound, Pit};
use super::{sounds, view};
use crate::audio::Feedback;
use crate::audio::music::Tune;
use crate::games::{Detail, Learning, Session, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{common, mamba as sprites};
use crate::input::{InputState, Scheme};
use crate::save::Stats;
use crate::sim::{self, Outcome, Rules, Status, TICKS_PER_SECOND};
use crate::text::Language;
use crate::text::{common as common_text, mamba as text};
use crate::ui::hud::Gauge;
use egui::Vec2;

pub struct PitPresenter {
    pit: Pit,
    view: view::View,
    #[cfg(commands)]
    bot: super::bot::Bot,
}

impl PitPresenter {
    pub fn new(pit: Pit) -> Self {
        Self {
            #[cfg(commands)]
            bot: super::bot::Bot::new(pit.seed),
            view: view::View::of(&pit),
            pit,
        }
    }
}

impl Session for PitPresenter {
    fn status(&self) -> Status {
        self.pit.status()
    }

    fn state_json(&self) -> String {
        sim::state_json(&self.pit)
    }

    fn snapshot(&self) -> String {
        sim::snapshot(&self.pit)
    }

    fn tick(&mut self, input: &mut InputState, feedback: &mut Feedback) {
        let mut events: Vec<Event> = Vec::new();
        self.pit
            .step(Input { presses: input.fresh_directions().collect(), held: input.held(0).direction() }, &mut events);
        self.view.advance(&self.pit, &events);
        if events.iter().any(|event| matches!(event, Event::GemTaken(_))) {
            feedback.deeds.push("gems");
            feedback.deeds.extend(self.winning_ticks().map(|_| "wins"));
        }
        events.into_iter().for_each(|event| sounds::react(event, self.pit.gems, feedback));
    }

    fn tune(&self) -> &'static Tune {
        &sounds::TUNE
    }

    fn learning(&self, lesson: usize) -> Learning {
        if lesson == 0 { Learning::to_do(self.pit.gems > 0) } else { Learning::to_know(self.pit.gems > 0) }
    }

    fn note_stats(&self, stats: &mut Stats) {
        stats.raise(
            &Stats::name(Pit::GAME, "spare"),
            self.winning_ticks().map_or(0, |_| self.pit.ticks_left() / TICKS_PER_SECOND),
        );
    }

    #[cfg(commands)]
    fn tick_by_bot(&mut self) {
        let input = self.bot.play(&self.pit);
        self.pit.step(input, &mut Vec::new());
    }

    fn next_level(&mut self) {
        if self.pit.apply(NextRound).is_ok() {
            self.view = view::View::of(&self.pit);
        }
    }

    fn scheme(&self) -> Scheme {
        Scheme::Pad
    }

    fn field_size(&self) -> Vec2 {
        view::FIELD_SIZE
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: f32) {
        self.view.draw(canvas, &self.pit);
    }

    fn opening(&self) -> Option<fn(&mut Canvas<'_>, u32)> {
        Some(view::posters::opening)
    }

    fn ending_seconds(&self) -> f64 {
        if self.pit.outcome() == Outcome::Won { 3.0 } else { 1.3 }
    }

    fn gauges(&self) -> Vec<Gauge> {
        vec![
            Gauge { icon: common::CLOCK, name: text::TIME, value: self.pit.ticks_left().div_ceil(TICKS_PER_SECOND) },
            Gauge { icon: sprites::GEM_ICON, name: text::GEMS, value: self.pit.gems },
            Gauge { icon: common::FLAG, name: common_text::LEVEL, value: self.pit.round },
        ]
    }

    fn level_name(&self, language: Language) -> String {
        text::SECONDS.with(language, &[&(self.pit.ticks_left() / TICKS_PER_SECOND)])
    }

    fn winning_ticks(&self) -> Option<u32> {
        (self.pit.outcome() == Outcome::Won).then_some(self.pit.round_tick)
    }

    fn tally(&self) -> Vec<TallyRow> {
        let last = match self.winning_ticks() {
            Some(ticks) => {
                TallyRow::of(common::CLOCK, common_text::TIME_BONUS, Detail::Ticks(ticks), self.pit.time_points())
            }
            None if self.pit.is_bitten => {
                TallyRow::of(sprites::SNAKE_ICON, text::BITTEN, Detail::Words(String::new()), 0)
            }
            None => TallyRow::of(common::CLOCK, text::OUT_OF_TIME, Detail::Words(String::new()), 0),
        };
        vec![TallyRow::of(sprites::GEM_ICON, text::GEMS, Detail::Times(self.pit.gems), self.pit.gem_points()), last]
    }
}
