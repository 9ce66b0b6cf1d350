use super::rules::tuning::BREAK_TICKS;
use super::rules::{Bulk, Event, Helm, Input, Space};
use super::{sounds, view};
use crate::audio::Feedback;
use crate::audio::music::Tune;
use crate::controls::{Hands, Scheme};
use crate::games::{Detail, Learning, Session, TallyRow};
use crate::gfx::Canvas;
use crate::gfx::sprites::{asteroids as sprites, shell};
use crate::sim::{self, Direction, Point, Rules, Status};
use crate::ui::hud::Gauge;
use crate::ui::text::{asteroids as text, shell as shell_text};
use crate::ui::{Language, Text};
use egui::Vec2;

const PUSH_THAT_THRUSTS: f32 = 0.8;
const ROCK_NAMES: [Text; 3] = [text::LARGE_ROCKS, text::MEDIUM_ROCKS, text::SMALL_ROCKS];

pub struct Run {
    space: Space,
    scheme: Scheme,
    view: view::View,
    extra_life_ticks: u32,
    #[cfg(commands)]
    bot: super::bot::Bot,
}

impl Run {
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

fn input_from(hands: &Hands) -> Input {
    let (keys, stick) = (hands.held(0), hands.stick());
    let helm = match (keys.newest_of([Direction::Left, Direction::Right]), stick) {
        (Some(Direction::Left), _) => Helm::Left,
        (Some(_), _) => Helm::Right,
        (None, Some(push)) => Helm::Towards(Point { x: (push.x * 1000.0) as i32, y: (push.y * 1000.0) as i32 }),
        (None, None) => Helm::Steady,
    };
    let thrust =
        keys.newest_of([Direction::Up]).is_some() || stick.is_some_and(|push| push.length() >= PUSH_THAT_THRUSTS);
    Input { helm, thrust, fire: keys.fire() }
}

impl Session for Run {
    fn status(&self) -> Status {
        self.space.status()
    }

    fn state_json(&self) -> String {
        sim::state_json(&self.space)
    }

    fn snapshot(&self) -> String {
        sim::snapshot(&self.space)
    }

    fn tick(&mut self, hands: &mut Hands, feedback: &mut Feedback) {
        let mut events: Vec<Event> = Vec::new();
        self.space.step(input_from(hands), &mut events);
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
            Gauge { icon: shell::HEART, name: shell_text::LIVES, value: self.space.lives },
            Gauge { icon: shell::FLAG, name: shell_text::LEVEL, value: self.space.level },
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
        (progress > 0.0).then(|| (shell_text::LEVEL_NUMBER.with(language, &[&(self.space.level + 1)]), progress))
    }

    fn tally(&self) -> Vec<TallyRow> {
        let row =
            |sprite, name, count: u32, points: u32| TallyRow::of(sprite, name, Detail::Times(count), count * points);
        let rocks = Bulk::ALL.map(|bulk| bulk as usize).map(|it| {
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
