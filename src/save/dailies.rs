use crate::sim::Day;
use serde::{Deserialize, Serialize};

/// The last daily challenge played in one game, and the number of days in a row that end with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Daily {
    game: String,
    day: Day,
    score: u32,
    streak: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dailies(Vec<Daily>);

impl Dailies {
    pub fn score(&self, game: &str, day: Day) -> Option<u32> {
        self.0.iter().find(|daily| daily.game == game && daily.day == day).map(|daily| daily.score)
    }

    /// A streak stands until a whole day has gone unplayed.
    pub fn streak(&self, game: &str, today: Day) -> u32 {
        let is_alive = |daily: &&Daily| daily.game == game && daily.day.0.saturating_add(1) >= today.0;
        self.0.iter().find(is_alive).map_or(0, |daily| daily.streak)
    }

    pub fn add(&mut self, game: &str, day: Day, score: u32) {
        self.take(Daily { game: game.to_owned(), day, score, streak: 1 });
    }

    fn take(&mut self, daily: Daily) {
        let Some(known) = self.0.iter_mut().find(|known| known.game == daily.game) else { return self.0.push(daily) };
        let (earlier, mut later) = if known.day <= daily.day { (known.clone(), daily) } else { (daily, known.clone()) };
        let gap = later.day.0 - earlier.day.0;
        if gap <= later.streak {
            later.streak = later.streak.max(earlier.streak.saturating_add(gap));
        }
        later.score = later.score.max(if gap == 0 { earlier.score } else { 0 });
        *known = later;
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|daily| self.take(daily.clone()));
    }
}
