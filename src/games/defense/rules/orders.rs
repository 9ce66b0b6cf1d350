use super::map::Ground;
use super::tuning::{BOSS_WARNING_TICKS, EARLY_GOLD_A_SECOND, REVIVAL_LIVES};
use super::{Aim, Siege, Tower, TowerKind, WaveKind, WaveState};
use crate::sim::{Cell, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Order {
    Build(TowerKind, Cell),
    Upgrade(Cell),
    Sell(Cell),
    Target(Cell, Aim),
    CallWave,
    Revive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffTheField,
    OnTheRoad,
    NotASite,
    Occupied,
    NoTower,
    TooDear { short_by: u32 },
    AtTopLevel,
    WaveUnderWay,
    GameOver,
    CannotRevive,
}

impl Siege {
    pub fn tower_at(&self, site: Cell) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.site == site)
    }

    pub const fn can_revive(&self) -> bool {
        self.lives == 0 && !self.is_revived
    }

    pub const fn early_bonus(&self) -> u32 {
        if let WaveState::Break { ticks_left } = self.wave_state {
            ticks_left.div_ceil(TICKS_PER_SECOND) * EARLY_GOLD_A_SECOND
        } else {
            0
        }
    }

    pub fn quote(&self, order: Order) -> Result<u32, Refusal> {
        let tower = |site: Cell| self.tower_at(site).ok_or(Refusal::NoTower);
        let price = match order {
            Order::Revive => self.can_revive().then_some(0).ok_or(Refusal::CannotRevive)?,
            _ if self.lives == 0 => return Err(Refusal::GameOver),
            Order::Build(kind, site) => match self.map.ground(site).ok_or(Refusal::OffTheField)? {
                Ground::Road => return Err(Refusal::OnTheRoad),
                Ground::Site if self.tower_at(site).is_some() => return Err(Refusal::Occupied),
                Ground::Site => kind.row().price,
                _ => return Err(Refusal::NotASite),
            },
            Order::Upgrade(site) => tower(site)
                .and_then(|tower| tower.upgraded().map(|_| tower.upgrade_price()).ok_or(Refusal::AtTopLevel))?,
            Order::Sell(site) | Order::Target(site, _) => tower(site).map(|_| 0)?,
            Order::CallWave if matches!(self.wave_state, WaveState::Coming { .. }) => {
                return Err(Refusal::WaveUnderWay);
            }
            Order::CallWave => 0,
        };
        if price <= self.gold { Ok(price) } else { Err(Refusal::TooDear { short_by: price - self.gold }) }
    }

    pub(super) fn carry_out(&mut self, order: Order) -> Result<(), Refusal> {
        self.gold -= self.quote(order)?;
        match order {
            Order::Build(kind, site) => self.towers.push(Tower::new(kind, site)),
            Order::Upgrade(site) => {
                self.towers.iter_mut().filter(|tower| tower.site == site).for_each(|tower| tower.level += 1)
            }
            Order::Target(site, aim) => {
                self.towers.iter_mut().filter(|tower| tower.site == site).for_each(|tower| tower.aim = aim)
            }
            Order::Sell(site) => {
                self.gold = self.gold.saturating_add(self.tower_at(site).map_or(0, Tower::refund));
                self.towers.retain(|tower| tower.site != site);
            }
            Order::CallWave => {
                self.gold = self.gold.saturating_add(self.early_bonus());
                self.start_wave();
            }
            Order::Revive => self.revive(),
        }
        Ok(())
    }

    pub(super) fn start_wave(&mut self) {
        self.wave = self.wave().next().0;
        let next_in = if self.wave().kind() == WaveKind::Boss { BOSS_WARNING_TICKS } else { 0 };
        self.wave_state = WaveState::Coming { entered: 0, next_in, age: 0 };
    }

    /// Those on the road go back to its first half, or five lives would be gone in as many seconds.
    fn revive(&mut self) {
        (self.lives, self.is_revived) = (REVIVAL_LIVES, true);
        self.enemies.iter_mut().for_each(|enemy| enemy.travelled /= 2);
    }
}
