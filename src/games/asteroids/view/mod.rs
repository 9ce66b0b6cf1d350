pub mod posters;

use super::rules::tuning::{SIDE, UNIT};
use super::rules::{Body, Event, Space};
use crate::gfx::sprites::{asteroids as sprites, effects};
use crate::gfx::{Canvas, Effects, Particle, Scatter, Sprite};
use crate::sim::{Point, Random};
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Vec2, pos2, vec2};
use std::f32::consts::TAU;

pub const FIELD_SIZE: Vec2 = Vec2::splat((SIDE / UNIT) as f32);

const ROCK_DUST: Color32 = rgb(0xc9a488);
const STARS: u32 = 110;

#[derive(Default)]
pub struct View {
    effects: Effects,
    sky_offset: Vec2,
    ticks: u32,
}

fn pixels(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32) / UNIT as f32
}

fn nose(turn: f32) -> Vec2 {
    Vec2::angled((turn - 0.25) * TAU)
}

impl View {
    pub fn advance(&mut self, space: &Space, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.advance();
        self.sky_offset -= pixels(space.ship.body.velocity).to_vec2() * 0.12 + vec2(0.02, 0.0);
        if space.ship.thrusting && space.lives > 0 && self.ticks.is_multiple_of(2) {
            let back = -nose(space.ship.heading.share_of_a_turn());
            let ember = Particle {
                tint: rgb(0xff9433),
                velocity: back * 0.8,
                ..Particle::new(effects::TRAIL, pixels(space.ship.body.position) + back * 9.0, 18.0)
            };
            self.effects.in_the_air.scatter(ember, Scatter { count: 1, speed: 0.4, longest_delay: 0.0 });
        }
        for &event in events {
            match event {
                Event::RockBroke { at, size, points } => self.burst(pixels(at), ROCK_DUST, 3 - size as u32, points),
                Event::SaucerDown { at, points } => self.explode(pixels(at), rgb(0xff8ad8), points),
                Event::ShipLost { at } => self.explode(pixels(at), theme::MINT, 0),
                Event::ExtraLife => self.effects.in_the_air.add(Particle {
                    tint: theme::CORAL,
                    ..Particle::new(effects::RING, pixels(space.ship.body.position), 30.0)
                }),
                _ => {}
            }
        }
    }

    fn burst(&mut self, at: Pos2, tint: Color32, strength: u32, points: u32) {
        let spread = |count: u32, speed: f32| Scatter {
            count: count * strength,
            speed: speed * (1.0 + strength as f32),
            longest_delay: 0.0,
        };
        self.effects.in_the_air.scatter(Particle { tint, ..Particle::new(effects::SMOKE, at, 26.0) }, spread(2, 0.35));
        self.effects.in_the_air.scatter(Particle { tint, ..Particle::new(effects::CHUNK, at, 44.0) }, spread(5, 0.8));
        self.effects.in_the_air.add(Particle::new(effects::FLASH, at, 8.0));
        if points > 0 {
            self.effects.in_the_air.add(Particle::points(points, at, FIELD_SIZE));
        }
        self.effects.shake.kick(strength as f32 * 0.6);
    }

    fn explode(&mut self, at: Pos2, tint: Color32, points: u32) {
        self.effects
            .in_the_air
            .scatter(Particle::new(effects::FIREBALL, at, 24.0), Scatter { count: 5, speed: 1.2, longest_delay: 8.0 });
        self.effects.in_the_air.add(Particle::new(effects::SHOCKWAVE, at, 16.0));
        self.burst(at, tint, 3, points);
        self.effects.shake.kick(3.5);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, space: &Space, progress: f32) {
        let lag = if space.lives > 0 { 1.0 - progress } else { 0.0 };
        let place = |body: &Body| pixels(body.position) - pixels(body.velocity).to_vec2() * lag;
        draw_sky(canvas, self.sky_offset, self.ticks);
        canvas.shake(&self.effects.shake);
        for rock in &space.rocks {
            draw_wrapped(
                canvas,
                rock.size.row().look.sprite.frame_at(rock.angle.share_of_a_turn()),
                place(&rock.body),
                Color32::WHITE,
            );
        }
        space.saucer.iter().for_each(|saucer| {
            draw_wrapped(canvas, sprites::SAUCER.frame(self.ticks / 12), place(&saucer.body), Color32::WHITE)
        });
        for bullet in space.bullets.iter().filter(|_| space.lives > 0) {
            draw_bullet(
                canvas,
                place(&bullet.body),
                pixels(bullet.body.velocity).to_vec2(),
                bullet.hostile.then_some(self.ticks / 10),
            );
        }
        if space.lives > 0 {
            let (ship, centre) = (&space.ship, place(&space.ship.body));
            draw_ship(canvas, centre, ship.heading.share_of_a_turn(), ship.thrusting.then_some(self.ticks / 3));
            if ship.invulnerable > 0 {
                draw_wrapped(
                    canvas,
                    effects::SHIELD.frame(self.ticks / 8),
                    centre,
                    Color32::WHITE.gamma_multiply((ship.invulnerable as f32 / 40.0).clamp(0.3, 1.0)),
                );
            }
        }
        self.effects.in_the_air.draw(canvas);
    }
}

