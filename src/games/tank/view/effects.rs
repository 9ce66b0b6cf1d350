//! The particles, marks and screen shake that each event sets off.

use super::marks::Marks;
use super::signs::ARMOUR;
use super::tanks::FROST;
use super::{FIELD_SIZE, GUN_HEIGHT, boss, pixels};
use crate::games::tank::rules::tuning::TILE;
use crate::games::tank::rules::{Battle, Boss, Event, Side, Tank, Terrain, grid};
use crate::games::tank::seating::Seating;
use crate::gfx::sprites::{effects as shared, tank as sprites};
use crate::gfx::{Effects, Particle, Scatter, Sprite, tile_hash, unit_vector};
use crate::sim::{Cell, Direction, Point};
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Vec2, vec2};
use std::f32::consts::TAU;

const BRICK: Color32 = rgb(0xf58648);
const BRICK_DUST: Color32 = rgb(0xffd9b0);
const TREAD: Color32 = rgb(0x575480);
const SOOT: Color32 = rgb(0x6c6680);
const MUD_SPLASH: Color32 = rgb(0x8a6242);
const SHELL_SMOKE: Color32 = Color32::from_rgba_premultiplied(150, 150, 150, 150);
/// Mostly added light, with enough opacity to warm the snow too.
const FLASH_LIGHT: Color32 = Color32::from_rgba_premultiplied(124, 66, 14, 36);
const SPLASH_TICKS: u32 = 6;
const SMOKE_TRAIL_TICKS: u32 = 2;
const CUBE_TICKS: f32 = 95.0;
const SPRAY_RAYS: u32 = 20;
const BURN_TICKS: u32 = 9;

#[derive(Default)]
pub struct BattleEffects {
    pub particles: Effects,
    pub marks: Marks,
}

