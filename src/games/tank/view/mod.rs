pub mod blueprint;
mod effects;
mod goals;
mod markers;
pub mod minimap;
mod ordnance;
pub mod posters;
pub mod showcase;
mod signs;
mod tanks;
mod terrain;

use super::rules::tuning::{SIZE, TILE};
use super::rules::{Battle, BattleMode, Enemy, Event, Tank, grid};
use super::seating::Seating;
use crate::games::Ghost;
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{CameraTarget, Canvas, Effects};
use crate::sim::{Outcome, Point};
use effects::EventEffects;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use tanks::Figure;
pub use tanks::{hull_portrait, player_colour, portrait};

const TILE_PIXELS: f32 = 8.0;
pub const FIELD_SIZE: Vec2 = Vec2::splat(SIZE as f32 * TILE_PIXELS);
const GHOSTS_OPACITY: f32 = 0.4;
/// The camera goes from a wreck to the start in the last ticks before the player returns.
const RETURN_PAN_TICKS: f32 = 40.0;
const GUN_HEIGHT: Vec2 = vec2(0.0, -2.0);

pub fn pixels(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32) * (TILE_PIXELS / TILE as f32)
}

/// The share of a tick by which moving things are drawn behind their true places.
fn lag(battle: &Battle, progress: f32) -> f32 {
    if battle.outcome == Outcome::Playing {
        1.0 - progress
    } else {
        0.0
    }
}

pub struct View {
    pub seating: Seating,
    /// For the first person at this device.
    pub paint: Option<Color32>,
    effects: Effects,
    ticks: u32,
}

impl View {
    pub fn new(seating: Seating) -> Self {
        Self {
            seating,
            paint: None,
            effects: Effects::default(),
            ticks: 0,
        }
    }

