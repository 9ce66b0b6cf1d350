//! A battle set up by hand, and the helpers that the tests of the rules share. Positions are in tiles.

pub use crate::games::tank::rules::tuning::TILE;
pub use crate::games::tank::rules::*;
pub use crate::sim::Direction::{Down, Left, Right, Up};
pub use crate::sim::{Cell, Difficulty, Direction, Outcome, Point, Random, Rules};
use std::collections::HashMap;

/// A rectangle of terrain: its letter, then left, top, width and height.
pub type Patch = (char, i32, i32, i32, i32);

pub const IDLE: Command = Command {
    direction: None,
    fire: false,
};
pub const FIRE: Command = Command {
    direction: None,
    fire: true,
};

pub fn go(direction: Direction) -> Command {
    Command {
        direction: Some(direction),
        fire: false,
    }
}

pub fn tiles(point: Point) -> (f64, f64) {
    (
        f64::from(point.x) / f64::from(TILE),
        f64::from(point.y) / f64::from(TILE),
    )
}

pub fn at(x: f64, y: f64) -> Point {
    Point {
        x: (x * f64::from(TILE)).round() as i32,
        y: (y * f64::from(TILE)).round() as i32,
    }
}

pub fn count_events(events: &[Event], is_counted: fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_counted(event)).count()
}

pub fn classic_plan(seed: u64, difficulty: Difficulty, enemies: u32) -> Plan {
    Plan {
        seed,
        difficulty,
        enemies,
        own_stage: None,
        mode: BattleMode::Plain,
        squad: None,
    }
}

/// A level of Classic, on its designed stage.
pub fn designed(seed: u64, difficulty: Difficulty, enemies: u32, level: u32) -> Scene {
    Scene::of(Battle::new(
        classic_plan(seed, difficulty, enemies),
        level,
        1,
    ))
}

/// Checks, when shown every tick of a battle, that no tank fires twice within 120 ticks.
#[derive(Default)]
pub struct CooldownCheck {
    /// By enemy id, with the player as 0.
    last_shots: HashMap<u32, LastShot>,
    pub repeated_enemy_shots: u32,
}

struct LastShot {
    number: u32,
    tick: u32,
}

impl CooldownCheck {
    pub fn observe(&mut self, battle: &Battle) {
        self.observe_tank(battle, 0, &battle.players[0].tank);
        for enemy in &battle.enemies {
            self.observe_tank(battle, enemy.id, &enemy.tank);
        }
    }

    fn observe_tank(&mut self, battle: &Battle, id: u32, tank: &Tank) {
        if tank.shots == 0 {
            return;
        }
        if let Some(last) = self.last_shots.get(&id) {
            if tank.shots == last.number {
                return;
            }
            assert!(
                tank.shots == last.number + 1 && battle.tick - last.tick >= 120,
                "seed {}, tank {id}",
                battle.plan.seed
            );
            self.repeated_enemy_shots += u32::from(id > 0);
        }
        self.last_shots.insert(
            id,
            LastShot {
                number: tank.shots,
                tick: battle.tick,
            },
        );
    }
}

pub struct Scene {
    pub battle: Battle,
}

impl Scene {
    pub fn of(battle: Battle) -> Self {
        Self { battle }
    }

    /// The player stands at (18, 31) with no shield. The only enemy, walled into a corner, keeps the level open.
    pub fn new(patches: &[Patch]) -> Self {
        let mut battle = designed(0, Difficulty::Normal, 1, 1).battle;
        battle.field = Field::from_fn(|_| Terrain::Open);
        let corner_walls = [('#', 0, 2, 3, 1), ('#', 2, 0, 1, 2)];
        for &(letter, left, top, width, height) in corner_walls.iter().chain(patches) {
            let terrain = Terrain::from_letter(letter).unwrap();
            for y in top..top + height {
                for x in left..left + width {
                    battle.field.set(Cell::new(x, y), terrain);
                }
            }
        }
        battle.crates.clear();
        battle.stage.crate_places = vec![Cell::new(0, 0)];
        battle.stage.starts = vec![Cell::new(17, 30)];
        battle.players[0].tank.position = at(18.0, 31.0);
        battle.players[0].shield = 0;
        battle.plan.enemies = 0;
        battle.announced = 0;
        Self::of(battle).with_dummy(1.0, 1.0)
    }

    pub fn with_enemy(mut self, behaviour: Behaviour, x: f64, y: f64) -> Self {
        let battle = &mut self.battle;
        battle.plan.enemies += 1;
        battle.announced += 1;
        let tank = Tank {
            position: at(x, y),
            ..Tank::new(Cell::default(), Down, tuning::enemy_speed(1))
        };
        battle.enemies.push(Enemy::new(
            battle.announced,
            behaviour,
            tank,
            &mut battle.random,
        ));
        self
    }

    pub fn with_kind(self, kind: Kind, x: f64, y: f64) -> Self {
        let mut scene = self.with_enemy(kind.row().behaviour, x, y);
        scene.newest().tank.kind = kind;
        scene.newest().tank.health = kind.row().health;
        scene
    }

    /// Keeps the newest enemy from driving.
    pub fn rooted(mut self) -> Self {
        self.newest().tank.speed = 0;
        self
    }

    /// Adds an enemy that neither drives nor fires.
    pub fn with_dummy(self, x: f64, y: f64) -> Self {
        let mut scene = self.with_enemy(Behaviour::Patrol, x, y).disarmed();
        scene.newest().tank.speed = 0;
        scene
    }

    pub fn disarmed(mut self) -> Self {
        self.newest().tank.reload = 1_000_000;
        self
    }

    pub fn with_hostile_shell(mut self, x: f64, y: f64, direction: Direction) -> Self {
        self.battle
            .shells
            .push(Shell::new(at(x, y), direction, Side::Enemy));
        self
    }

    pub fn newest(&mut self) -> &mut Enemy {
        self.battle.enemies.last_mut().unwrap()
    }

    pub fn player(&mut self) -> &mut Player {
        &mut self.battle.players[0]
    }

    pub fn place(&self) -> (f64, f64) {
        tiles(self.battle.players[0].tank.position)
    }

    pub fn terrain(&self, x: i32, y: i32) -> Terrain {
        self.battle.field.at(Cell::new(x, y))
    }

    pub fn run(&mut self, ticks: u32, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.battle.step([command, IDLE], &mut events);
        }
        events
    }

    /// Fires, and waits until the gun has all but reloaded.
    pub fn shoot(&mut self) -> Vec<Event> {
        [self.run(1, FIRE), self.run(119, IDLE)].concat()
    }

    /// Leaves the battle with no enemy still to come, and yet not won.
    pub fn stop_arrivals(&mut self) {
        self.battle.plan.enemies = 99;
        self.battle.announced = 99;
    }

    pub fn kills(&self) -> u32 {
        self.battle.score.level_kills.iter().sum()
    }
}
