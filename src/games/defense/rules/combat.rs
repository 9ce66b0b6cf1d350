//! How towers pick targets and fire, and what their shots do. `places` is always the position of each enemy, by index.

use super::tuning::{
    BLIND_RANGE, BRACE_TICKS, BRITTLE_TICKS, CRITICAL_CHANCE, CRITICAL_PERCENT, DYNAMO_RANGE,
    FREEZE_TICKS, JUMP_PERCENT, JUMP_RANGE, JUMPS, KNOCK_TICKS, POISON_TICKS, RAY_THOUSANDTHS,
    SLOW_TICKS, VOLLEY_TARGETS,
};
use super::{Aim, Effect, Event, Siege, Tower, map};
use crate::games::defense::content::Power;
use crate::sim::{Cell, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub from: Tower,
    pub critical: bool,
    /// The id of the enemy that the shot follows.
    pub target: u32,
    pub position: Point,
    pub destination: Point,
}

impl Shot {
    const fn speed(&self) -> i32 {
        self.from.design().tiles_per_second * 1000
    }

    pub fn velocity(&self) -> Point {
        (self.destination - self.position).with_length(self.speed())
    }
}

impl Tower {
    pub fn covers(&self, place: Point) -> bool {
        let offset = place - map::centre(self.site);
        offset.is_within(self.range())
            && !(self.design().effect == Effect::Lob && offset.is_within(BLIND_RANGE))
    }

    pub fn charges(&self, site: Cell) -> bool {
        self.design().effect == Effect::Dynamo
            && (map::centre(site) - map::centre(self.site)).is_within(DYNAMO_RANGE)
    }
}

impl Siege {
    /// Whether a dynamo is near the tower, which speeds the tower up and protects it from stuns.
    pub fn is_charged(&self, tower: &Tower) -> bool {
        self.towers.iter().any(|dynamo| dynamo.charges(tower.site))
    }

