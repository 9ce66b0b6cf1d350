use super::path::Path;
use super::tuning::{
    BRITTLE_PERCENT, DASH_PERCENT, DOSE_TICKS, HIT_POINT, PLAGUE_PERCENT, PLAGUE_RANGE,
    POINTS_PER_GOLD, POISON_TICKS, RESISTED_PERCENT, SHIELD_PERCENT, TILE,
};
use super::{EnemyKind, Event, Lineup, Siege, TowerKind};
use crate::games::defense::content::Offspring;
use crate::sim::{Cell, Point};
use serde::{Deserialize, Serialize};

impl EnemyKind {
    /// The kinds that the waves of Endless are made of.
    pub const IN_ENDLESS: [Self; 4] = [Self::Normal, Self::Fast, Self::Tank, Self::Boss];
}

/// An enemy's road, and the status effects that only the campaign has. Each effect is the number of ticks that it has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StatusEffects {
    pub road: usize,
    pub frozen: u32,
    /// While braced, an enemy cannot be frozen or knocked back again.
    pub braced: u32,
    pub brittle: u32,
    pub corroded: u32,
    pub plagued: u32,
    pub burrowed: u32,
    pub last_hit_by: Option<TowerKind>,
    pub adapted_to: Option<TowerKind>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    #[serde(rename = "breed")]
    pub kind: EnemyKind,
    pub travelled: i32,
    pub health: i64,
    pub full_health: i64,
    pub shield: i64,
    pub age: u32,
    /// The ticks of slowing that are left. `dashing` and `poisoned` count down in the same way.
    pub slowed: u32,
    pub dashing: u32,
    pub poisoned: u32,
    pub dose: i64,
    pub next_dose_in: u32,
    #[serde(rename = "marks", default)]
    pub status: StatusEffects,
    /// The site of the tower that is credited with the poison's damage.
    #[serde(default)]
    pub poisoned_by: Option<Cell>,
    /// The wave that the enemy, or its parent, came with. Older saves do not say.
    #[serde(default)]
    pub wave: Option<u32>,
}

impl Enemy {
    /// Returns the shield and health that the enemy has really lost.
    pub fn hurt(&mut self, damage: i64, armour: i64) -> i64 {
        let damage = if self.status.brittle > 0 {
            damage * BRITTLE_PERCENT / 100
        } else {
            damage
        };
        let damage = (damage - armour).max(HIT_POINT);

        let absorbed = damage.min(self.shield);
        let health_before = self.health.max(0);
        self.shield -= absorbed;
        self.health -= damage - absorbed;
        absorbed + health_before - self.health.max(0)
    }

    pub fn resists(&self) -> Option<TowerKind> {
        if self.status.corroded > 0 {
            return None;
        }
        self.status.adapted_to.or(self.kind.row().resists)
    }

    pub fn after_resistance(&self, damage: i64, kind: TowerKind) -> i64 {
        if self.resists() == Some(kind) {
            damage * RESISTED_PERCENT / 100
        } else {
            damage
        }
    }

    pub fn poison(&mut self, dose: i64, site: Cell) {
        if self.poisoned == 0 || dose >= self.dose {
            self.dose = dose;
            self.poisoned_by = Some(site);
        }
        if self.poisoned == 0 {
            self.next_dose_in = DOSE_TICKS;
        }
        self.poisoned = POISON_TICKS;
    }

    pub fn push_back(&mut self, distance: i32) {
        self.travelled = (self.travelled - distance).max(0);
    }

    pub const fn is_targetable(&self) -> bool {
        self.health > 0 && self.status.burrowed == 0
    }

    pub const fn full_shield(&self) -> i64 {
        self.full_health * SHIELD_PERCENT / 100
    }

    pub const fn current_speed(&self, base_speed: i32) -> i32 {
        if self.status.frozen > 0 {
            return 0;
        }
        let mut speed = base_speed;
        if self.dashing > 0 {
            speed = speed * DASH_PERCENT / 100;
        }
        if self.slowed > 0 {
            speed /= 2;
        }
        speed
    }

    fn walk(&mut self, speed: i32) {
        self.travelled += self.current_speed(speed);
        self.age = self.age.saturating_add(1);
        for ticks in [
            &mut self.slowed,
            &mut self.dashing,
            &mut self.status.frozen,
            &mut self.status.braced,
            &mut self.status.brittle,
            &mut self.status.corroded,
            &mut self.status.plagued,
            &mut self.status.burrowed,
        ] {
            *ticks = ticks.saturating_sub(1);
        }
    }

