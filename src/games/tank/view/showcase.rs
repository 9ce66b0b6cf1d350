//! The small moving pictures of an expedition's screens.

use super::tanks::Figure;
use super::{TILE_PIXELS, View};
use crate::games::tank::rules::demo::{self, CORNER, Demo, TILES};
use crate::games::tank::rules::expedition::ExpeditionSetup;
use crate::games::tank::rules::{Hull, Part, PartSet};
use crate::games::tank::seating::Seating;
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Canvas, tile_hash};
use crate::sim::{Cell, Direction};
use crate::ui::Paint;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

/// The moment of a demo that is shown when motion is reduced.
const STILL_TICK: u32 = 52;
const PORTRAIT_SPAN: Vec2 = vec2(36.0, 36.0);
const WHOLE: Vec2 = vec2(180.0, 180.0);

/// Plays a part's demo round and round.
#[derive(Default)]
pub struct Showcase {
    showing: Option<Showing>,
    first_tick: Option<u32>,
}

struct Showing {
    part: Part,
    colour: Color32,
    demo: Demo,
    view: View,
}

impl Showcase {
    pub fn draw(&mut self, paint: &Paint, rect: Rect, part: Part, hull: Hull, colour: Color32) {
        let first_tick = *self.first_tick.get_or_insert(paint.ticks());
        let since = paint.ticks().wrapping_sub(first_tick);
        let tick = if paint.ticks() == 0 {
            STILL_TICK
        } else {
            since % demo::TICKS
        };
        self.showing
            .take_if(|old| old.part != part || old.colour != colour || old.demo.battle.tick > tick);
        let Showing { demo, view, .. } = self.showing.get_or_insert_with(|| Showing {
            part,
            colour,
            demo: Demo::of(part),
            view: View::new(Seating::cooperative(colour, vec![0])),
        });
        // The scenes are laid out for the first hull's range, so the chosen one only lends its look.
        demo.battle.players[0].hull = Hull::Ranger;
        for _ in demo.battle.tick..tick {
            let mut events = Vec::new();
            demo.step(&mut events);
            view.advance(&demo.battle, &events);
        }
        demo.battle.players[0].hull = hull;
        let span = vec2(TILES.x as f32, TILES.y as f32) * TILE_PIXELS;
        let centre =
            pos2(CORNER.x as f32, CORNER.y as f32) * TILE_PIXELS + span / 2.0 - vec2(0.0, 2.0);
        paint.scene_view(rect, span + vec2(16.0, 12.0), centre, WHOLE, |canvas| {
            view.draw_field(canvas, &demo.battle, 1.0)
        });
    }
}

pub fn portrait(paint: &Paint, rect: Rect, hull: Hull, parts: PartSet, colour: Color32) {
    paint.scene_view(rect, PORTRAIT_SPAN, Pos2::ZERO, WHOLE, |canvas| {
        draw_parked(canvas, hull, parts, colour)
    });
}

pub fn repair(paint: &Paint, rect: Rect, setup: ExpeditionSetup, parts: PartSet, colour: Color32) {
    let ticks = paint.ticks();
    let whole = setup.full_armour();
    paint.scene_view(rect, 1.5 * PORTRAIT_SPAN, Pos2::ZERO, WHOLE, |canvas| {
        draw_parked(canvas, setup.hull, parts, colour);
        super::signs::draw_pips(
            canvas,
            pos2(0.0, -19.0),
            (1 + ticks / 24 % (whole + 2)).min(whole),
            whole,
            super::signs::ARMOUR,
        );
        canvas.centred(
            sprites::PART_REPAIR,
            pos2(17.0, 6.0 - (ticks / 12 % 2) as f32 * 3.0),
            Color32::WHITE,
        );
    });
}

fn draw_parked(canvas: &mut Canvas<'_>, hull: Hull, parts: PartSet, colour: Color32) {
    let ground = sprites::MEADOW_GROUND;
    for block in Cell::default().around(2) {
        let centre = pos2(
            block.x as f32 * ground.size().x,
            block.y as f32 * ground.size().y,
        );
        canvas.centred(ground.frame(tile_hash(block)), centre, Color32::WHITE);
    }
    let mut figure = Figure::new(hull.row().look.model, colour, pos2(0.0, 3.0), Direction::Up);
    figure.parts = parts;
    figure.draw_shadow(canvas);
    figure.draw(canvas, 0);
    figure.draw_star(canvas);
}
