use super::{Day, Random, SEATS};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

const LEVELS: RangeInclusive<u32> = 1..=200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Setup(BTreeMap<String, String>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    NotInRange { option: &'static str, value: String, lowest: u64, highest: u64 },
    NotAmong { option: &'static str, value: String, choices: String },
    BadFile { option: &'static str, fault: String },
}

impl Setup {
    pub const COMMON_OPTIONS: [&'static str; 4] = ["seed", "level", "difficulty", "daily"];

    pub const SCORE_TO_BEAT: &'static str = "beat";

    pub fn get(&self, option: &str) -> Option<&str> {
        self.0.get(option).map(String::as_str)
    }

    pub fn set(&mut self, option: &str, value: impl ToString) {
        self.0.insert(option.to_owned(), value.to_string());
    }

    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.set(option, value);
        self
    }

    pub fn overlaid_with(mut self, other: &Self) -> Self {
        other.0.iter().for_each(|(option, value)| self.set(option, value));
        self
    }

    pub fn without_values_over(&self, longest: usize) -> Self {
        let mut short = Self::default();
        self.0.iter().filter(|(_, value)| value.len() <= longest).for_each(|(option, value)| short.set(option, value));
        short
    }

    pub fn seed(&self) -> Result<u64, SetupError> {
        match self.day()? {
            Some(day) => Ok(Random::new(day.0.into()).draw().into()),
            None => self.wide_number("seed", 0..=u64::MAX, 0),
        }
    }

    pub fn day(&self) -> Result<Option<Day>, SetupError> {
        let bad = |value: &str| SetupError::NotAmong {
            option: "daily",
            value: value.to_owned(),
            choices: "YYYY-MM-DD".to_owned(),
        };
        self.get("daily").map(|value| Day::from_date(value).ok_or_else(|| bad(value))).transpose()
    }

    pub fn is_daily(&self) -> bool {
        self.get("daily").is_some()
    }

    pub fn players(&self) -> Result<usize, SetupError> {
        Ok(if self.is_daily() { 1 } else { self.number("players", 1..=SEATS as u32, 1)? as usize })
    }

    pub fn level(&self) -> Result<u32, SetupError> {
        if self.is_daily() { Ok(1) } else { self.number("level", LEVELS, 1) }
    }

    pub fn difficulty(&self) -> Result<Difficulty, SetupError> {
        let Some(value) = self.get("difficulty").filter(|_| !self.is_daily()) else { return Ok(Difficulty::default()) };
        Difficulty::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(value)).ok_or_else(|| {
            let choices = Difficulty::ALL.map(Difficulty::name).join(", ");
            SetupError::NotAmong { option: "difficulty", value: value.to_owned(), choices }
        })
    }

    pub fn number(&self, option: &'static str, range: RangeInclusive<u32>, default: u32) -> Result<u32, SetupError> {
        let wide = u64::from(*range.start())..=u64::from(*range.end());
        self.wide_number(option, wide, default.into()).map(|number| number as u32)
    }

    fn wide_number(&self, option: &'static str, range: RangeInclusive<u64>, default: u64) -> Result<u64, SetupError> {
        let Some(value) = self.get(option) else { return Ok(default) };
        value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| SetupError::NotInRange {
            option,
            value: value.to_owned(),
            lowest: *range.start(),
            highest: *range.end(),
        })
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotInRange { option, value, lowest, highest } => {
                write!(out, "{option} must be a whole number from {lowest} to {highest}, not '{value}'")
            }
            Self::NotAmong { option, value, choices } => {
                write!(out, "{option} must be one of {choices}, not '{value}'")
            }
            Self::BadFile { option, fault } => write!(out, "{option}: {fault}"),
        }
    }
}

super::table! {
    #[derive(Default)]
    pub enum Mode: () {
        #[default]
        Plain "plain" => (),
        Campaign "campaign" => (),
        Challenge "challenge" => (),
        Daily "daily" => (),
    }
}

impl Mode {
    pub fn of(setup: &Setup) -> Result<Self, SetupError> {
        let value = setup.get("mode").unwrap_or("plain");
        let unknown = || SetupError::NotAmong {
            option: "mode",
            value: value.to_owned(),
            choices: "plain, campaign, challenge".to_owned(),
        };
        if setup.day()?.is_some() {
            Ok(Self::Daily)
        } else {
            Self::named(value).filter(|&mode| mode != Self::Daily).ok_or_else(unknown)
        }
    }
}