impl BattleEffects {
    pub fn react(&mut self, event: Event, seating: &Seating) {
        match event {
            Event::Fired {
                at,
                direction,
                side,
                ..
            } => self.fire(pixels(at), direction, side),
            Event::BrickHit { tile, destroyed } => {
                let centre = pixels(grid::tile_centre(tile));
                self.cubes(shared::CUBE, centre, BRICK, 2, 1.3);
                if destroyed {
                    self.cubes(shared::BIG_CUBE, centre, BRICK, 4, 1.5);
                    self.smoke(centre, BRICK_DUST, 2, 26.0);
                    self.marks
                        .add_scar(sprites::RUBBLE.frame(tile_hash(tile)), centre);
                }
            }
            Event::ShellStopped { at } | Event::ShellsCancelled { at } => {
                self.sparks(pixels(at) + GUN_HEIGHT)
            }
            Event::Deflected { at } | Event::PlayerReturned { at } | Event::EnemyArrived { at } => {
                self.particles.ring(pixels(at), theme::PAPER)
            }
            Event::Blast { at }
            | Event::StructureHit {
                at,
                destroyed: true,
                ..
            } => self.blast(pixels(at)),
            Event::EnemyDestroyed {
                at,
                behaviour,
                points,
            } => {
                self.wreck(pixels(at), behaviour.row().colour, 3.0);
                if points > 0 {
                    let score = Particle::points(points, pixels(at), FIELD_SIZE);
                    self.particles.air_particles.add(score);
                }
            }
            Event::PlayerDestroyed { at, seat } => {
                self.wreck(pixels(at), seating.colours[seat], 4.5)
            }
            Event::EnemyDamaged { at } | Event::Crashed { at } | Event::StructureHit { at, .. } => {
                self.dent(pixels(at), theme::MUTED, 1.5)
            }
            Event::ArmourHit { at } => self.dent(pixels(at), ARMOUR, 3.0),
            Event::BossDestroyed { at } => {
                self.blast(pixels(at));
                self.fireballs(pixels(at), 20, 3.0, 40.0);
                self.particles.shake.kick(6.0);
            }
            Event::BossRoared { at } => {
                self.spray(pixels(at), theme::PAPER, 5.0);
                self.particles.shake.kick(6.0);
            }
            Event::HatchOpened { at } => self.particles.ring(pixels(at), theme::MINT),
            Event::HatchHit { at } => {
                self.fireballs(pixels(at), 10, 2.0, 10.0);
                self.cubes(shared::BIG_CUBE, pixels(at), TREAD, 10, 2.8);
                self.light(pixels(at), 3.0, 22.0);
                self.particles.shake.kick(4.0);
            }
            Event::Mended { at } | Event::PointTaken { at } => {
                self.spray(pixels(at), theme::MINT, 2.0)
            }
            Event::Burst { at } => self.fireballs(pixels(at), 6, 2.0, 3.0),
            Event::Frosted { at, radius } => {
                self.spray(pixels(at), FROST, 0.7 * (radius / TILE) as f32)
            }
            Event::Lightning { from, to } => self.lightning(pixels(from), pixels(to)),
            Event::Scattered { at } => self.sparks(pixels(at)),
            Event::Swept { at } => self.spray(pixels(at), theme::PAPER.gamma_multiply(0.6), 6.0),
            Event::Lobbed { at } => {
                self.smoke(pixels(at) + 2.0 * GUN_HEIGHT, Color32::WHITE, 4, 26.0)
            }
            Event::PickupTaken { tile, .. }
            | Event::CrateAppeared { tile }
            | Event::CrateTaken { tile, .. } => {
                let centre = pixels(grid::tile_centre(tile));
                self.particles.ring(centre, theme::GOLD);
                self.sparks(centre);
            }
            Event::Quaked { at, radius } => self.quake(pixels(at), (radius / TILE) as f32),
            Event::Beamed { from, to } => self.beam(pixels(from), pixels(to)),
            Event::Sparked { at } => {
                let colours = [theme::CORAL, theme::GOLD, theme::MINT, FROST];
                let colour = colours[tile_hash(grid::tile_under(at)) as usize % colours.len()];
                self.spray(pixels(at), colour, 1.8);
            }
            Event::ScrapThrown { from, to } => self.streak(pixels(from), pixels(to)),
            Event::WallsClosed => self.particles.shake.kick(2.0),
            Event::Charged
            | Event::WaveRose
            | Event::FatalHit(_)
            | Event::FightEnded
            | Event::MineLaid
            | Event::Reloaded
            | Event::Blocked { .. }
            | Event::EnemyAnnounced
            | Event::EnemyAiming { .. } => {}
        }
    }

    pub fn leave_trails(&mut self, battle: &Battle, ticks: u32) {
        let players = battle.players.iter().map(|player| &player.tank);
        for tank in players.chain(battle.enemies.iter().map(|enemy| &enemy.tank)) {
            self.marks.add_track(tank, &battle.field);
            let is_in_mud = tank.motion != Point::ZERO && battle.field.slows(tank.position);
            if is_in_mud && ticks.is_multiple_of(SPLASH_TICKS) {
                self.splash(tank, shared::CHUNK, MUD_SPLASH);
            }
        }
        for player in &battle.players {
            let is_racing = player.haste > 0 && player.tank.motion != Point::ZERO;
            if is_racing && ticks.is_multiple_of(SPLASH_TICKS) {
                self.splash(&player.tank, shared::SMOKE, theme::MINT);
            }
        }
        for shell in &battle.shells {
            let place = pixels(shell.position);
            if ticks.is_multiple_of(SMOKE_TRAIL_TICKS) {
                self.particles.ground_particles.add(Particle {
                    tint: SHELL_SMOKE,
                    scale: 0.6,
                    climb: 0.08,
                    ..Particle::new(shared::SMOKE, place + GUN_HEIGHT, 26.0)
                });
            }
            let is_over_water = battle.field.at(grid::tile_under(shell.position)) == Terrain::Water;
            if is_over_water && ticks.is_multiple_of(SPLASH_TICKS) {
                self.particles
                    .ground_particles
                    .add(Particle::new(sprites::RIPPLE, place, 36.0));
            }
        }
    }

