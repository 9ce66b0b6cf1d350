use super::{Cause, Day, MOST_SEATS, OptionReader, Options, Random, SEATS, table};

table! {
    #[derive(Default)]
    pub enum Difficulty: () {
        Easy "easy" => (),
        #[default]
        Normal "normal" => (),
        Hard "hard" => (),
    }
}

table! {
    /// The kind of a run, which settles where its score counts and which slot it is suspended in. With the last level that it can start at.
    #[derive(Default)]
    pub enum Mode: u32 {
        #[default]
        Plain "plain" => 200,
        Campaign "campaign" => 99_999,
        Challenge "challenge" => 200,
        Daily "daily" => 1,
        Expedition "expedition" => 12,
        DailyExpedition "daily-expedition" => 1,
        Versus "versus" => 8,
        DailyCampaign "daily-campaign" => 1,
        Voyage "voyage" => 12,
        Burrows "burrows" => 24,
        /// No run is played in it. It is the slot of a friend's challenge, whatever that run's own mode.
        Sent "sent" => 1,
    }
}

impl Mode {
    /// The mode of a daily that is played as this one.
    pub const fn daily(self) -> Self {
        match self {
            Self::Expedition => Self::DailyExpedition,
            Self::Campaign => Self::DailyCampaign,
            _ => Self::Daily,
        }
    }

    /// The mode that a game's second daily is played as.
    pub const fn daily_of(self) -> Option<Self> {
        match self {
            Self::DailyExpedition => Some(Self::Expedition),
            Self::DailyCampaign => Some(Self::Campaign),
            _ => None,
        }
    }

    pub const fn is_an_expedition(self) -> bool {
        matches!(self, Self::Expedition | Self::DailyExpedition)
    }

    /// A run is one stage, and a win leads to the next.
    pub const fn has_stages(self) -> bool {
        matches!(self, Self::Campaign | Self::Burrows)
    }

    /// It has no countdown: its clock starts with the player's first move.
    pub const fn starts_on_a_move(self) -> bool {
        matches!(self, Self::Burrows)
    }
}

/// The ways in which one game can be played.
pub struct Modes {
    pub all: &'static [Mode],
    /// Those of them in which it has a daily.
    pub dailies: &'static [Mode],
    pub last_stage: u32,
}

impl Modes {
    pub const PLAIN: Self = Self { all: &[Mode::Plain], dailies: &[Mode::Plain], last_stage: *Mode::Campaign.row() };
}

/// What starts a run of any game. Each game adds choices of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// With none, each start has a new one.
    pub seed: Option<u64>,
    pub level: u32,
    pub difficulty: Difficulty,
    pub players: u32,
    pub day: Option<Day>,
    /// A daily counts only if it was begun on its own day.
    pub is_late: bool,
    pub score_to_beat: u32,
    /// It came from a friend's result, so it earns and opens nothing.
    pub is_sent: bool,
    pub slowest_speed_percent: u32,
    /// This device's, when a far friend has the other. It is never written.
    pub online_seat: Option<usize>,
}

impl Setup {
    /// Those that flags and addresses may give, for any game.
    pub const OPTIONS: [&'static str; 5] = ["seed", "level", "difficulty", "daily", "mode"];

    pub fn read(options: &mut OptionReader<'_>, modes: &Modes) -> Self {
        let day = options.parse("daily", |date| Day::from_date(date).ok_or(Cause::NotADate));
        let named =
            options.parse("mode", |name| Ok(Mode::named(name))).flatten().filter(|mode| modes.dailies.contains(mode));
        let fixed = Self {
            mode: named.unwrap_or_default().daily(),
            seed: day.map(|day| Random::new(day.0.into()).draw().into()),
            level: 1,
            difficulty: Difficulty::Normal,
            players: 1,
            day,
            is_late: options.parse("late", |value| Ok(value == "true")).unwrap_or(false),
            score_to_beat: options.number("beat", 0..=u32::MAX).unwrap_or(0),
            is_sent: options.parse("sent", |value| Ok(value == "true")).unwrap_or(false),
            slowest_speed_percent: options.number("speed", 1..=100).unwrap_or(100),
            online_seat: None,
        };
        if day.is_some() {
            return fixed;
        }
        let mode = options.one_of("mode", modes.all, Mode::name).unwrap_or_default();
        let (fewest, most) = if mode == Mode::Versus { (2, MOST_SEATS) } else { (1, SEATS) };
        Self {
            mode,
            seed: options.number("seed", 0..=u64::MAX),
            level: options
                .number("level", 1..=if mode == Mode::Campaign { modes.last_stage } else { *mode.row() })
                .unwrap_or(1),
            difficulty: options.one_of("difficulty", &Difficulty::ALL, Difficulty::name).unwrap_or_default(),
            players: options.number("players", fewest..=most as u32).unwrap_or(fewest),
            ..fixed
        }
    }

    /// The mode whose slot it is suspended in.
    pub const fn slot(&self) -> Mode {
        if self.is_sent { Mode::Sent } else { self.mode }
    }

    pub fn write(&self, options: &mut Options) {
        options.set("speed", self.slowest_speed_percent);
        if let Some(day) = self.day {
            options.set("daily", day);
            if let Some(mode) = self.mode.daily_of() {
                options.set("mode", mode.name());
            }
            return options.set("late", self.is_late);
        }
        options.set("mode", self.mode.name());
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
        if self.is_sent {
            options.set("sent", true);
        }
    }
}
