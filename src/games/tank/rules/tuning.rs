//! The figures that set Tank Battle's balance. Lengths are in `TILE`s of fine units, and speeds are per tick.

use super::Behaviour::{self, Aggressive, Defensive, Patrol};

use crate::sim::{Difficulty, TICKS_PER_SECOND};
use std::ops::RangeInclusive;

pub const SIZE: i32 = 36;
pub const TILE: i32 = 600_000;
pub const TILE_PER_SECOND: i32 = TILE / TICKS_PER_SECOND as i32;

pub const LIVES: u32 = 3;
pub const RELOAD_TICKS: u32 = 120;
pub const EARLY_FIRE_TICKS: u32 = 15;
pub const SHIELD_TICKS: u32 = 180;
pub const RESPAWN_TICKS: u32 = 60;
pub const PLAYER_SPEED: i32 = 6 * TILE_PER_SECOND;
pub const PIVOT_TICKS: u32 = 3;
pub const OPENING_NUDGE: i32 = TILE;

pub const SHELL_SPEED: i32 = 20 * TILE_PER_SECOND;
pub const SHELL_RADIUS: i32 = TILE / 4;
pub const BRICK_HITS: u8 = 3;
pub const BLAST_RADIUS: i32 = 3 * TILE;

pub const SHELLS_PER_CRATE: u32 = 3;
pub const MAX_SPECIAL_SHELLS: u32 = 9;
pub const CRATE_INTERVAL_TICKS: u32 = 15 * TICKS_PER_SECOND;
pub const MAX_CRATES: usize = 2;
pub const CRATE_CLEARANCE: i32 = 5 * TILE;

pub const ENEMY_COUNTS: RangeInclusive<u32> = 1..=20;
pub const DEFAULT_ENEMIES: u32 = 5;
pub const ARRIVAL_WARNING_TICKS: u32 = 45;
pub const ALL_ANNOUNCED_WITHIN_TICKS: u32 = 180;
pub const LONGEST_ARRIVAL_GAP_TICKS: u32 = 20;
pub const MAX_AIMING: usize = 3;
pub const FAIR_WARNING_TICKS: u32 = 30;

pub const PICKUP_INTERVAL_TICKS: u32 = 12 * TICKS_PER_SECOND;
pub const PICKUP_LIFE_TICKS: u32 = 11 * TICKS_PER_SECOND;
pub const PICKUP_SHIELD_TICKS: u32 = 8 * TICKS_PER_SECOND;
pub const HASTE_TICKS: u32 = 10 * TICKS_PER_SECOND;
pub const HASTY_SPEED: i32 = 9 * TILE_PER_SECOND;
pub const FREEZE_TICKS: u32 = 5 * TICKS_PER_SECOND;
pub const MAX_LIVES: u32 = 9;
pub const MINES_PER_PICKUP: u32 = 3;
pub const MAX_MINES: usize = 12;
pub const MINE_SPACING: i32 = 6 * TILE;
pub const MINE_REACH: i32 = 3 * TILE / 2;

pub const BLAST_DAMAGE: u32 = 3;
pub const BOMB_TICKS: u32 = 90;
pub const BOMB_RADIUS: i32 = 2 * TILE;
pub const LOB_RANGE: i32 = 24 * TILE;
pub const LOB_REST_TICKS: u32 = 4 * TICKS_PER_SECOND;
pub const CHARGE_SPEED: i32 = 15 * TILE_PER_SECOND;
pub const CHARGE_TICKS: u32 = 72;
pub const DAZE_TICKS: u32 = 100;
pub const OPEN_TICKS: u32 = 100;

const FIRST_ENEMY_SPEED: i32 = 7 * TILE_PER_SECOND / 2;
const ENEMY_SPEED_LIMIT: i32 = 8 * TILE_PER_SECOND;
const LEVELS_TO_HALF_WAY: i32 = 12;

pub const BONUS_PER_SECOND: u32 = 10;
pub const BONUS_SECONDS: u32 = 60;
pub const BONUS_SECONDS_PER_ENEMY: u32 = 12;

pub fn enemy_speed(level: u32) -> i32 {
    let levels_gone = level.saturating_sub(1).min(100_000) as i32;
    let still_to_gain = (ENEMY_SPEED_LIMIT - FIRST_ENEMY_SPEED) * LEVELS_TO_HALF_WAY
        / (LEVELS_TO_HALF_WAY + levels_gone);
    ENEMY_SPEED_LIMIT - still_to_gain
}

