use super::GAME;
use super::rules::{Battle, campaign};
use crate::games::Medal;
use crate::gfx::Sprite;
use crate::gfx::sprites::tank as sprites;
use crate::save::{Stat, Stats};
use crate::text::{Language, Text, tank as text};

crate::sim::table! {
    pub enum MedalKind: (Sprite, Text) {
        Cleared "cleared" => (sprites::MEDAL.frame(0), text::CLEARED),
        Unharmed "unharmed" => (sprites::MEDAL.frame(1), text::UNHARMED),
        Quick "quick" => (sprites::MEDAL.frame(2), text::UNDER_PAR),
    }
}

impl MedalKind {
    pub const fn on(self, level: u32) -> Stat {
        Stat::Medal(level, self.name())
    }

    pub fn is_held(self, stats: &Stats, level: u32) -> bool {
        stats.get(GAME.id, self.on(level)) > 0
    }
}

pub fn of(battle: &Battle, language: Language) -> Vec<Medal> {
    let medal = |(kind, is_won): (MedalKind, bool)| Medal {
        stat: kind.on(battle.level),
        icon: kind.row().0,
        name: kind.row().1.with(language, &[&campaign::par_seconds(battle.level)]),
        is_won,
    };
    MedalKind::ALL.into_iter().zip(battle.medals()).map(medal).collect()
}

pub fn first_uncleared_level(stats: &Stats) -> u32 {
    (1..u32::MAX).find(|&level| !MedalKind::Cleared.is_held(stats, level)).unwrap_or(1)
}
