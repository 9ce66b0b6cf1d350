use super::sprites::effects::{FIREBALL, FLASH, LIGHT, SHOCKWAVE};
use super::{Canvas, Sprite};
use crate::sim::Random;
use egui::{Color32, Pos2, Vec2, vec2};
use std::collections::VecDeque;

const MAX_PARTICLES: usize = 1200;
const DRAG: f32 = 0.92;
const BOUNCE: f32 = -0.4;
const FADING_SHARE: f32 = 0.3;
const CALM_OPACITY: f32 = 0.3;
/// A floating score starts at least this far inside the field's sides and top, so that it stays in view.
const SCORE_SIDE_MARGIN: f32 = 12.0;
const SCORE_TOP_MARGIN: f32 = 34.0;

/// A sprite that plays its frames once, in art pixels and ticks. A negative age is a delay.
#[derive(Clone, Copy)]
pub struct Particle {
    pub sprite: Sprite,
    /// A number to draw in place of the sprite.
    pub number: Option<u32>,
    pub tint: Color32,
    pub scale: f32,
    pub position: Pos2,
    pub velocity: Vec2,
    pub height: f32,
    /// The upward speed.
    pub climb: f32,
    pub gravity: f32,
    pub age: f32,
    pub life: f32,
}

impl Particle {
    pub const fn new(sprite: Sprite, position: Pos2, life: f32) -> Self {
        Self {
            sprite,
            number: None,
            tint: Color32::WHITE,
            scale: 1.0,
            position,
            velocity: Vec2::ZERO,
            height: 0.0,
            climb: 0.0,
            gravity: 0.0,
            age: 0.0,
            life,
        }
    }

    /// A score that floats up from a place in a field of this size.
    pub fn points(points: u32, at: Pos2, field: Vec2) -> Self {
        let inside = at
            .min((field - vec2(SCORE_SIDE_MARGIN, 0.0)).to_pos2())
            .max(Pos2::new(SCORE_SIDE_MARGIN, SCORE_TOP_MARGIN));
        let tint = Color32::from_rgb(0xff, 0xd0, 0x4a);
        Self {
            number: Some(points),
            tint,
            height: 13.0,
            climb: 0.25,
            ..Self::new(super::sprites::common::DIGITS, inside, 64.0)
        }
    }

    fn advance(&mut self) {
        self.age += 1.0;
        if self.age > 0.0 {
            self.position += self.velocity;
            self.velocity *= DRAG;
            self.climb -= self.gravity;
            self.height += self.climb;
            if self.height < 0.0 {
                self.height = 0.0;
                self.climb *= BOUNCE;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, ticks_ahead: f32) {
        let progress = self.age / self.life;
        let is_glaring = canvas.is_motion_reduced()
            && [FLASH, FIREBALL, LIGHT, SHOCKWAVE].contains(&self.sprite);
        let max_opacity = if is_glaring { CALM_OPACITY } else { 1.0 };
        let opacity = ((1.0 - progress) / FADING_SHARE).min(max_opacity);
        let tint = if opacity < 1.0 {
            self.tint.gamma_multiply(opacity)
        } else {
            self.tint
        };
        let height = (self.height + self.climb * ticks_ahead).max(0.0);
        let centre = self.position + self.velocity * ticks_ahead - vec2(0.0, height);
        match self.number {
            Some(number) => canvas.number(number, centre, tint),
            None => canvas.scaled(self.sprite.frame_at(progress), centre, self.scale, tint),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Scatter {
    pub count: u32,
    pub speed: f32,
    pub max_delay: f32,
}

pub struct Particles {
    alive: VecDeque<Particle>,
    random: Random,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            alive: VecDeque::new(),
            random: Random::new(0),
        }
    }
}

impl Particles {
    pub fn add(&mut self, particle: Particle) {
        if self.alive.len() == MAX_PARTICLES {
            self.alive.pop_front();
        }
        self.alive.push_back(particle);
    }

    pub fn count(&self) -> usize {
        self.alive.len()
    }

    /// Adds copies of `model`, each with a random direction, speed, lifetime and delay.
    pub fn scatter(&mut self, model: Particle, scatter: Scatter) {
        for _ in 0..scatter.count {
            let direction = Vec2::angled(self.random_fraction() * std::f32::consts::TAU);
            let speed_factor = 0.3 + 0.7 * self.random_fraction();
            let climb_factor = 0.5 + self.random_fraction();
            let life_factor = 0.7 + 0.6 * self.random_fraction();
            let delay = self.random_fraction() * scatter.max_delay;
            self.add(Particle {
                velocity: model.velocity + direction * scatter.speed * speed_factor,
                climb: model.climb * climb_factor,
                life: model.life * life_factor,
                age: model.age - delay,
                ..model
            });
        }
    }

    fn random_fraction(&mut self) -> f32 {
        self.random.below(1000) as f32 / 1000.0
    }

    pub fn advance(&mut self) {
        for particle in &mut self.alive {
            particle.advance();
        }
        self.alive.retain(|particle| particle.age < particle.life);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        self.draw_between_ticks(canvas, 0.0);
    }

    /// `progress` is the share of the next tick that has gone by, which keeps slow motion smooth.
    pub fn draw_between_ticks(&self, canvas: &mut Canvas<'_>, progress: f32) {
        for particle in &self.alive {
            if particle.age >= 0.0 {
                particle.draw(canvas, progress);
            }
        }
    }
}
