//! The piece that a battle plays, and how many of its voices.

use super::rules::tuning::TILE;
use super::rules::{Battle, levels};
use crate::audio::Intensity;
use crate::audio::music::{Music, Tune};

const ACTION_RANGE: i32 = 20 * TILE;
const DANGER_RANGE: i32 = 7 * TILE;

/// In the order of `Tiles`.
static REGION_TUNES: [Tune; 4] = [
    Tune(include_str!("../../../assets/music/tank-1.txt")),
    Tune(include_str!("../../../assets/music/tank-2.txt")),
    Tune(include_str!("../../../assets/music/tank-3.txt")),
    Tune(include_str!("../../../assets/music/tank-4.txt")),
];
pub static BOSS_TUNE: Tune = Tune(include_str!("../../../assets/music/tank-boss.txt"));

pub fn for_battle(battle: &Battle) -> Music {
    let is_boss_level = match &battle.plan.squad {
        Some(squad) => squad.has_boss(),
        None => battle.level.is_multiple_of(levels::STAGES_PER_REGION),
    };
    if is_boss_level {
        BOSS_TUNE.at(intensity(battle).max(Intensity::Action))
    } else {
        region_tune(battle).at(intensity(battle))
    }
}

pub fn region_tune(battle: &Battle) -> &'static Tune {
    &REGION_TUNES[battle.stage.tiles as usize]
}

fn intensity(battle: &Battle) -> Intensity {
    if is_enemy_within(battle, DANGER_RANGE) {
        Intensity::Danger
    } else if is_enemy_within(battle, ACTION_RANGE) {
        Intensity::Action
    } else {
        Intensity::Calm
    }
}

fn is_enemy_within(battle: &Battle, range: i32) -> bool {
    for player in &battle.players {
        for enemy in &battle.enemies {
            if (enemy.tank.position - player.tank.position).is_within(range) {
                return true;
            }
        }
    }
    false
}
