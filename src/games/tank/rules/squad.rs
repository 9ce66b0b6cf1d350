//! The enemies of an expedition's fight or of a stage's mission, who come in waves or as reinforcements.

use super::stage::Mission;
use super::tuning::{self, LONGEST_ARRIVAL_GAP_TICKS, MAX_REINFORCEMENTS, SAFE_ENTRY_STEPS};
use super::{Battle, Behaviour, BossKind, Event, Goal, HitKind, Kind, Part, Side, grid};
use crate::sim::{Cell, Difficulty, Direction, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recruit {
    pub behaviour: Behaviour,
    pub kind: Kind,
    /// An enemy that carries a part is an elite.
    pub part: Option<Part>,
}

impl Recruit {
    pub const fn new(behaviour: Behaviour, kind: Kind) -> Self {
        Self {
            behaviour,
            kind,
            part: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squad {
    pub goal: Goal,
    /// Reinforcements go round this list again, and score nothing.
    pub recruits: Vec<Recruit>,
    /// The size of a wave, or the number on the field that reinforcements keep up.
    pub at_once: u32,
    /// The squad drives as fast as the enemies of this level of Classic.
    pub speed_level: u32,
    #[serde(default)]
    pub large_boss: Option<BossKind>,
}

impl Squad {
    /// A mission that lists no enemies gets `count` of the difficulty's usual mix. One that asks for nothing but a part
    /// has no squad, and its enemies come as they do in Classic.
    pub fn for_mission(
        mission: &Mission,
        difficulty: Difficulty,
        count: u32,
        level: u32,
    ) -> Option<Self> {
        let is_classic =
            mission.goal == Goal::Destroy && mission.boss.is_none() && mission.wave.is_none();
        if is_classic && mission.enemies.is_empty() {
            return None;
        }
        let mut recruits = mission.enemies.clone();
        if recruits.is_empty() {
            let mix = tuning::tactics(difficulty).roster.iter().cycle();
            for &behaviour in mix.take(count as usize) {
                recruits.push(Recruit::new(behaviour, Kind::Standard));
            }
        }
        let all_at_once = (recruits.len() as u32).min(*tuning::ENEMY_COUNTS.end());
        Some(Self {
            goal: mission.goal,
            at_once: mission.wave.unwrap_or(all_at_once),
            recruits,
            speed_level: level,
            large_boss: mission.boss,
        })
    }

    pub fn first_count(&self) -> u32 {
        if self.goal.row().reinforced_every.is_some() {
            self.at_once
        } else {
            self.recruits.len() as u32
        }
    }

    pub fn recruit(&self, place: usize) -> Option<Recruit> {
        self.recruits
            .get(place.checked_rem(self.recruits.len())?)
            .copied()
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.recruits.iter().any(|recruit| recruit.kind == kind)
    }

    pub fn has_boss(&self) -> bool {
        self.large_boss.is_some() || self.boss_tank().is_some()
    }

    /// A boss of a tank's size.
    pub fn boss_tank(&self) -> Option<Kind> {
        self.recruits
            .iter()
            .map(|recruit| recruit.kind)
            .find(|kind| kind.row().is_boss)
    }
}

impl Battle {
    pub fn goal(&self) -> Goal {
        self.plan
            .squad
            .as_ref()
            .map_or(Goal::Destroy, |squad| squad.goal)
    }

    pub(super) fn call_reinforcements(&mut self) {
        let is_short = self
            .plan
            .squad
            .as_ref()
            .is_some_and(|squad| self.enemies_left() < squad.at_once);
        let is_due = self
            .goal()
            .row()
            .reinforced_every
            .is_some_and(|seconds| self.level_tick.is_multiple_of(seconds * TICKS_PER_SECOND));
        if is_short && is_due && self.plan.enemies < MAX_REINFORCEMENTS {
            self.plan.enemies += 1;
        }
    }

    /// A wave sets out when no more than half of the last is left.
    pub(super) fn is_squad_arrival_due(&self, squad: &Squad) -> bool {
        let begins_wave = squad.goal.row().reinforced_every.is_none()
            && self.announced.is_multiple_of(squad.at_once);
        let on_field = self.enemies.len() + self.arrivals.len();
        let is_crowded = on_field > squad.at_once as usize / 2;
        let is_full = on_field >= tuning::MAX_SQUAD_ON_FIELD.max(squad.at_once as usize);
        if is_full || (begins_wave && is_crowded) {
            return false;
        }
        self.level_tick.is_multiple_of(LONGEST_ARRIVAL_GAP_TICKS)
    }

    /// Destroys the rest of a squad, once its boss has fallen.
    pub(super) fn destroy_squad(&mut self, events: &mut Vec<Event>) {
        self.announced -= self.arrivals.len() as u32;
        self.arrivals.clear();
        self.plan.enemies = self.announced;
        for index in 0..self.enemies.len() {
            while self.enemies[index].tank.is_alive() {
                self.hit(Side::Enemy, index, HitKind::Blast, events);
            }
        }
    }

    pub(super) fn squad_entries(&self) -> Vec<Cell> {
        let doors: Vec<Cell> = self
            .standing(Side::Enemy)
            .map(|depot| depot.spot.moved(Direction::Down, 2))
            .collect();
        let entries = if doors.is_empty() {
            &self.stage.entries
        } else {
            &doors
        };
        let players = self.tanks_of(Side::Player);
        let is_safe = |entry: &Cell| {
            players.iter().all(|player| {
                grid::nearest_spot(player.centre).manhattan_distance(*entry) >= SAFE_ENTRY_STEPS
            })
        };
        let safe: Vec<Cell> = entries.iter().copied().filter(is_safe).collect();
        if safe.is_empty() {
            entries.clone()
        } else {
            safe
        }
    }
}
