use super::grid::TANK_WIDTH;
use super::movement::{self, Drive, Obstacles};
use super::tuning::{EARLY_FIRE_TICKS, HASTY_SPEED, LIVES, PLAYER_SPEED, RESPAWN_TICKS, SHIELD_TICKS};
use super::{Battle, Event, Side, Tank};
use crate::sim::{Cell, Direction, Keys, Point, SEATS};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub direction: Option<Direction>,
    pub fire: bool,
}

impl From<Keys> for Command {
    fn from(keys: Keys) -> Self {
        Self { direction: keys.direction(), fire: keys.fire() }
    }
}

pub type Input = [Command; SEATS];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Player {
    pub tank: Tank,
    pub lives: u32,
    pub shield: u32,
    pub returns_in: u32,
    pub shot_waiting: bool,
    #[serde(default)]
    pub haste: u32,
    #[serde(default)]
    pub mines: u32,
}

impl Default for Player {
    fn default() -> Self {
        let tank = Tank::new(Cell::default(), Direction::Up, PLAYER_SPEED);
        Self { tank, lives: LIVES, shield: 0, returns_in: 0, shot_waiting: false, haste: 0, mines: 0 }
    }
}

impl Battle {
    pub(super) fn field_players(&mut self) {
        self.players.iter_mut().for_each(|player| player.tank = Tank { health: 0, reload: 0, ..player.tank });
        for seat in 0..self.players.len() {
            self.field_player(seat);
        }
    }

    fn field_player(&mut self, seat: usize) -> Option<Point> {
        let first = *self.stage.starts.first()?;
        let is_clear_beside = (1..=3).all(|steps| self.field.is_drivable(first.moved(Direction::Right, steps)));
        let beside = first.moved(Direction::Right, if is_clear_beside { 3 } else { 0 });
        let start = self.stage.starts.get(seat).copied().unwrap_or(beside);
        let spot = (self.players[seat].lives > 0).then(|| self.free_spot_near(start).unwrap_or(start))?;
        let Player { tank: Tank { shots, reload, special, .. }, lives, .. } = self.players[seat];
        let tank = Tank { shots, reload, special, ..Tank::new(spot, Direction::Up, PLAYER_SPEED) };
        self.players[seat] = Player { tank, lives, shield: SHIELD_TICKS, ..Player::default() };
        Some(tank.position)
    }

    pub(super) fn command_players(&mut self, input: Input, events: &mut Vec<Event>) {
        for (seat, command) in input.into_iter().enumerate().take(self.players.len()) {
            self.run_timers(seat, events);
            if self.players[seat].tank.is_alive() {
                self.steer(seat, command.direction, events);
                self.pull_trigger(seat, command.fire, events);
            } else if self.players[seat].returns_in == 0 {
                events.extend(self.field_player(seat).map(|at| Event::PlayerReturned { at }));
            }
        }
    }

    fn run_timers(&mut self, seat: usize, events: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        if player.tank.reload == 1 && player.tank.is_alive() {
            events.push(Event::Reloaded);
        }
        for timer in [&mut player.tank.reload, &mut player.shield, &mut player.returns_in, &mut player.haste] {
            *timer = timer.saturating_sub(1);
        }
        player.tank.speed = if player.haste > 0 { HASTY_SPEED } else { PLAYER_SPEED };
    }

    fn steer(&mut self, seat: usize, direction: Option<Direction>, events: &mut Vec<Event>) {
        let tanks = self.neighbours(self.players[seat].tank.position, 2 * TANK_WIDTH);
        let order = direction.map_or(Drive::Stay, Drive::onwards);
        if movement::drive(&mut self.players[seat].tank, order, &Obstacles { field: &self.field, tanks: &tanks }) {
            events.push(Event::Blocked { seat });
        }
    }

    fn pull_trigger(&mut self, seat: usize, pressed: bool, events: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        player.shot_waiting |= pressed && player.tank.reload <= EARLY_FIRE_TICKS;
        if player.shot_waiting
            && let Some(shell) = player.tank.fire(Side::Player)
        {
            player.shot_waiting = false;
            let gunner = player.tank.position;
            self.launch(self.at_point_blank(shell, gunner), events);
        }
    }

    pub(super) fn hit_player(&mut self, seat: usize, events: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        let at = player.tank.position;
        if player.shield > 0 {
            return events.push(Event::Deflected { at });
        }
        player.tank = Tank { health: 0, special: 0, motion: Point::ZERO, ..player.tank };
        player.lives = player.lives.saturating_sub(1);
        player.returns_in = RESPAWN_TICKS;
        self.lives_lost = self.lives_lost.saturating_add(1);
        events.push(Event::PlayerDestroyed { at, seat });
    }
}
