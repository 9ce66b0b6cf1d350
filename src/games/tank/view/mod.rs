//! Tank Battle's picture. It reads a `Battle`, and keeps only effects of its own.

pub mod blueprint;
mod boss;
pub mod campaign_map;
mod effects;
mod evolutions;
mod goals;
mod impact;
pub mod live_field;
mod markers;
mod marks;
pub mod minimap;
mod ordnance;
pub mod posters;
mod scenery;
pub mod showcase;
mod signs;
mod tanks;
mod terrain;

use super::rules::tuning::{SIZE, TILE};
use super::rules::{Battle, BattleMode, Event, Player, grid};
use super::seating::Seating;
use crate::games::Ghost;
use crate::gfx::{CameraTarget, Canvas};
use crate::sim::{Outcome, Point};
use effects::BattleEffects;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use impact::Impact;
use tanks::Figure;
pub use tanks::{hull_portrait, player_colour, portrait};

const TILE_PIXELS: f32 = 8.0;
pub const FIELD_SIZE: Vec2 = Vec2::splat(SIZE as f32 * TILE_PIXELS);
const GHOST_OPACITY: f32 = 0.4;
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
    effects: BattleEffects,
    impact: Impact,
    ticks: u32,
}

impl View {
    pub fn new(seating: Seating) -> Self {
        Self {
            seating,
            paint: None,
            effects: BattleEffects::default(),
            impact: Impact::default(),
            ticks: 0,
        }
    }

    pub fn advance(&mut self, battle: &Battle, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.particles.advance();
        self.impact.advance(battle, events);
        for &event in events {
            self.effects.react(event, &self.seating);
        }
        if battle.outcome == Outcome::Playing {
            self.effects.leave_trails(battle, self.ticks);
        }
        if let Some(boss) = &battle.boss {
            self.effects.burn(boss, self.ticks);
        }
    }

    /// The share of its usual speed at which the game should run now, for hit-stop and slow motion.
    pub const fn speed(&self) -> f32 {
        self.impact.speed()
    }

