use crate::games::tank::rules::{Battle, Field, Shell, Side};
use crate::sim::{Cell, Direction, Point};

pub struct Observation {
    pub field: Field,
    pub foes: Vec<Foe>,
    pub hostile_shells: Vec<Shell>,
    pub crates: Vec<Cell>,
    pub kind: Option<Cell>,
    pub landing_places: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Foe {
    pub position: Point,
    pub motion: Point,
    pub facing: Direction,
    pub aiming: bool,
}

impl Observation {
    pub fn of(battle: &Battle) -> Self {
        let foes = battle.enemies.iter().map(|enemy| Foe {
            position: enemy.tank.position,
            motion: enemy.tank.motion,
            facing: enemy.tank.facing,
            aiming: enemy.aimed_for().is_some(),
        });
        Self {
            field: battle.field.clone(),
            foes: foes.collect(),
            hostile_shells: battle.shells.iter().copied().filter(|shell| shell.owner == Side::Enemy).collect(),
            crates: battle.crates.clone(),
            kind: battle.pickup.map(|pickup| pickup.tile),
            landing_places: battle.bombs.iter().map(|bomb| bomb.to).collect(),
        }
    }

    pub fn expected_place(&self, foe: &Foe, ticks: i32) -> Point {
        let onward = foe.position + foe.motion * ticks;
        if self.field.fits(onward) { onward } else { foe.position }
    }
}
