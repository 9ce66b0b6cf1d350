//! What the player has won in the campaign, and what each map brings.

use super::GAME;
use super::content::{CAMPAIGN, CampaignMap, EnemyKind, REWARDS, Reward};
use super::rules::map::Map;
use crate::games::Unlock;
use crate::save::{Stat, Stats};
use egui::Color32;

pub fn star_stats(level: u32) -> [Stat; 3] {
    ["star-1", "star-2", "star-3"].map(|star| Stat::Medal(level, star))
}

pub fn stars(stats: &Stats, level: u32) -> usize {
    star_stats(level).into_iter().filter(|&star| stats.get(GAME.id, star) > 0).count()
}

/// How many maps have been won, from the first on.
pub fn cleared(stats: &Stats) -> u32 {
    (1..=CAMPAIGN.len() as u32).take_while(|&level| stars(stats, level) > 0).count() as u32
}

pub fn reward_for(level: u32) -> Option<Unlock> {
    let (name, sprite, title) = match *REWARDS.get(level as usize - 1)? {
        Reward::Spell(spell) => (spell.name(), spell.row().look.0, spell.row().look.1),
        Reward::Speciality(it) => (it.name(), it.row().look.sprite, it.row().look.name),
    };
    Some(Unlock { name, title, picture: vec![(sprite.frame(0), Color32::WHITE)] })
}

/// In the order of their table.
pub fn kinds_on(map: &Map) -> Vec<EnemyKind> {
    EnemyKind::ALL.into_iter().filter(|&kind| map.waves.iter().any(|wave| wave.sends(kind))).collect()
}

/// A kind that no earlier map has. Those of Endless need no card.
pub fn newcomer(level: u32) -> Option<EnemyKind> {
    let known: Vec<EnemyKind> = (1..level).flat_map(|earlier| kinds_on(&CampaignMap::at(earlier).map())).collect();
    kinds_on(&CampaignMap::at(level).map())
        .into_iter()
        .find(|kind| !known.contains(kind) && !EnemyKind::IN_WAVES.contains(kind))
}
