//! The published state of a battle, as `simulate` prints it. Positions are in tiles.

use super::tuning::{TILE, TILE_PER_SECOND};
use super::{
    Battle, Behaviour, Building, Enemy, Field, Goal, Kind, PartSet, Pickup, PickupKind, Player,
    Shell, Side, grid,
};
use crate::sim::{Direction, Point, is_default};
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    player: Option<PlayerReport>,
    players: Vec<PlayerReport>,
    enemies: Vec<EnemyReport>,
    enemies_left: u32,
    shells: Vec<ShellReport>,
    crates: Vec<Place>,
    pickups: Vec<PickupReport>,
    bombs: Vec<Place>,
    mines: Vec<Place>,
    buildings: Vec<StructureReport>,
    lorry: Option<StructureReport>,
    points: Vec<Place>,
    boss: Option<BossReport>,
    field: Vec<String>,
}

#[derive(Serialize)]
pub struct MissionReport {
    #[serde(flatten)]
    battle: Report,
    goal: Goal,
    parts: PartSet,
}

#[derive(Serialize)]
struct BossReport {
    name: &'static str,
    x: f64,
    y: f64,
    health: u32,
    max_health: u32,
    phase: usize,
    /// The longer side.
    size: i32,
    weak_point: Option<Place>,
}

#[derive(Serialize)]
struct PlayerReport {
    x: f64,
    y: f64,
    facing: Direction,
    shots: u32,
    special: u32,
    alive: bool,
    reload: u32,
    #[serde(skip_serializing_if = "is_default")]
    armour: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    parts: Option<PartSet>,
}

#[derive(Serialize)]
struct EnemyReport {
    id: u32,
    x: f64,
    y: f64,
    facing: Direction,
    behaviour: Behaviour,
    speed: f64,
    shots: u32,
    special: u32,
    aiming: bool,
    kind: Kind,
    health: u32,
    #[serde(skip_serializing_if = "is_default")]
    hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    parts: PartSet,
}

#[derive(Serialize)]
struct StructureReport {
    x: f64,
    y: f64,
    side: Side,
    health: u32,
}

#[derive(Serialize)]
struct ShellReport {
    x: f64,
    y: f64,
    owner: Side,
    #[serde(skip_serializing_if = "is_default")]
    seat: Option<usize>,
}

#[derive(Serialize)]
struct PickupReport {
    x: f64,
    y: f64,
    kind: PickupKind,
}

#[derive(Serialize)]
struct Place {
    x: f64,
    y: f64,
}

pub fn of(battle: &Battle) -> Report {
    let field = &battle.field;
    Report {
        player: battle
            .players
            .first()
            .map(|player| player_report(player, field)),
        players: battle
            .players
            .iter()
            .map(|player| player_report(player, field))
            .collect(),
        enemies: battle
            .enemies
            .iter()
            .map(|enemy| enemy_report(enemy, field))
            .collect(),
        enemies_left: battle.enemies_left(),
        shells: battle.shells.iter().map(shell_report).collect(),
        crates: battle
            .crates
            .iter()
            .map(|&tile| place(grid::tile_centre(tile)))
            .collect(),
        pickups: battle.pickup.iter().map(pickup_report).collect(),
        bombs: battle
            .bombs
            .iter()
            .filter(|bomb| !bomb.is_friendly)
            .map(|bomb| place(bomb.to))
            .collect(),
        mines: battle.mines.iter().copied().map(place).collect(),
        buildings: battle.buildings.iter().map(building_report).collect(),
        lorry: battle
            .lorry
            .as_ref()
            .map(|lorry| structure_report(lorry.position, Side::Player, lorry.health)),
        points: battle
            .points
            .left
            .iter()
            .rev()
            .map(|&point| place(grid::spot_centre(point)))
            .collect(),
        boss: boss_report(battle),
        field: field.rows(),
    }
}

pub fn with_mission(battle: &Battle) -> MissionReport {
    MissionReport {
        battle: of(battle),
        goal: battle.goal(),
        parts: battle.players[0].tank.parts,
    }
}

fn boss_report(battle: &Battle) -> Option<BossReport> {
    if let Some(boss) = &battle.boss {
        let size = boss.kind.row().size;
        return Some(BossReport {
            name: boss.kind.name(),
            x: tiles(boss.position.x),
            y: tiles(boss.position.y),
            health: boss.health,
            max_health: boss.max_health,
            phase: boss.phase() + 1,
            size: size.x.max(size.y),
            weak_point: boss.open_hatch().map(|hatch| place(boss.place_of(hatch))),
        });
    }
    let mut tanks = battle.enemies.iter().map(|enemy| &enemy.tank);
    let tank = tanks.find(|tank| tank.kind.row().is_boss)?;
    Some(BossReport {
        name: tank.kind.name(),
        x: tiles(tank.position.x),
        y: tiles(tank.position.y),
        health: tank.health,
        max_health: tank.full_health(),
        phase: 1,
        size: grid::TANK_WIDTH / TILE,
        weak_point: None,
    })
}

fn tiles(units: i32) -> f64 {
    f64::from(units) / f64::from(TILE)
}

fn player_report(Player { tank, armour, .. }: &Player, field: &Field) -> PlayerReport {
    PlayerReport {
        x: tiles(tank.position.x),
        y: tiles(tank.position.y),
        facing: tank.facing,
        shots: tank.shots,
        special: tank.special,
        alive: tank.is_alive(),
        reload: tank.reload,
        armour: (*armour > 0).then_some(tank.health),
        hidden: tank.is_hidden(field),
        parts: tank.seat.is_some().then_some(tank.parts),
    }
}

fn enemy_report(enemy: &Enemy, field: &Field) -> EnemyReport {
    EnemyReport {
        id: enemy.id,
        x: tiles(enemy.tank.position.x),
        y: tiles(enemy.tank.position.y),
        facing: enemy.tank.facing,
        behaviour: enemy.behaviour,
        speed: f64::from(enemy.tank.speed) / f64::from(TILE_PER_SECOND),
        shots: enemy.tank.shots,
        special: enemy.tank.special,
        aiming: enemy.aiming_ticks().is_some(),
        kind: enemy.tank.kind,
        health: enemy.tank.health,
        hidden: enemy.tank.is_hidden(field),
        parts: enemy.tank.parts,
    }
}

fn pickup_report(pickup: &Pickup) -> PickupReport {
    let Place { x, y } = place(grid::tile_centre(pickup.tile));
    PickupReport {
        x,
        y,
        kind: pickup.kind,
    }
}

fn building_report(building: &Building) -> StructureReport {
    structure_report(
        grid::spot_centre(building.spot),
        building.side,
        building.health,
    )
}

fn structure_report(centre: Point, side: Side, health: u32) -> StructureReport {
    StructureReport {
        x: tiles(centre.x),
        y: tiles(centre.y),
        side,
        health,
    }
}

fn shell_report(shell: &Shell) -> ShellReport {
    ShellReport {
        x: tiles(shell.position.x),
        y: tiles(shell.position.y),
        owner: shell.owner,
        seat: shell.seat,
    }
}

fn place(centre: Point) -> Place {
    Place {
        x: tiles(centre.x),
        y: tiles(centre.y),
    }
}
