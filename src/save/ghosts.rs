use super::Track;
use crate::sim::Day;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most ghosts kept for courses that come and go, such as friends' stages.
const MAX_TEMPORARY_GHOSTS: usize = 20;

/// A stage or a level on which the player can race a ghost.
pub struct Course {
    pub name: String,
    /// The course is part of the game, so its ghost is kept for good.
    pub is_designed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Ghost {
    ticks: u32,
    /// The day of the run. Only a temporary ghost has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<Day>,
    /// Kept encoded, since the profile is copied and written far more often than a ghost is raced.
    track: String,
}

/// The quickest win on each course.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ghosts(BTreeMap<String, Ghost>);

impl Ghosts {
    pub fn has(&self, course: &Course) -> bool {
        self.0.contains_key(&course.name)
    }

    pub fn on(&self, course: &Course) -> Option<Track> {
        self.0.get(&course.name)?.track.clone().try_into().ok()
    }

    pub fn add(&mut self, course: Course, ticks: u32, track: Track, today: Day) {
        let day = if course.is_designed {
            None
        } else {
            Some(today)
        };
        let ghost = Ghost {
            ticks,
            day,
            track: track.into(),
        };
        self.insert_if_faster(course.name, ghost);
    }

    pub fn merge(&mut self, other: &Self) {
        for (course, ghost) in &other.0 {
            self.insert_if_faster(course.clone(), ghost.clone());
        }
    }

    fn insert_if_faster(&mut self, course: String, ghost: Ghost) {
        if let Some(known) = self.0.get(&course)
            && known.ticks <= ghost.ticks
        {
            return;
        }
        if let Some(day) = ghost.day
            && !self.try_to_make_room(&course, day)
        {
            return;
        }
        self.0.insert(course, ghost);
    }

    /// Evicts the oldest temporary ghost if there are too many. Returns false if the new one would be the oldest.
    fn try_to_make_room(&mut self, new_course: &str, new_day: Day) -> bool {
        let mut temporary = Vec::new();
        for (course, ghost) in &self.0 {
            if let Some(day) = ghost.day
                && course != new_course
            {
                temporary.push((day, course));
            }
        }
        if temporary.len() < MAX_TEMPORARY_GHOSTS {
            return true;
        }
        temporary.sort();
        let (oldest_day, oldest_course) = temporary[0];
        if new_day < oldest_day {
            return false;
        }
        let oldest_course = oldest_course.clone();
        self.0.remove(&oldest_course);
        true
    }
}
