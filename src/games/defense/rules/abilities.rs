//! What enemies do besides walking.

use super::tuning::{
    ABILITY_TICKS, BLIZZARD_RANGE, BURROW_TICKS, DASH_TICKS, HEALING_PERCENT, HEALING_RANGE,
    HEALING_TICKS, SPARK_RANGE, SPARK_TICKS, STUN_TICKS, TILE,
};
use super::{EnemyKind, Event, Siege, map};
use crate::games::defense::content::Power;
use crate::sim::Point;

/// One use of an enemy's `Power`, for the view and the sounds to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Shield,
    Summon,
    Dash,
    Heal,
    Stun,
    Burrow,
    Adapt,
    Blizzard,
}

impl Power {
    const fn interval_ticks(self) -> u32 {
        match self {
            Self::Heal => HEALING_TICKS,
            Self::Stun => SPARK_TICKS,
            Self::Sorcery | Self::Burrow | Self::Adapt | Self::Blizzard => ABILITY_TICKS,
        }
    }
}

impl Siege {
    pub(super) fn use_power_if_due(&mut self, index: usize, events: &mut Vec<Event>) {
        let enemy = &self.enemies[index];
        let Some(power) = enemy.kind.row().power else {
            return;
        };
        if !enemy.age.is_multiple_of(power.interval_ticks()) || enemy.status.frozen > 0 {
            return;
        }
        let at = self.place_of(enemy);
        if let Some(ability) = self.apply_power(power, index, at, events) {
            events.push(Event::UsedAbility { at, ability });
        }
    }

    /// Returns `None` if there was nothing to use the power on.
    fn apply_power(
        &mut self,
        power: Power,
        index: usize,
        at: Point,
        events: &mut Vec<Event>,
    ) -> Option<Ability> {
        match power {
            Power::Sorcery => Some(self.use_sorcery(index)),
            Power::Heal => {
                let has_healed = self.heal_around(index, at);
                has_healed.then_some(Ability::Heal)
            }
            Power::Stun => {
                let has_stunned = self.stun_towers(at, SPARK_RANGE, 1, events);
                has_stunned.then_some(Ability::Stun)
            }
            Power::Blizzard => {
                let has_stunned = self.stun_towers(at, BLIZZARD_RANGE, usize::MAX, events);
                has_stunned.then_some(Ability::Blizzard)
            }
            Power::Burrow => {
                self.enemies[index].status.burrowed = BURROW_TICKS;
                Some(Ability::Burrow)
            }
            Power::Adapt => {
                let status = &mut self.enemies[index].status;
                status.adapted_to = status.last_hit_by;
                status.adapted_to.is_some().then_some(Ability::Adapt)
            }
        }
    }

    fn use_sorcery(&mut self, index: usize) -> Ability {
        let wave = self.wave_of(&self.enemies[index]);
        let boss = &mut self.enemies[index];

        let road = boss.status.road;
        let travelled = boss.travelled;
        let ability = [Ability::Dash, Ability::Shield, Ability::Summon]
            [(boss.age / ABILITY_TICKS % 3) as usize];
        match ability {
            Ability::Shield => boss.shield = boss.full_shield(),
            Ability::Dash => boss.dashing = DASH_TICKS,
            _ => {
                for behind in 0..self.random.between(2, 4) {
                    let travelled = (travelled - behind * TILE / 2).max(0);
                    self.add_enemy(EnemyKind::Minion, wave, road, travelled);
                }
            }
        }
        ability
    }

    /// Heals the hurt enemies nearby, except for other healers and the poisoned. Returns whether any was healed.
    fn heal_around(&mut self, healer: usize, at: Point) -> bool {
        let amount = self.enemies[healer].full_health * HEALING_PERCENT / 100;
        let mut has_healed = false;
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            let can_be_healed = enemy.poisoned == 0 && enemy.kind != self.enemies[healer].kind;
            if can_be_healed
                && (1..enemy.full_health).contains(&enemy.health)
                && (self.place_of(enemy) - at).is_within(HEALING_RANGE)
            {
                self.enemies[index].health = enemy.full_health.min(enemy.health + amount);
                has_healed = true;
            }
        }
        has_healed
    }

    /// Stuns up to `limit` towers, the limit expensive first. Returns whether any was stunned.
    fn stun_towers(
        &mut self,
        at: Point,
        range: i32,
        limit: usize,
        events: &mut Vec<Event>,
    ) -> bool {
        let mut exposed: Vec<usize> = (0..self.towers.len()).collect();
        exposed.retain(|&index| {
            let tower = &self.towers[index];
            tower.stunned == 0
                && (map::centre(tower.site) - at).is_within(range)
                && !self.is_charged(tower)
        });
        exposed.sort_by_key(|&index| std::cmp::Reverse(self.towers[index].spent()));
        for &index in exposed.iter().take(limit) {
            self.towers[index].stunned = STUN_TICKS;
            events.push(Event::Stunned {
                from: at,
                site: self.towers[index].site,
            });
        }
        !exposed.is_empty()
    }
}
