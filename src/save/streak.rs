use crate::sim::Day;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// One missed day is forgiven.
const LONGEST_GAP: u32 = 2;

/// The days on which any daily was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DaysPlayed(BTreeSet<Day>);

impl DaysPlayed {
    pub fn add(&mut self, days: impl Iterator<Item = Day>) {
        self.0.extend(days);
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    /// Tomorrow counts, for a player who has flown west.
    pub fn streak(&self, today: Day) -> u32 {
        let mut later = today.0;
        let newest_first = self.0.range(..=Day(today.0.saturating_add(1))).rev();
        newest_first.take_while(|day| std::mem::replace(&mut later, day.0).saturating_sub(day.0) <= LONGEST_GAP).count()
            as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_counts_the_days_played_and_forgives_one_missed_day_but_not_two() {
        let mut days = DaysPlayed::default();
        days.add([1, 2, 5, 6, 8, 400].map(Day).into_iter());
        assert_eq!([8, 10, 11].map(|today| days.streak(Day(today))), [3, 3, 0]);
    }
}
