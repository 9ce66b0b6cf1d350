//! Connects Classic's rules to the controls, the view, the sounds and the HUD.

use super::controls::{flight, scheme, steering_hint};
use super::guide::{ROCKS, SAUCERS};
use super::rules::tuning::BREAK_TICKS;
use super::rules::{Event, Input, RockSize, Space};
use super::sounds;
use super::view::{self, View};
use crate::audio::{Feedback, KillChain};
use crate::games::{Banner, Detail, Hint, HintWords, Hud, Presenter, Summary, TallyRow};
use crate::gfx::sprites::{asteroids as sprites, common};
use crate::gfx::{Canvas, Sprite};
use crate::input::{InputState, Scheme};
use crate::save::{Settings, Stat};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Language, Text, asteroids as text, common as common_text};
use crate::ui::hud::Gauge;
use egui::{Color32, Pos2};

pub struct SpacePresenter {
    view: View,
    chain: KillChain,
    extra_life_ticks: u32,
}

impl Default for SpacePresenter {
    fn default() -> Self {
        Self {
            view: View::of_size(view::FIELD_SIZE),
            chain: KillChain::default(),
            extra_life_ticks: 0,
        }
    }
}

impl SpacePresenter {
    /// The message across the field, and how far through its time it is.
    fn banner(&self, space: &Space, language: Language) -> Option<Banner> {
        let share = |ticks: u32| ticks as f32 / BREAK_TICKS as f32;
        if self.extra_life_ticks > 0 {
            let message = text::EXTRA_LIFE.translate(language).to_owned();
            return Some(Banner {
                words: message,
                progress: 1.0 - share(self.extra_life_ticks),
            });
        }
        if space.ticks_without_rocks > 0 {
            let message = common_text::level_number(language, space.level + 1);
            return Some(Banner {
                words: message,
                progress: share(space.ticks_without_rocks),
            });
        }
        None
    }

    fn hints(space: &Space, scheme: Scheme) -> Vec<Hint> {
        let fire = HintWords::WithFireKey {
            touch: common_text::LEARN_FIRE_TOUCH,
            keys: common_text::learn_fire_keys,
            pad: common_text::LEARN_FIRE_PAD,
        };
        vec![
            steering_hint(scheme, &space.ship, text::BUTTONS_HINT),
            Hint::task(
                "fire",
                fire,
                space.bullets.iter().any(|bullet| !bullet.hostile),
            ),
            Hint::fact(
                "edges",
                [text::LEARN_EDGES; 3],
                space.tick > 12 * TICKS_PER_SECOND,
            ),
            Hint::fact("saucer", [text::SAUCER_HELP; 3], space.saucer.is_some()),
        ]
    }
}

impl Presenter<Space> for SpacePresenter {
    fn input(&mut self, _: &Space, held: &InputState) -> Input {
        flight(held, held.stick())
    }

    fn react(
        &mut self,
        space: &Space,
        events: &[Event],
        _: &mut InputState,
        feedback: &mut Feedback,
    ) {
        self.view.advance(space, events);
        sounds::react(space, events, &mut self.chain, feedback);
        self.extra_life_ticks = if events.contains(&Event::ExtraLife) {
            BREAK_TICKS
        } else {
            self.extra_life_ticks.saturating_sub(1)
        };
    }

    fn counts(_: &Space, event: Event) -> Vec<Stat> {
        match event {
            Event::RockBroke { points: 1.., .. } => vec![ROCKS],
            Event::SaucerDown { points: 1.., .. } => vec![SAUCERS],
            _ => Vec::new(),
        }
    }

    fn draw(&self, space: &Space, canvas: &mut Canvas<'_>, progress: f32) {
        self.view.draw(canvas, space, progress);
    }

    fn hud(&self, space: &Space, settings: &Settings, language: Language) -> Hud {
        let scheme = scheme(settings);
        Hud {
            scheme,
            gauges: vec![
                Gauge::new(common::HEART, common_text::LIVES, space.lives),
                Gauge::new(common::FLAG, common_text::LEVEL, space.level),
            ],
            banner: self.banner(space, language),
            hints: Self::hints(space, scheme),
            ..Hud::new(view::FIELD_SIZE, sounds::space_music(space))
        }
    }

    fn piece(&self, space: &Space) -> Option<Pos2> {
        Some(view::pixels(space.ship.body.position))
    }

    fn repaint(&mut self, paint: Option<Color32>) {
        self.view.paint = paint;
    }

    fn summary(&self, space: &Space, language: Language) -> Summary {
        let row = |sprite: Sprite, name: Text, count: u32, points: u32| {
            TallyRow::of(
                sprite.frame(0),
                name,
                Detail::Times(count),
                count.saturating_mul(points),
            )
        };
        let mut tally = Vec::new();
        for size in RockSize::ALL {
            let look = &size.row().look;
            let count = space.rocks_shot[size as usize];
            let points = space.score_values.rock_points[size as usize];
            tally.push(row(look.sprite, look.name, count, points));
        }
        tally.push(row(
            sprites::SAUCER,
            text::SAUCERS,
            space.saucers_shot,
            space.score_values.saucer_points,
        ));
        Summary::new(text::TITLE.translate(language).to_owned(), tally)
    }
}
