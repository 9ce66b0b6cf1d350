use super::tuning::{CRITICAL_CHANCE, CRITICAL_PERCENT, JUMP_PERCENT, JUMP_RANGE, JUMPS, SLOW_TICKS};
use super::{Aim, Effect, Event, Siege, Tower, map};
use crate::sim::Point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub from: Tower,
    pub critical: bool,
    pub target: u32,
    pub position: Point,
    pub destination: Point,
}

impl Shot {
    pub fn stride(&self) -> Point {
        (self.destination - self.position).with_length(self.from.kind.row().tiles_a_second * 1000)
    }
}

impl Siege {
    pub(super) fn fight(&mut self, events: &mut Vec<Event>) {
        let places: Vec<Point> = self.enemies.iter().map(|enemy| self.map.place(enemy.travelled)).collect();
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.fly(shot, &places, events));
        self.shots = shots;
        for index in 0..self.towers.len() {
            self.towers[index].reload = self.towers[index].reload.saturating_sub(1);
            let tower = self.towers[index];
            if let Some(target) = (tower.reload == 0).then(|| self.target_of(&tower, &places)).flatten() {
                self.towers[index].reload = tower.ticks_a_shot();
                self.fire(tower, target, &places, events);
            }
        }
    }

    fn living_within<'a>(&'a self, places: &'a [Point], centre: Point, range: i32) -> impl Iterator<Item = usize> + 'a {
        (0..places.len())
            .filter(move |&index| (places[index] - centre).is_within(range) && self.enemies[index].health > 0)
    }

    fn target_of(&self, tower: &Tower, places: &[Point]) -> Option<usize> {
        let centre = map::centre(tower.site);
        self.living_within(places, centre, tower.range()).min_by_key(|&index| match tower.aim {
            Aim::First => -i64::from(self.enemies[index].travelled),
            Aim::Strongest => -self.enemies[index].health,
            Aim::Nearest => (places[index] - centre).dot(places[index] - centre),
        })
    }

    fn fire(&mut self, tower: Tower, target: usize, places: &[Point], events: &mut Vec<Event>) {
        let (position, destination) = (map::centre(tower.site), places[target]);
        events.push(Event::Fired { kind: tower.kind, from: position, to: destination });
        if tower.kind.row().effect == Effect::Chain {
            return self.strike_in_a_chain(&tower, target, places, events);
        }
        let critical = tower.kind.row().effect == Effect::Critical && self.random.chance(CRITICAL_CHANCE);
        self.shots.push(Shot { from: tower, critical, target: self.enemies[target].id, position, destination });
    }

    fn strike_in_a_chain(&mut self, tower: &Tower, first: usize, places: &[Point], events: &mut Vec<Event>) {
        let (mut struck, mut damage) = (vec![first], tower.damage());
        self.hit(first, tower, damage);
        for _ in 0..JUMPS {
            let from = places[struck[struck.len() - 1]];
            let unstruck = self.living_within(places, from, JUMP_RANGE).filter(|index| !struck.contains(index));
            let Some(next) = unstruck.min_by_key(|&index| (places[index] - from).dot(places[index] - from)) else {
                return;
            };
            damage = damage * JUMP_PERCENT / 100;
            self.hit(next, tower, damage);
            struck.push(next);
            events.push(Event::Jumped { kind: tower.kind, from, to: places[next] });
        }
    }

    fn fly(&mut self, shot: &mut Shot, places: &[Point], events: &mut Vec<Event>) -> bool {
        let target = self.enemies.binary_search_by_key(&shot.target, |enemy| enemy.id).ok();
        shot.destination = target.map_or(shot.destination, |index| places[index]);
        if !(shot.destination - shot.position).is_within(shot.from.kind.row().tiles_a_second * 1000) {
            shot.position = shot.position + shot.stride();
            return true;
        }
        let (kind, at) = (shot.from.kind, shot.destination);
        let damage = shot.from.damage() * if shot.critical { CRITICAL_PERCENT } else { 100 } / 100;
        let in_reach = if kind.splash() > 0 { places } else { &[] };
        let splashed: Vec<usize> =
            self.living_within(in_reach, at, kind.splash()).filter(|&index| Some(index) != target).collect();
        target.into_iter().for_each(|index| self.hit(index, &shot.from, damage));
        splashed.into_iter().for_each(|index| self.hit(index, &shot.from, damage / 2));
        events.push(Event::Landed { kind, at, critical_damage: shot.critical.then_some(damage) });
        false
    }

    fn hit(&mut self, index: usize, tower: &Tower, damage: i64) {
        let armour = self.wave().armour(self.enemies[index].kind);
        let enemy = &mut self.enemies[index];
        enemy.hurt(damage, armour);
        match tower.kind.row().effect {
            Effect::Slow => enemy.slowed = SLOW_TICKS,
            Effect::Poison => enemy.poison(tower.dose()),
            Effect::None | Effect::Critical | Effect::Chain => {}
        }
    }
}
