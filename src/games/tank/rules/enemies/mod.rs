mod aggressive;
mod defensive;
mod gunnery;
mod mind;
mod patrol;
mod scene;

use super::grid::TANK_WIDTH;
use super::movement::{self, Obstacles};
use super::possible::{LONGEST_TIMER, is_a_route};
use super::{Battle, Event, Side, Tank};
use crate::sim::Random;
use mind::Mind;
use scene::Scene;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Behaviour {
    Patrol,
    Defensive,
    Aggressive,
}

impl Behaviour {
    pub const ALL: [Self; 3] = [Self::Patrol, Self::Defensive, Self::Aggressive];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    pub behaviour: Behaviour,
    pub tank: Tank,
    mind: Mind,
}

impl Enemy {
    pub fn new(id: u32, behaviour: Behaviour, tank: Tank, random: &mut Random) -> Self {
        Self { id, behaviour, tank, mind: Mind { beat: patrol::beat(tank.spot(), random), ..Mind::default() } }
    }

    pub(super) fn has_a_sound_mind(&self) -> bool {
        let Mind { route, beat, aim, rethink_in, patience, sidestepping, alert, leg, .. } = &self.mind;
        let timers = [*rethink_in, *patience, *sidestepping, *alert, aim.map_or(0, |aim| aim.ticks)];
        is_a_route(route)
            && is_a_route(beat)
            && (*leg as usize) < beat.len()
            && timers.iter().all(|&ticks| ticks <= LONGEST_TIMER)
    }

    pub fn aimed_for(&self) -> Option<u32> {
        self.mind.aim.map(|aim| aim.ticks)
    }
}

/// Searching for a way is the dearest thing in a tick, so enemies take turns at it.
const TICKS_BETWEEN_SEARCHES: u32 = 2;

impl Battle {
    pub(super) fn command_enemies(&mut self, events: &mut Vec<Event>) {
        let most_overdue = (0..self.enemies.len()).max_by_key(|&index| self.enemies[index].mind.overdue);
        let planner = most_overdue.filter(|_| self.tick.is_multiple_of(TICKS_BETWEEN_SEARCHES));
        for index in 0..self.enemies.len() {
            self.command_enemy(index, planner == Some(index), events);
        }
    }

    fn command_enemy(&mut self, index: usize, may_plan: bool, events: &mut Vec<Event>) {
        let enemy = &mut self.enemies[index];
        enemy.tank.reload = enemy.tank.reload.saturating_sub(1);
        let (mut mind, mut random) = (std::mem::take(&mut enemy.mind), self.random);
        let intent = mind.decide(&Scene::new(self, &self.enemies[index]), may_plan, &mut random);
        if mind.aim.is_some_and(|aim| aim.ticks == 0 && !aim.digging) {
            events.push(Event::EnemyAiming);
        }
        let tanks = self.neighbours(self.enemies[index].tank.position, 2 * TANK_WIDTH);
        let enemy = &mut self.enemies[index];
        let blocked = movement::drive(&mut enemy.tank, intent.drive, &Obstacles { field: &self.field, tanks: &tanks });
        mind.note_progress(blocked, &mut random);
        (enemy.mind, self.random) = (mind, random);
        if intent.fire
            && let Some(shell) = enemy.tank.fire(Side::Enemy)
        {
            self.launch(shell, events);
        }
    }

    pub(super) fn hit_enemy(&mut self, index: usize, events: &mut Vec<Event>) {
        let Enemy { tank, behaviour, .. } = &mut self.enemies[index];
        tank.health = tank.health.saturating_sub(1);
        let (at, behaviour) = (tank.position, *behaviour);
        if !tank.is_alive() {
            let points = self.points_for(behaviour);
            self.score.add_kill(behaviour, points);
            events.push(Event::EnemyDestroyed { at, behaviour, points });
        }
    }
}