    pub fn advance(&mut self, battle: &Battle, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.advance();
        let mut event_effects = EventEffects(&mut self.effects);
        events
            .iter()
            .for_each(|&event| event_effects.react(event, &self.seating));
        if battle.outcome == Outcome::Playing {
            event_effects.leave_trails(battle, self.ticks);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, battle: &Battle, progress: f32) {
        self.draw_field(canvas, battle, progress);
        markers::draw(
            canvas,
            battle,
            &self.seating,
            lag(battle, progress),
            self.ticks,
        );
    }

    /// A player who is out of a battle that goes on is left out, and so watches the whole field.
    pub fn camera_target(&self, battle: &Battle, progress: f32) -> CameraTarget {
        let mut followed = Vec::new();
        let mut action: Vec<Pos2> = goals::places(battle).collect();
        for (seat, player) in battle.players.iter().enumerate() {
            let tank = &player.tank;
            let place = pixels(tank.position);
            if self.seating.local_player_in(seat).is_none() {
                action.push(place);
            } else if tank.is_alive() {
                followed.push(place - pixels(tank.motion).to_vec2() * lag(battle, progress));
            } else if battle.outcome != Outcome::Playing {
                followed.push(place);
            } else if player.lives > 0
                && let Some(start) = battle.start_of(seat)
            {
                let share_left = (player.returns_in as f32 / RETURN_PAN_TICKS).min(1.0);
                followed.push(pixels(grid::spot_centre(start)).lerp(place, share_left));
            }
        }
        action.extend(
            battle
                .enemies
                .iter()
                .map(|enemy| pixels(enemy.tank.position)),
        );
        action.extend(battle.shells.iter().map(|shell| pixels(shell.position)));
        CameraTarget {
            field_size: FIELD_SIZE,
            tile_size: TILE_PIXELS,
            players: (!followed.is_empty()).then(|| Rect::from_points(&followed)),
            action,
        }
    }

    pub fn draw_ghost(&self, canvas: &mut Canvas<'_>, ghost: Ghost) {
        let figure = Figure::standing(
            (tanks::PLAYER, tanks::FROST),
            ghost.place * TILE_PIXELS,
            ghost.facing,
        );
        Figure {
            opacity: GHOSTS_OPACITY,
            ..figure
        }
        .draw(canvas, self.ticks);
    }

    fn colour_of(&self, seat: usize) -> Color32 {
        self.paint
            .filter(|_| self.seating.local_player_in(seat) == Some(0))
            .unwrap_or(self.seating.colours[seat])
    }

    fn is_a_rivals(&self, seat: Option<usize>) -> bool {
        seat.is_some_and(|seat| self.seating.local_player_in(seat).is_none())
    }

    fn draw_field(&self, canvas: &mut Canvas<'_>, battle: &Battle, progress: f32) {
        let (lag, is_frozen) = (lag(battle, progress), battle.freeze_ticks > 0);
        let map = terrain::Map::of(&battle.field, battle.stage.tiles);
        canvas.shake(&self.effects.shake);
        map.draw_ground(canvas, self.ticks);
        self.effects.ground_particles.draw(canvas);
        goals::draw_on_the_ground(canvas, battle, self.ticks);
        ordnance::draw_ground_threats(canvas, battle, self.ticks);
        battle
            .arrivals
            .iter()
            .for_each(|arrival| ordnance::draw_arrival(canvas, arrival));
        if battle.plan.mode == BattleMode::Versus && battle.outcome == Outcome::Playing {
            ordnance::draw_closing_walls(canvas, battle, self.ticks);
        }
        let is_seen = |tank: &Tank| {
            tank.is_alive() && !(self.is_a_rivals(tank.seat) && tank.is_hidden(&battle.field))
        };
        let players = || {
            battle
                .players
                .iter()
                .enumerate()
                .filter(|(_, player)| is_seen(&player.tank))
        };
        let enemies: Vec<&Enemy> = battle
            .enemies
            .iter()
            .filter(|enemy| !enemy.tank.is_hidden(&battle.field))
            .collect();
        let mut figures: Vec<Figure> = enemies
            .iter()
            .map(|enemy| Figure::of_enemy(enemy, is_frozen, lag))
            .collect();
        figures.extend(players().map(|(seat, player)| Figure {
            has_a_ring: self.seating.local_player_in(seat).is_some(),
            ..Figure::of_player(player, &battle.field, self.colour_of(seat), lag)
        }));
        let wards = goals::lorry(battle, lag)
            .into_iter()
            .chain(battle.decoy.map(Figure::of_decoy));
        map.draw_walls_and_tanks(
            canvas,
            &wards
                .chain(figures.iter().copied())
                .collect::<Vec<Figure>>(),
            self.ticks,
        );
        goals::draw_buildings(canvas, battle);
        battle
            .crates
            .iter()
            .for_each(|&tile| ordnance::draw_crate(canvas, sprites::CRATE, tile, self.ticks));
        battle
            .pickup
            .iter()
            .for_each(|pickup| ordnance::draw_pickup(canvas, pickup, self.ticks));
        enemies
            .iter()
            .zip(&figures)
            .for_each(|(enemy, it)| it.draw_enemy_signs(canvas, enemy, is_frozen, self.ticks));
        if battle.outcome == Outcome::Playing {
            battle
                .enemies
                .iter()
                .for_each(|enemy| ordnance::draw_aim(canvas, enemy, &battle.field));
            battle.shells.iter().for_each(|shell| {
                ordnance::draw_shell(canvas, shell, self.is_a_rivals(shell.seat), lag)
            });
            battle
                .bombs
                .iter()
                .for_each(|bomb| ordnance::draw_bomb(canvas, bomb, lag));
        }
        self.effects.air_particles.draw(canvas);
        for ((seat, player), figure) in players().zip(&figures[enemies.len()..]) {
            figure.draw_player_signs(
                canvas,
                player,
                (battle.players.len() > 1).then_some(seat as u32 + 1),
                self.ticks,
            );
        }
    }
}
