use super::tuning::{GALE_DISTANCE, METEOR_PERCENT, TILE};
use super::{EnemyKind, Event, Refusal, Siege, Spell, map};
use crate::games::defense::content::Reward;
use crate::sim::{Cell, TICKS_PER_SECOND};

impl Spell {
    pub const fn radius(self) -> i32 {
        self.row().radius * TILE / 10
    }

    pub const fn cooldown_ticks(self) -> u32 {
        self.row().cooldown_seconds * TICKS_PER_SECOND
    }
}

impl Siege {
    pub fn cooldown(&self, spell: Spell) -> u32 {
        self.campaign
            .map_or(0, |campaign| campaign.cooldowns[spell as usize])
    }

    pub fn victims_of(&self, spell: Spell, cell: Cell) -> impl Iterator<Item = usize> {
        (0..self.enemies.len()).filter(move |&index| {
            let enemy = &self.enemies[index];
            enemy.is_targetable()
                && (spell.row().hits_flyers || !enemy.kind.row().flies)
                && (self.place_of(enemy) - map::centre(cell)).is_within(spell.radius())
        })
    }

    pub fn check_readiness(&self, spell: Spell) -> Result<(), Refusal> {
        if self.bans_spells() {
            return Err(Refusal::SpellsBanned);
        }
        if !self.has_unlocked(Reward::Spell(spell)) {
            return Err(Refusal::Locked);
        }
        let ticks = self.cooldown(spell);
        if ticks > 0 {
            return Err(Refusal::Recharging {
                seconds: ticks.div_ceil(TICKS_PER_SECOND),
            });
        }
        Ok(())
    }

    /// A spell that would hit nobody is refused, so that a slip of the thumb wastes nothing.
    pub(super) fn check_spell(&self, spell: Spell, cell: Cell) -> Result<(), Refusal> {
        self.check_readiness(spell)?;
        if self.map.ground(cell).is_none() {
            return Err(Refusal::OffField);
        }
        if self.victims_of(spell, cell).next().is_none() {
            return Err(Refusal::NoEnemyThere);
        }
        Ok(())
    }

    pub(super) fn cast(&mut self, spell: Spell, cell: Cell) {
        let damage = self.wave().health(EnemyKind::Normal) * METEOR_PERCENT / 100;
        for index in self.victims_of(spell, cell).collect::<Vec<usize>>() {
            let enemy = &mut self.enemies[index];
            match spell {
                Spell::Meteor => {
                    enemy.hurt(damage, 0);
                }
                Spell::Gale if enemy.kind.row().is_boss => enemy.push_back(GALE_DISTANCE / 2),
                Spell::Gale => enemy.push_back(GALE_DISTANCE),
            }
        }
        if let Some(campaign) = &mut self.campaign {
            campaign.cooldowns[spell as usize] = spell.cooldown_ticks();
        }
    }

    pub(super) fn recharge(&mut self, events: &mut Vec<Event>) {
        let Some(campaign) = &mut self.campaign else {
            return;
        };
        for cooldown in &mut campaign.cooldowns {
            if *cooldown == 1 {
                events.push(Event::Recharged);
            }
            *cooldown = cooldown.saturating_sub(1);
        }
    }
}
