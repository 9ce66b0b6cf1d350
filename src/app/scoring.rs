//! Where a run's score counts. What is recorded, and what the screens say of it, both come from here.

use crate::games::{RunSetup, Scoring, Summary};
use crate::save::{LevelRecord, Profile, Record, Stat};
use crate::sim::{Day, Origin, Outcome, Status};
use crate::text::{Text, common as text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoreboard {
    BestScores,
    Daily(Day),
    /// The daily of another day.
    Expired,
    /// A level of a campaign, which takes a score only once it is won.
    Stage(u32),
    /// A score to beat, or 0 for none. Nothing is recorded.
    Challenge(u32),
    /// One best score for a whole mode.
    BestRun,
}

/// How a score compares with the best so far, as shown under a result's score.
#[derive(Clone, Copy)]
pub struct Standing {
    pub label: Text,
    pub figure: Option<u32>,
    pub is_celebrated: bool,
}

impl Standing {
    const fn plain(label: Text, figure: Option<u32>) -> Self {
        Self {
            label,
            figure,
            is_celebrated: false,
        }
    }

    const fn celebrated(label: Text, figure: u32) -> Self {
        Self {
            label,
            figure: Some(figure),
            is_celebrated: true,
        }
    }
}

impl Scoreboard {
    /// A daily counts on its own day. Once played then, it also counts past midnight or after a flight west.
    pub fn of(setup: &RunSetup, today: Day) -> Self {
        let common = &setup.common;
        match common.origin {
            Origin::Link => Self::Challenge(common.score_to_beat),
            Origin::Daily { day, .. } if day == today => Self::Daily(day),
            Origin::Daily { day, is_late } if !is_late && day.0.abs_diff(today.0) == 1 => {
                Self::Daily(day)
            }
            Origin::Daily { .. } => Self::Expired,
            Origin::Own => match setup.mode.scoring {
                Scoring::TopTen => Self::BestScores,
                Scoring::PerLevel => Self::Stage(common.level),
                Scoring::BestRun if common.level == 1 => Self::BestRun,
                Scoring::BestRun | Scoring::Unscored => Self::Challenge(0),
                Scoring::Target => Self::Challenge(common.score_to_beat),
            },
        }
    }

    pub fn takes(self, status: Status) -> bool {
        match self {
            Self::BestScores | Self::BestRun => status.score > 0,
            Self::Daily(_) => status.score > 0 || status.outcome != Outcome::Playing,
            Self::Stage(_) => status.outcome == Outcome::Won,
            Self::Expired | Self::Challenge(_) => false,
        }
    }

    /// The best score here, leaving out the run `id` where runs are told apart.
    pub fn best(self, setup: &RunSetup, id: &str, profile: &Profile) -> u32 {
        let game = setup.game.id;
        match self {
            Self::BestScores => {
                let mut table = profile
                    .records
                    .table(game, setup.board(), setup.common.difficulty);
                table
                    .find(|record| record.run != id)
                    .map_or(0, |record| record.score)
            }
            Self::Daily(day) => profile.dailies.score(&setup.daily_name(), day).unwrap_or(0),
            Self::BestRun => profile.stats.get(game, Stat::ModeScore(setup.mode.id)),
            Self::Stage(level) => profile
                .progress
                .record(game, setup.mode.id, level)
                .map_or(0, |record| record.on(setup.record_difficulty()).score),
            Self::Challenge(score_to_beat) => score_to_beat,
            Self::Expired => 0,
        }
    }

    pub fn record(self, entry: &Entry<'_>, profile: &mut Profile) {
        let Entry {
            setup,
            id,
            status,
            summary,
            today,
        } = *entry;
        if !self.takes(status) {
            return;
        }
        let game = setup.game.id;
        let difficulty = setup.common.difficulty;
        match self {
            Self::BestScores => {
                profile.records.add(Record {
                    run: id.to_owned(),
                    game: game.to_owned(),
                    difficulty,
                    board: setup.board().to_owned(),
                    revived: summary.is_revived,
                    score: status.score,
                    level: status.level,
                    date: today.to_string(),
                    setup: setup
                        .options()
                        .without_values_longer_than(Record::MAX_TEXT_BYTES),
                });
                if let Some(ticks) = summary.winning_ticks {
                    profile.add_time(game, difficulty, ticks);
                }
            }
            Self::Daily(day) => profile.add_daily(&setup.daily_name(), day, status.score),
            Self::BestRun => {
                profile
                    .stats
                    .raise(game, Stat::ModeScore(setup.mode.id), status.score)
            }
            Self::Stage(level) => {
                let mut record = LevelRecord {
                    score: status.score,
                    ..LevelRecord::default()
                };
                for medal in summary.medals.iter().filter(|medal| medal.is_won) {
                    record.medals.insert(medal.kind.id.to_owned());
                }
                let record = record.won_on(setup.record_difficulty());
                profile.progress.add(game, setup.mode.id, level, &record);
            }
            Self::Expired | Self::Challenge(_) => {}
        }
    }

    /// `best_before` is from before the run began. `best_now` may be the run's own, or that of a run played meanwhile.
    pub fn standing(self, status: Status, best_before: u32, best_now: u32, today: Day) -> Standing {
        let counted = if self.takes(status) { status.score } else { 0 };
        let best = Some(best_now.max(counted));
        let to_beat = if self == Self::BestScores {
            best_now
        } else {
            best_before
        };
        let is_new_best = to_beat > 0 && counted > to_beat && counted >= best_now;
        match self {
            Self::Expired => Standing::plain(text::ANOTHER_DAY, None),
            Self::Challenge(0) => Standing::plain(text::NOT_RECORDED, None),
            Self::Challenge(goal) if status.score > goal => {
                Standing::celebrated(text::BEATEN, goal)
            }
            Self::Challenge(goal) => Standing::plain(text::TO_BEAT, Some(goal)),
            _ if is_new_best => Standing::celebrated(text::NEW_BEST, counted),
            Self::Daily(day) if day < today => Standing::plain(text::YESTERDAYS_BEST, best),
            Self::Daily(_) => Standing::plain(text::TODAYS_BEST, best),
            Self::Stage(_) if best == Some(0) => Standing::plain(text::NO_WIN_YET, None),
            Self::Stage(_) if !self.takes(status) => Standing::plain(text::BEST_WIN, best),
            Self::BestScores | Self::Stage(_) | Self::BestRun => Standing::plain(text::BEST, best),
        }
    }
}

/// A run whose score is to be recorded.
pub struct Entry<'a> {
    pub setup: &'a RunSetup,
    pub id: &'a str,
    pub status: Status,
    pub summary: &'a Summary,
    pub today: Day,
}