    /// A boss smokes in its second phase, and its wreck goes on exploding.
    pub fn burn(&mut self, boss: &Boss, ticks: u32) {
        if boss.phase() == 0 || !ticks.is_multiple_of(BURN_TICKS) {
            return;
        }
        let hash = tile_hash(Cell::new(ticks as i32 % 1000, 1));
        let share = vec2((hash % 10) as f32, (hash / 10 % 10) as f32) / 9.0;
        let place = boss::rect_of(boss.hull()).lerp_inside(share);
        self.smoke(place, SOOT, 1, 50.0);
        if boss.health == 0 {
            self.fireballs(place, 4, 1.5, 6.0);
            self.cubes(shared::BIG_CUBE, place, TREAD, 3, 3.0);
            self.particles.shake.kick(2.0);
        }
    }

    fn fire(&mut self, at: Pos2, direction: Direction, side: Side) {
        let muzzle = at + GUN_HEIGHT + unit_vector(direction) * 5.0;
        self.smoke(muzzle, Color32::WHITE, 3, 24.0);
        self.light(muzzle, 1.5, 12.0);
        self.particles.air_particles.add(Particle {
            scale: if side == Side::Player { 1.6 } else { 1.0 },
            ..Particle::new(shared::FLASH, muzzle, 8.0)
        });
        if side == Side::Player {
            self.particles.shake.kick(1.3);
        }
    }

    fn wreck(&mut self, at: Pos2, colour: Color32, shake: f32) {
        self.marks.add_scar(sprites::WRECK, at);
        self.light(at, 2.5, 22.0);
        self.smoke(at, SOOT, 7, 64.0);
        self.fireballs(at, 6, 1.3, 8.0);
        self.particles.air_particles.add(Particle {
            scale: 1.6,
            ..Particle::new(shared::FIREBALL, at, 20.0)
        });
        self.cubes(shared::BIG_CUBE, at, colour, 9, 2.6);
        self.cubes(shared::CUBE, at, colour, 7, 3.2);
        self.cubes(shared::CUBE, at, TREAD, 6, 2.2);
        self.particles.shake.kick(shake);
    }

    fn blast(&mut self, at: Pos2) {
        self.marks.add_scar(sprites::SCORCH, at);
        self.light(at, 3.5, 24.0);
        self.particles
            .air_particles
            .add(Particle::new(shared::SHOCKWAVE, at, 14.0));
        self.fireballs(at, 14, 2.2, 6.0);
        self.particles.shake.kick(3.5);
    }

    /// A hit that something has survived.
    fn dent(&mut self, at: Pos2, colour: Color32, shake: f32) {
        self.sparks(at);
        self.cubes(shared::CUBE, at, colour, 6, 2.0);
        self.particles.shake.kick(shake);
    }

    /// Throws cubes into the air, which bounce, settle and fade.
    fn cubes(&mut self, sprite: Sprite, at: Pos2, tint: Color32, count: u32, speed: f32) {
        let cube = Particle {
            tint,
            climb: 0.8 + 0.5 * speed,
            gravity: 0.14,
            height: 3.0,
            ..Particle::new(sprite, at, CUBE_TICKS)
        };
        let scatter = Scatter {
            count,
            speed,
            max_delay: 0.0,
        };
        self.particles.air_particles.scatter(cube, scatter);
    }

    fn splash(&mut self, tank: &Tank, sprite: Sprite, tint: Color32) {
        let backwards = -unit_vector(tank.facing);
        self.particles.ground_particles.add(Particle {
            tint,
            velocity: backwards * 0.5,
            ..Particle::new(sprite, pixels(tank.position) + backwards * 8.0, 20.0)
        });
    }

