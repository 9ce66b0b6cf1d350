//! The attract mode: a battle that nobody plays and that never ends, with as many enemies as are asked for.

use super::movement::{self, Drive, Obstacles};
use super::tuning::{ALL_ANNOUNCED_WITHIN_TICKS, PLAYER_SPEED};
use super::{Battle, BattleMode, Command, Enemy, Event, Plan};
use crate::sim::{Difficulty, Direction};

/// Water and steel keep the enemies in the rows around the player, which no menu covers.
const STAGE: &str = include_str!("../../../../assets/attract-stage.txt");
const LEAVING_SPEED: i32 = 2 * PLAYER_SPEED;

pub struct Attract {
    pub battle: Battle,
    /// How many of the battle's enemies, at the end of its list, are driving away.
    leaving: usize,
}

impl Attract {
    pub fn new() -> Self {
        let plan = Plan {
            seed: 1,
            difficulty: Difficulty::Normal,
            enemies: 0,
            own_stage: STAGE.parse().ok(),
            mode: BattleMode::Plain,
            squad: None,
        };
        let mut battle = Battle::new(plan, 1, 1);
        // From this tick on, an enemy is announced as soon as it is wanted.
        battle.level_tick = ALL_ANNOUNCED_WITHIN_TICKS;
        battle.players[0].tank.facing = Direction::Right;
        Self { battle, leaving: 0 }
    }

    pub fn step(&mut self, enemies: u32, events: &mut Vec<Event>) {
        let wanted = enemies as usize;
        let battle = &mut self.battle;
        let staying = wanted.min(battle.enemies.len() - self.leaving);
        let leavers = battle.enemies.split_off(staying);
        battle.arrivals.truncate(wanted - staying);
        let missing = wanted - staying - battle.arrivals.len();
        battle.plan.enemies = battle.announced + missing as u32;

        let command = Command {
            direction: None,
            fire: self.take_aim(),
        };
        // The shield is up only during the tick, so that it never hides the tank's colour.
        self.battle.players[0].shield = u32::MAX;
        self.battle.play(&[command], events);
        self.battle.players[0].shield = 0;
        self.drive_away(leavers, events);
    }

    /// Turns the player's tank to an enemy that it can hit, and returns whether there is one.
    fn take_aim(&mut self) -> bool {
        let facing = self.battle.players[0].tank.facing;
        for direction in Direction::ALL {
            self.battle.players[0].tank.facing = direction;
            if self.battle.is_lined_up(0) {
                return true;
            }
        }
        self.battle.players[0].tank.facing = facing;
        false
    }

    /// Each enemy drives towards the nearer side, and vanishes where it can go no further.
    fn drive_away(&mut self, leavers: Vec<Enemy>, events: &mut Vec<Event>) {
        let middle = self.battle.players[0].tank.position.x;
        self.leaving = 0;
        for mut enemy in leavers {
            enemy.lose_aim();
            let tank = &mut enemy.tank;
            let direction = if tank.position.x < middle {
                Direction::Left
            } else {
                Direction::Right
            };
            tank.speed = LEAVING_SPEED;
            let obstacles = Obstacles::for_tank(tank, &self.battle.field, &[]);
            let is_blocked = movement::drive(tank, Drive::onwards(direction), &obstacles);
            if is_blocked {
                events.push(Event::EnemyArrived { at: tank.position });
            } else {
                self.battle.enemies.push(enemy);
                self.leaving += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tank::rules::tuning::LIVES;

    #[test]
    fn enemies_come_and_go_until_there_are_as_many_as_asked_for_and_the_player_survives() {
        let mut attract = Attract::new();
        assert!(attract.battle.plan.own_stage.is_some());
        for enemies in [5, 20, 1, 12] {
            for _ in 0..240 {
                attract.step(enemies, &mut Vec::new());
            }
            let battle = &attract.battle;
            let present = (battle.enemies.len() + battle.arrivals.len()) as u32;
            // One may have been destroyed in the last tick.
            assert!(
                (enemies - 1..=enemies).contains(&present),
                "{present} for {enemies}"
            );
            assert_eq!(battle.players[0].lives, LIVES);
        }
    }
}
