use crate::games::Medal;
use crate::games::mamba::GAME;
use crate::gfx::Sprite;
use crate::gfx::sprites::mamba::MEDAL;
use crate::save::{Stat, Stats};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Language, common};

const METALS: [&str; 3] = ["gold", "silver", "bronze"];

/// Bronze first, each with whether it is held.
pub fn held(stats: &Stats, level: u32) -> [(Sprite, bool); 3] {
    [2, 1, 0].map(|rank| (MEDAL.frame(rank as u32), stats.get(GAME.id, Stat::Medal(level, METALS[rank])) > 0))
}

pub fn for_a_time(ticks: u32, level: u32, seconds: [u32; 3], language: Language) -> Vec<Medal> {
    let medal = |rank: usize| Medal {
        stat: Stat::Medal(level, METALS[rank]),
        icon: MEDAL.frame(rank as u32),
        name: common::STOPWATCH.with(language, &[&seconds[rank]]),
        is_won: ticks <= seconds[rank] * TICKS_PER_SECOND,
    };
    [2, 1, 0].map(medal).into()
}

/// The best one that can still be won, and its seconds.
pub fn in_reach(ticks: u32, seconds: [u32; 3]) -> (Sprite, u32) {
    let rank = seconds.iter().position(|&limit| ticks <= limit * TICKS_PER_SECOND).unwrap_or(2);
    (MEDAL.frame(rank as u32), seconds[rank])
}

/// The first that has not been cleared.
pub fn next_level(stats: &Stats) -> u32 {
    (1..u32::MAX).find(|&level| stats.get(GAME.id, Stat::StageScore(level)) == 0).unwrap_or(1)
}