/// How well enemies fight at one difficulty. Ranges are in tiles.
pub struct Tactics {
    pub roster: &'static [Behaviour],
    pub score_percent: u32,
    pub aim_ticks: u32,
    pub rethink_ticks: u32,
    pub sidestep_reaction_ticks: u32,
    pub attack_range: i32,
    pub sniping_range: i32,
    pub leads_shots: bool,
    pub saves_shots: bool,
    pub flanks: bool,
}

const EASY: Tactics = Tactics {
    roster: &[
        Patrol, Defensive, Aggressive, Patrol, Patrol, Patrol, Patrol,
    ],
    score_percent: 100,
    aim_ticks: 54,
    rethink_ticks: 70,
    sidestep_reaction_ticks: 14,
    attack_range: 10,
    sniping_range: 18,
    leads_shots: false,
    saves_shots: false,
    flanks: false,
};

const NORMAL: Tactics = Tactics {
    roster: &[Aggressive, Patrol, Defensive],
    score_percent: 150,
    aim_ticks: 30,
    rethink_ticks: 30,
    sidestep_reaction_ticks: 4,
    attack_range: 16,
    sniping_range: 22,
    leads_shots: false,
    saves_shots: true,
    flanks: true,
};

const HARD: Tactics = Tactics {
    roster: &[
        Aggressive, Defensive, Patrol, Aggressive, Aggressive, Aggressive, Aggressive,
    ],
    score_percent: 200,
    aim_ticks: 15,
    rethink_ticks: 30,
    sidestep_reaction_ticks: 4,
    attack_range: 14,
    sniping_range: 26,
    leads_shots: true,
    saves_shots: true,
    flanks: true,
};

pub const fn tactics(difficulty: Difficulty) -> &'static Tactics {
    match difficulty {
        Difficulty::Easy => &EASY,
        Difficulty::Normal => &NORMAL,
        Difficulty::Hard => &HARD,
    }
}

pub const SLIDE_TICKS: u32 = 20;
pub const SEEN_AFTER_FIRING_TICKS: u32 = 60;
pub const BASE_HEALTH: u32 = 8;
/// The hits that a life lasts on a stage that has a mission.
pub const MISSION_ARMOUR: u32 = 2;

pub const BOSS_ENTRANCE_TICKS: u32 = 100;
pub const BOSS_REST_TICKS: u32 = 50;
pub const BOSS_AIM_TICKS: u32 = 60;
pub const BOSS_CHARGE_WARNING_TICKS: u32 = 80;
pub const HATCH_OPEN_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// How far to the side of an open hatch a shell still hits it.
pub const HATCH_REACH: i32 = 3 * TILE / 2;

pub const FIGHTS: u32 = 12;
pub const FIGHTS_PER_REGION: u32 = 3;
pub const GRACE_TICKS: u32 = 75;
pub const REPAIR_PERCENT: u32 = 35;
pub const LARGE_BOSS_PERCENT: u32 = 50;

pub const MAX_REINFORCEMENTS: u32 = 75;
pub const SAFE_ENTRY_STEPS: i32 = 12;
/// This many of a squad's enemies, the longest on the field, are aggressive whatever their own behaviour.
pub const SQUAD_LEADERS: usize = 2;
pub const DISTRACTION_RANGE: i32 = 5 * TILE;
pub const DEPOT_HEALTH: u32 = 4;
pub const LORRY_HEALTH: u32 = 12;
pub const LORRY_SPEED: i32 = TILE_PER_SECOND;
/// With no enemy within this range, the lorry hurries.
pub const LORRY_CAUTION_RANGE: i32 = 9 * TILE;
pub const LORRY_HURRYING_SPEED: i32 = 2 * TILE_PER_SECOND;
pub const ESCORT_RANGE: i32 = 7 * TILE;
pub const HOLD_TICKS: u32 = 5 * TICKS_PER_SECOND;
pub const POINT_RADIUS: i32 = 3 * TILE;

