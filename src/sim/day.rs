use chrono::{DateTime, NaiveDate};
use serde::{Deserialize, Serialize};
use std::fmt;

const SECONDS_PER_DAY: u32 = 86_400;

/// A date, counted from the first of January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn at(seconds_since_1970: f64) -> Self {
        Self((seconds_since_1970 / f64::from(SECONDS_PER_DAY)) as u32)
    }

    /// The choices take turns, a day each.
    pub const fn pick<T: Copy, const N: usize>(self, choices: [T; N]) -> T {
        choices[self.0 as usize % N]
    }

    pub fn from_date(date: &str) -> Option<Self> {
        let days = date
            .parse::<NaiveDate>()
            .ok()?
            .signed_duration_since(DateTime::UNIX_EPOCH.date_naive())
            .num_days();
        days.try_into().ok().map(Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        DateTime::from_timestamp(i64::from(self.0) * i64::from(SECONDS_PER_DAY), 0)
            .unwrap_or_default()
            .date_naive()
            .fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_count_from_1970_and_only_real_dates_are_read() {
        assert_eq!(
            ["1970-01-01", "2000-03-01", "2000-3-1"].map(Day::from_date),
            [0, 11_017, 11_017].map(|days| Some(Day(days)))
        );
        assert_eq!(Day(11_016).to_string(), "2000-02-29");
        assert_eq!(
            ["2027-02-29", "2027-13-01", "1969-12-31", "today", ""].map(Day::from_date),
            [None; 5]
        );
        assert_eq!([86_399.9, 86_400.0].map(Day::at), [Day(0), Day(1)]);
    }
}
