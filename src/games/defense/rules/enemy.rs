use super::tuning::{
    ABILITY_TICKS, DASH_PERCENT, DASH_TICKS, DOSE_TICKS, HIT_POINT, POINTS_A_GOLD, POISON_TICKS, SHIELD_PERCENT, TILE,
};
use super::{EnemyKind, Event, Siege};
use serde::{Deserialize, Serialize};

impl EnemyKind {
    pub const IN_WAVES: [Self; 4] = [Self::Normal, Self::Fast, Self::Tank, Self::Boss];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Shield,
    Summon,
    Dash,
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
    pub slowed: u32,
    pub dashing: u32,
    pub poisoned: u32,
    pub dose: i64,
    pub next_dose_in: u32,
}

impl Enemy {
    pub fn hurt(&mut self, damage: i64, armour: i64) {
        let damage = (damage - armour).max(HIT_POINT);
        let absorbed = damage.min(self.shield);
        self.shield -= absorbed;
        self.health -= damage - absorbed;
    }

    pub fn poison(&mut self, dose: i64) {
        (self.dose, self.next_dose_in) =
            if self.poisoned == 0 { (dose, DOSE_TICKS) } else { (self.dose.max(dose), self.next_dose_in) };
        self.poisoned = POISON_TICKS;
    }

    pub const fn full_shield(&self) -> i64 {
        self.full_health * SHIELD_PERCENT / 100
    }

    pub const fn pace(&self, speed: i32) -> i32 {
        let dashing = if self.dashing > 0 { speed * DASH_PERCENT / 100 } else { speed };
        if self.slowed > 0 { dashing / 2 } else { dashing }
    }

    fn walk(&mut self, speed: i32) {
        self.travelled += self.pace(speed);
        self.age = self.age.saturating_add(1);
        (self.slowed, self.dashing) = (self.slowed.saturating_sub(1), self.dashing.saturating_sub(1));
        if self.poisoned > 0 {
            (self.poisoned, self.next_dose_in) = (self.poisoned - 1, self.next_dose_in.saturating_sub(1));
            if self.next_dose_in == 0 {
                self.next_dose_in = DOSE_TICKS;
                self.hurt(self.dose, 0);
            }
        }
    }
}

impl Siege {
    pub(super) fn add_enemy(&mut self, kind: EnemyKind, travelled: i32) {
        let health = self.wave().health(kind);
        self.enemies_made += 1;
        let (id, full_health) = (self.enemies_made, health);
        self.enemies.push(Enemy {
            id,
            kind,
            travelled,
            health,
            full_health,
            shield: 0,
            age: 0,
            slowed: 0,
            dashing: 0,
            poisoned: 0,
            dose: 0,
            next_dose_in: 0,
        });
    }

    pub(super) fn march(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let speed = self.wave().speed(self.enemies[index].kind);
            let enemy = &mut self.enemies[index];
            enemy.walk(speed);
            if enemy.kind.row().is_a_boss && enemy.age.is_multiple_of(ABILITY_TICKS) {
                self.use_ability(index, events);
            }
        }
    }

    fn use_ability(&mut self, index: usize, events: &mut Vec<Event>) {
        let boss = &mut self.enemies[index];
        let (ability, travelled) = (
            [Ability::Dash, Ability::Shield, Ability::Summon][(boss.age / ABILITY_TICKS % 3) as usize],
            boss.travelled,
        );
        match ability {
            Ability::Shield => boss.shield = boss.full_shield(),
            Ability::Dash => boss.dashing = DASH_TICKS,
            Ability::Summon => (0..self.random.between(2, 4))
                .for_each(|behind| self.add_enemy(EnemyKind::Minion, (travelled - behind * TILE / 2).max(0))),
        }
        events.push(Event::BossActed { at: self.map.place(travelled), ability });
    }

    pub(super) fn clear_the_road(&mut self, events: &mut Vec<Event>) {
        let wave = self.wave();
        self.enemies.retain(|&Enemy { kind, health, travelled, .. }| {
            if health <= 0 {
                let gold = wave.bounty(kind);
                self.gold = self.gold.saturating_add(gold);
                self.kills = self.kills.saturating_add(1);
                self.kill_points = self.kill_points.saturating_add(gold * POINTS_A_GOLD);
                events.push(Event::Killed { at: self.map.place(travelled), kind, gold });
            } else if travelled >= self.map.length() {
                self.lives = self.lives.saturating_sub(kind.row().lives_taken);
                events.push(Event::Leaked);
            }
            health > 0 && travelled < self.map.length()
        });
    }
}