fn draw_wrapped(canvas: &mut Canvas<'_>, sprite: Sprite, centre: Pos2, tint: Color32) {
    let side = FIELD_SIZE.x;
    let twin = |place: f32| {
        ((place - side / 2.0).abs() > (side - sprite.size().x) / 2.0)
            .then(|| place - side * (place - side / 2.0).signum())
    };
    for x in [Some(centre.x), twin(centre.x)].into_iter().flatten() {
        [Some(centre.y), twin(centre.y)].into_iter().flatten().for_each(|y| canvas.centred(sprite, pos2(x, y), tint));
    }
}

fn draw_ship(canvas: &mut Canvas<'_>, centre: Pos2, turn: f32, flame: Option<u32>) {
    let nearest = (turn + 1.0 / 96.0).fract();
    if let Some(flicker) = flame {
        draw_wrapped(
            canvas,
            sprites::FLAME.frame_at(nearest),
            centre - nose(turn) * (9.0 + (flicker % 2) as f32),
            Color32::WHITE,
        );
    }
    for (distance, opacity) in [(18.0, 0.5), (28.0, 0.35), (38.0, 0.2)] {
        draw_wrapped(
            canvas,
            effects::TRAIL.frame(3),
            centre + nose(turn) * distance,
            theme::MINT.gamma_multiply(opacity),
        );
    }
    draw_wrapped(canvas, sprites::SHIP.frame_at(nearest), centre, Color32::WHITE);
}

fn draw_bullet(canvas: &mut Canvas<'_>, head: Pos2, velocity: Vec2, hostile_frame: Option<u32>) {
    let (sprite, trail) =
        hostile_frame.map_or((sprites::BOLT, theme::MINT), |frame| (sprites::PLASMA.frame(frame), theme::CORAL));
    for step in 1..=3 {
        draw_wrapped(
            canvas,
            effects::TRAIL.frame(step),
            head - velocity.normalized() * 2.5 * step as f32,
            trail.gamma_multiply(1.0 - 0.22 * step as f32),
        );
    }
    draw_wrapped(canvas, sprite, head, Color32::WHITE);
}

fn draw_sky(canvas: &mut Canvas<'_>, offset: Vec2, ticks: u32) {
    canvas.fill(Pos2::ZERO, FIELD_SIZE, rgb(0x0d0b1c));
    let seen = |place: Pos2, depth: f32| {
        let moved = place + offset * depth;
        pos2(moved.x.rem_euclid(FIELD_SIZE.x), moved.y.rem_euclid(FIELD_SIZE.y))
    };
    for (place, colour) in [
        (pos2(70.0, 80.0), 0x241a4c),
        (pos2(104.0, 104.0), 0x2e1a48),
        (pos2(226.0, 214.0), 0x12284a),
        (pos2(190.0, 240.0), 0x141f48),
    ] {
        draw_wrapped(canvas, sprites::NEBULA, seen(place, 0.15), rgb(colour));
    }
    let mut chance = Random::new(7);
    for star in 0..STARS {
        let depth = [0, 0, 0, 1, 0, 1, 0, 0, 1, 2][star as usize % 10];
        let place = pos2(chance.below(288) as f32, chance.below(288) as f32);
        let twinkle = if (ticks / 40 + star * 7).is_multiple_of(9) { 0.35 } else { 0.6 + 0.1 * depth as f32 };
        canvas.centred(
            sprites::STAR.frame(depth),
            seen(place, 0.3 + 0.5 * depth as f32),
            Color32::WHITE.gamma_multiply(twinkle),
        );
    }
}
