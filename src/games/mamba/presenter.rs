//! Connects Classic's rules to the controls, the view, the sounds and the HUD.

use super::guide::{GEMS, SECONDS_SPARE, WINS};
use super::rules::{Event, Input, Order, Pit};
use super::sounds;
use super::view::{self, View};
use crate::audio::Feedback;
use crate::games::presenter::Answer;
use crate::games::{Best, Continuation, Detail, Hint, Hud, Presenter, Summary, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{common, mamba as sprites};
use crate::input::InputState;
use crate::save::{Settings, Stat};
use crate::sim::{Outcome, TICKS_PER_SECOND};
use crate::text::{Language, common as common_text, mamba as text};
use crate::ui::hud::Gauge;
use egui::{Color32, Pos2};

pub struct PitPresenter {
    view: View,
}

impl PitPresenter {
    pub fn of(pit: &Pit) -> Self {
        Self {
            view: View::of(pit),
        }
    }
}

impl Presenter<Pit> for PitPresenter {
    const CONTINUE_ORDER: Option<Order> = Some(Order::NextRound);

    fn input(&mut self, _: &Pit, held: &InputState) -> Input {
        Input {
            presses: held.newly_pressed_directions().collect(),
            held: held.held(0).direction(),
        }
    }

    fn react(&mut self, pit: &Pit, events: &[Event], _: &mut InputState, feedback: &mut Feedback) {
        self.view.advance(pit, events);
        for &event in events {
            sounds::react(event, pit, feedback);
        }
    }

    fn answer(&mut self, pit: &Pit, _: Order, _: Answer<Pit>, _: &mut Feedback) {
        *self = Self::of(pit);
    }

    fn counts(pit: &Pit, event: Event) -> Vec<Stat> {
        match event {
            Event::GemTaken(_) if pit.outcome() == Outcome::Won => vec![GEMS, WINS],
            Event::GemTaken(_) => vec![GEMS],
            _ => Vec::new(),
        }
    }

    fn draw(&self, pit: &Pit, canvas: &mut Canvas<'_>, _: f32) {
        self.view.draw(canvas, pit);
    }

    fn hud(&self, pit: &Pit, _: &Settings, _: Language) -> Hud {
        Hud {
            gauges: vec![
                Gauge::new(
                    common::CLOCK,
                    text::TIME,
                    pit.ticks_left().div_ceil(TICKS_PER_SECOND),
                ),
                Gauge::new(sprites::GEM_ICON, text::GEMS, pit.gems),
                Gauge::new(common::FLAG, common_text::LEVEL, pit.round),
            ],
            hints: vec![
                Hint::task(
                    "step",
                    [
                        text::LEARN_STEP_TOUCH,
                        text::LEARN_STEP_KEYS,
                        text::LEARN_STEP_PAD,
                    ],
                    pit.gems > 0,
                ),
                Hint::fact("cracks", [text::CRACK_HELP; 3], pit.gems > 0),
            ],
            ..Hud::new(view::FIELD_SIZE, sounds::pit_music(pit))
        }
    }

    fn piece(&self, pit: &Pit) -> Option<Pos2> {
        Some(view::centre(pit.player))
    }

    fn repaint(&mut self, paint: Option<Color32>) {
        self.view.fur = paint;
    }

    fn summary(&self, pit: &Pit, language: Language) -> Summary {
        let seconds_left = pit.ticks_left() / TICKS_PER_SECOND;
        let summary = Summary::new(text::seconds(language, seconds_left), tally(pit));
        if pit.outcome() != Outcome::Won {
            return Summary {
                ending_seconds: 1.3,
                ..summary
            };
        }
        Summary {
            bests: vec![Best::new(SECONDS_SPARE, seconds_left)],
            continuation: Some(Continuation::NextLevel),
            winning_ticks: Some(pit.round_tick),
            ending_seconds: 3.0,
            ..summary
        }
    }
}

fn tally(pit: &Pit) -> Vec<TallyRow> {
    let ending = match pit.outcome() {
        Outcome::Won => TallyRow::of(
            common::CLOCK,
            common_text::TIME_BONUS,
            Detail::Ticks(pit.ticks_left()),
            pit.time_points(),
        ),
        _ if pit.is_bitten => TallyRow::of(sprites::SNAKE_ICON, text::BITTEN, Detail::NONE, 0),
        _ => TallyRow::of(common::CLOCK, text::OUT_OF_TIME, Detail::NONE, 0),
    };
    vec![
        TallyRow::of(
            sprites::GEM_ICON,
            text::GEMS,
            Detail::Times(pit.gems),
            pit.gem_points(),
        ),
        ending,
    ]
}
