//! Connects the rules of Burrows to the controls, the view, the sounds and the HUD.

use super::content::Design;
use super::lessons::{self, Lesson};
use super::medals;
use super::view::View;
use crate::audio::Feedback;
use crate::games::mamba::guide::GEMS;
use crate::games::mamba::rules::burrow::{Burrow, Ending, Event, Input, Tile};
use crate::games::mamba::{sounds, view};
use crate::games::{
    Detail, Ghost, GhostSample, Hint, HintWords, Hud, Presenter, Summary, TallyRow,
};
use crate::gfx::Canvas;
use crate::gfx::sprites::{common, mamba as sprites};
use crate::input::InputState;
use crate::save::{Settings, Stat};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Language, burrows as text, common as common_text, mamba as mamba_text};
use crate::ui::hud::Gauge;
use egui::{Color32, Pos2, pos2};
use std::cell::OnceCell;

pub struct BurrowPresenter {
    view: View,
    medal_seconds: [u32; 3],
    lesson: OnceCell<Option<&'static Lesson>>,
}

impl BurrowPresenter {
    pub fn of(burrow: &Burrow) -> Self {
        let medal_seconds = Design::at(burrow.level).file().medal_seconds;
        Self {
            view: View::default(),
            medal_seconds,
            lesson: OnceCell::new(),
        }
    }

    /// Counts down to the loss of the best medal that can still be won or, once none can, of the burrow.
    fn countdown(&self, burrow: &Burrow) -> Gauge {
        let (icon, name, deadline) = match medals::in_reach(burrow.tick, self.medal_seconds) {
            Some((stopwatch, seconds)) => (
                stopwatch,
                common_text::MEDAL_TIME,
                seconds * TICKS_PER_SECOND,
            ),
            None => (common::CLOCK, common_text::TIME_BONUS, burrow.ticks_allowed),
        };
        let ticks_left = deadline.saturating_sub(burrow.tick);
        Gauge::new(icon, name, ticks_left.div_ceil(TICKS_PER_SECOND))
    }
}

impl Presenter<Burrow> for BurrowPresenter {
    fn input(&mut self, burrow: &Burrow, held: &InputState) -> Input {
        if let Some(direction) = held.newly_pressed_directions().last() {
            return Input::Run(direction);
        }
        let keys = held.held(0);
        if keys.fire() || held.has_resting_finger() {
            return Input::Stop;
        }
        if !burrow.is_running
            && let Some(direction) = keys.direction()
        {
            return Input::Run(direction);
        }
        Input::Nothing
    }

    fn react(
        &mut self,
        burrow: &Burrow,
        events: &[Event],
        _: &mut InputState,
        feedback: &mut Feedback,
    ) {
        self.view.advance(burrow, events);
        for &event in events {
            sounds::react_in_burrow(event, burrow, feedback);
        }
    }

    fn counts(_: &Burrow, event: Event) -> Vec<Stat> {
        if event == Event::Took(Tile::Gem) {
            vec![GEMS]
        } else {
            Vec::new()
        }
    }

    fn draw(&self, burrow: &Burrow, canvas: &mut Canvas<'_>, _: f32) {
        self.view.draw(canvas, burrow);
    }

    fn hud(&self, burrow: &Burrow, _: &Settings, _: Language) -> Hud {
        let mut gauges = vec![
            Gauge::new(
                sprites::GEM_ICON,
                mamba_text::GEMS,
                burrow.ground.all(Tile::Gem).count() as u32,
            ),
            self.countdown(burrow),
        ];
        if burrow.keys > 0 || burrow.ground.has(Tile::Door) {
            gauges.push(Gauge::new(sprites::KEY, text::KEY, burrow.keys));
        }
        Hud {
            figure: Some(Gauge::new(
                common::CLOCK,
                mamba_text::TIME,
                burrow.tick / TICKS_PER_SECOND,
            )),
            gauges,
            hints: vec![
                Hint::task(
                    "run",
                    [
                        text::LEARN_RUN_TOUCH,
                        text::LEARN_RUN_KEYS,
                        text::LEARN_RUN_PAD,
                    ],
                    burrow.gems > 0,
                ),
                Hint::fact(
                    "stop",
                    HintWords::WithFireKey {
                        touch: text::LEARN_STOP_TOUCH,
                        keys: text::learn_stop_keys,
                        pad: text::LEARN_STOP_PAD,
                    },
                    true,
                ),
            ],
            ..Hud::new(view::FIELD_SIZE, sounds::burrow_music(burrow))
        }
    }

    fn summary(&self, burrow: &Burrow, language: Language) -> Summary {
        let lesson = self
            .lesson
            .get_or_init(|| lessons::introduced_by(burrow.level));
        let mut summary = Summary {
            newcomer: lesson.map(|lesson| lesson.entry(burrow.level)),
            ending_seconds: 0.5,
            ..Summary::new(
                Design::at(burrow.level)
                    .title
                    .translate(language)
                    .to_owned(),
                tally(burrow),
            )
        };
        if burrow.ending == Some(Ending::Cleared) {
            summary.medals = medals::for_time(burrow.tick, self.medal_seconds, language);
        }
        summary
    }

    fn piece(&self, burrow: &Burrow) -> Option<Pos2> {
        Some(view::centre(burrow.player))
    }

    fn repaint(&mut self, paint: Option<Color32>) {
        self.view.fur = paint;
    }

    fn ghost_sample(&self, burrow: &Burrow) -> Option<GhostSample> {
        Some(GhostSample {
            place: pos2(burrow.player.x as f32, burrow.player.y as f32),
            done: burrow.gems,
        })
    }

    fn draw_ghost(&self, canvas: &mut Canvas<'_>, ghost: Ghost) {
        super::view::draw_ghost(canvas, ghost);
    }
}

fn tally(burrow: &Burrow) -> Vec<TallyRow> {
    let cause = |icon, words| TallyRow::of(icon, words, Detail::NONE, 0);
    let ending = match burrow.ending {
        Some(Ending::Bitten) => cause(sprites::SNAKE_ICON, mamba_text::BITTEN),
        Some(Ending::CutOff) => cause(common::LOCK, text::CUT_OFF),
        Some(Ending::OutOfTime) => cause(common::CLOCK, mamba_text::OUT_OF_TIME),
        _ => TallyRow::of(
            common::CLOCK,
            common_text::YOUR_TIME,
            Detail::Ticks(burrow.tick),
            burrow.time_points(),
        ),
    };
    vec![
        TallyRow::of(
            sprites::GEM_ICON,
            mamba_text::GEMS,
            Detail::Times(burrow.gems),
            burrow.score,
        ),
        ending,
    ]
}
