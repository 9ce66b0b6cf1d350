//! Draws a burrow's snakes. Each character has a head and a pattern of its own.

use super::{SHADOW_OFFSET, Scenery};
use crate::games::mamba::rules::burrow::{BurrowSnake, Character};
use crate::games::mamba::view::{centre, heading_at};
use crate::gfx::sprites::mamba as sprites;
use crate::gfx::{Canvas, Sprite, unit_vector};
use crate::sim::{Cell, Direction};
use egui::{Color32, Pos2, Vec2, vec2};

const TICKS_PER_SNORE_FRAME: u32 = 30;
const SWAY: f32 = 1.0;
const MARK_ABOVE_HEAD: Vec2 = vec2(5.0, -9.0);
const MARK_BELOW_HEAD: Vec2 = vec2(5.0, 9.0);

/// The head is a mask for the ink. The face and the scales take the light.
pub struct Skin {
    pub head: Sprite,
    pub face: Sprite,
    scales: Sprite,
}

impl Skin {
    pub const fn of(character: Character, is_asleep: bool) -> Self {
        let (head, face, scales) = match character {
            Character::Wanderer => (
                sprites::WANDERER_HEAD,
                sprites::WANDERER_FACE,
                sprites::WANDERER_SCALES,
            ),
            Character::Chaser => (
                sprites::CHASER_HEAD,
                sprites::CHASER_FACE,
                sprites::CHASER_SCALES,
            ),
            Character::Guard => (
                sprites::GUARD_HEAD,
                sprites::GUARD_FACE,
                sprites::GUARD_SCALES,
            ),
            Character::Sleeper if is_asleep => (
                sprites::SLEEPER_HEAD,
                sprites::SLEEPER_FACE,
                sprites::SLEEPER_SCALES,
            ),
            Character::Sleeper => (
                sprites::SLEEPER_HEAD,
                sprites::WOKEN_FACE,
                sprites::SLEEPER_SCALES,
            ),
        };
        Self { head, face, scales }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, scenery: &Scenery, snake: &BurrowSnake) {
    let skin = Skin::of(snake.character, snake.is_asleep());
    let body = &snake.body;
    if scenery.is_night {
        // A black snake would be lost on dark ground without a moonlit rim.
        for side in Direction::ALL {
            draw_silhouette(canvas, body, skin.head, unit_vector(side), scenery.light);
        }
    } else {
        draw_silhouette(canvas, body, skin.head, SHADOW_OFFSET, scenery.shadow());
    }
    draw_silhouette(canvas, body, skin.head, Vec2::ZERO, scenery.ink);
    for index in (0..body.len().saturating_sub(1)).rev() {
        let marking = if index == 0 { skin.face } else { skin.scales };
        let marking = marking.frame(heading_at(body, index) as u32);
        canvas.centred(marking, place_of(body, index), scenery.light);
    }
}

/// Every other cell pushes the body to one side, so that a snake winds as it goes.
fn place_of(body: &[Cell], index: usize) -> Pos2 {
    let cell = body[index];
    let is_even = (cell.x + cell.y) % 2 == 0;
    let sway = if is_even { SWAY } else { -SWAY };
    centre(cell) + unit_vector(heading_at(body, index)).rot90() * sway
}

fn draw_silhouette(
    canvas: &mut Canvas<'_>,
    body: &[Cell],
    head: Sprite,
    offset: Vec2,
    shade: Color32,
) {
    for index in 0..body.len() {
        let heading = heading_at(body, index) as u32;
        let here = place_of(body, index) + offset;
        if index == 0 {
            canvas.centred(head.frame(heading), here, shade);
        } else if index == body.len() - 1 {
            canvas.centred(sprites::TAIL_TIP.frame(heading), here, shade);
            let ahead = place_of(body, index - 1) + offset;
            canvas.centred(sprites::SEGMENT, here.lerp(ahead, 0.7), shade);
        } else {
            let ahead = place_of(body, index - 1) + offset;
            canvas.centred(sprites::SEGMENT, here, shade);
            canvas.centred(sprites::LINK.frame(heading), here.lerp(ahead, 0.5), shade);
        }
    }
}

/// Shows that a snake is asleep, or that it has seen the mouse.
pub fn draw_mood(canvas: &mut Canvas<'_>, snake: &BurrowSnake, ticks: u32) {
    let head = snake.body[0];
    let offset = if head.y == 0 {
        MARK_BELOW_HEAD
    } else {
        MARK_ABOVE_HEAD
    };
    let at = centre(head) + offset;
    if snake.is_asleep() {
        canvas.centred(
            sprites::SNORE.frame(ticks / TICKS_PER_SNORE_FRAME),
            at,
            Color32::WHITE,
        );
    } else if snake.last_sighting.is_some() {
        canvas.centred(sprites::ALARM, at, Color32::WHITE);
    }
}
