//! Draws a burrow, and turns its events into particles.

mod scenery;
mod snakes;
mod terrain;

use crate::games::Ghost;
use crate::games::mamba::rules::burrow::{Burrow, Ending, Event, Tile};
use crate::games::mamba::rules::tuning::SIZE;
use crate::games::mamba::view::{CELL, FIELD_SIZE, RED, burst, centre, jewel_colour, show_bite};
use crate::gfx::sprites::mamba as sprites;
use crate::gfx::{Canvas, Effects, Sprite, tile_hash};
use crate::sim::Cell;
use crate::ui::theme::{self, rgb};
use crate::ui::{Paint, fitted};
use egui::{Color32, Pos2, Rect, Vec2, vec2};
pub use scenery::Scenery;
pub use snakes::Skin;

const SHADOW_OFFSET: Vec2 = Vec2::splat(1.5);
const GHOST_FUR: Color32 = rgb(0x8fdcff);
const HIDDEN_MOUSE_OPACITY: f32 = 0.85;
const GLOW_OPACITY: f32 = 0.3;
const TICKS_PER_GLEAM_FRAME: u32 = 20;
const FIREFLIES: i32 = 14;
const FIREFLY_COLOUR: Color32 = rgb(0xe4ff8a);
const FIREFLY_RADIANS_PER_TICK: f32 = 0.015;

#[derive(Default)]
pub struct View {
    pub fur: Option<Color32>,
    effects: Effects,
    ticks: u32,
}

impl View {
    pub fn advance(&mut self, burrow: &Burrow, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.advance();
        for &event in events {
            match event {
                Event::Took(Tile::Gem) => {
                    burst(&mut self.effects, burrow.player, gem_colour(burrow.player));
                }
                Event::Took(_) => burst(&mut self.effects, burrow.player, theme::GOLD),
                Event::Crumbled(cell) => {
                    self.effects
                        .ring(centre(cell), Scenery::of_level(burrow.level).shadow());
                }
                Event::Bitten => show_bite(&mut self.effects, burrow.player),
                Event::Stepped | Event::Spotted | Event::Woke => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, burrow: &Burrow) {
        let scenery = Scenery::of_level(burrow.level);
        terrain::draw_ground(canvas, scenery);
        canvas.shake(&self.effects.shake);
        terrain::draw_tiles(canvas, scenery, burrow);
        if scenery.is_night {
            self.draw_fireflies(canvas);
        }
        draw_glows(canvas, scenery, burrow);
        for snake in &burrow.snakes {
            snakes::draw(canvas, scenery, snake);
        }
        self.draw_treasure(canvas, scenery, burrow);
        self.draw_mouse(canvas, scenery, burrow);
        for snake in &burrow.snakes {
            snakes::draw_mood(canvas, snake, self.ticks);
        }
        self.effects.air_particles.draw(canvas);
    }

    fn draw_fireflies(&self, canvas: &mut Canvas<'_>) {
        let ticks = if canvas.is_motion_reduced() {
            0
        } else {
            self.ticks
        };
        let scattered = |seed: Cell| 1 + tile_hash(seed) as i32 % (SIZE - 2);
        for index in 1..=FIREFLIES {
            let home = Cell::new(
                scattered(Cell::new(index, 0)),
                scattered(Cell::new(0, index)),
            );
            let angle = index as f32 + ticks as f32 * FIREFLY_RADIANS_PER_TICK;
            let at = centre(home) + vec2(angle.cos(), (2.0 * angle).sin() / 2.0) * CELL;
            canvas.centred(sprites::FIREFLY, at, FIREFLY_COLOUR);
        }
    }

    fn draw_treasure(&self, canvas: &mut Canvas<'_>, scenery: &Scenery, burrow: &Burrow) {
        for key in burrow.ground.all(Tile::Key) {
            draw_with_shadow(canvas, scenery, sprites::KEY, key, Color32::WHITE);
        }
        let gleam = sprites::GLEAM.frame(self.ticks / TICKS_PER_GLEAM_FRAME);
        for gem in burrow.ground.all(Tile::Gem) {
            draw_with_shadow(canvas, scenery, sprites::JEWEL, gem, gem_colour(gem));
            canvas.centred(gleam, centre(gem), Color32::WHITE);
        }
    }

    fn draw_mouse(&self, canvas: &mut Canvas<'_>, scenery: &Scenery, burrow: &Burrow) {
        let mut facing = burrow.facing;
        let mut fur = self.fur.unwrap_or(Color32::WHITE);
        if burrow.ending == Some(Ending::Bitten) {
            facing = facing.opposite();
            fur = RED;
        } else if burrow.ground.at(burrow.player).hides() {
            fur = fur.gamma_multiply(HIDDEN_MOUSE_OPACITY);
        }
        let mouse = sprites::RUNNER.frame(facing as u32);
        draw_with_shadow(canvas, scenery, mouse, burrow.player, fur);
    }
}

const fn gem_colour(gem: Cell) -> Color32 {
    jewel_colour(tile_hash(gem))
}

fn draw_glows(canvas: &mut Canvas<'_>, scenery: &Scenery, burrow: &Burrow) {
    let glow = scenery.light.gamma_multiply(GLOW_OPACITY);
    for (cell, tile) in burrow.ground.tiles() {
        if cell == burrow.player || matches!(tile, Tile::Gem | Tile::Key) {
            canvas.centred(sprites::GLOW, centre(cell), glow);
        }
    }
}

fn draw_with_shadow(
    canvas: &mut Canvas<'_>,
    scenery: &Scenery,
    sprite: Sprite,
    cell: Cell,
    tint: Color32,
) {
    canvas.centred(sprite, centre(cell) + SHADOW_OFFSET, scenery.shadow());
    canvas.centred(sprite, centre(cell), tint);
}

pub fn draw_ghost(canvas: &mut Canvas<'_>, ghost: Ghost) {
    let place = centre(Cell::new(0, 0)) + ghost.place.to_vec2() * CELL;
    canvas.centred(
        sprites::RUNNER.frame(ghost.facing as u32),
        place,
        GHOST_FUR.gamma_multiply(0.5),
    );
}

pub fn draw_preview(paint: &Paint, room: Rect, burrow: &Burrow, is_open: bool) {
    paint.canvas(fitted(FIELD_SIZE, room), FIELD_SIZE, |canvas| {
        View::default().draw(canvas, burrow);
        if !is_open {
            canvas.fill(Pos2::ZERO, FIELD_SIZE, theme::INK.gamma_multiply(0.5));
        }
    });
}
