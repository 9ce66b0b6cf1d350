use super::tuning;
use crate::sim::{Difficulty, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// The gems and the time limit of a round, and what each is worth. A run carries its own copy, so that retuning
/// cannot change a suspended run's score or outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundTargets {
    pub gems: u32,
    #[serde(rename = "points_a_gem")]
    pub points_per_gem: u16,
    #[serde(rename = "points_a_second")]
    pub points_per_second: u16,
    first_seconds: [u16; 3],
    #[serde(rename = "seconds_lost_a_round")]
    seconds_lost_per_round: u16,
}

/// The default is the first release's values, because its snapshots do not store them.
impl Default for RoundTargets {
    fn default() -> Self {
        Self {
            gems: 7,
            points_per_gem: 100,
            points_per_second: 20,
            first_seconds: [90, 60, 40],
            seconds_lost_per_round: 5,
        }
    }
}

impl RoundTargets {
    /// So many gems in a first round of so many seconds, on any difficulty.
    pub const fn with(gems: u32, seconds: u16) -> Self {
        Self {
            gems,
            first_seconds: [seconds; 3],
            ..Self::CURRENT
        }
    }

    pub const CURRENT: Self = Self {
        gems: tuning::GEMS,
        points_per_gem: tuning::POINTS_PER_GEM,
        points_per_second: tuning::POINTS_PER_SECOND,
        first_seconds: tuning::FIRST_SECONDS,
        seconds_lost_per_round: tuning::SECONDS_LOST_PER_ROUND,
    };

    pub fn time_limit_ticks(&self, difficulty: Difficulty, round: u32) -> u32 {
        let first = u32::from(self.first_seconds[difficulty as usize]);
        let lost = round
            .saturating_sub(1)
            .saturating_mul(self.seconds_lost_per_round.into());
        first.saturating_sub(lost).max(first / 2) * TICKS_PER_SECOND
    }
}
