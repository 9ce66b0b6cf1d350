use super::rules::Battle;
use crate::save::Stats;
use crate::sim::Rules;

const MEDALS: [&str; 3] = ["cleared", "unharmed", "quick"];

fn name(level: u32, what: &str) -> String {
    Stats::name(Battle::GAME, &format!("{level}/{what}"))
}

pub fn award(stats: &mut Stats, battle: &Battle) {
    for (medal, is_earned) in MEDALS.into_iter().zip(battle.medals()) {
        stats.raise(&name(battle.level, medal), is_earned.into());
    }
    stats.raise(&name(battle.level, "score"), battle.score.total);
    let won = (1..frontier(stats)).flat_map(|level| of(stats, level)).filter(|&is_won| is_won).count();
    stats.raise(&Stats::name(Battle::GAME, "medals"), won as u32);
}

pub fn of(stats: &Stats, level: u32) -> [bool; 3] {
    MEDALS.map(|medal| stats.get(&name(level, medal)) > 0)
}

pub fn best_score(stats: &Stats, level: u32) -> u32 {
    stats.get(&name(level, "score"))
}

pub fn frontier(stats: &Stats) -> u32 {
    (1..u32::MAX).find(|&level| stats.get(&name(level, MEDALS[0])) == 0).unwrap_or(1)
}
