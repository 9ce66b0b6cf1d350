//! The enemy tanks: their AI, and the loop that moves each of them once a tick.

mod aggressive;
mod ai;
mod context;
mod defensive;
mod gunnery;
mod jams;
mod patrol;
mod targets;
mod weapons;

use super::movement::{self, Obstacles};
use super::validation::{LONGEST_TIMER, is_on_grid, is_valid_route};
use super::{Battle, Behaviour, Event, Tank, Weapon};
use crate::sim::{Point, Random};
use ai::Ai;
use context::Context;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    pub behaviour: Behaviour,
    pub tank: Tank,
    /// Ticks left of a charge and the daze after it, or of a mortar's rest.
    #[serde(default, rename = "busy")]
    pub special_attack_ticks: u32,
    #[serde(rename = "mind")]
    ai: Ai,
}

impl Enemy {
    pub fn new(id: u32, behaviour: Behaviour, tank: Tank, random: &mut Random) -> Self {
        Self {
            id,
            behaviour,
            tank,
            special_attack_ticks: 0,
            ai: Ai {
                patrol_loop: patrol::random_loop(tank.spot(), random),
                ..Ai::default()
            },
        }
    }

    pub(super) fn has_valid_ai(&self) -> bool {
        let ai = &self.ai;
        let timers = [
            self.special_attack_ticks,
            ai.rethink_in,
            ai.ticks_until_stuck,
            ai.sidestep_ticks,
            ai.chase_ticks,
            self.aiming_ticks().unwrap_or(0),
        ];
        is_valid_route(&ai.route)
            && is_valid_route(&ai.patrol_loop)
            && ai.jam.is_none_or(|jam| is_on_grid(&jam.spot))
            && (ai.patrol_corner as usize) < ai.patrol_loop.len()
            && timers.iter().all(|&ticks| ticks <= LONGEST_TIMER)
    }

    const fn halt(&mut self) {
        self.tank.motion = Point::ZERO;
        self.lose_aim();
    }

    pub(super) const fn lose_aim(&mut self) {
        self.ai.aim = None;
    }

    pub fn aiming_ticks(&self) -> Option<u32> {
        self.ai.aim.map(|aim| aim.ticks)
    }
}

/// Pathfinding is the costliest work in a tick, so enemies take turns at it.
const TICKS_BETWEEN_ROUTE_PLANS: u32 = 2;

impl Battle {
    pub(super) fn command_enemies(&mut self, events: &mut Vec<Event>) {
        if self.freeze_ticks > 0 {
            for enemy in &mut self.enemies {
                enemy.halt();
                enemy.tank.rammed_for = enemy.tank.rammed_for.saturating_sub(1);
            }
            return;
        }
        let planning_enemy = if self.tick.is_multiple_of(TICKS_BETWEEN_ROUTE_PLANS) {
            (0..self.enemies.len())
                .max_by_key(|&index| self.enemies[index].ai.ticks_waiting_to_plan)
        } else {
            None
        };
        let mut obstacle_positions = self.obstacle_positions();
        for index in 0..self.enemies.len() {
            self.command_enemy(
                index,
                planning_enemy == Some(index),
                &mut obstacle_positions,
                events,
            );
        }
    }

    fn command_enemy(
        &mut self,
        index: usize,
        may_plan: bool,
        obstacle_positions: &mut Vec<Point>,
        events: &mut Vec<Event>,
    ) {
        let enemy = &mut self.enemies[index];
        enemy.tank.run_timers();
        if enemy.tank.stunned_for > 0 {
            enemy.halt();
            enemy.ai.ticks_waiting_to_plan = 0;
            return;
        }
        enemy.special_attack_ticks = enemy.special_attack_ticks.saturating_sub(1);
        if enemy.tank.kind.row().weapon == Weapon::Charge && enemy.special_attack_ticks > 0 {
            self.charge_or_recover(index, events);
            *obstacle_positions = self.obstacle_positions();
            return;
        }
        if enemy.tank.kind.lobs() && enemy.ai.aim.is_none() {
            self.lob(index, events);
        }
        self.run_ai(index, may_plan, obstacle_positions, events);
    }

    fn run_ai(
        &mut self,
        index: usize,
        may_plan: bool,
        obstacle_positions: &mut [Point],
        events: &mut Vec<Event>,
    ) {
        // The AI and the random numbers are taken out of the battle, which the context borrows whole.
        let mut ai = std::mem::take(&mut self.enemies[index].ai);
        let mut random = self.random;
        let context = Context::new(self, &self.enemies[index], &ai);
        let role = context.role;
        let intent = ai.decide(&context, may_plan, &mut random);
        if ai
            .aim
            .is_some_and(|aim| aim.ticks == 0 && !aim.targets_wall)
        {
            events.push(Event::EnemyAiming {
                at: self.enemies[index].tank.position,
            });
        }
        let enemy = &mut self.enemies[index];
        let obstacles = Obstacles::for_tank(&enemy.tank, &self.field, obstacle_positions);
        let blocked = movement::drive(&mut enemy.tank, intent.drive, &obstacles);
        obstacle_positions[index] = enemy.tank.position;
        let is_newly_stuck = ai.note_progress(blocked, &mut random);
        enemy.ai = ai;
        self.random = random;
        if is_newly_stuck {
            self.clear_jam(index, role);
        }
        if intent.fire {
            self.fire_enemy_weapon(index, events);
        }
    }
}