    fn light(&mut self, at: Pos2, scale: f32, life: f32) {
        self.particles.ground_particles.add(Particle {
            tint: FLASH_LIGHT,
            scale,
            ..Particle::new(shared::LIGHT, at, life)
        });
    }

    fn fireballs(&mut self, at: Pos2, count: u32, speed: f32, max_delay: f32) {
        let scatter = Scatter {
            count,
            speed,
            max_delay,
        };
        self.particles
            .air_particles
            .scatter(Particle::new(shared::FIREBALL, at, 22.0), scatter);
    }

    fn smoke(&mut self, at: Pos2, tint: Color32, count: u32, life: f32) {
        let puff = Particle {
            tint,
            climb: 0.15,
            ..Particle::new(shared::SMOKE, at, life)
        };
        let scatter = Scatter {
            count,
            speed: 0.6,
            max_delay: life / 3.0,
        };
        self.particles.air_particles.scatter(puff, scatter);
    }

    fn sparks(&mut self, at: Pos2) {
        self.particles
            .air_particles
            .add(Particle::new(shared::FLASH, at, 8.0));
        let spark = Particle {
            tint: theme::GOLD,
            ..Particle::new(shared::TRAIL.frame(2), at, 14.0)
        };
        let scatter = Scatter {
            count: 6,
            speed: 1.5,
            max_delay: 0.0,
        };
        self.particles.air_particles.scatter(spark, scatter);
    }

    fn spray(&mut self, at: Pos2, tint: Color32, speed: f32) {
        for ray in 0..SPRAY_RAYS {
            self.particles.air_particles.add(Particle {
                tint,
                velocity: Vec2::angled(TAU * ray as f32 / SPRAY_RAYS as f32) * speed,
                ..Particle::new(shared::CUBE, at, 26.0)
            });
        }
    }

    fn quake(&mut self, at: Pos2, tiles: f32) {
        self.particles.air_particles.add(Particle {
            scale: tiles / 3.0,
            ..Particle::new(shared::SHOCKWAVE, at, 18.0)
        });
        for ray in 0..SPRAY_RAYS {
            let place = at + Vec2::angled(TAU * ray as f32 / SPRAY_RAYS as f32) * tiles * 6.0;
            self.cubes(shared::BIG_CUBE, place, MUD_SPLASH, 1, 1.5);
        }
        self.particles.shake.kick(5.0);
    }

    fn beam(&mut self, from: Pos2, to: Pos2) {
        let steps = (from.distance(to) / 6.0) as u32;
        for step in 0..steps {
            let place = from.lerp(to, step as f32 / steps as f32) + GUN_HEIGHT;
            self.particles.air_particles.add(Particle {
                scale: 2.4,
                ..Particle::new(shared::FLASH, place, 22.0)
            });
            if step.is_multiple_of(4) {
                self.light(place, 2.0, 26.0);
            }
        }
        self.particles.shake.kick(3.0);
    }

    fn streak(&mut self, from: Pos2, to: Pos2) {
        let steps = (from.distance(to) / 6.0) as u32;
        for step in 1..=steps {
            let place = from.lerp(to, step as f32 / steps as f32);
            self.particles.air_particles.add(Particle::new(
                sprites::SCRAP_PIECE,
                place,
                4.0 + 1.5 * step as f32,
            ));
        }
    }

    fn lightning(&mut self, from: Pos2, to: Pos2) {
        let sparks = (from.distance(to) / 2.0) as u32;
        let sideways = (to - from).normalized().rot90();
        for spark in 0..sparks {
            let zigzag = (spark % 8).abs_diff(4) as f32 * 1.6 - 3.0;
            let place = from.lerp(to, spark as f32 / sparks as f32) + sideways * zigzag;
            self.particles.air_particles.add(Particle {
                tint: FROST,
                ..Particle::new(shared::CUBE, place, 18.0)
            });
        }
    }
}
