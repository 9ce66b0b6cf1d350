//! The players' tanks: spawning, steering and firing.

use super::movement::{self, Drive, Obstacles};
use super::tuning::{
    EARLY_FIRE_TICKS, HASTY_SPEED, LIVES, PLAYER_SPEED, RIVAL_SPEED, SHELL_SPEED, SHIELD_TICKS,
    TILE,
};
use super::{Battle, BattleMode, Event, Hull, Part, Shell, Side, Tank, gadgets};
use crate::sim::{Cell, Direction, Keys, Point, SEATS};
use serde::{Deserialize, Serialize};

const SECOND_PLAYER_STEPS: i32 = 3;
/// A multiple of every possible number of seats, so that each is first equally often.
const TURN_CYCLE: u64 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub direction: Option<Direction>,
    pub fire: bool,
}

impl From<Keys> for Command {
    fn from(keys: Keys) -> Self {
        Self {
            direction: keys.direction(),
            fire: keys.fire(),
        }
    }
}

pub type Input = [Command; SEATS];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Player {
    pub tank: Tank,
    pub lives: u32,
    pub shield: u32,
    pub returns_in: u32,
    /// Fire was pressed just before the gun had reloaded, and the shot goes off when it has.
    pub shot_waiting: bool,
    #[serde(default)]
    pub haste: u32,
    #[serde(default)]
    pub mines: u32,
    #[serde(default)]
    pub hull: Hull,
    /// The health that each life starts with. At 0, one hit takes a life.
    #[serde(default)]
    pub armour: u32,
    /// Wrecks that the Welder has collected towards its next repair.
    #[serde(default, rename = "scrap")]
    pub wrecks_welded: u32,
    /// Ticks of this fight that the tank has spent mending under water.
    #[serde(default)]
    pub soaked_for: u32,
    /// Pieces of the Scrap Ring that no wreck has replaced yet.
    #[serde(default)]
    pub scrap_thrown: u32,
}

impl Default for Player {
    fn default() -> Self {
        let tank = Tank::new(Cell::default(), Direction::Up, PLAYER_SPEED);
        Self {
            tank,
            lives: LIVES,
            shield: 0,
            returns_in: 0,
            shot_waiting: false,
            haste: 0,
            mines: 0,
            hull: Hull::default(),
            armour: 0,
            wrecks_welded: 0,
            soaked_for: 0,
            scrap_thrown: 0,
        }
    }
}

impl Battle {
    pub(super) fn spawn_players(&mut self) {
        for player in &mut self.players {
            player.tank.health = 0;
            player.tank.reload = 0;
        }
        for seat in 0..self.players.len() {
            self.spawn_player(seat);
        }
    }

    pub fn start_of(&self, seat: usize) -> Option<Cell> {
        if let Some(&start) = self.stage.starts.get(seat) {
            return Some(start);
        }
        let first = *self.stage.starts.first()?;
        let is_clear_beside = (1..=SECOND_PLAYER_STEPS)
            .all(|steps| self.field.is_drivable(first.moved(Direction::Right, steps)));
        if is_clear_beside {
            Some(first.moved(Direction::Right, SECOND_PLAYER_STEPS))
        } else {
            Some(first)
        }
    }

    fn spawn_player(&mut self, seat: usize) -> Option<Point> {
        let old = self.players[seat];
        if old.lives == 0 {
            return None;
        }
        let start = self.start_of(seat)?;
        let spot = self.free_spot_near(start).unwrap_or(start);
        let tank = Tank {
            shots: old.tank.shots,
            reload: old.tank.reload,
            special: old.tank.special,
            parts: old.tank.parts,
            health: old.armour.max(1),
            ..Tank::new(spot, Direction::Up, PLAYER_SPEED)
        };
        self.players[seat] = Player {
            tank,
            shield: SHIELD_TICKS,
            returns_in: 0,
            shot_waiting: false,
            haste: 0,
            mines: 0,
            ..old
        };
        Some(tank.position)
    }

    pub(super) fn command_players(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        for seat in self.seats_in_turn() {
            let Some(&command) = commands.get(seat) else {
                continue;
            };
            self.run_timers(seat, events);
            if self.players[seat].tank.is_alive() {
                let command = if self.players[seat].tank.stunned_for > 0 {
                    Command::default()
                } else {
                    command
                };
                self.steer(seat, command.direction, events);
                self.pull_trigger(seat, command.fire, events);
            } else if self.players[seat].returns_in == 0
                && let Some(at) = self.spawn_player(seat)
            {
                events.push(Event::PlayerReturned { at });
            }
        }
    }

    /// The seats in the order that they act. In Versus the first changes every tick, since acting first wins ties.
    pub(super) fn seats_in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        let seats = self.players.len();
        let turn = self.plan.seed.wrapping_add(self.level_tick.into()) % TURN_CYCLE;
        let first = if self.plan.mode == BattleMode::Versus {
            turn as usize
        } else {
            0
        };
        (first..first + seats).map(move |seat| seat % seats)
    }

    fn run_timers(&mut self, seat: usize, events: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        if player.tank.reload == 1 && player.tank.is_alive() {
            events.push(Event::Reloaded);
        }
        player.tank.run_timers();
        player.shield = player.shield.saturating_sub(1);
        player.returns_in = player.returns_in.saturating_sub(1);
        player.haste = player.haste.saturating_sub(1);
        player.tank.speed = if player.haste > 0 {
            HASTY_SPEED
        } else if player.tank.seat.is_some() {
            RIVAL_SPEED
        } else {
            PLAYER_SPEED * player.hull.row().speed_percent / 100
        };
    }

    fn steer(&mut self, seat: usize, direction: Option<Direction>, events: &mut Vec<Event>) {
        let tank = self.players[seat].tank;
        if tank.parts.has(Part::Plough) && direction == Some(tank.facing) {
            self.plough(&tank, events);
        }
        let tanks = self.obstacle_positions();
        let obstacles = Obstacles::for_tank(&tank, &self.field, &tanks);
        let tank = &mut self.players[seat].tank;
        if tank.is_kicked_back() {
            gadgets::kick_back(tank, &obstacles);
            return;
        }
        let order = direction.map_or(Drive::Stay, Drive::onwards);
        let is_blocked = movement::drive(tank, order, &obstacles);
        if is_blocked {
            events.push(Event::Blocked { seat });
        }
    }

    fn pull_trigger(&mut self, seat: usize, pressed: bool, events: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        if pressed && player.tank.reload <= EARLY_FIRE_TICKS {
            player.shot_waiting = true;
        }
        if player.shot_waiting
            && let Some(shell) = player.tank.fire(Side::Player)
        {
            player.shot_waiting = false;
            let tank = player.tank;
            let range_in_tiles = player.hull.row().range;
            let range = range_in_tiles.map(|tiles| (tiles * TILE / SHELL_SPEED) as u32);
            let shell = self.at_point_blank(Shell { range, ..shell }, tank.position);
            self.fire_guns(&tank, shell, events);
        }
    }
}
