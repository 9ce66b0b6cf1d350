use super::saves::Imported;
use crate::games::{GAMES, LinkError};
use crate::save::{ReadError, StorageProblem};
use crate::sim::{Cause, SetupError};
use crate::text::common as text;
use crate::text::{Language, Text};
use crate::ui::theme::{self, GAP};
use crate::ui::{FrameAccess, Paint, Size};
use egui::{Align2, Pos2, Rect, vec2};
use std::collections::VecDeque;

const SECONDS_SHOWN: f64 = 6.0;
const AWARD_SECONDS_SHOWN: f64 = 3.0;
const MAX_QUOTED_CHARS: usize = 16;
const MAX_WIDTH: f32 = 380.0;
const HEIGHT: f32 = 76.0;
const AWARD_HEIGHT: f32 = 52.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadOption(SetupError),
    Storage(StorageProblem),
    Imported(Result<Imported, ReadError>),
    /// How many saved games did not fit in a backup.
    LeftOutOfExport(usize),
    BadLink(LinkError),
    Phrase(Text),
    Award(String),
    Words(String),
}

impl Notice {
    pub fn message(&self, language: Language) -> String {
        let phrase = match self {
            Self::BadOption(error) => return describe_bad_option(error, language),
            Self::Imported(Ok(imported)) => return describe_import(imported, language),
            Self::LeftOutOfExport(count) => {
                return text::left_out_of_export(language, *count as u32);
            }
            Self::Award(words) | Self::Words(words) => return words.clone(),
            Self::Storage(StorageProblem::CannotSave) => text::CANNOT_SAVE,
            Self::Storage(StorageProblem::Damaged) => text::SAVE_DAMAGED,
            Self::Storage(StorageProblem::Newer) => text::SAVE_NEWER,
            Self::Storage(StorageProblem::Crashed) => text::CRASHED,
            Self::Storage(StorageProblem::CrashedOnSave) => text::CRASHED_ON_A_SAVE,
            Self::Imported(Err(ReadError::Damaged)) => text::IMPORT_DAMAGED,
            Self::Imported(Err(ReadError::Newer)) => text::IMPORT_NEWER,
            Self::Imported(Err(ReadError::TooLarge)) => text::IMPORT_TOO_LARGE,
            Self::BadLink(LinkError::NoLink) => text::NOT_A_LINK,
            Self::BadLink(LinkError::TooLarge) => text::LINK_TOO_LARGE,
            Self::BadLink(LinkError::Cut) => text::LINK_CUT,
            Self::BadLink(LinkError::Altered) => text::LINK_ALTERED,
            Self::BadLink(LinkError::Newer) => text::LINK_NEWER,
            Self::Phrase(phrase) => *phrase,
        };
        phrase.translate(language).to_owned()
    }
}

fn describe_bad_option(error: &SetupError, language: Language) -> String {
    let option = error.option;
    let value: &str = &error
        .value
        .chars()
        .take(MAX_QUOTED_CHARS)
        .collect::<String>();
    match &error.cause {
        Cause::NotInRange(lowest, highest) => text::not_in_range(
            language,
            text::NotInRange {
                option,
                value,
                lowest: &lowest.to_string(),
                highest: &highest.to_string(),
            },
        ),
        Cause::NotOneOf(choices) => text::not_among(
            language,
            text::NotAmong {
                option,
                value,
                choices,
            },
        ),
        Cause::InvalidDate => text::not_a_date(language, value),
        Cause::BadFile(_) => GAMES
            .iter()
            .filter(|game| game.options.contains(&option))
            .find_map(|game| game.check_file?(&error.value, language))
            .unwrap_or_else(|| error.to_string()),
    }
}

fn describe_import(imported: &Imported, language: Language) -> String {
    if !imported.is_saved {
        return text::IMPORTED_UNSAVED.translate(language).to_owned();
    }
    let counts = text::Imported {
        stages: imported.stages as u32,
        scores: imported.scores as u32,
        games: imported.runs as u32,
    };
    let mut message = text::imported(language, counts);
    if imported.runs_left_out > 0 {
        message.push(' ');
        message.push_str(&text::left_out_of_import(
            language,
            imported.runs_left_out as u32,
        ));
    }
    message
}

/// The queue of messages that appear, one at a time, at the top of the screen.
#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<Notice>,
    shown_for: f64,
    place: Option<Rect>,
}

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    /// Shows this notice at once, and drops all that are waiting except those about storage.
    pub fn interrupt(&mut self, notice: Notice) {
        self.waiting
            .retain(|known| matches!(known, Notice::Storage(_) | Notice::LeftOutOfExport(_)));
        self.waiting.push_front(notice);
        self.shown_for = 0.0;
    }

    /// Returns whether there was a notice under the finger.
    pub fn dismiss_at(&mut self, at: Pos2) -> bool {
        let is_touched = self.place.is_some_and(|place| place.contains(at));
        if is_touched {
            self.dismiss();
        }
        is_touched
    }

    fn dismiss(&mut self) {
        self.waiting.pop_front();
        self.shown_for = 0.0;
        self.place = None;
    }

    pub fn current(&self) -> Option<&Notice> {
        self.waiting.front()
    }

    pub fn is_showing(&self) -> bool {
        self.current().is_some()
    }

    /// Returns whether a notice has just expired.
    pub fn show(&mut self, paint: &Paint, elapsed: f64, is_in_play: bool) -> bool {
        self.place = None;
        let Some(notice) = self.waiting.front() else {
            self.shown_for = 0.0;
            return false;
        };
        let is_award = matches!(notice, Notice::Award(_));
        if is_award && self.shown_for == 0.0 && elapsed > 0.0 {
            paint.play(&crate::audio::cues::RECORD);
        }
        self.shown_for += elapsed;
        let lifetime = if is_award {
            AWARD_SECONDS_SHOWN
        } else {
            SECONDS_SHOWN
        };
        if self.shown_for > lifetime || (is_award && is_in_play) {
            self.dismiss();
            return true;
        }
        let panel = paint_notice(paint, &notice.message(paint.language()), is_award);
        if !is_in_play {
            self.place = Some(panel);
        }
        false
    }
}

/// Returns the area that the notice covers.
pub fn paint_notice(paint: &Paint, message: &str, is_award: bool) -> Rect {
    let safe = paint.environment.safe;
    let top_margin = if is_award {
        GAP
    } else {
        theme::TARGET + 2.0 * GAP
    };
    let height = if is_award { AWARD_HEIGHT } else { HEIGHT };
    let colour = if is_award { theme::GOLD } else { theme::PAPER };
    let room = safe.shrink(GAP).with_min_y(safe.top() + top_margin);
    let size = vec2(room.width().min(MAX_WIDTH), height);
    let panel = Align2::CENTER_TOP.align_size_within_rect(size, room);
    paint.clear_sprites(panel);
    paint.raised_panel(panel, theme::PANEL.with_edge(theme::GOLD));
    paint.paragraph(panel.shrink(1.5 * GAP), message, Size::Body, colour);
    panel
}
