use super::tuning::{self, ALL_ANNOUNCED_WITHIN_TICKS, ARRIVAL_WARNING_TICKS, LONGEST_ARRIVAL_GAP_TICKS, SIZE};
use super::{Battle, Behaviour, Enemy, Event, Kind, Tank};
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
}

impl Battle {
    pub(super) fn bring_in_enemies(&mut self, events: &mut Vec<Event>) {
        self.arrivals.iter_mut().for_each(|arrival| arrival.ticks_left = arrival.ticks_left.saturating_sub(1));
        while let Some(index) = self.arrivals.iter().position(|arrival| arrival.ticks_left == 0) {
            let Arrival { id, spot, behaviour, kind, .. } = self.arrivals.remove(index);
            let inwards = spot.offset_to(Cell::new(SIZE / 2, SIZE / 2)).heading();
            let speed = tuning::enemy_speed(self.level) * kind.row().speed_percent / 100;
            let tank = Tank { kind, health: kind.row().health, ..Tank::new(spot, inwards, speed) };
            self.enemies.push(Enemy::new(id, behaviour, tank, &mut self.random));
            events.push(Event::EnemyArrived { at: tank.position });
        }
        if let Some(arrival) = self.next_arrival() {
            self.arrivals.push(arrival);
            self.announced += 1;
            events.push(Event::EnemyAnnounced);
        }
    }

    fn next_arrival(&self) -> Option<Arrival> {
        let gap = (ALL_ANNOUNCED_WITHIN_TICKS / self.plan.enemies.max(1)).min(LONGEST_ARRIVAL_GAP_TICKS);
        if self.announced >= self.plan.enemies || self.level_tick < self.announced * gap {
            return None;
        }
        let entries = &self.stage.entries;
        let first_entry = Random::new(self.plan.seed ^ u64::from(self.level)).below(entries.len() as u32);
        let in_turn = entries.iter().cycle().skip((first_entry + self.announced) as usize).take(entries.len());
        let none_will_make_room = self.enemies.is_empty() && self.arrivals.is_empty();
        let spot = in_turn
            .into_iter()
            .find_map(|&entry| self.free_spot_near(entry))
            .or(entries.first().copied().filter(|_| none_will_make_room))?;
        let (behaviour, kind) = self.recruit(self.announced as usize);
        Some(Arrival { id: self.announced + 1, spot, behaviour, kind, ticks_left: ARRIVAL_WARNING_TICKS })
    }
}