    pub(super) fn update_towers(&mut self, events: &mut Vec<Event>) {
        let places: Vec<Point> = self
            .enemies
            .iter()
            .map(|enemy| self.place_of(enemy))
            .collect();
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.move_shot(shot, &places, events));
        self.shots = shots;
        for index in 0..self.towers.len() {
            self.reload(index);
            let tower = self.towers[index];
            if tower.reload == 0 && tower.stunned == 0 {
                self.fire_if_in_range(index, &places, events);
            }
        }
    }

    /// Beside a dynamo, a tower gains an extra tick in every two.
    fn reload(&mut self, index: usize) {
        let tower = &self.towers[index];
        let can_be_hastened = self.campaign.is_some()
            && self.tick.is_multiple_of(2)
            && tower.design().effect != Effect::Dynamo;
        let ticks = if can_be_hastened && self.is_charged(tower) {
            2
        } else {
            1
        };
        let tower = &mut self.towers[index];

        tower.reload = tower.reload.saturating_sub(ticks);
        tower.stunned = tower.stunned.saturating_sub(1);
    }

    fn fire_if_in_range(&mut self, index: usize, places: &[Point], events: &mut Vec<Event>) {
        let tower = self.towers[index];
        let mut taken = Vec::new();
        let max_targets = if tower.design().effect == Effect::Volley {
            VOLLEY_TARGETS
        } else {
            1
        };
        for _ in 0..max_targets {
            let Some(target) = self.target_of(&tower, places, &taken) else {
                return;
            };
            self.towers[index].reload = tower.ticks_per_shot();
            self.fire(tower, target, places, events);
            taken.push(target);
        }
    }

    fn hittable_within(
        &self,
        tower: &Tower,
        places: &[Point],
        centre: Point,
        range: i32,
    ) -> impl Iterator<Item = usize> {
        (0..places.len()).filter(move |&index| {
            let enemy = &self.enemies[index];
            (places[index] - centre).is_within(range)
                && enemy.is_targetable()
                && (tower.kind.hits_flyers() || !enemy.kind.row().flies)
        })
    }

    fn target_of(&self, tower: &Tower, places: &[Point], taken: &[usize]) -> Option<usize> {
        let centre = map::centre(tower.site);
        let effect = tower.design().effect;
        let in_range = self.hittable_within(tower, places, centre, tower.range());
        let is_eligible = |index: &usize| {
            !taken.contains(index) && (effect != Effect::Lob || tower.covers(places[*index]))
        };
        in_range.filter(is_eligible).min_by_key(|&index| {
            let enemy = &self.enemies[index];
            let is_priority = effect == Effect::Snipe
                && matches!(enemy.kind.row().power, Some(Power::Heal | Power::Stun));
            let order = match tower.aim {
                Aim::First => i64::from(self.path_of(enemy).length() - enemy.travelled),
                Aim::Strongest => -enemy.health,
                Aim::Nearest => (places[index] - centre).dot(places[index] - centre),
            };
            (!is_priority, order)
        })
    }

    fn fire(&mut self, tower: Tower, target: usize, places: &[Point], events: &mut Vec<Event>) {
        let position = map::centre(tower.site);
        let destination = places[target];
        events.push(Event::Fired {
            weapon: tower.weapon(),
            from: position,
            to: destination,
        });
        match tower.design().effect {
            Effect::Chain | Effect::Dynamo => self.strike_chain(&tower, target, places, events),
            Effect::Ray => {
                let bonus = self.enemies[target].full_health / 1000 * RAY_THOUSANDTHS;
                self.hit(target, &tower, tower.damage() + bonus);
            }
            effect => {
                let critical = effect == Effect::Critical && self.random.chance(CRITICAL_CHANCE);
                self.shots.push(Shot {
                    from: Tower { dealt: 0, ..tower },
                    critical,
                    target: self.enemies[target].id,
                    position,
                    destination,
                });
            }
        }
    }

    fn strike_chain(
        &mut self,
        tower: &Tower,
        first: usize,
        places: &[Point],
        events: &mut Vec<Event>,
    ) {
        let mut struck = vec![first];
        let mut damage = tower.damage();
        self.hit(first, tower, damage);
        for _ in 0..JUMPS {
            let from = places[struck[struck.len() - 1]];
            let unstruck = self
                .hittable_within(tower, places, from, JUMP_RANGE)
                .filter(|index| !struck.contains(index));
            let Some(next) =
                unstruck.min_by_key(|&index| (places[index] - from).dot(places[index] - from))
            else {
                return;
            };
            damage = damage * JUMP_PERCENT / 100;
            self.hit(next, tower, damage);
            struck.push(next);
            events.push(Event::Jumped {
                weapon: tower.weapon(),
                from,
                to: places[next],
            });
        }
    }

    /// Returns whether the shot is still in the air.
    fn move_shot(&mut self, shot: &mut Shot, places: &[Point], events: &mut Vec<Event>) -> bool {
        let found = self
            .enemies
            .binary_search_by_key(&shot.target, |enemy| enemy.id);
        let target = found
            .ok()
            .filter(|&index| self.enemies[index].status.burrowed == 0);
        if let Some(index) = target {
            shot.destination = places[index];
        }
        if (shot.destination - shot.position).is_within(shot.speed()) {
            self.land_shot(shot, target, places, events);
            return false;
        }
        shot.position = shot.position + shot.velocity();
        true
    }

    fn land_shot(
        &mut self,
        shot: &Shot,
        target: Option<usize>,
        places: &[Point],
        events: &mut Vec<Event>,
    ) {
        let tower = &shot.from;
        let at = shot.destination;
        let percent = if shot.critical { CRITICAL_PERCENT } else { 100 };
        let damage = tower.damage() * percent / 100;
        let mut splashed = Vec::new();
        if tower.splash() > 0 {
            splashed.extend(self.hittable_within(tower, places, at, tower.splash()));
            splashed.retain(|&index| Some(index) != target);
        }
        if let Some(index) = target {
            self.hit(index, tower, damage);
        }
        for index in splashed {
            self.hit(index, tower, damage / 2);
        }
        events.push(Event::Landed {
            weapon: tower.weapon(),
            at,
            critical_damage: shot.critical.then_some(damage),
        });
    }

    fn hit(&mut self, index: usize, tower: &Tower, damage: i64) {
        let wave = self.wave_of(&self.enemies[index]);
        let effect = tower.design().effect;
        let enemy = &mut self.enemies[index];
        let armour = if effect == Effect::Snipe || enemy.status.corroded > 0 {
            0
        } else {
            wave.armour(enemy.kind)
        };
        let dealt = enemy.hurt(enemy.after_resistance(damage, tower.kind), armour);
        if enemy.kind.row().power == Some(Power::Adapt) {
            enemy.status.last_hit_by = Some(tower.kind);
        }
        if effect.poisons() {
            enemy.poison(tower.dose(), tower.site);
        }
        let can_be_slowed = !enemy.kind.row().is_unstoppable;
        let can_be_stopped = can_be_slowed && enemy.status.braced == 0 && !enemy.kind.row().is_boss;
        match effect {
            Effect::Freeze if can_be_stopped => {
                enemy.status.frozen = FREEZE_TICKS;
                enemy.status.braced = BRACE_TICKS;
            }
            Effect::Slow | Effect::Freeze if can_be_slowed => enemy.slowed = SLOW_TICKS,
            Effect::Knock if can_be_stopped => {
                enemy.push_back(wave.speed(enemy.kind) * KNOCK_TICKS);
                enemy.status.braced = BRACE_TICKS;
            }
            Effect::Brittle => enemy.status.brittle = BRITTLE_TICKS,
            Effect::Acid => enemy.status.corroded = POISON_TICKS,
            Effect::Plague => enemy.status.plagued = POISON_TICKS,
            _ => {}
        }
        self.credit_damage(tower.site, dealt);
    }

    pub(super) fn credit_damage(&mut self, site: Cell, dealt: i64) {
        if let Some(tower) = self.towers.iter_mut().find(|tower| tower.site == site) {
            tower.dealt = tower.dealt.saturating_add(dealt);
        }
    }
}
