use super::map::Map;
use super::tuning::{
    CAMPAIGN_GOLD_PERCENT, CAMPAIGN_HEALTH_PERCENT, POINTS_PER_LIFE, STAR_PERCENTS, STARTING_LIVES,
};
use super::{Siege, Spell, TowerKind, WaveState};
use crate::games::defense::content::{REWARDS, Reward};
use crate::sim::Difficulty;
use serde::{Deserialize, Serialize};

/// What a daily map changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    Banned(TowerKind),
    Swift,
    NoSpells,
}

/// The state that a map of the campaign or a daily map has, and Endless has not.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Campaign {
    pub level: u32,
    /// How many of `REWARDS`, from the first, were unlocked when the run began.
    pub rewards: u32,
    pub twist: Option<Twist>,
    pub health_percent: u32,
    pub starting_lives: u32,
    pub cooldowns: [u32; Spell::ALL.len()],
    /// The stars won, which are 0 until the last wave is cleared.
    pub stars: u32,
    /// The points for the lives that were left when the last wave was cleared.
    pub life_points: u32,
    /// Whether the player has chosen to play on after winning, against endless waves.
    pub is_carried_on: bool,
}

impl Campaign {
    pub const fn new(level: u32, rewards: u32, difficulty: Difficulty) -> Self {
        Self {
            level,
            rewards,
            twist: None,
            health_percent: CAMPAIGN_HEALTH_PERCENT[difficulty as usize],
            starting_lives: STARTING_LIVES[difficulty as usize],
            cooldowns: [0; Spell::ALL.len()],
            stars: 0,
            life_points: 0,
            is_carried_on: false,
        }
    }

    /// A player who carries on has won this map's reward too.
    fn unlocked_rewards(self) -> u32 {
        if self.is_carried_on {
            self.rewards.max(self.level)
        } else {
            self.rewards
        }
    }

    pub fn lives_for_each_star(self) -> [u32; 3] {
        STAR_PERCENTS.map(|percent| (self.starting_lives * percent).div_ceil(100).max(1))
    }
}

impl Siege {
    pub fn in_campaign(seed: u64, difficulty: Difficulty, map: Map, campaign: Campaign) -> Self {
        let gold = map.gold * CAMPAIGN_GOLD_PERCENT[difficulty as usize] / 100;
        Self {
            gold,
            campaign: Some(campaign),
            ..Self::new(seed, difficulty, map, 1)
        }
    }

    pub fn has_unlocked(&self, reward: Reward) -> bool {
        let Some(campaign) = self.campaign else {
            return false;
        };
        if self.bans_spells() && matches!(reward, Reward::Spell(_)) {
            return false;
        }
        REWARDS
            .iter()
            .take(campaign.unlocked_rewards() as usize)
            .any(|&unlocked| unlocked == reward)
    }

    pub fn bans(&self, kind: TowerKind) -> bool {
        self.campaign
            .is_some_and(|campaign| campaign.twist == Some(Twist::Banned(kind)))
    }

    pub fn bans_spells(&self) -> bool {
        self.campaign
            .is_some_and(|campaign| campaign.twist == Some(Twist::NoSpells))
    }

    /// There is no last wave in Endless, or once the player has carried on after a win.
    pub fn last_wave(&self) -> Option<u32> {
        if self.campaign?.is_carried_on {
            return None;
        }
        Some(self.map.waves.len() as u32)
    }

    pub fn is_at_last_wave(&self) -> bool {
        self.last_wave().is_some_and(|last| self.wave >= last)
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0 || self.is_won()
    }

    pub fn is_won(&self) -> bool {
        self.campaign
            .is_some_and(|campaign| campaign.stars > 0 && !campaign.is_carried_on)
    }

    /// In the campaign, a wave can be called as soon as the one before has all come in.
    pub fn can_call_wave(&self) -> bool {
        match self.wave_state {
            _ if self.is_at_last_wave() => false,
            WaveState::Coming { entered, .. } => {
                self.campaign.is_some() && entered >= self.wave().size()
            }
            WaveState::Waiting | WaveState::Break { .. } => true,
        }
    }

    pub fn life_points(&self) -> u32 {
        self.campaign.map_or(0, |campaign| campaign.life_points)
    }

    pub(super) fn award_stars(&mut self) {
        if let Some(campaign) = &mut self.campaign {
            campaign.stars = campaign
                .lives_for_each_star()
                .iter()
                .filter(|&&lives| self.lives >= lives)
                .count() as u32;
            campaign.life_points = self.lives * POINTS_PER_LIFE;
        }
    }
}
