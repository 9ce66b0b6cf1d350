//! Sets up one round of Versus: its arena, and where each tank starts.

use super::Rival;
use crate::games::tank::content::ARENAS;
use crate::games::tank::rules::tuning::{
    OPENING_SHIELD_TICKS, PLAYER_SPEED, SIZE, TILE, VERSUS_ARMOUR,
};
use crate::games::tank::rules::{
    Battle, BattleMode, Field, Plan, Player, Stage, Tank, Terrain, grid, levels,
};
use crate::sim::{Cell, Difficulty, Point};

pub fn arena(level: u32) -> Stage {
    let file = ARENAS
        .get((level as usize).wrapping_sub(1))
        .map_or("", |arena| arena.file);
    file.parse().unwrap_or_else(|_| levels::stage(1))
}

/// A start for each seat: the lowest `@` first, and then each time the `@` or `E` that is farthest from those taken.
pub fn starts(stage: &Stage, seats: usize) -> Vec<Cell> {
    let mut taken: Vec<Cell> = stage.starts.last().copied().into_iter().collect();
    for _ in 1..seats {
        let room = |mark: &Cell| {
            taken
                .iter()
                .map(|other| other.manhattan_distance(*mark))
                .min()
        };
        let marks = stage.starts.iter().chain(&stage.entries).copied();
        if let Some(farthest) = marks.max_by_key(room) {
            taken.push(farthest);
        }
    }
    taken
}

/// With three tanks one must start between the other two, so the seats take turns at that start.
fn starts_in_turn(stage: &Stage, seats: usize, seed: u64) -> Vec<Cell> {
    let turns = if seats == 3 { seed % 3 } else { 0 };
    starts(stage, seats)
        .into_iter()
        .cycle()
        .skip(turns as usize)
        .take(seats)
        .collect()
}

/// Nobody defends a base in Versus, so it becomes a block of steel.
fn without_base(stage: Stage) -> Stage {
    let steel = |tile: Cell| match stage.field.at(tile) {
        Terrain::Building => Terrain::Solid,
        terrain => terrain,
    };
    Stage {
        field: Field::from_fn(steel),
        bases: Vec::new(),
        ..stage
    }
}

pub fn new_round(seed: u64, level: u32, stage: Stage, rivals: &[Rival]) -> Battle {
    const CENTRE: Point = Point {
        x: SIZE * TILE / 2,
        y: SIZE * TILE / 2,
    };
    let own_stage = Some(without_base(stage));
    let plan = Plan {
        seed,
        difficulty: Difficulty::Normal,
        enemies: 0,
        own_stage,
        mode: BattleMode::Versus,
        squad: None,
    };
    let mut battle = Battle::new(plan, level, 0);
    // The stage's first crate would lie nearer to one seat.
    battle.crates.clear();
    let starts = starts_in_turn(&battle.stage, rivals.len(), seed);
    for (seat, start) in starts.into_iter().enumerate() {
        let spot = battle.free_spot_near(start).unwrap_or(start);
        let inwards = (CENTRE - grid::spot_centre(spot)).heading();
        let tank = Tank {
            health: VERSUS_ARMOUR,
            parts: rivals[seat].parts,
            seat: Some(seat),
            ..Tank::new(spot, inwards, PLAYER_SPEED)
        };
        battle.players.push(Player {
            tank,
            lives: 1,
            armour: VERSUS_ARMOUR,
            shield: OPENING_SHIELD_TICKS,
            ..Player::default()
        });
    }
    battle
}
