//! What version 3 added to a link: the mission, and the numbered marks.

use super::bits::Bits;
use crate::games::tank::rules::stage::{MAX_ENEMIES, Mission, Waypoint};
use crate::games::tank::rules::{Behaviour, BossKind, Goal, Kind, Part, Recruit, grid};
use crate::sim::Difficulty;

pub fn write(mission: &Mission, waypoints: &[Waypoint], bits: &mut Bits) {
    bits.put_number(mission.goal as u32);
    put_optional(bits, mission.part.map(|part| part as u32));
    put_optional(bits, mission.boss.map(|boss| boss as u32));
    put_optional(bits, mission.difficulty.map(|difficulty| difficulty as u32));
    put_optional(bits, mission.wave);
    put_optional(bits, mission.par_seconds);
    bits.put_number(mission.enemies.len() as u32);
    for recruit in &mission.enemies {
        bits.put_number(recruit.behaviour as u32);
        bits.put_number(recruit.kind as u32);
        put_optional(bits, recruit.part.map(|part| part as u32));
    }
    for digit in b'1'..=b'9' {
        let waypoint = waypoints.iter().find(|waypoint| waypoint.digit == digit);
        let index = waypoint.and_then(|waypoint| grid::index(waypoint.spot));
        put_optional(bits, index.map(|index| index as u32));
    }
}

/// Also puts the numbered marks among the stage's letters.
pub fn read(bits: &mut Bits, letters: &mut [u8]) -> Option<Mission> {
    let mut mission = Mission {
        goal: take_one_of(bits, &Goal::ALL)?,
        part: take_optional_of(bits, &Part::ALL)?,
        boss: take_optional_of(bits, &BossKind::ALL)?,
        difficulty: take_optional_of(bits, &Difficulty::ALL)?,
        wave: bits.take_number()?.checked_sub(1),
        par_seconds: bits.take_number()?.checked_sub(1),
        enemies: Vec::new(),
    };
    let count = bits
        .take_number()
        .filter(|&count| count as usize <= MAX_ENEMIES)?;
    for _ in 0..count {
        mission.enemies.push(Recruit {
            behaviour: take_one_of(bits, &Behaviour::ALL)?,
            kind: take_one_of(bits, &Kind::ALL)?,
            part: take_optional_of(bits, &Part::ALL)?,
        });
    }
    for digit in b'1'..=b'9' {
        if let Some(index) = bits.take_number()?.checked_sub(1) {
            *letters.get_mut(index as usize)? = digit;
        }
    }
    Some(mission)
}

/// Nothing is written as 0, and any number as one more than itself.
fn put_optional(bits: &mut Bits, number: Option<u32>) {
    bits.put_number(number.map_or(0, |number| number + 1));
}

fn take_one_of<T: Copy>(bits: &mut Bits, all: &[T]) -> Option<T> {
    all.get(bits.take_number()? as usize).copied()
}

/// The outer `None` is a damaged link.
fn take_optional_of<T: Copy>(bits: &mut Bits, all: &[T]) -> Option<Option<T>> {
    match bits.take_number()?.checked_sub(1) {
        Some(index) => all.get(index as usize).copied().map(Some),
        None => Some(None),
    }
}
