use crate::sim::TICKS_PER_SECOND;

pub const COLUMNS: i32 = 20;
pub const ROWS: i32 = 14;
/// So that a speed in units a tick is also one in thousandths of a tile a second.
pub const TILE: i32 = 1000 * TICKS_PER_SECOND as i32;
/// Health and damage are counted in thousandths.
pub const HIT_POINT: i64 = 1000;

pub const STARTING_GOLD: [u32; 3] = [230, 150, 110];
pub const STARTING_LIVES: [u32; 3] = [30, 20, 10];
pub const REVIVAL_LIVES: u32 = 5;

pub const SELLING_PERCENT: u32 = 60;
pub const TOP_LEVEL: u32 = 5;

pub const LAST_WAVE: u32 = 100_000;
pub const ENEMY_GAP_TICKS: u32 = 26;
pub const BREAK_TICKS: u32 = 5 * TICKS_PER_SECOND;
pub const BOSS_WARNING_TICKS: u32 = 150;

pub const EARLY_GOLD_A_SECOND: u32 = 3;
pub const POINTS_A_GOLD: u32 = 2;
pub const POINTS_A_WAVE: u32 = 100;

pub const ABILITY_TICKS: u32 = 5 * TICKS_PER_SECOND;
pub const SHIELD_PERCENT: i64 = 15;
pub const DASH_TICKS: u32 = 2 * TICKS_PER_SECOND;
pub const DASH_PERCENT: i32 = 250;

pub const CRITICAL_CHANCE: u32 = 20;
pub const CRITICAL_PERCENT: i64 = 250;
pub const SLOW_TICKS: u32 = 2 * TICKS_PER_SECOND;
pub const JUMPS: usize = 3;
pub const JUMP_PERCENT: i64 = 70;
pub const JUMP_RANGE: i32 = 5 * TILE / 2;
pub const POISON_TICKS: u32 = 4 * TICKS_PER_SECOND;
pub const DOSE_TICKS: u32 = TICKS_PER_SECOND / 2;
pub const DOSE_A_LEVEL: i64 = 10 * HIT_POINT;
