//! The state of one level, and the order of the steps in a tick.

use super::score::Score;
use super::shells::MAX_SHELLS;
use super::tuning::{self, Tactics};
use super::{
    Arrival, BattleMode, Bomb, Boss, Building, Command, Decoy, Enemy, Event, Field, Goal, Input,
    LiveTank, Lorry, Pickup, Plan, Player, Points, Shell, Side, Stage, Tank, Victims, Wave, grid,
    paths, report,
};
use crate::sim::{Cell, Outcome, Point, Random, Rules, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    pub plan: Plan,
    pub level: u32,
    pub tick: u32,
    pub level_tick: u32,
    pub outcome: Outcome,
    pub score: Score,
    pub stage: Stage,
    pub field: Field,
    pub players: Vec<Player>,
    pub enemies: Vec<Enemy>,
    pub arrivals: Vec<Arrival>,
    /// How many enemies have been sent in so far, including those still in `arrivals`.
    pub announced: u32,
    pub shells: Vec<Shell>,
    pub crates: Vec<Cell>,
    pub random: Random,
    #[serde(default)]
    pub pickup: Option<Pickup>,
    #[serde(default)]
    pub bombs: Vec<Bomb>,
    #[serde(default)]
    pub mines: Vec<Point>,
    /// Ticks left of the Freeze pickup.
    #[serde(default, rename = "frozen")]
    pub freeze_ticks: u32,
    #[serde(default)]
    pub lives_lost: u32,
    #[serde(default)]
    pub buildings: Vec<Building>,
    #[serde(default)]
    pub lorry: Option<Lorry>,
    #[serde(default)]
    pub points: Points,
    #[serde(default)]
    pub decoy: Option<Decoy>,
    #[serde(default)]
    pub boss: Option<Boss>,
    #[serde(default)]
    pub wave: Option<Wave>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    NextLevel,
}

#[derive(Debug, PartialEq, Eq)]
pub struct LevelNotWon;

impl Battle {
    pub fn new(plan: Plan, level: u32, players: usize) -> Self {
        let random = Random::new(plan.seed);
        let players = vec![Player::default(); players];
        Self::at_level_start(plan, level, players, random)
    }

    fn at_level_start(plan: Plan, level: u32, players: Vec<Player>, random: Random) -> Self {
        let stage = plan.stage(level);
        let mut battle = Self {
            plan,
            level,
            tick: 0,
            level_tick: 0,
            outcome: Outcome::Playing,
            score: Score::default(),
            field: stage.field.clone(),
            crates: stage.crate_places.iter().copied().take(1).collect(),
            stage,
            players,
            enemies: Vec::new(),
            arrivals: Vec::new(),
            announced: 0,
            shells: Vec::new(),
            pickup: None,
            bombs: Vec::new(),
            mines: Vec::new(),
            freeze_ticks: 0,
            lives_lost: 0,
            buildings: Vec::new(),
            lorry: None,
            points: Points::default(),
            decoy: None,
            boss: None,
            wave: None,
            random,
        };
        if let Some(&spot) = battle.stage.bases.first() {
            battle.add_building(Building {
                spot,
                side: Side::Player,
                health: tuning::BASE_HEALTH,
            });
        }
        if !matches!(
            battle.plan.mode,
            BattleMode::Expedition | BattleMode::Versus
        ) {
            battle.begin_mission();
        }
        battle.spawn_players();
        battle
    }

    fn begin_mission(&mut self) {
        let mission = &self.stage.mission;
        if self.plan.squad.is_some() || mission.part.is_some() {
            for player in &mut self.players {
                player.armour = tuning::MISSION_ARMOUR;
                player.tank.parts = mission.part.into_iter().collect();
            }
        }
        if let Some(squad) = &mut self.plan.squad {
            squad.speed_level = self.level;
            self.plan.enemies = squad.first_count();
            self.place_objectives(self.stage.goal_places());
        }
    }

