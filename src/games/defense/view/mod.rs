mod board;
mod creeps;
mod effects;
mod land;
mod pieces;
pub mod posters;

use super::rules::tuning::{BOSS_WARNING_TICKS, TILE};
use super::rules::{Event, Siege, Tower, WaveKind, WaveState};
use crate::gfx::Canvas;
use crate::gfx::sprites::defense as sprites;
use crate::ui::theme::{self, rgb};
pub use board::Board;
use board::TILE_PIXELS;
use creeps::Creep;

use egui::{Color32, Pos2, Vec2};

#[derive(Clone, Copy)]
pub struct Selection {
    pub tower: Tower,
    pub is_a_plan: bool,
    pub is_possible: bool,
}

#[derive(Default)]
pub struct View {
    pub event_effects: effects::EventEffects,
    pub ticks: u32,
}

impl View {
    pub fn advance(&mut self, siege: &Siege, events: &[Event], ticks_played: u32) {
        self.ticks = self.ticks.wrapping_add(1);
        self.event_effects.advance();
        events.iter().for_each(|&event| self.event_effects.react(event, siege));
        if ticks_played > 0 && siege.lives > 0 && self.ticks.is_multiple_of(4) {
            self.event_effects.leave_trails(siege);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, siege: &Siege, selection: Option<Selection>, lag: f32) {
        let board = self.event_effects.board;
        canvas.shake(&self.event_effects.effects.shake);
        land::draw_ground(canvas, &siege.map, board, self.ticks);
        self.event_effects.effects.on_the_ground.draw(canvas);
        land::draw_standing(canvas, &siege.map, board, &siege.towers, self.ticks);
        let creeps = siege.enemies.iter().rev().map(|enemy| {
            let behind = (enemy.pace(siege.wave().speed(enemy.kind)) as f32 * lag) as i32;
            let heading = board.on_the_map(siege.map.heading(enemy.travelled));
            Creep::new(enemy, board.pixels(siege.map.place(enemy.travelled - behind)), heading)
        });
        creeps::draw_all(canvas, &creeps.collect::<Vec<Creep<'_>>>(), self.ticks);
        for shot in &siege.shots {
            let stride = board.pixels(shot.stride()).to_vec2();
            pieces::draw_shot(
                canvas,
                shot.from.kind,
                shot.critical,
                board.pixels(shot.position) - stride * lag,
                stride,
                self.ticks,
            );
        }
        self.event_effects.draw_in_the_air(canvas);
        land::draw_air(canvas, board, self.ticks);
        selection.into_iter().for_each(|selection| draw_selection(canvas, selection, board, self.ticks));
        if let (WaveState::Coming { age: age @ ..BOSS_WARNING_TICKS, .. }, WaveKind::Boss) =
            (siege.wave_state, siege.wave().kind())
        {
            let swell = if canvas.is_calm() { 0.0 } else { 1.0 - (age % 50).abs_diff(25) as f32 / 25.0 };
            canvas.fill(Pos2::ZERO, board.size(), rgb(0xe0203c).gamma_multiply(0.12 + 0.22 * swell));
        }
    }
}

fn draw_selection(
    canvas: &mut Canvas<'_>,
    Selection { tower, is_a_plan, is_possible }: Selection,
    board: Board,
    ticks: u32,
) {
    let (centre, colour) = (board.centre(tower.site), if is_possible { theme::PAPER } else { theme::CORAL });
    let radius = tower.range() as f32 / TILE as f32 * TILE_PIXELS;
    canvas.stretched(
        sprites::DISC,
        centre - Vec2::splat(radius),
        Vec2::splat(2.0 * radius),
        colour.gamma_multiply(0.16),
    );
    for dot in 0..48 {
        canvas.fill(
            centre + Vec2::angled(dot as f32 * std::f32::consts::TAU / 48.0) * radius - Vec2::splat(0.75),
            Vec2::splat(1.5),
            colour,
        );
    }
    if is_a_plan {
        pieces::draw_tower(
            canvas,
            &tower,
            centre,
            ticks,
            if is_possible { Color32::WHITE } else { colour }.gamma_multiply(0.75),
        );
    }
    canvas.centred(sprites::CURSOR, centre, colour);
}
