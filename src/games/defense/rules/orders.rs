//! The orders that a player can give: what each costs, why one is refused, and what it does.

use super::map::Ground;
use super::tuning::{
    BREAK_TICKS, EARLY_GOLD_PER_ENEMY, EARLY_GOLD_PER_SECOND, HIGH_RANGE_PERCENT,
    LOW_RANGE_PERCENT, MAX_EARLY_ENEMIES, REVIVAL_LIVES, SELLING_PERCENT, SPECIALISING_LEVEL,
};
use super::{Aim, Siege, Speciality, Spell, Tower, TowerKind, WaveState};
use crate::games::defense::content::Reward;
use crate::sim::{Cell, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Order {
    Build(TowerKind, Cell),
    Upgrade(Cell),
    /// The number picks one of the two specialities of the tower's kind, counting from 0.
    Specialise(Cell, usize),
    Sell(Cell),
    Target(Cell, Aim),
    Cast(Spell, Cell),
    CallWave,
    /// Revives a lost game of Endless, or carries on with a map that has been won.
    Revive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffField,
    OnRoad,
    NotBuildable,
    Occupied,
    NoTower,
    TooExpensive { short_by: u32 },
    AtTopLevel,
    WaveUnderWay,
    NoMoreWaves,
    GameOver,
    CannotRevive,
    Locked,
    Banned,
    SpellsBanned,
    TooLowToSpecialise,
    Specialised,
    Recharging { seconds: u32 },
    NoEnemyThere,
}

impl Siege {
    pub fn tower_at(&self, site: Cell) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.site == site)
    }

    /// The tower that would be built there.
    pub fn planned_tower(&self, kind: TowerKind, site: Cell) -> Tower {
        let percent = match self.map.ground(site) {
            Some(Ground::HighSite) => HIGH_RANGE_PERCENT,
            _ if self.campaign.is_some() => LOW_RANGE_PERCENT,
            _ => 100,
        };
        Tower {
            extra_range_percent: percent - 100,
            ..Tower::new(kind, site)
        }
    }

    pub fn refund(&self, tower: &Tower) -> u32 {
        if self.wave_state == WaveState::Waiting {
            tower.spent()
        } else {
            tower.spent() * SELLING_PERCENT / 100
        }
    }

    pub const fn can_revive(&self) -> bool {
        self.lives == 0 && !self.is_revived && self.campaign.is_none()
    }

    /// All that calling the next wave now would pay. A wave that is still on the field pays its own bonus too.
    pub fn gold_for_calling(&self) -> u32 {
        match self.wave_state {
            WaveState::Coming { .. } => self.early_bonus() + self.wave().clearing_bonus(),
            WaveState::Waiting | WaveState::Break { .. } => self.early_bonus(),
        }
    }

    fn early_bonus(&self) -> u32 {
        let break_bonus = |ticks: u32| ticks.div_ceil(TICKS_PER_SECOND) * EARLY_GOLD_PER_SECOND;
        match self.wave_state {
            WaveState::Waiting => 0,
            WaveState::Break { ticks_left } => break_bonus(ticks_left),
            WaveState::Coming { .. } => {
                break_bonus(BREAK_TICKS)
                    + EARLY_GOLD_PER_ENEMY * self.enemies.len().min(MAX_EARLY_ENEMIES) as u32
            }
        }
    }

    pub fn speciality_for(&self, tower: &Tower, choice: usize) -> Result<Speciality, Refusal> {
        let specialities = tower.kind.specialities();
        let &speciality = specialities.get(choice).ok_or(Refusal::Locked)?;
        if !self.has_unlocked(Reward::Speciality(speciality)) {
            return Err(Refusal::Locked);
        }
        if tower.speciality.is_some() {
            return Err(Refusal::Specialised);
        }
        if tower.level < SPECIALISING_LEVEL {
            return Err(Refusal::TooLowToSpecialise);
        }
        Ok(speciality)
    }

    /// The price of an order, or the reason why it would be refused.
    pub fn quote(&self, order: Order) -> Result<u32, Refusal> {
        let price = self.price_of(order)?;
        if price > self.gold {
            return Err(Refusal::TooExpensive {
                short_by: price - self.gold,
            });
        }
        Ok(price)
    }

    fn price_of(&self, order: Order) -> Result<u32, Refusal> {
        let tower_at = |site: Cell| self.tower_at(site).ok_or(Refusal::NoTower);
        match order {
            Order::Revive if self.can_revive() || self.is_won() => Ok(0),
            Order::Revive => Err(Refusal::CannotRevive),
            _ if self.is_over() => Err(Refusal::GameOver),
            Order::Build(kind, site) => {
                self.check_build(kind, site)?;
                Ok(kind.row().price)
            }
            Order::Upgrade(site) => {
                let tower = tower_at(site)?;
                if tower.upgraded().is_none() {
                    return Err(Refusal::AtTopLevel);
                }
                Ok(tower.upgrade_price())
            }
            Order::Specialise(site, choice) => {
                let speciality = self.speciality_for(tower_at(site)?, choice)?;
                Ok(speciality.row().price)
            }
            Order::Sell(site) | Order::Target(site, _) => {
                tower_at(site)?;
                Ok(0)
            }
            Order::Cast(spell, cell) => {
                self.check_spell(spell, cell)?;
                Ok(0)
            }
            Order::CallWave if self.is_at_last_wave() => Err(Refusal::NoMoreWaves),
            Order::CallWave if self.can_call_wave() => Ok(0),
            Order::CallWave => Err(Refusal::WaveUnderWay),
        }
    }

    fn check_build(&self, kind: TowerKind, site: Cell) -> Result<(), Refusal> {
        if self.bans(kind) {
            return Err(Refusal::Banned);
        }
        match self.map.ground(site) {
            None => Err(Refusal::OffField),
            Some(Ground::Road) => Err(Refusal::OnRoad),
            Some(_) if !self.map.is_site(site) => Err(Refusal::NotBuildable),
            Some(_) if self.tower_at(site).is_some() => Err(Refusal::Occupied),
            Some(_) => Ok(()),
        }
    }

    pub(super) fn carry_out(&mut self, order: Order) -> Result<(), Refusal> {
        self.gold -= self.quote(order)?;
        match order {
            Order::Build(kind, site) => self.towers.push(self.planned_tower(kind, site)),
            Order::Upgrade(site) => self.change_tower(site, |tower| tower.level += 1),
            Order::Specialise(site, choice) => self.change_tower(site, |tower| {
                tower.speciality = tower.kind.specialities().get(choice).copied()
            }),
            Order::Target(site, aim) => self.change_tower(site, |tower| tower.aim = aim),
            Order::Sell(site) => {
                let refund = self.tower_at(site).map_or(0, |tower| self.refund(tower));
                self.gold = self.gold.saturating_add(refund);
                self.towers.retain(|tower| tower.site != site);
            }
            Order::Cast(spell, cell) => self.cast(spell, cell),
            Order::CallWave => {
                self.gold = self.gold.saturating_add(self.early_bonus());
                if matches!(self.wave_state, WaveState::Coming { .. }) {
                    self.pay_wave_bonus();
                }
                self.start_wave();
            }
            Order::Revive => match &mut self.campaign {
                Some(campaign) => campaign.is_carried_on = true,
                None => self.revive(),
            },
        }
        Ok(())
    }

    fn change_tower(&mut self, site: Cell, change: impl FnOnce(&mut Tower)) {
        if let Some(tower) = self.towers.iter_mut().find(|tower| tower.site == site) {
            change(tower);
        }
    }

    /// Enemies are sent halfway back along the road, or the new lives would be gone within seconds.
    fn revive(&mut self) {
        self.lives = REVIVAL_LIVES;
        self.is_revived = true;
        for enemy in &mut self.enemies {
            enemy.travelled /= 2;
        }
    }
}
