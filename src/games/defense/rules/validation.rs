//! Checks that a restored snapshot can be played on with no bad index and no overflow.

use super::tuning::{COLUMNS, LAST_WAVE, TILE};
use super::{Campaign, Enemy, Shot, Siege, Tower, WaveState};
use crate::sim::Point;

const MAX_TIMER_TICKS: u32 = 3600;
const MAX_TOWER_LEVEL: u32 = 10;
const MAX_FIGURE: u32 = 999;
const MAX_HEALTH: i64 = i64::MAX / 256;

impl Siege {
    pub(super) fn is_playable(&self) -> bool {
        let wave_is_valid = || match self.wave_state {
            WaveState::Waiting => self.enemies.is_empty(),
            WaveState::Break { ticks_left } => self.wave > 0 && ticks_left <= MAX_TIMER_TICKS,
            WaveState::Coming {
                entered, next_in, ..
            } => self.wave > 0 && entered <= u32::MAX / 2 && next_in <= MAX_TIMER_TICKS,
        };
        let has_own_site = |(index, tower): (usize, &Tower)| {
            self.towers[..index]
                .iter()
                .all(|other| other.site != tower.site)
        };
        self.wave <= LAST_WAVE
            && self.lives <= MAX_FIGURE
            && self.enemies_made <= u32::MAX / 2
            && self.campaign.map_or(self.map.waves.is_empty(), |campaign| {
                self.is_valid_campaign(campaign)
            })
            && wave_is_valid()
            && self.towers.iter().all(|tower| self.is_valid_tower(tower))
            && self.towers.iter().enumerate().all(has_own_site)
            && self
                .enemies
                .is_sorted_by(|earlier, later| earlier.id < later.id)
            && self.enemies.iter().all(|enemy| self.is_valid_enemy(enemy))
            && self.shots.iter().all(|shot| self.is_valid_shot(shot))
    }

    fn is_valid_campaign(&self, campaign: Campaign) -> bool {
        let is_under_way = matches!(self.wave_state, WaveState::Coming { .. });
        !self.map.waves.is_empty()
            && (1..=MAX_FIGURE).contains(&campaign.level)
            && [campaign.health_percent, campaign.starting_lives]
                .iter()
                .all(|figure| (1..=MAX_FIGURE).contains(figure))
            && (is_under_way || self.is_won() || !self.is_at_last_wave())
    }

    fn is_valid_tower(&self, tower: &Tower) -> bool {
        self.map.is_site(tower.site)
            && (-100..=200).contains(&tower.extra_range_percent)
            && (1..=MAX_TOWER_LEVEL).contains(&tower.level)
            && tower.reload <= MAX_TIMER_TICKS
    }

    fn is_valid_enemy(&self, enemy: &Enemy) -> bool {
        enemy.id <= self.enemies_made
            && enemy.wave.is_none_or(|wave| wave <= self.wave)
            && enemy.status.road < self.map.roads.len()
            && (0..self.path_of(enemy).length()).contains(&enemy.travelled)
            && (-MAX_HEALTH..=enemy.full_health).contains(&enemy.health)
            && enemy.full_health > 0
            && [enemy.full_health, enemy.shield, enemy.dose]
                .iter()
                .all(|amount| (0..=MAX_HEALTH).contains(amount))
            && [
                enemy.slowed,
                enemy.dashing,
                enemy.poisoned,
                enemy.next_dose_in,
            ]
            .iter()
            .all(|&ticks| ticks <= MAX_TIMER_TICKS)
    }

    fn is_valid_shot(&self, shot: &Shot) -> bool {
        let is_on_field = |point: Point| {
            [point.x, point.y]
                .iter()
                .all(|place| (0..=COLUMNS * TILE).contains(place))
        };
        self.is_valid_tower(&shot.from)
            && is_on_field(shot.position)
            && is_on_field(shot.destination)
    }
}
