use super::board::Board;
use super::pieces::{self, MUZZLE};
use crate::games::defense::content::Flight;
use crate::games::defense::rules::tuning::HIT_POINT;
use crate::games::defense::rules::{Ability, EnemyKind, Event, Order, Siege, TowerKind};
use crate::gfx::sprites::{defense as sprites, effects};
use crate::gfx::{Canvas, Effects, Particle, Scatter};
use crate::sim::TICKS_PER_SECOND;
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2};

const SORCERY: Color32 = rgb(0xab8cff);
const BOLT_TICKS: u32 = 9;
const MOST_BOLTS: usize = 16;
/// Beyond this, more sparks only hide the road.
const CROWDED: usize = 160;

#[derive(Default)]
pub struct EventEffects {
    pub board: Board,
    pub effects: Effects,
    bolts: Vec<(Pos2, Pos2, u32)>,
    cannons_may_shake_in: u32,
}

impl EventEffects {
    pub fn turn(&mut self, board: Board) {
        if board != self.board {
            *self = Self { board, ..Self::default() };
        }
    }

    pub fn advance(&mut self) {
        self.effects.advance();
        self.cannons_may_shake_in = self.cannons_may_shake_in.saturating_sub(1);
        self.bolts.retain_mut(|(_, _, age)| {
            *age += 1;
            *age < BOLT_TICKS
        });
    }

    pub fn draw_in_the_air(&self, canvas: &mut Canvas<'_>) {
        self.bolts.iter().for_each(|&(from, to, age)| {
            pieces::draw_bolt(canvas, from, to, age / 3, 1.0 - age as f32 / (2 * BOLT_TICKS) as f32)
        });
        self.effects.in_the_air.draw(canvas);
    }

    pub fn mark(&mut self, order: Order) {
        if let Order::Build(_, site) | Order::Upgrade(site) | Order::Sell(site) = order {
            self.effects.ring(self.board.centre(site), theme::GOLD);
            self.sprinkle(effects::SMOKE, self.board.centre(site), Color32::WHITE, 6);
        }
    }

    pub fn leave_trails(&mut self, siege: &Siege) {
        for ball in siege.shots.iter().filter(|shot| matches!(shot.from.kind.row().look.flight, Flight::Smoking(_))) {
            let at = self.board.pixels(ball.position) + MUZZLE / 2.0;
            self.flourish(Particle {
                tint: Color32::WHITE.gamma_multiply(0.6),
                ..Particle::new(effects::SMOKE, at, 14.0)
            });
            self.sprinkle(effects::TRAIL.frame(3), at, theme::GOLD, 1);
        }
    }

    pub fn react(&mut self, event: Event, siege: &Siege) {
        let board = self.board;
        match event {
            Event::Fired { kind, from, to } => {
                let muzzle = board.pixels(from) + MUZZLE;
                self.flourish(Particle { tint: kind.row().look.colour, ..Particle::new(sprites::MUZZLE, muzzle, 6.0) });
                if matches!(kind.row().look.flight, Flight::Bolt) {
                    self.bolt(muzzle, board.pixels(to));
                    self.stain(kind, board.pixels(to));
                }
            }
            Event::Jumped { from, to, .. } => self.bolt(board.pixels(from), board.pixels(to)),
            Event::Landed { kind, at, critical_damage } => self.land(kind, board.pixels(at), critical_damage),
            Event::Killed { at, kind, gold } => self.kill(board.pixels(at), kind, gold),
            Event::BossActed { at, ability } => self.announce(ability, board.pixels(at)),
            Event::Leaked => {
                let gate = board.pixels(siege.map.place(i32::MAX));
                self.effects.ring(gate, theme::CORAL);
                self.effects
                    .in_the_air
                    .add(Particle { climb: 0.7, ..Particle::new(crate::gfx::sprites::common::HEART, gate, 40.0) });
                self.effects.shake.kick(2.5);
            }
            Event::WaveBegan(_) | Event::WaveCleared => {}
        }
    }

    fn flourish(&mut self, particle: Particle) {
        if self.effects.in_the_air.count() < CROWDED {
            self.effects.in_the_air.add(particle);
        }
    }

    fn sprinkle(&mut self, sprite: crate::gfx::Sprite, at: Pos2, tint: Color32, count: u32) {
        if self.effects.in_the_air.count() < CROWDED {
            self.effects.in_the_air.scatter(
                Particle { tint, ..Particle::new(sprite, at, 18.0) },
                Scatter { count, speed: 1.1, longest_delay: 0.0 },
            );
        }
    }

    fn bolt(&mut self, from: Pos2, to: Pos2) {
        if self.bolts.len() < MOST_BOLTS {
            self.bolts.push((from, to, 0));
        }
    }

    fn land(&mut self, kind: TowerKind, at: Pos2, critical_damage: Option<i64>) {
        self.sprinkle(effects::TRAIL.frame(2), at, kind.row().look.colour, 2);
        if let Some(damage) = critical_damage {
            self.flourish(Particle {
                life: 30.0,
                ..Particle::points((damage / HIT_POINT) as u32, at, self.board.size())
            });
        }
        self.stain(kind, at);
        if matches!(kind.row().look.flight, Flight::Smoking(_)) {
            self.flourish(Particle::new(effects::FIREBALL, at, 18.0));
            if self.cannons_may_shake_in == 0 {
                self.cannons_may_shake_in = TICKS_PER_SECOND;
                self.effects.shake.kick(1.0);
            }
        }
    }

    fn stain(&mut self, kind: TowerKind, at: Pos2) {
        let (sprite, tint) = match kind.row().look.flight {
            Flight::Pointing(_) | Flight::Bolt => (sprites::NICK, theme::INK.gamma_multiply(0.6)),
            Flight::Smoking(_) => (sprites::STAIN, theme::INK.gamma_multiply(0.35)),
            Flight::Turning(..) => (sprites::STAIN, kind.row().look.colour.gamma_multiply(0.35)),
        };
        if self.effects.on_the_ground.count() < CROWDED / 4 {
            self.effects.on_the_ground.add(Particle { tint, ..Particle::new(sprite, at, 110.0) });
        }
    }

    fn announce(&mut self, ability: Ability, at: Pos2) {
        let tint = match ability {
            Ability::Shield => TowerKind::Ice.row().look.colour,
            Ability::Dash => theme::CORAL,
            Ability::Summon => SORCERY,
        };
        self.effects.ring(at, tint);
        if ability == Ability::Summon {
            let puff = Particle { tint, ..Particle::new(effects::SMOKE, at, 40.0) };
            self.effects.in_the_air.scatter(puff, Scatter { count: 16, speed: 2.4, longest_delay: 12.0 });
        }
    }

    fn kill(&mut self, at: Pos2, kind: EnemyKind, gold: u32) {
        self.effects.ring(at, theme::PAPER);
        self.sprinkle(effects::CHUNK, at, kind.row().look.debris, 4);
        self.effects.in_the_air.add(Particle {
            tint: theme::PAPER,
            life: 36.0,
            ..Particle::points(gold, at, self.board.size())
        });
        if kind.row().is_a_boss {
            self.effects.in_the_air.scatter(
                Particle::new(effects::FIREBALL, at, 28.0),
                Scatter { count: 12, speed: 2.0, longest_delay: 14.0 },
            );
            self.effects.shake.kick(5.0);
        }
    }
}
