use crate::games::tank::rules::tuning::{ESCORT_RANGE, POINT_RADIUS, TILE};
use crate::games::tank::rules::versus::walls;
use crate::games::tank::rules::{Battle, Boss, Field, Shell, Side, Tank, grid};
use crate::sim::{Cell, Direction, Point};

/// What a player could see of a battle at one tick.
pub struct Observation {
    /// How many ticks old the observation is by the time that the bot acts on it.
    pub age: i32,
    /// How many of the field's outer rings the closing walls of Versus have covered or are about to.
    pub doomed_rings: u32,
    pub field: Field,
    pub foes: Vec<Foe>,
    pub hostile_shells: Vec<Shell>,
    pub crates: Vec<Cell>,
    pub pickup: Option<Cell>,
    pub objective: Option<Objective>,
    pub bomb_targets: Vec<Point>,
    pub boss: Option<Boss>,
}

/// A place that the goal asks the player to stay near.
#[derive(Clone, Copy)]
pub struct Objective {
    pub place: Point,
    pub within: i32,
}

#[derive(Clone, Copy)]
pub struct Foe {
    pub position: Point,
    pub motion: Point,
    pub facing: Direction,
    pub aiming: bool,
    /// A hatch can be hit only from the side that it faces.
    pub is_hatch: bool,
}

impl Observation {
    pub fn of(battle: &Battle, me: &Tank, age: usize) -> Self {
        let seen = battle
            .enemies
            .iter()
            .filter(|enemy| enemy.aiming_ticks().is_some() || !enemy.tank.is_hidden(&battle.field));
        let foes = seen.map(|enemy| Foe {
            position: enemy.tank.position,
            motion: enemy.tank.motion,
            facing: enemy.tank.facing,
            aiming: enemy.aiming_ticks().is_some(),
            is_hatch: false,
        });
        let depots = battle.standing(Side::Enemy).map(|depot| Foe {
            position: grid::spot_centre(depot.spot),
            motion: Point::ZERO,
            facing: Direction::Down,
            aiming: false,
            is_hatch: false,
        });
        let rivals = battle
            .players
            .iter()
            .map(|player| &player.tank)
            .filter(|tank| tank.seat != me.seat);
        let rivals = rivals
            .filter(|tank| tank.is_alive() && !tank.is_hidden(&battle.field))
            .map(|tank| Foe {
                position: tank.position,
                motion: tank.motion,
                facing: tank.facing,
                aiming: false,
                is_hatch: false,
            });
        let hatch = battle.boss.and_then(|boss| {
            let hatch = boss.open_hatch()?;
            Some(Foe {
                position: boss.block_behind(hatch),
                motion: Point::ZERO,
                facing: hatch.facing,
                aiming: false,
                is_hatch: true,
            })
        });
        Self {
            age: age as i32,
            doomed_rings: if me.seat.is_some() {
                walls::rings_marked(battle.level_tick)
            } else {
                0
            },
            field: battle.field.clone(),
            foes: foes.chain(rivals).chain(depots).chain(hatch).collect(),
            boss: battle.boss,
            hostile_shells: battle
                .shells
                .iter()
                .copied()
                .filter(|shell| shell.is_aimed_at(me))
                .collect(),
            crates: battle.crates.clone(),
            objective: objective(battle),
            pickup: battle.pickup.map(|pickup| pickup.tile),
            bomb_targets: battle
                .bombs
                .iter()
                .filter(|bomb| !bomb.is_friendly)
                .map(|bomb| bomb.to)
                .collect(),
        }
    }

    pub fn is_doomed(&self, spot: Cell) -> bool {
        self.doomed_rings > 0
            && grid::tiles_of(spot)
                .into_iter()
                .any(|tile| walls::ring_of(tile) < self.doomed_rings)
    }

    pub fn expected_place(&self, foe: &Foe, ticks: i32) -> Point {
        let onward = foe.position + foe.motion * ticks;
        if self.field.fits(onward) {
            onward
        } else {
            foe.position
        }
    }
}

fn objective(battle: &Battle) -> Option<Objective> {
    const GUARDING_RANGE: i32 = 16 * TILE;
    let point = battle.points.left.last().map(|&spot| Objective {
        place: grid::spot_centre(spot),
        within: POINT_RADIUS - TILE / 2,
    });
    let lorry = battle.lorry.as_ref().map(|lorry| Objective {
        place: lorry.position,
        within: ESCORT_RANGE - TILE,
    });
    let base = battle
        .standing(Side::Player)
        .next()
        .map(|building| Objective {
            place: grid::spot_centre(building.spot),
            within: GUARDING_RANGE,
        });
    let depot = battle
        .standing(Side::Enemy)
        .next()
        .map(|building| Objective {
            place: grid::spot_centre(building.spot.moved(Direction::Down, 5)),
            within: 3 * TILE,
        });
    let hatch = battle.boss.and_then(|boss| {
        let hatch = boss.open_hatch()?;
        Some(Objective {
            place: boss.place_of(hatch).moved(hatch.facing, 5 * TILE),
            within: 3 * TILE,
        })
    });
    hatch.or(point).or(lorry).or(base).or(depot)
}
