use serde::{Deserialize, Serialize};
use std::fmt;

const FIRST_YEAR: u32 = 1970;
const SECONDS: f64 = 86_400.0;

/// A date in UTC, counted from the first of January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

fn month_lengths(year: u32) -> [u32; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    (FIRST_YEAR * 12..10_000 * 12)
        .map(|index| (index / 12, index % 12 + 1, month_lengths(index / 12)[index as usize % 12]))
}

impl Day {
    pub fn at(unix_seconds: f64) -> Self {
        Self((unix_seconds / SECONDS) as u32)
    }

    pub fn from_date(date: &str) -> Option<Self> {
        let mut numbers = date.splitn(3, '-').map(|part| part.parse::<u32>().ok());
        let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let mut first = 0;
        let (.., length) = months().find(|&(this_year, this_month, length)| {
            first += length;
            (this_year, this_month) == (year, month)
        })?;
        (1..=length).contains(&day).then(|| Self(first - length + day - 1))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut left = self.0;
        for (year, month, length) in months() {
            if left < length {
                return write!(out, "{year}-{month:02}-{:02}", left + 1);
            }
            left -= length;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_agree_with_the_calendar() {
        for day in (0..60_000).step_by(37).chain(11_010..11_020) {
            let date = chrono::DateTime::from_timestamp(i64::from(day) * 86_400, 0).unwrap().date_naive().to_string();
            assert_eq!((Day(day).to_string(), Day::from_date(&date)), (date.clone(), Some(Day(day))));
        }
        assert!(
            ["2027-02-29", "2027-13-01", "2027-01-00", "1969-12-31", "today", ""]
                .iter()
                .all(|it| Day::from_date(it).is_none())
        );
        assert_eq!([86_399.9, 86_400.0].map(Day::at), [Day(0), Day(1)]);
    }
}