    pub const fn kills_by_this_shot(&self) -> u32 {
        self.impact.latest_shot.count()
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
        let mut action = places_of_action(battle);
        for (seat, player) in battle.players.iter().enumerate() {
            let tank = &player.tank;
            let place = pixels(tank.position);
            if self.seating.local_player_in(seat).is_none() {
                action.push(place);
            } else if let Some(wreck) = battle.boss.filter(|boss| boss.health == 0) {
                followed.push(pixels(wreck.position));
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
        CameraTarget {
            field_size: FIELD_SIZE,
            tile_size: TILE_PIXELS,
            players: (!followed.is_empty()).then(|| Rect::from_points(&followed)),
            action,
        }
    }

    pub fn draw_ghost(&self, canvas: &mut Canvas<'_>, ghost: Ghost) {
        let mut figure =
            Figure::parked_player(tanks::FROST, ghost.place * TILE_PIXELS, ghost.facing);
        figure.opacity = GHOST_OPACITY;
        figure.draw(canvas, self.ticks);
    }

    fn colour_of(&self, seat: usize) -> Color32 {
        match self.paint {
            Some(paint) if self.seating.local_player_in(seat) == Some(0) => paint,
            _ => self.seating.colours[seat],
        }
    }

    /// Whether something with this seat belongs to an opponent in Versus.
    fn is_a_rivals(&self, seat: Option<usize>) -> bool {
        seat.is_some_and(|seat| self.seating.local_player_in(seat).is_none())
    }

    /// Draws the field and the scenery around it, over all of the canvas.
    pub fn draw_field(&self, canvas: &mut Canvas<'_>, battle: &Battle, progress: f32) {
        let lag = lag(battle, progress);
        let particles = &self.effects.particles;
        let map = terrain::Map::of(&battle.field, battle.stage.tiles);
        canvas.shake(&particles.shake);
        scenery::draw(canvas, map.set);
        map.draw_ground(canvas, self.ticks);
        self.effects.marks.draw(canvas);
        particles
            .ground_particles
            .draw_between_ticks(canvas, progress);
        self.draw_signs_on_ground(canvas, battle);
        map.draw_walls_and_tanks(canvas, &self.figures(battle, lag), self.ticks);
        goals::draw_buildings(canvas, battle);
        if let Some(boss) = &battle.boss {
            boss::draw(canvas, boss, lag, self.ticks);
        }
        ordnance::draw_pickups(canvas, battle, self.ticks);
        particles.air_particles.draw_between_ticks(canvas, progress);
        if battle.outcome == Outcome::Playing {
            self.draw_gunfire(canvas, battle, lag);
        }
        self.draw_signs_and_own_tanks(canvas, battle, lag);
        self.impact.draw(canvas);
    }

    fn draw_signs_on_ground(&self, canvas: &mut Canvas<'_>, battle: &Battle) {
        goals::draw_on_the_ground(canvas, battle, self.ticks);
        if let Some(boss) = &battle.boss {
            boss::draw_on_the_ground(canvas, boss, self.ticks);
        }
        ordnance::draw_mines(canvas, battle, self.ticks);
        for arrival in &battle.arrivals {
            ordnance::draw_arrival(canvas, arrival);
        }
        if battle.plan.mode == BattleMode::Versus && battle.outcome == Outcome::Playing {
            ordnance::draw_closing_walls(canvas, battle, self.ticks);
        }
    }

    /// Every vehicle that can be seen, but for those of the players at this device.
    fn figures(&self, battle: &Battle, lag: f32) -> Vec<Figure> {
        let mut figures = Vec::new();
        figures.extend(goals::lorry(battle, lag));
        figures.extend(battle.decoy.map(Figure::of_decoy));
        for enemy in &battle.enemies {
            if !enemy.tank.is_hidden(&battle.field) {
                figures.push(Figure::of_enemy(enemy, battle.freeze_ticks > 0, lag));
            }
        }
        for (seat, player) in battle.players.iter().enumerate() {
            if self.seating.local_player_in(seat).is_none() {
                figures.extend(self.player_figure(battle, seat, player, lag));
            }
        }
        figures
    }

    /// Returns `None` for a player who is destroyed, or who is a rival in hiding.
    fn player_figure(
        &self,
        battle: &Battle,
        seat: usize,
        player: &Player,
        lag: f32,
    ) -> Option<Figure> {
        let is_hiding = self.is_a_rivals(player.tank.seat) && player.tank.is_hidden(&battle.field);
        if is_hiding || !player.tank.is_alive() {
            return None;
        }
        Some(Figure::of_player(
            player,
            &battle.field,
            self.colour_of(seat),
            lag,
        ))
    }

    fn draw_gunfire(&self, canvas: &mut Canvas<'_>, battle: &Battle, lag: f32) {
        for enemy in &battle.enemies {
            ordnance::draw_aim(canvas, enemy, &battle.field);
        }
        if let Some(boss) = &battle.boss {
            boss::draw_aim(canvas, boss, &battle.field);
        }
        for shell in &battle.shells {
            ordnance::draw_shell(canvas, shell, self.is_a_rivals(shell.seat), lag);
        }
        evolutions::draw(canvas, battle, lag, self.ticks);
        for bomb in &battle.bombs {
            ordnance::draw_bomb(canvas, bomb, lag);
        }
    }

    /// A player's own tank is drawn here, after the explosions, so that it is never lost among them.
    fn draw_signs_and_own_tanks(&self, canvas: &mut Canvas<'_>, battle: &Battle, lag: f32) {
        let is_frozen = battle.freeze_ticks > 0;
        for enemy in &battle.enemies {
            if !enemy.tank.is_hidden(&battle.field) {
                let figure = Figure::of_enemy(enemy, is_frozen, lag);
                figure.draw_enemy_signs(canvas, enemy, is_frozen, self.ticks);
            }
        }
        for (seat, player) in battle.players.iter().enumerate() {
            let Some(figure) = self.player_figure(battle, seat, player, lag) else {
                continue;
            };
            let number = (battle.players.len() > 1).then_some(seat as u32 + 1);
            if self.seating.local_player_in(seat).is_some() {
                figure.draw_shadow(canvas);
                figure.draw(canvas, self.ticks);
                figure.draw_own_signs(canvas, player, self.ticks);
            }
            figure.draw_player_signs(canvas, player, number, self.ticks);
        }
    }
}

/// What a hint must not cover, apart from the players.
fn places_of_action(battle: &Battle) -> Vec<Pos2> {
    let mut places: Vec<Point> = Vec::new();
    places.extend(battle.enemies.iter().map(|enemy| enemy.tank.position));
    places.extend(battle.shells.iter().map(|shell| shell.position));
    places.extend(battle.bombs.iter().map(|bomb| bomb.to));
    if let Some(boss) = &battle.boss {
        places.extend(boss.blocks());
    }
    places
        .into_iter()
        .map(pixels)
        .chain(goals::places(battle))
        .collect()
}
