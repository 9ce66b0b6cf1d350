pub mod blueprint;
mod effects;
pub mod minimap;
mod ordnance;
pub mod posters;
mod tanks;
mod terrain;

use super::rules::tuning::{SIZE, TILE};
use super::rules::{Battle, Event};
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Canvas, Effects};
use crate::sim::{Outcome, Point};
use effects::EventEffects;
use egui::{Color32, Pos2, Vec2, pos2, vec2};
use tanks::Figure;
pub use tanks::{player_colour, portrait};

const TILE_PIXELS: f32 = 8.0;
pub const FIELD_SIZE: Vec2 = Vec2::splat(SIZE as f32 * TILE_PIXELS);
const GUN_HEIGHT: Vec2 = vec2(0.0, -2.0);

fn pixels(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32) * (TILE_PIXELS / TILE as f32)
}

pub struct View {
    colour: Color32,
    effects: Effects,
    ticks: u32,
}

impl View {
    pub fn new(colour: Color32) -> Self {
        Self { colour, effects: Effects::default(), ticks: 0 }
    }

    pub fn advance(&mut self, battle: &Battle, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.advance();
        let mut event_effects = EventEffects(&mut self.effects);
        events.iter().for_each(|&event| event_effects.react(event, self.colour));
        if battle.outcome == Outcome::Playing {
            event_effects.leave_trails(battle, self.ticks);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, battle: &Battle, progress: f32) {
        let is_running = battle.outcome == Outcome::Playing;
        let lag = if is_running { 1.0 - progress } else { 0.0 };
        let map = terrain::Map::of(&battle.field, battle.stage.tiles);
        canvas.shake(&self.effects.shake);
        map.draw_ground(canvas, self.ticks);
        self.effects.on_the_ground.draw(canvas);
        ordnance::draw_ground_threats(canvas, battle, self.ticks);
        battle.arrivals.iter().for_each(|arrival| ordnance::draw_arrival(canvas, arrival));
        let players = battle.players.iter().enumerate().filter(|(_, player)| player.tank.is_alive());
        let mut figures: Vec<Figure> =
            players.clone().map(|(seat, player)| Figure::of_player(player, seat, self.colour, lag)).collect();
        figures.extend(battle.enemies.iter().map(|enemy| Figure::of_enemy(enemy, battle.frozen > 0, lag)));
        map.draw_walls_and_tanks(canvas, &figures, self.ticks);
        battle.crates.iter().for_each(|&tile| ordnance::draw_crate(canvas, sprites::CRATE, tile, self.ticks));
        battle.pickup.iter().for_each(|pickup| ordnance::draw_pickup(canvas, pickup, self.ticks));
        battle
            .enemies
            .iter()
            .zip(&figures[players.clone().count()..])
            .for_each(|(enemy, figure)| figure.draw_enemy_signs(canvas, enemy, battle.frozen > 0, self.ticks));
        if is_running {
            battle.enemies.iter().for_each(|enemy| ordnance::draw_aim(canvas, enemy, &battle.field));
            battle.shells.iter().for_each(|shell| ordnance::draw_shell(canvas, shell, lag));
            battle.bombs.iter().for_each(|bomb| ordnance::draw_bomb(canvas, bomb, lag));
        }
        self.effects.in_the_air.draw(canvas);
        players.zip(&figures).for_each(|((_, player), figure)| figure.draw_player_signs(canvas, player, self.ticks));
    }
}
