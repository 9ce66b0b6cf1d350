use super::rules::tuning::BREAK_TICKS;
use super::rules::{Event, Input, RockSize, Space, Steering};
use super::{sounds, view};
use crate::audio::Feedback;
use crate::audio::music::Tune;
use crate::games::{Detail, Learning, Session, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{asteroids as sprites, common};
use crate::input::{InputState, Scheme};
use crate::sim::{self, Direction, Point, Rules, Status};
use crate::text::{Language, Text};
use crate::text::{asteroids as text, common as common_text};
use crate::ui::hud::Gauge;
use egui::Vec2;

const PUSH_THAT_THRUSTS: f32 = 0.8;
const ROCK_NAMES: [Text; 3] = [text::LARGE_ROCKS, text::MEDIUM_ROCKS, text::SMALL_ROCKS];

pub struct SpacePresenter {
    space: Space,
    scheme: Scheme,
    view: view::View,
    extra_life_ticks: u32,
    #[cfg(commands)]
    bot: super::bot::Bot,
}

impl SpacePresenter {
    pub fn new(space: Space, scheme: Scheme) -> Self {
        Self {
            #[cfg(commands)]
            bot: super::bot::Bot::new(space.seed),
            space,
            scheme,
            view: view::View::default(),
            extra_life_ticks: 0,
        }
    }
}

fn input_from(input: &InputState) -> Input {
    let (keys, stick) = (input.held(0), input.stick());
    let steering = match (keys.newest_of([Direction::Left, Direction::Right]), stick) {
        (Some(Direction::Left), _) => Steering::Left,
        (Some(_), _) => Steering::Right,
        (None, Some(push)) => Steering::Towards(Point { x: (push.x * 1000.0) as i32, y: (push.y * 1000.0) as i32 }),
        (None, None) => Steering::Steady,
    };
    let thrust =
        keys.newest_of([Direction::Up]).is_some() || stick.is_some_and(|push| push.length() >= PUSH_THAT_THRUSTS);
    Input { steering, thrust, fire: keys.fire() }
}

impl Session for SpacePresenter {
    fn status(&self) -> Status {
        self.space.status()
    }

    fn state_json(&self) -> String {
        sim::state_json(&self.space)
    }

    fn snapshot(&self) -> String {
        sim::snapshot(&self.space)
    }

    fn tick(&mut self, input: &mut InputState, feedback: &mut Feedback) {
        let mut events: Vec<Event> = Vec::new();
        self.space.step(input_from(input), &mut events);
        self.view.advance(&self.space, &events);
        sounds::react(&self.space, &events, feedback);
        self.extra_life_ticks = self.extra_life_ticks.saturating_sub(1);
        for event in events {
            match event {
                Event::RockBroke { points: 1.., .. } => feedback.deeds.push("rocks"),
                Event::SaucerDown { points: 1.., .. } => feedback.deeds.push("saucers"),
                Event::ExtraLife => self.extra_life_ticks = BREAK_TICKS,
                _ => {}
            }
        }
    }

    fn tune(&self) -> &'static Tune {
        &sounds::TUNE
    }

    fn learning(&self, lesson: usize) -> Learning {
        match lesson {
            0 | 1 if (lesson == 0) != (self.scheme == Scheme::StickAndFire) => Learning::Later,
            0 | 1 => Learning::to_do(self.space.ship.thrusting),
            2 => Learning::to_do(self.space.bullets.iter().any(|bullet| !bullet.hostile)),
            3 => Learning::to_know(self.space.tick > 12 * sim::TICKS_PER_SECOND),
            _ => Learning::to_know(self.space.saucer.is_some()),
        }
    }

    #[cfg(commands)]
    fn tick_by_bot(&mut self) {
        let input = self.bot.play(&self.space);
        self.space.step(input, &mut Vec::new());
    }

    fn scheme(&self) -> Scheme {
        self.scheme
    }

    fn field_size(&self) -> Vec2 {
        view::FIELD_SIZE
    }

    fn draw(&self, canvas: &mut Canvas<'_>, progress: f32) {
        self.view.draw(canvas, &self.space, progress);
    }

    fn gauges(&self) -> Vec<Gauge> {
        vec![
            Gauge { icon: common::HEART, name: common_text::LIVES, value: self.space.lives },
            Gauge { icon: common::FLAG, name: common_text::LEVEL, value: self.space.level },
        ]
    }

    fn level_name(&self, language: Language) -> String {
        text::TITLE.say(language).to_owned()
    }

    fn banner(&self, language: Language) -> Option<(String, f32)> {
        if self.extra_life_ticks > 0 {
            return Some((
                text::EXTRA_LIFE.say(language).to_owned(),
                1.0 - self.extra_life_ticks as f32 / BREAK_TICKS as f32,
            ));
        }
        let progress = self.space.ticks_without_rocks as f32 / BREAK_TICKS as f32;
        (progress > 0.0).then(|| (common_text::LEVEL_NUMBER.with(language, &[&(self.space.level + 1)]), progress))
    }

    fn tally(&self) -> Vec<TallyRow> {
        let row =
            |sprite, name, count: u32, points: u32| TallyRow::of(sprite, name, Detail::Times(count), count * points);
        let rocks = RockSize::ALL.map(|size| size as usize).map(|it| {
            row(view::ROCKS[it].frame(0), ROCK_NAMES[it], self.space.rocks_shot[it], self.space.terms.rock_points[it])
        });
        rocks
            .into_iter()
            .chain([row(
                sprites::SAUCER.frame(0),
                text::SAUCERS,
                self.space.saucers_shot,
                self.space.terms.saucer_points,
            )])
            .collect()
    }
}
