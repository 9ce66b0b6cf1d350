use super::tuning::{TILE, TILE_A_SECOND};
use super::{Battle, Behaviour, Enemy, Kind, PickupKind, Player, Shell, Side, grid};
use crate::sim::{Direction, Point};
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

    field: Vec<String>,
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
}

#[derive(Serialize)]
struct ShellReport {
    x: f64,
    y: f64,
    owner: Side,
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
    Report {
        player: battle.players.first().map(player),
        players: battle.players.iter().map(player).collect(),
        enemies: battle.enemies.iter().map(enemy).collect(),
        enemies_left: battle.enemies_left(),
        shells: battle.shells.iter().map(shell).collect(),
        crates: battle.crates.iter().map(|&tile| place(grid::tile_centre(tile))).collect(),
        pickups: battle
            .pickup
            .iter()
            .map(|it| {
                let Place { x, y } = place(grid::tile_centre(it.tile));
                PickupReport { x, y, kind: it.kind }
            })
            .collect(),
        bombs: battle.bombs.iter().map(|bomb| place(bomb.to)).collect(),
        mines: battle.mines.iter().copied().map(place).collect(),

        field: battle.field.rows(),
    }
}

fn tiles(units: i32) -> f64 {
    f64::from(units) / f64::from(TILE)
}

fn player(Player { tank, .. }: &Player) -> PlayerReport {
    PlayerReport {
        x: tiles(tank.position.x),
        y: tiles(tank.position.y),
        facing: tank.facing,
        shots: tank.shots,
        special: tank.special,
        alive: tank.is_alive(),
        reload: tank.reload,
    }
}

fn enemy(enemy: &Enemy) -> EnemyReport {
    EnemyReport {
        id: enemy.id,
        x: tiles(enemy.tank.position.x),
        y: tiles(enemy.tank.position.y),
        facing: enemy.tank.facing,
        behaviour: enemy.behaviour,
        speed: f64::from(enemy.tank.speed) / f64::from(TILE_A_SECOND),
        shots: enemy.tank.shots,
        special: enemy.tank.special,
        aiming: enemy.aimed_for().is_some(),
        kind: enemy.tank.kind,
        health: enemy.tank.health,
    }
}

fn shell(shell: &Shell) -> ShellReport {
    ShellReport { x: tiles(shell.position.x), y: tiles(shell.position.y), owner: shell.owner }
}

fn place(centre: Point) -> Place {
    Place { x: tiles(centre.x), y: tiles(centre.y) }
}
