//! How enemies enter the field: each is announced at an entry, and appears there after a warning.

use super::tuning::{
    self, ALL_ANNOUNCED_WITHIN_TICKS, ARRIVAL_WARNING_TICKS, LONGEST_ARRIVAL_GAP_TICKS, SIZE,
};
use super::{Battle, BattleMode, Behaviour, Enemy, Event, Kind, Part, Tank};
use crate::sim::{Cell, Random};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub id: u32,
    pub spot: Cell,
    pub behaviour: Behaviour,
    #[serde(default)]
    pub kind: Kind,
    pub ticks_left: u32,
    #[serde(default)]
    pub part: Option<Part>,
}

impl Battle {
    pub(super) fn bring_in_enemies(&mut self, events: &mut Vec<Event>) {
        for arrival in &mut self.arrivals {
            arrival.ticks_left = arrival.ticks_left.saturating_sub(1);
        }
        while let Some(index) = self
            .arrivals
            .iter()
            .position(|arrival| arrival.ticks_left == 0)
        {
            let arrival = self.arrivals.remove(index);
            let tank = self.tank_for(&arrival);
            let enemy = Enemy::new(arrival.id, arrival.behaviour, tank, &mut self.random);
            self.enemies.push(enemy);
            events.push(Event::EnemyArrived { at: tank.position });
        }
        self.call_reinforcements();
        if let Some(arrival) = self.next_arrival() {
            self.arrivals.push(arrival);
            self.announced += 1;
            events.push(Event::EnemyAnnounced);
        }
    }

    fn tank_for(&self, arrival: &Arrival) -> Tank {
        let design = arrival.kind.row();
        let inwards = arrival
            .spot
            .offset_to(Cell::new(SIZE / 2, SIZE / 2))
            .heading();
        let speed_level = match &self.plan.squad {
            Some(squad) => squad.speed_level,
            None => self.level,
        };
        let speed = tuning::enemy_speed(speed_level) * design.speed_percent / 100;
        let mut extra_health = u32::from(arrival.part.is_some());
        if self.plan.mode == BattleMode::Expedition && self.plan.squad.is_some() {
            extra_health += if design.is_boss {
                tuning::boss_extra_health(self.level)
            } else {
                tuning::squad_extra_health(self.level)
            };
        }
        if !design.is_boss {
            extra_health = extra_health.min(tuning::MAX_TANK_HEALTH.saturating_sub(design.health));
        }
        Tank {
            kind: arrival.kind,
            parts: design.parts.union(arrival.part.into_iter().collect()),
            extra_health,
            health: design.health + extra_health,
            ..Tank::new(arrival.spot, inwards, speed)
        }
    }

    fn is_arrival_due(&self) -> bool {
        if self.announced >= self.plan.enemies {
            return false;
        }
        if let Some(squad) = &self.plan.squad {
            return self.is_squad_arrival_due(squad);
        }
        let gap = (ALL_ANNOUNCED_WITHIN_TICKS / self.plan.enemies).min(LONGEST_ARRIVAL_GAP_TICKS);
        self.level_tick >= self.announced * gap
    }

    fn next_arrival(&self) -> Option<Arrival> {
        if !self.is_arrival_due() {
            return None;
        }
        let spot = self.next_entry()?;
        let recruit = self.recruit(self.announced as usize)?;
        Some(Arrival {
            id: self.announced + 1,
            spot,
            behaviour: recruit.behaviour,
            kind: recruit.kind,
            part: recruit.part,
            ticks_left: ARRIVAL_WARNING_TICKS,
        })
    }

    fn next_entry(&self) -> Option<Cell> {
        let entries = if self.plan.squad.is_some() {
            self.squad_entries()
        } else {
            self.stage.entries.clone()
        };
        let first_entry =
            Random::new(self.plan.seed ^ u64::from(self.level)).below(entries.len() as u32);
        let in_turn = entries
            .iter()
            .cycle()
            .skip((first_entry + self.announced) as usize)
            .take(entries.len());
        for &entry in in_turn {
            if let Some(spot) = self.free_spot_near(entry) {
                return Some(spot);
            }
        }
        // With no other enemy to drive off and make room, waiting would stall the level, so the tanks overlap.
        if self.enemies.is_empty() && self.arrivals.is_empty() {
            return entries.first().copied();
        }
        None
    }
}
