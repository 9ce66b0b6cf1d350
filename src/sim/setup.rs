use super::{Cause, Day, OptionReader, Options, Random, SEATS, table};
use std::ops::RangeInclusive;

/// The id of each game's first mode, which is played when no other is named.
pub const DEFAULT_MODE: &str = "plain";

table! {
    #[derive(Default)]
    pub enum Difficulty: () {
        Easy "easy" => (),
        #[default]
        Normal "normal" => (),
        Hard "hard" => (),
    }
}

impl Difficulty {
    pub const fn easier(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Normal => Some(Self::Easy),
            Self::Hard => Some(Self::Normal),
        }
    }
}

/// Where a run came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Own,
    Daily {
        day: Day,
        /// The run has not been played on its own day.
        is_late: bool,
    },
    /// A challenge from a friend's result, which earns and unlocks nothing.
    Link,
}

impl Origin {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Daily { .. } => "daily",
            Self::Link => "link",
        }
    }
}

/// The part of a run's setup that every mode has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub origin: Origin,
    /// `None` gives each start a new seed.
    pub seed: Option<u64>,
    pub level: u32,
    pub difficulty: Difficulty,
    pub players: u32,
    pub score_to_beat: u32,
    /// The time in which the score to beat was won, in a mode that is a race.
    pub ticks_to_beat: Option<u32>,
    /// The slowest speed of the run that set the score to beat.
    pub rival_speed_percent: u32,
    pub slowest_speed_percent: u32,
    /// This device's seat in an online match, which is never saved or sent.
    pub online_seat: Option<usize>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            origin: Origin::Own,
            seed: None,
            level: 1,
            difficulty: Difficulty::Normal,
            players: 1,
            score_to_beat: 0,
            ticks_to_beat: None,
            rival_speed_percent: 100,
            slowest_speed_percent: 100,
            online_seat: None,
        }
    }
}

impl Setup {
    /// The options that flags and addresses may give for any game.
    pub const OPTIONS: [&'static str; 5] = ["seed", "level", "difficulty", "daily", "mode"];

    /// The date settles everything, so that all players get the same run.
    pub fn daily(day: Day, is_late: bool) -> Self {
        let seed = Random::new(day.0.into()).draw();
        Self {
            origin: Origin::Daily { day, is_late },
            seed: Some(seed.into()),
            ..Self::default()
        }
    }

    pub const fn day(&self) -> Option<Day> {
        match self.origin {
            Origin::Daily { day, .. } => Some(day),
            Origin::Own | Origin::Link => None,
        }
    }

    pub fn read(
        options: &mut OptionReader<'_>,
        last_level: u32,
        players: &RangeInclusive<u32>,
    ) -> Self {
        let slowest_speed_percent = options.number("speed", 1..=100).unwrap_or(100);
        if let Some(day) = options.parse("daily", |date| {
            Day::from_date(date).ok_or(Cause::InvalidDate)
        }) {
            return Self {
                slowest_speed_percent,
                ..Self::daily(day, options.flag("late"))
            };
        }
        // Saves and addresses can ask for two players in a mode for one, and then get one.
        let accepted_players = *players.start()..=*players.end().max(&(SEATS as u32));
        Self {
            origin: if options.flag("sent") {
                Origin::Link
            } else {
                Origin::Own
            },
            seed: options.number("seed", 0..=u64::MAX),
            level: options.number("level", 1..=last_level).unwrap_or(1),
            difficulty: options
                .one_of("difficulty", &Difficulty::ALL, Difficulty::name)
                .unwrap_or_default(),
            players: options
                .number("players", accepted_players)
                .unwrap_or(*players.start())
                .min(*players.end()),
            score_to_beat: options.number("beat", 0..=u32::MAX).unwrap_or(0),
            ticks_to_beat: options.number("beat-ticks", 0..=u32::MAX),
            rival_speed_percent: options.number("beat-speed", 1..=100).unwrap_or(100),
            slowest_speed_percent,
            online_seat: None,
        }
    }

    pub fn write(&self, options: &mut Options) {
        options.set("speed", self.slowest_speed_percent);
        match self.origin {
            Origin::Daily { day, is_late } => {
                options.set("daily", day);
                options.set("late", is_late);
                return;
            }
            Origin::Link => options.set("sent", true),
            Origin::Own => {}
        }
        options.set("level", self.level);
        options.set("difficulty", self.difficulty.name());
        if self.players > 1 {
            options.set("players", self.players);
        }
        if let Some(seed) = self.seed {
            options.set("seed", seed);
        }
        if self.score_to_beat > 0 {
            options.set("beat", self.score_to_beat);
        }
        if let Some(ticks) = self.ticks_to_beat {
            options.set("beat-ticks", ticks);
        }
        if self.rival_speed_percent < 100 {
            options.set("beat-speed", self.rival_speed_percent);
        }
    }
}
