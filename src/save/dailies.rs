use crate::sim::Day;
use serde::{Deserialize, Serialize};

/// More than one, so that a day played with the clock set ahead does not hide the true days.
const MOST_STREAKS_A_GAME: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Daily {
    game: String,
    day: Day,
    score: u32,
    streak: u32,
}

impl Daily {
    fn joined_to(&self, other: &Self) -> Option<Self> {
        let (earlier, later) = if self.day <= other.day { (self, other) } else { (other, self) };
        let gap = later.day.0 - earlier.day.0;
        (self.game == other.game && gap <= later.streak).then(|| Self {
            streak: later.streak.max(earlier.streak.saturating_add(gap)),
            score: later.score.max(if gap == 0 { earlier.score } else { 0 }),
            ..later.clone()
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dailies(Vec<Daily>);

impl Dailies {
    pub fn score(&self, game: &str, day: Day) -> Option<u32> {
        self.0.iter().find(|daily| daily.game == game && daily.day == day).map(|daily| daily.score)
    }

    pub fn streak(&self, game: &str, today: Day) -> u32 {
        let is_alive = |daily: &&Daily| daily.game == game && daily.day.0.abs_diff(today.0) <= 1;
        self.0.iter().find(is_alive).map_or(0, |daily| daily.streak)
    }

    pub fn add(&mut self, game: &str, day: Day, score: u32) {
        self.take(Daily { game: game.to_owned(), day, score, streak: 1 });
    }

    fn take(&mut self, mut daily: Daily) {
        while let Some((index, joined)) =
            self.0.iter().enumerate().find_map(|(index, known)| Some((index, known.joined_to(&daily)?)))
        {
            self.0.remove(index);
            daily = joined;
        }
        let game = daily.game.clone();
        self.0.insert(self.0.partition_point(|known| (&known.game, known.day) < (&game, daily.day)), daily);
        let mut own = (0..self.0.len()).rev().filter(|&index| self.0[index].game == game);
        if let Some(oldest) = own.nth(MOST_STREAKS_A_GAME) {
            self.0.remove(oldest);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|daily| self.take(daily.clone()));
    }
}
