//! The demo on a part's card: a few seconds of a real battle that show what the part does.

use super::stage::Sheet;
use super::tuning::{WRECKS_PER_PIP, enemy_speed};
use super::validation::LONGEST_TIMER;
use super::{
    Battle, BattleMode, Behaviour, Command, Enemy, Event, Kind, Part, PartSet, Plan, Stage, Tank,
    grid,
};
use crate::games::tank::content::{DemoAction, DemoScript};
use crate::sim::{Cell, Difficulty, Direction, Rules};

/// The top left tile of the area that a demo shows.
pub const CORNER: Cell = Cell::new(10, 12);
/// The size of the area that a demo shows.
pub const TILES: Cell = Cell::new(14, 10);
pub const TICKS: u32 = 170;
/// An idle enemy stands here, out of view, so that the battle is never won.
const FAR_CORNER: Cell = Cell::new(34, 34);
const FIRING_TICK: u32 = 36;

pub struct Demo {
    pub battle: Battle,
    action: DemoAction,
}

/// One letter of a demo's map, which stands for 2×2 tiles.
struct Block {
    letter: u8,
    spot: Cell,
}

impl Demo {
    /// An evolution is shown with the two parts that it comes from.
    pub fn of(part: Part) -> Self {
        let ingredients: PartSet = part.row().evolves_from.into_iter().flatten().collect();
        Self::new(part.row().demo, ingredients.with(part))
    }

    pub fn new(script: DemoScript, parts: PartSet) -> Self {
        let blocks = read_blocks(script.map);
        let plan = Plan {
            seed: 0,
            difficulty: Difficulty::Normal,
            enemies: 0,
            own_stage: Some(build_stage(&blocks)),
            mode: BattleMode::Expedition,
            squad: None,
        };
        let mut battle = Battle::new(plan, 1, 1);
        battle.crates.clone_from(&battle.stage.crate_places);
        let player = &mut battle.players[0];
        player.shield = 0;
        player.armour = 3;
        player.wrecks_welded = WRECKS_PER_PIP - 1;
        player.tank.facing = Direction::Right;
        player.tank.health = 2;
        player.tank.parts = parts;
        for block in blocks {
            add_enemy(&mut battle, block.letter, block.spot);
        }
        add_enemy(&mut battle, b'e', FAR_CORNER);
        Self {
            battle,
            action: script.action,
        }
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        let tick = self.battle.tick;
        let fire = match self.action {
            DemoAction::Wait | DemoAction::Drive => false,
            DemoAction::Fire => tick == FIRING_TICK,
            DemoAction::FireAndDrive => tick == 2,
        };
        let drives = match self.action {
            DemoAction::Wait | DemoAction::Fire => false,
            DemoAction::Drive => tick > 15,
            DemoAction::FireAndDrive => tick > 30,
        };
        let has_room = self.battle.players[0].tank.spot().x < CORNER.x + TILES.x - 2;
        let direction = (drives && has_room).then_some(Direction::Right);
        self.battle
            .step([Command { direction, fire }, Command::default()], events);
    }
}

fn read_blocks(map: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (y, row) in (0..).zip(map.split('/')) {
        for (x, letter) in (0..).zip(row.bytes()) {
            let spot = Cell::new(CORNER.x + 2 * x, CORNER.y + 2 * y);
            blocks.push(Block { letter, spot });
        }
    }
    blocks
}

fn build_stage(blocks: &[Block]) -> Stage {
    let mut letters = vec![b'.'; grid::AREA];
    for &Block { letter, spot } in blocks {
        let is_marker = b"@E*".contains(&letter);
        if is_marker {
            grid::put(&mut letters, spot, letter);
        } else {
            for tile in grid::tiles_of(spot) {
                grid::put(&mut letters, tile, letter);
            }
        }
    }
    grid::put(&mut letters, FAR_CORNER, b'E');
    Stage::from_sheet(Sheet {
        letters,
        ..Sheet::default()
    })
}

fn add_enemy(battle: &mut Battle, letter: u8, spot: Cell) {
    let mut tank = Tank::new(spot, Direction::Left, 0);
    tank.reload = LONGEST_TIMER;
    let mut behaviour = Behaviour::Patrol;
    match letter {
        b'e' => {}
        b'A' => {
            tank.kind = Kind::Armoured;
            tank.health = Kind::Armoured.row().health;
        }
        b'g' => {
            behaviour = Behaviour::Aggressive;
            tank.reload = 0;
        }
        b'h' => {
            behaviour = Behaviour::Aggressive;
            tank.speed = enemy_speed(1);
            tank.facing = Direction::Right;
        }
        _ => return,
    }
    battle.announced += 1;
    battle.plan.enemies = battle.announced;
    let enemy = Enemy::new(battle.announced, behaviour, tank, &mut battle.random);
    battle.enemies.push(enemy);
}
