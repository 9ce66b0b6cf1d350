use super::map::{self, Ground};
use super::tuning::{HIT_POINT, TILE};
use super::{Aim, Enemy, EnemyKind, Siege, Tower, TowerKind};
use crate::sim::Cell;
use serde::Serialize;

#[derive(Serialize)]
pub struct Report<'a> {
    gold: u32,
    wave: u32,
    revived: bool,
    road: &'a [Cell],
    sites: Vec<Cell>,
    towers: Vec<TowerReport>,
    enemies: Vec<EnemyReport>,
}

#[derive(Serialize)]
struct TowerReport {
    kind: TowerKind,
    x: i32,
    y: i32,
    level: u32,
    target: Aim,
}

#[derive(Serialize)]
struct EnemyReport {
    id: u32,
    kind: EnemyKind,
    x: f64,
    y: f64,
    hp: f64,
    max_hp: f64,
    shield: f64,
}

pub fn of(siege: &Siege) -> Report<'_> {
    let tower =
        |&Tower { kind, site, level, aim, .. }: &Tower| TowerReport { kind, x: site.x, y: site.y, level, target: aim };
    let enemy = |enemy: &Enemy| {
        let place = siege.map.place(enemy.travelled);
        let [x, y] = [place.x, place.y].map(|units| f64::from(units) / f64::from(TILE));
        let [hp, max_hp, shield] =
            [enemy.health, enemy.full_health, enemy.shield].map(|amount| amount as f64 / HIT_POINT as f64);
        EnemyReport { id: enemy.id, kind: enemy.kind, x, y, hp, max_hp, shield }
    };
    Report {
        gold: siege.gold,
        wave: siege.wave,
        revived: siege.is_revived,
        road: &siege.map.road,
        sites: map::cells().filter(|&cell| siege.map.ground(cell) == Some(Ground::Site)).collect(),
        towers: siege.towers.iter().map(tower).collect(),
        enemies: siege.enemies.iter().map(enemy).collect(),
    }
}
