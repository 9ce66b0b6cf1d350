use super::tuning::{BONUS_PER_SECOND, BONUS_SECONDS, BONUS_SECONDS_PER_ENEMY};
use super::{Battle, Behaviour, Kind};
use crate::sim::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Score {
    pub total: u32,
    pub level_kills: [u32; 3],
    pub level_time_bonus: u32,
    #[serde(default)]
    pub level_bounties: [u32; 3],
    /// The specialists and bosses among `level_kills`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub level_special_kills: Vec<Kill>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Kill {
    pub kind: Kind,
    pub behaviour: Behaviour,
    pub points: u32,
}

impl Score {
    pub(super) fn add_kill(&mut self, kind: Kind, behaviour: Behaviour, points: u32, bounty: u32) {
        self.level_kills[behaviour as usize] += 1;
        self.level_bounties[behaviour as usize] += bounty;
        self.total = self.total.saturating_add(points + bounty);
        if kind != Kind::Standard {
            self.level_special_kills.push(Kill {
                kind,
                behaviour,
                points: points + bounty,
            });
        }
    }

    pub(super) fn add_time_bonus(&mut self, points: u32) {
        self.level_time_bonus = points;
        self.total = self.total.saturating_add(points);
    }

    pub(super) fn carried_to_next_level(&self) -> Self {
        Self {
            total: self.total,
            ..Self::default()
        }
    }
}

impl Battle {
    pub const fn points_for(&self, behaviour: Behaviour) -> u32 {
        behaviour.row().points * self.tactics().score_percent / 100
    }

    pub fn seconds_to_spare(&self) -> u32 {
        let enemies = match &self.plan.squad {
            Some(squad) => squad.recruits.len() as u32 / 2,
            None => self.plan.enemies,
        };
        let allowed = match self.stage.mission.par_seconds {
            Some(par_seconds) => 2 * par_seconds,
            None => BONUS_SECONDS + BONUS_SECONDS_PER_ENEMY * enemies,
        };
        allowed.saturating_sub(self.level_tick / TICKS_PER_SECOND)
    }

    pub fn time_bonus(&self) -> u32 {
        self.seconds_to_spare() * BONUS_PER_SECOND * self.tactics().score_percent / 100
    }
}
