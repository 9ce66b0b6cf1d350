//! Draws Classic, and turns its events into particles.

use crate::games::mamba::rules::tuning::{ANNOUNCEMENT_TICKS, SIZE};
use crate::games::mamba::rules::{Event, Pit};
use crate::gfx::sprites::mamba as sprites;
use crate::gfx::{Canvas, Effects, Particle};
use crate::sim::{Cell, Direction, Outcome};
use egui::{Color32, pos2, vec2};

use super::lcd::{
    GLASS_WIDTH, INK, draw_bitten_mouse, draw_gem, draw_mouse, draw_screen, draw_snake,
};
use super::{BEZEL, FIELD_SIZE, GREEN, RED, burst, centre, jewel_colour, show_bite};

const LOW_TIME_SHARE: f32 = 0.2;
/// How long the screen takes to fill with colour after a win.
const FILLING_TICKS: u32 = 80;

pub struct View {
    pub fur: Option<Color32>,
    effects: Effects,
    facing: Direction,
    ticks: u32,
    ticks_since_end: u32,
}

impl View {
    pub fn of(pit: &Pit) -> Self {
        let ticks_since_end = if pit.outcome() == Outcome::Playing {
            0
        } else {
            FILLING_TICKS
        };
        Self {
            fur: None,
            effects: Effects::default(),
            facing: Direction::Up,
            ticks: 0,
            ticks_since_end,
        }
    }

    pub fn advance(&mut self, pit: &Pit, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        if pit.outcome() != Outcome::Playing {
            self.ticks_since_end += 1;
        }
        self.effects.advance();
        for &event in events {
            match event {
                Event::Stepped(direction) => self.facing = direction,
                Event::GemTaken(cell) => {
                    let colour = jewel_colour(pit.gems.saturating_sub(1));
                    burst(&mut self.effects, cell, colour);
                    self.effects.air_particles.add(Particle::points(
                        pit.points_per_gem(),
                        centre(cell),
                        FIELD_SIZE,
                    ));
                }
                Event::SnakeBurrowed(cell) => burst(&mut self.effects, cell, INK),
                Event::Bitten => show_bite(&mut self.effects, pit.player),
                _ => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, pit: &Pit) {
        draw_screen(canvas);
        draw_time_bar(canvas, pit);
        canvas.shake(&self.effects.shake);
        for snake in &pit.snakes {
            match snake.surfaces_in {
                None => draw_snake(canvas, &snake.body, self.ticks),
                Some(ticks_left) => draw_cracks(canvas, &snake.body, ticks_left),
            }
        }
        if let Some(gem) = pit.gem {
            draw_gem(canvas, gem, pit.gems, self.ticks);
        }
        if pit.is_bitten {
            draw_bitten_mouse(canvas, pit.player, self.facing);
        } else {
            draw_mouse(
                canvas,
                pit.player,
                self.facing,
                self.fur.unwrap_or(Color32::WHITE),
            );
        }
        if pit.outcome() == Outcome::Won {
            self.draw_victory_fill(canvas, pit.player);
        }
        self.effects.air_particles.draw(canvas);
    }

    fn draw_victory_fill(&self, canvas: &mut Canvas<'_>, origin: Cell) {
        let reach =
            (self.ticks_since_end.min(FILLING_TICKS) * 2 * SIZE as u32 / FILLING_TICKS) as i32;
        for cell in Cell::new(SIZE / 2, SIZE / 2).around(SIZE / 2) {
            let distance = cell.manhattan_distance(origin);
            if distance <= reach {
                canvas.centred(
                    sprites::BLOCK,
                    centre(cell),
                    jewel_colour(distance as u32 / 2),
                );
            }
        }
    }
}

fn draw_time_bar(canvas: &mut Canvas<'_>, pit: &Pit) {
    let share_left = pit.ticks_left() as f32 / pit.time_limit_ticks() as f32;
    let colour = if share_left < LOW_TIME_SHARE {
        RED
    } else {
        GREEN
    };
    canvas.fill(
        pos2(BEZEL, 1.0),
        vec2(GLASS_WIDTH * share_left, 2.0),
        colour,
    );
}

fn draw_cracks(canvas: &mut Canvas<'_>, body: &[Cell], ticks_left: u32) {
    let crack = sprites::CRACK.frame_at(1.0 - ticks_left as f32 / ANNOUNCEMENT_TICKS as f32);
    for &cell in body {
        canvas.centred(crack, centre(cell), INK);
    }
}
