//! What a hit does to a player or an enemy.

use super::tuning::{BLAST_DAMAGE, GRACE_TICKS, PLATE_TICKS, RESPAWN_TICKS};
use super::{Battle, Enemy, Event, Part, Shell, Side, Tank};
use crate::sim::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitKind {
    /// A shell flying in this direction, which a plate stops from the front.
    Shell(Direction),
    /// One point of damage from no direction, which no plate stops.
    Indirect,
    /// Two points of damage to an enemy, which no plate stops.
    Drill,
    /// Several points of damage to an enemy, which neither a plate nor its shield stops.
    Blast,
}

impl Tank {
    fn try_to_parry(&mut self, hit: HitKind) -> bool {
        let is_parried = self.has_plate() && hit == HitKind::Shell(self.facing.opposite());
        if is_parried {
            self.plate_returns_in = PLATE_TICKS;
        }
        is_parried
    }
}

impl Battle {
    pub(super) fn hit(&mut self, side: Side, index: usize, hit: HitKind, events: &mut Vec<Event>) {
        match side {
            Side::Player => self.hit_player(index, hit, events),
            Side::Enemy => self.hit_enemy(index, hit, events),
        }
    }

    fn hit_player(&mut self, seat: usize, hit: HitKind, events: &mut Vec<Event>) {
        let player = self.players[seat];
        let tank = player.tank;
        let at = tank.position;
        if player.shield > 0 {
            return events.push(Event::Deflected { at });
        }
        self.fire_thorns(&tank, Side::Player, events);
        let player = &mut self.players[seat];
        if player.tank.try_to_parry(hit) {
            self.shells.push(Shell {
                parts: tank.parts.basic(),
                ..tank.shell(Side::Player)
            });
            return events.push(Event::Deflected { at });
        }
        if tank.is_invulnerable() {
            return events.push(Event::Deflected { at });
        }
        if tank.health > 1 {
            player.tank.health -= 1;
            player.shield = GRACE_TICKS;
            return events.push(Event::ArmourHit { at });
        }
        events.push(Event::FatalHit(hit));
        self.destroy_player(seat, events);
    }

    pub(super) fn destroy_player(&mut self, seat: usize, events: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        let at = player.tank.position;
        player.tank = Tank {
            health: 0,
            special: 0,
            motion: Point::ZERO,
            ..player.tank
        };
        player.lives = player.lives.saturating_sub(1);
        player.returns_in = RESPAWN_TICKS;
        self.lives_lost = self.lives_lost.saturating_add(1);
        events.push(Event::PlayerDestroyed { at, seat });
    }

    fn hit_enemy(&mut self, index: usize, hit: HitKind, events: &mut Vec<Event>) {
        let enemy = &mut self.enemies[index];
        let tank = enemy.tank;
        let at = tank.position;
        let is_shielded = enemy.is_guarded() && hit != HitKind::Blast && self.freeze_ticks == 0;
        if is_shielded || enemy.tank.try_to_parry(hit) {
            return events.push(Event::Deflected { at });
        }
        let damage = match hit {
            HitKind::Shell(_) | HitKind::Indirect => 1,
            HitKind::Drill => 2,
            HitKind::Blast if tank.kind.row().is_boss => BLAST_DAMAGE - 1,
            HitKind::Blast => BLAST_DAMAGE,
        };
        enemy.tank.health = tank.health.saturating_sub(damage);
        if enemy.tank.is_alive() {
            self.fire_thorns(&tank, Side::Enemy, events);
            events.push(Event::EnemyDamaged { at });
        } else {
            self.score_kill(index, events);
        }
    }

    fn score_kill(&mut self, index: usize, events: &mut Vec<Event>) {
        let Enemy {
            id,
            behaviour,
            tank,
            ..
        } = self.enemies[index];
        let at = tank.position;
        let is_beyond_roster = self
            .plan
            .squad
            .as_ref()
            .is_some_and(|squad| id as usize > squad.recruits.len());
        let mut points = 0;
        let mut bounty = 0;
        if !is_beyond_roster {
            points = self.points_for(behaviour);
            bounty = tank.kind.row().bounty * self.tactics().score_percent / 100;
        }
        self.score.add_kill(tank.kind, behaviour, points, bounty);
        events.push(Event::EnemyDestroyed {
            at,
            behaviour,
            points: points + bounty,
        });
        if tank.kind.row().is_boss {
            events.push(Event::BossDestroyed { at });
        }
    }

    fn fire_thorns(&mut self, tank: &Tank, owner: Side, events: &mut Vec<Event>) {
        if tank.parts.has(Part::Thorns) {
            self.scatter_shells(tank, owner, events);
        }
    }
}
