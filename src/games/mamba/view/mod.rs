pub mod posters;

use super::rules::tuning::{ANNOUNCEMENT_TICKS, SIZE};
use super::rules::{Event, Pit};
use crate::gfx::sprites::{effects, mamba as sprites};
use crate::gfx::{Canvas, Effects, Particle, Scatter, Sprite};
use crate::sim::{Cell, Direction, Outcome};
use crate::ui::theme::rgb;
use egui::{Color32, Pos2, Vec2, pos2, vec2};

pub const CELL: f32 = 10.0;
const BEZEL: f32 = 5.0;
pub const FIELD_SIZE: Vec2 = Vec2::splat(SIZE as f32 * CELL + 2.0 * BEZEL);
pub const INK: Color32 = rgb(0x1b2418);
pub const JEWELS: [Color32; 7] =
    [rgb(0xff4a5c), rgb(0xff9433), rgb(0xffe04a), rgb(0x3fdc7a), rgb(0x3fb8ff), rgb(0x7a6cff), rgb(0xf06ae0)];
const FILLING_TICKS: u32 = 80;

pub fn centre(cell: Cell) -> Pos2 {
    pos2(cell.x as f32 + 0.5, cell.y as f32 + 0.5) * CELL + Vec2::splat(BEZEL)
}

pub struct View {
    pub fur: Option<Color32>,
    effects: Effects,
    facing: Direction,
    ticks: u32,
    ticks_since_the_end: u32,
}

impl View {
    pub fn of(pit: &Pit) -> Self {
        let ticks_since_the_end = if pit.outcome() == Outcome::Playing { 0 } else { FILLING_TICKS };
        Self { fur: None, effects: Effects::default(), facing: Direction::Up, ticks: 0, ticks_since_the_end }
    }

    pub fn advance(&mut self, pit: &Pit, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.ticks_since_the_end += u32::from(pit.outcome() != Outcome::Playing);
        self.effects.advance();
        for &event in events {
            match event {
                Event::Stepped(direction) => self.facing = direction,
                Event::GemTaken(cell) => {
                    burst(&mut self.effects, cell, JEWELS[(pit.gems as usize + 6) % 7]);
                    self.effects.in_the_air.add(Particle::points(pit.points_a_gem(), centre(cell), FIELD_SIZE));
                }
                Event::SnakeBurrowed(cell) => burst(&mut self.effects, cell, INK),
                Event::Bitten => {
                    burst(&mut self.effects, pit.player, JEWELS[0]);
                    self.effects.shake.kick(4.0);
                }
                _ => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, pit: &Pit) {
        draw_screen(canvas);
        let time_left = pit.ticks_left() as f32 / pit.time_limit_ticks() as f32;
        canvas.fill(
            pos2(BEZEL, 1.0),
            vec2(SIZE as f32 * CELL * time_left, 2.0),
            JEWELS[if time_left < 0.2 { 0 } else { 3 }],
        );
        canvas.shake(&self.effects.shake);
        for snake in &pit.snakes {
            match snake.surfaces_in {
                None => draw_snake(canvas, &snake.body, self.ticks),
                Some(ticks) => {
                    let crack = sprites::CRACK.frame_at(1.0 - ticks as f32 / ANNOUNCEMENT_TICKS as f32);
                    snake.body.iter().for_each(|&cell| canvas.centred(crack, centre(cell), INK));
                }
            }
        }
        pit.gem.into_iter().for_each(|gem| draw_gem(canvas, gem, pit.gems, self.ticks));
        draw_mouse(canvas, pit.player, self.facing, self.fur.unwrap_or(Color32::WHITE), pit.is_bitten);
        if pit.outcome() == Outcome::Won {
            self.draw_colours(canvas, pit.player);
        }
        self.effects.in_the_air.draw(canvas);
    }

    fn draw_colours(&self, canvas: &mut Canvas<'_>, origin: Cell) {
        let reach = (self.ticks_since_the_end.min(FILLING_TICKS) * 2 * SIZE as u32 / FILLING_TICKS) as i32;
        for cell in Cell::new(SIZE / 2, SIZE / 2).around(SIZE / 2).filter(|cell| cell.steps_to(origin) <= reach) {
            canvas.centred(sprites::BLOCK, centre(cell), JEWELS[cell.steps_to(origin) as usize / 2 % JEWELS.len()]);
        }
    }
}

pub fn draw_screen(canvas: &mut Canvas<'_>) {
    canvas.fill(Pos2::ZERO, FIELD_SIZE, rgb(0x2b3326));
    for patch in Cell::new(2, 2).around(2) {
        canvas.put(sprites::GLASS, pos2(patch.x as f32, patch.y as f32) * 5.0 * CELL + Vec2::splat(BEZEL));
    }
    for shadow in [vec2(SIZE as f32 * CELL, 2.0), vec2(2.0, SIZE as f32 * CELL)] {
        canvas.fill(pos2(BEZEL, BEZEL), shadow, INK.gamma_multiply(0.25));
    }
}

pub fn burst(effects: &mut Effects, cell: Cell, tint: Color32) {
    effects.ring(centre(cell), tint);
    effects.in_the_air.scatter(
        Particle { tint, ..Particle::new(effects::TRAIL, centre(cell), 28.0) },
        Scatter { count: 12, speed: 2.0, longest_delay: 0.0 },
    );
}

pub fn draw_mouse(canvas: &mut Canvas<'_>, cell: Cell, facing: Direction, fur: Color32, is_bitten: bool) {
    canvas.centred(effects::RING.frame(1), centre(cell), if is_bitten { JEWELS[0] } else { Color32::WHITE });
    let (facing, fur) = if is_bitten { (facing.opposite(), JEWELS[0]) } else { (facing, fur) };
    canvas.centred(sprites::MOUSE.frame(facing as u32), centre(cell), fur);
}

#[derive(Clone, Copy)]
pub struct Skin {
    pub head: Sprite,
    pub scales: Sprite,
}

impl Skin {
    pub const fn plain(ticks: u32) -> Self {
        Self { head: if ticks % 50 < 20 { sprites::HISSING_HEAD } else { sprites::HEAD }, scales: sprites::SCALES }
    }
}

fn draw_snake(canvas: &mut Canvas<'_>, body: &[Cell], ticks: u32) {
    draw_snake_in(canvas, body, Skin::plain(ticks));
}

pub fn draw_snake_in(canvas: &mut Canvas<'_>, body: &[Cell], Skin { head, scales }: Skin) {
    for (offset, tint) in [(Vec2::splat(1.5), Color32::from_black_alpha(50)), (Vec2::ZERO, Color32::WHITE)] {
        for (index, pair) in body.windows(2).enumerate().rev() {
            let (onwards, place) = (pair[1].offset_to(pair[0]).heading() as u32, centre(pair[1]) + offset);
            canvas.centred(sprites::JOINT, place.lerp(centre(pair[0]) + offset, 0.5), tint);
            canvas.centred(if index + 2 == body.len() { sprites::TAIL.frame(onwards) } else { scales }, place, tint);
            if index == 0 {
                canvas.centred(head.frame(onwards), centre(pair[0]) + offset, tint);
            }
        }
    }
}

pub fn draw_gem(canvas: &mut Canvas<'_>, cell: Cell, number: u32, ticks: u32) {
    let colour = JEWELS[number as usize % JEWELS.len()];
    canvas.centred(effects::RING.frame(ticks / 15), centre(cell), colour.gamma_multiply(0.8));
    canvas.centred(sprites::GEM, centre(cell), colour);
    canvas.centred(sprites::GLEAM.frame(ticks / 20), centre(cell), Color32::WHITE);
}