pub const ROUNDS_TO_WIN: u32 = 3;
/// At exactly the usual speed a tank is often halfway between two lanes, where rounding favours one end of an arena.
pub const RIVAL_SPEED: i32 = PLAYER_SPEED + 2;
pub const VERSUS_ARMOUR: u32 = 2;
pub const OPENING_SHIELD_TICKS: u32 = 100;
pub const ROUND_OPENING_TICKS: u32 = 80;
pub const ROUND_ENDING_TICKS: u32 = 96;
pub const WALLS_CLOSE_AT: u32 = 45 * TICKS_PER_SECOND;
pub const WALL_STEP_TICKS: u32 = 75;
pub const WALL_WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Frost {
    pub radius: i32,
    pub stun_ticks: u32,
}

pub const BROOM_REACH: i32 = 12 * TILE;
pub const BURST_RADIUS: i32 = 3 * TILE;
pub const DECOY_TICKS: u32 = 80;
pub const FIREBALL_RADIUS: i32 = 3 * TILE;
pub const FROST_ON_ENEMIES: Frost = Frost {
    radius: 4 * TILE,
    stun_ticks: 90,
};
pub const FROST_ON_PLAYER: Frost = Frost {
    radius: 2 * TILE,
    stun_ticks: 40,
};
pub const FUSE_RANGE: i32 = 11 * TILE / 4;
pub const KICK_SPEED: i32 = 15 * TILE_PER_SECOND;
pub const KICK_TICKS: u32 = 9;
pub const INVULNERABLE_TICKS: u32 = 40;
pub const LIGHTNING_REACH: i32 = 8 * TILE;
pub const MAGNET_REACH: i32 = 13 * TILE;
pub const MAGNET_STEP_TICKS: u32 = 5;
pub const MINELAYER_TICKS: u32 = 9 * TICKS_PER_SECOND;
pub const PLATE_TICKS: u32 = 3 * TICKS_PER_SECOND;
pub const PLOUGH_STUN_TICKS: u32 = 60;
pub const PLOUGH_RIVAL_STUN_TICKS: u32 = 20;
pub const RAIL_STUN_TICKS: u32 = 70;
pub const RAIL_STEPS: u32 = 4;
pub const SMOKE_TICKS: u32 = 45;
/// A pip is one point of a player's armour.
pub const WRECKS_PER_PIP: u32 = 10;
pub const SOAK_TICKS_PER_PIP: u32 = 45;
pub const PIPS_FROM_SOAKING: u32 = 2;

/// A firework throws a pair of sparks each time that it has flown this many steps.
pub const FIREWORK_STEPS: u32 = 12;
pub const SPARK_RANGE: i32 = 9 * TILE;
pub const PHALANX_SHELLS_PER_SIDE: i32 = 3;
pub const QUAKE_RADIUS: i32 = 8 * TILE;
pub const STORM_JUMPS: u32 = 5;
pub const STORM_REACH: i32 = 11 * TILE;
pub const SCRAP_PIECES: u32 = 3;
pub const SCRAP_REACH: i32 = 7 * TILE;
pub const SCRAP_TICKS: u32 = 40;
pub const WAVE_REACH: i32 = 5 * TILE;
pub const WAVE_SPEED: i32 = 15 * TILE_PER_SECOND;
pub const WAVE_TICKS: u32 = 60;
pub const BEAM_REACH: i32 = 5 * TILE / 2;
pub const JACK_RADIUS: i32 = 7 * TILE;

/// No more of a squad are ever on the field together.
pub const MAX_SQUAD_ON_FIELD: usize = 10;
pub const MAX_TANK_HEALTH: u32 = 3;
pub const EVOLUTION_PERCENT: u32 = 50;

pub const fn enemies_at_once(fight: u32) -> u32 {
    3 + fight * fight / 15
}

pub const fn enemies_in_all(fight: u32) -> u32 {
    12 + 3 * fight
}

/// Later regions armour their tanks, since by then most shots hit several.
pub const fn squad_extra_health(fight: u32) -> u32 {
    match fight {
        ..=5 => 0,
        6..=9 => 1,
        _ => 2,
    }
}

pub const fn boss_extra_health(fight: u32) -> u32 {
    fight + fight * fight / 12
}

pub const fn elites(fight: u32) -> u32 {
    fight * fight / 12
}

pub const fn specialist_percent(fight: u32) -> u32 {
    12 + 2 * fight
}

pub const fn expedition_difficulty(fight: u32) -> Difficulty {
    match fight {
        ..=3 => Difficulty::Easy,
        4..=9 => Difficulty::Normal,
        _ => Difficulty::Hard,
    }
}