    /// Returns the damage that poison has dealt in this tick.
    fn suffer_poison(&mut self) -> i64 {
        if self.poisoned == 0 {
            return 0;
        }
        self.poisoned -= 1;
        self.next_dose_in = self.next_dose_in.saturating_sub(1);
        if self.next_dose_in > 0 {
            return 0;
        }
        self.next_dose_in = DOSE_TICKS;
        self.hurt(self.after_resistance(self.dose, TowerKind::Poison), 0)
    }
}

impl Siege {
    pub fn path_of(&self, enemy: &Enemy) -> Path<'_> {
        self.map.path(enemy.status.road, enemy.kind.row().flies)
    }

    pub fn place_of(&self, enemy: &Enemy) -> Point {
        self.path_of(enemy).place(enemy.travelled)
    }

    /// After an early call, an enemy's wave is not the current one.
    pub(super) fn wave_of(&self, enemy: &Enemy) -> Lineup {
        self.lineup(enemy.wave.unwrap_or(self.wave))
    }

    pub(super) fn add_enemy(&mut self, kind: EnemyKind, wave: Lineup, road: usize, travelled: i32) {
        let health = wave.health(kind);
        self.enemies_made += 1;
        self.enemies.push(Enemy {
            id: self.enemies_made,
            kind,
            travelled,
            health,
            full_health: health,
            shield: 0,
            age: 0,
            slowed: 0,
            dashing: 0,
            poisoned: 0,
            dose: 0,
            next_dose_in: 0,
            status: StatusEffects {
                road,
                ..StatusEffects::default()
            },
            poisoned_by: None,
            wave: Some(wave.number),
        });
    }

    pub(super) fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let wave = self.wave();
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            enemy.walk(wave.speed(enemy.kind));
            let dealt = enemy.suffer_poison();
            if dealt > 0
                && let Some(site) = enemy.poisoned_by
            {
                self.credit_damage(site, dealt);
            }
            self.use_power_if_due(index, events);
        }
    }

    pub(super) fn remove_dead_and_leaked(&mut self, events: &mut Vec<Event>) {
        let map = &self.map;
        let mut gone = Vec::new();
        self.enemies.retain(|enemy| {
            let stays = enemy.health > 0
                && enemy.travelled < map.path(enemy.status.road, enemy.kind.row().flies).length();
            if !stays {
                gone.push(*enemy);
            }
            stays
        });
        for enemy in &gone {
            if enemy.health > 0 {
                self.leak(enemy, events)
            } else {
                self.kill(enemy, events)
            }
        }
    }

    fn leak(&mut self, enemy: &Enemy, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(enemy.kind.row().lives_taken);
        match self.leaks.iter_mut().find(|(kind, _)| *kind == enemy.kind) {
            Some((_, count)) => *count = count.saturating_add(1),
            None => self.leaks.push((enemy.kind, 1)),
        }
        events.push(Event::Leaked {
            at: self.path_of(enemy).exit(),
        });
    }

    fn kill(&mut self, enemy: &Enemy, events: &mut Vec<Event>) {
        let kind = enemy.kind;
        let at = self.place_of(enemy);
        let wave = self.wave_of(enemy);
        let gold = wave.bounty(enemy.kind);
        self.gold = self.gold.saturating_add(gold);
        self.kills = self.kills.saturating_add(1);
        self.kill_points = self.kill_points.saturating_add(gold * POINTS_PER_GOLD);
        events.push(Event::Killed { at, kind, gold });
        if enemy.status.plagued > 0 {
            self.burst_plague(enemy, at);
            events.push(Event::Burst { at });
        }
        if let Some(Offspring { kind, count }) = kind.row().offspring {
            let travelled = enemy.travelled.min(self.path_of(enemy).length() - 1);
            for behind in 0..count {
                self.add_enemy(
                    kind,
                    wave,
                    enemy.status.road,
                    (travelled - behind * TILE / 3).max(0),
                );
            }
        }
    }

    fn burst_plague(&mut self, dead: &Enemy, at: Point) {
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.is_targetable()
                && !enemy.kind.row().flies
                && (self.place_of(enemy) - at).is_within(PLAGUE_RANGE)
            {
                let dealt = self.enemies[index].hurt(dead.full_health / 100 * PLAGUE_PERCENT, 0);
                if let Some(site) = dead.poisoned_by {
                    self.credit_damage(site, dealt);
                }
            }
        }
    }
}
