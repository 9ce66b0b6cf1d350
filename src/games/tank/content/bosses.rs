//! The four large bosses. Each phase is a list of steps that repeats. Places and sizes are in tiles.

use crate::gfx::Sprite;
use crate::gfx::sprites::tank::*;
use crate::sim::Direction::{Down, Left, Right, Up};
use crate::sim::{Cell, Direction};
use crate::text::{Text, campaign as text};
use Destination::{Column, PlayersColumn, Row};
use Step::{Bombard, Charge, Drive, Fire, Open};

/// A gun or a hatch on the edge of a hull.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port {
    /// From the hull's centre.
    pub offset: Cell,
    pub facing: Direction,
}

const fn port(x: i32, y: i32, facing: Direction) -> Port {
    Port {
        offset: Cell::new(x, y),
        facing,
    }
}

#[derive(Clone, Copy)]
pub enum Destination {
    Column(i32),
    Row(i32),
    PlayersColumn,
}

#[derive(Clone, Copy)]
pub enum Step {
    /// Pushes tanks aside, and harms none.
    Drive(Destination),
    /// Marks its path, and then hits whatever is on it.
    Charge(Destination),
    /// Aims these guns, and then fires them.
    Fire(&'static [Port]),
    /// Lobs a bomb at each of these offsets from a player.
    Bombard(&'static [Cell]),
    /// Opens a hatch, until it is hit or time runs out. The guns fire meanwhile, as often as they can.
    Open(Port, &'static [Port]),
}

pub struct BossDesign {
    pub size: Cell,
    pub start: Cell,
    /// Every hit takes one point. The second phase begins at half.
    pub health: u32,
    pub tiles_per_second: i32,
    pub bounty: u32,
    pub phases: [&'static [Step]; 2],
    pub look: Look,
}

pub struct Look {
    pub name: Text,
    pub help: Text,
    pub icon: Sprite,
    /// A frame for each phase.
    pub hull: Sprite,
    /// Where the boss comes from as the fight opens, as an offset from its start.
    pub enters_from: Cell,
    pub runs_on_rails: bool,
}

const ONE_BOMB: &[Cell] = &[Cell::new(0, 0)];
const ROW_OF_BOMBS: &[Cell] = &[Cell::new(0, 0), Cell::new(-4, 0), Cell::new(4, 0)];
const CROSS_OF_BOMBS: &[Cell] = &[
    Cell::new(0, 0),
    Cell::new(-5, -5),
    Cell::new(5, -5),
    Cell::new(-5, 5),
    Cell::new(5, 5),
];

const TRAIN_SOUTH: &[Port] = &[port(-4, 2, Down), port(0, 2, Down), port(4, 2, Down)];
const TRAIN_NORTH: &[Port] = &[port(-4, -2, Up), port(0, -2, Up), port(4, -2, Up)];
const TRAIN: [&[Step]; 2] = [
    &[
        Fire(TRAIN_SOUTH),
        Open(port(2, 2, Down), &[]),
        Bombard(ONE_BOMB),
        Drive(Column(28)),
        Fire(TRAIN_SOUTH),
        Open(port(-2, 2, Down), &[]),
        Bombard(ONE_BOMB),
        Drive(Column(8)),
    ],
    &[
        Charge(Column(29)),
        Open(port(-2, -2, Up), TRAIN_NORTH),
        Bombard(ONE_BOMB),
        Charge(Column(7)),
        Open(port(2, 2, Down), TRAIN_SOUTH),
        Bombard(ONE_BOMB),
    ],
];

const FORTRESS_GUNS: &[Port] = &[
    port(-3, 4, Down),
    port(3, 4, Down),
    port(-3, -4, Up),
    port(3, -4, Up),
    port(-4, -3, Left),
    port(-4, 3, Left),
    port(4, -3, Right),
    port(4, 3, Right),
];
const FORTRESS: [&[Step]; 2] = [
    &[
        Fire(FORTRESS_GUNS),
        Open(port(0, 4, Down), &[]),
        Bombard(ONE_BOMB),
        Fire(FORTRESS_GUNS),
        Open(port(4, 0, Right), &[]),
        Fire(FORTRESS_GUNS),
        Open(port(0, -4, Up), &[]),
        Bombard(ONE_BOMB),
        Fire(FORTRESS_GUNS),
        Open(port(-4, 0, Left), &[]),
    ],
    &[
        Bombard(CROSS_OF_BOMBS),
        Open(port(0, -4, Up), FORTRESS_GUNS),
        Bombard(ROW_OF_BOMBS),
        Open(port(0, 4, Down), FORTRESS_GUNS),
        Bombard(CROSS_OF_BOMBS),
        Open(port(4, 0, Right), FORTRESS_GUNS),
        Bombard(ROW_OF_BOMBS),
        Open(port(-4, 0, Left), FORTRESS_GUNS),
    ],
];

const SHIP_GUNS: &[Port] = &[
    port(-3, 2, Down),
    port(0, 2, Down),
    port(3, 2, Down),
    port(-3, -2, Up),
    port(0, -2, Up),
    port(3, -2, Up),
];
const SHIP: [&[Step]; 2] = [
    &[
        Bombard(ROW_OF_BOMBS),
        Drive(Column(14)),
        Open(port(-5, 0, Left), SHIP_GUNS),
        Bombard(ROW_OF_BOMBS),
        Drive(Column(22)),
        Open(port(5, 0, Right), SHIP_GUNS),
    ],
    &[
        Bombard(CROSS_OF_BOMBS),
        Drive(Column(22)),
        Open(port(5, 0, Right), SHIP_GUNS),
        Bombard(CROSS_OF_BOMBS),
        Drive(Column(14)),
        Open(port(-5, 0, Left), SHIP_GUNS),
    ],
];

const COLOSSUS_SOUTH: &[Port] = &[port(-2, 3, Down), port(2, 3, Down)];
const COLOSSUS_NORTH: &[Port] = &[port(-2, -3, Up), port(2, -3, Up)];
const COLOSSUS_FLANKS: &[Port] = &[port(-3, 0, Left), port(3, 0, Right)];
const COLOSSUS: [&[Step]; 2] = [
    &[
        Drive(PlayersColumn),
        Fire(COLOSSUS_SOUTH),
        Charge(Row(27)),
        Open(port(0, -3, Up), &[]),
        Drive(PlayersColumn),
        Fire(COLOSSUS_NORTH),
        Charge(Row(8)),
        Open(port(0, 3, Down), &[]),
    ],
    &[
        Bombard(ROW_OF_BOMBS),
        Drive(PlayersColumn),
        Charge(Row(27)),
        Open(port(0, -3, Up), COLOSSUS_FLANKS),
        Bombard(CROSS_OF_BOMBS),
        Drive(PlayersColumn),
        Charge(Row(8)),
        Open(port(0, 3, Down), COLOSSUS_FLANKS),
    ],
];

crate::sim::table! {
    /// Links name a boss by its place here, so a new one goes last.
    pub enum BossKind: BossDesign {
        Train "train" => BossDesign {
            size: Cell::new(12, 4), start: Cell::new(10, 18), health: 8, tiles_per_second: 8, bounty: 2000,
            phases: TRAIN,
            look: Look {
                name: text::TRAIN, help: text::TRAIN_HELP, icon: BOSS_ICON.frame(0), hull: TRAIN_HULL,
                enters_from: Cell::new(-24, 0), runs_on_rails: true,
            },
        },
        Fortress "fortress" => BossDesign {
            size: Cell::new(8, 8), start: Cell::new(18, 17), health: 8, tiles_per_second: 1, bounty: 3000,
            phases: FORTRESS,
            look: Look {
                name: text::FORTRESS, help: text::FORTRESS_HELP, icon: BOSS_ICON.frame(1), hull: FORTRESS_HULL,
                enters_from: Cell::new(0, -40), runs_on_rails: false,
            },
        },
        Ship "ship" => BossDesign {
            size: Cell::new(10, 4), start: Cell::new(18, 18), health: 6, tiles_per_second: 4, bounty: 4000,
            phases: SHIP,
            look: Look {
                name: text::SHIP, help: text::SHIP_HELP, icon: BOSS_ICON.frame(2), hull: SHIP_HULL,
                enters_from: Cell::new(4, 0), runs_on_rails: false,
            },
        },
        Colossus "colossus" => BossDesign {
            size: Cell::new(6, 6), start: Cell::new(18, 8), health: 10, tiles_per_second: 7, bounty: 5000,
            phases: COLOSSUS,
            look: Look {
                name: text::COLOSSUS, help: text::COLOSSUS_HELP, icon: BOSS_ICON.frame(3), hull: COLOSSUS_HULL,
                enters_from: Cell::new(0, -16), runs_on_rails: false,
            },
        },
    }
}
