use super::rules::Battle;
use crate::save::Feats;
use crate::sim::Rules;

const MEDALS: [&str; 3] = ["cleared", "unharmed", "quick"];

fn name(level: u32, what: &str) -> String {
    Feats::name(Battle::GAME, &format!("{level}/{what}"))
}

pub fn award(feats: &mut Feats, battle: &Battle) {
    for (medal, is_earned) in MEDALS.into_iter().zip(battle.medals()) {
        feats.raise(&name(battle.level, medal), is_earned.into());
    }
    feats.raise(&name(battle.level, "score"), battle.score.total);
    let won = (1..frontier(feats)).flat_map(|level| of(feats, level)).filter(|&is_won| is_won).count();
    feats.raise(&Feats::name(Battle::GAME, "medals"), won as u32);
}

pub fn of(feats: &Feats, level: u32) -> [bool; 3] {
    MEDALS.map(|medal| feats.get(&name(level, medal)) > 0)
}

pub fn best_score(feats: &Feats, level: u32) -> u32 {
    feats.get(&name(level, "score"))
}

pub fn frontier(feats: &Feats) -> u32 {
    (1..u32::MAX).find(|&level| feats.get(&name(level, MEDALS[0])) == 0).unwrap_or(1)
}