    pub const fn tactics(&self) -> &'static Tactics {
        tuning::tactics(self.plan.difficulty)
    }

    pub fn enemies_left(&self) -> u32 {
        (self.enemies.len() + self.arrivals.len()) as u32
            + self.plan.enemies.saturating_sub(self.announced)
    }

    /// The centres of the enemies, in their order, then of the live players, then of the enemies about to arrive.
    pub(super) fn tank_places(&self) -> impl Iterator<Item = Point> {
        let enemies = self.enemies.iter().map(|enemy| enemy.tank.position);
        let players = self
            .players
            .iter()
            .filter(|player| player.tank.is_alive())
            .map(|player| player.tank.position);
        let arrivals = self
            .arrivals
            .iter()
            .map(|arrival| grid::spot_centre(arrival.spot));
        enemies.chain(players).chain(arrivals)
    }

    /// The places of the tanks, and then of the blocks of a large boss, each of which is in the way as a tank is.
    pub(super) fn occupied_places(&self) -> impl Iterator<Item = Point> {
        self.tank_places()
            .chain(self.boss.iter().flat_map(Boss::blocks))
    }

    pub(super) fn obstacle_positions(&self) -> Vec<Point> {
        self.occupied_places().collect()
    }

    pub(super) fn free_spot_near(&self, spot: Cell) -> Option<Cell> {
        let is_free = |spot: Cell| {
            !self
                .occupied_places()
                .any(|other| grid::tanks_overlap(other, grid::spot_centre(spot)))
        };
        paths::flood(spot, |next| self.field.is_drivable(next)).find(|&spot| is_free(spot))
    }

    pub(super) fn tanks_of(&self, victims: impl Into<Victims>) -> Vec<LiveTank> {
        let Victims { side, spared_seat } = victims.into();
        let count = match side {
            Side::Player => self.players.len(),
            Side::Enemy => self.enemies.len(),
        };
        let mut tanks = Vec::new();
        for index in 0..count {
            let tank = match side {
                Side::Player => &self.players[index].tank,
                Side::Enemy => &self.enemies[index].tank,
            };
            if tank.is_alive() && Some(index) != spared_seat {
                tanks.push(LiveTank {
                    index,
                    centre: tank.position,
                });
            }
        }
        tanks
    }

    pub(super) fn tank_mut(&mut self, side: Side, index: usize) -> &mut Tank {
        if side == Side::Player {
            &mut self.players[index].tank
        } else {
            &mut self.enemies[index].tank
        }
    }

    /// Losing the last life ends the game even if the last enemy fell in the same tick.
    pub(super) fn verdict(&self) -> Outcome {
        if self.plan.mode == BattleMode::Versus {
            return if self.tanks_of(Side::Player).len() > 1 {
                Outcome::Playing
            } else {
                Outcome::Won
            };
        }
        let is_out_of_lives = self.players.iter().all(|player| player.lives == 0);
        if self.is_base_destroyed() || self.is_lorry_destroyed() || is_out_of_lives {
            Outcome::Lost
        } else if self.is_goal_met() {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }

    fn is_goal_met(&self) -> bool {
        if let Some(boss) = &self.boss {
            return boss.health == 0;
        }
        match self.goal() {
            Goal::Destroy | Goal::Defend => self.enemies_left() == 0,
            Goal::Escort => self
                .lorry
                .as_ref()
                .is_none_or(|lorry| lorry.route.is_empty()),
            Goal::Hold => self.points.left.is_empty(),
            Goal::Raid => self.standing(Side::Enemy).next().is_none(),
        }
    }

    /// One tick, with a command for each seat.
    pub(super) fn play(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        self.bring_in_enemies(events);
        self.command_players(commands, events);
        self.command_enemies(events);
        self.command_boss(events);
        self.fly_shells(events);
        self.fly_bombs(events);
        self.update_mines(events);
        self.roll_wave(events);
        self.throw_scrap(events);
        self.age_decoy(events);
        self.clear_wrecks(events);
        self.shells.truncate(MAX_SHELLS);
        self.update_objectives(events);
        self.tick = self.tick.saturating_add(1);
        self.level_tick = self.level_tick.saturating_add(1);
        self.update_gadgets(events);
        self.update_crates(events);
    }
}

impl Rules for Battle {
    const GAME: &'static str = "tank";
    type Input = Input;
    type Event = Event;
    type Order = Order;
    type Refusal = LevelNotWon;

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Playing {
            return;
        }
        self.play(&input, events);
        self.update_pickups(events);
        self.outcome = self.verdict();
        if self.outcome == Outcome::Won {
            self.score.add_time_bonus(self.time_bonus());
        }
    }

    fn apply(&mut self, Order::NextLevel: Order) -> Result<(), LevelNotWon> {
        if self.outcome != Outcome::Won || self.plan.mode != BattleMode::Plain {
            return Err(LevelNotWon);
        }
        let next = Self::at_level_start(
            self.plan.clone(),
            self.level.saturating_add(1),
            self.players.clone(),
            self.random,
        );
        *self = Self {
            tick: self.tick,
            score: self.score.carried_to_next_level(),
            ..next
        };
        Ok(())
    }

    fn status(&self) -> Status {
        Status {
            mode: self.plan.mode.name(),
            seed: self.plan.seed,
            tick: self.tick,
            outcome: self.outcome,
            score: self.score.total,
            lives: self.players.iter().map(|player| player.lives).sum(),
            level: self.level,
        }
    }

    fn report(&self) -> impl Serialize {
        report::with_mission(self)
    }

    fn is_valid(&self) -> bool {
        self.plan.mode != BattleMode::Versus && self.is_consistent()
    }
}
