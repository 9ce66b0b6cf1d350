use super::rules::campaign;
use super::rules::stage::{Fault, Mark, Tiles};

use crate::text::tank as text;
use crate::text::{Language, Text};

pub fn stage_name(level: u32, language: Language) -> String {
    match campaign::mission(level) {
        Some(mission) => mission.title.say(language).to_owned(),
        None => text::UNCHARTED.with(language, &[&level]),
    }
}

pub fn own_name(name: Option<&str>, language: Language) -> &str {
    name.unwrap_or(text::OWN_STAGE.say(language))
}

pub fn region_name(page: usize, language: Language) -> String {
    match Tiles::ALL.get(page) {
        Some(tiles) => format!("{} · {}", page + 1, tiles.row().look.name.say(language)),
        None => format!("{} · {}", page + 1, text::BEYOND.say(language)),
    }
}

pub fn flaw(fault: Fault, language: Language) -> String {
    let at = |text: Text, row: usize, column: usize| text.with(language, &[&row, &column]);
    let (row, column) = fault.place().map_or((0, 0), |tile| (tile.y as usize + 1, tile.x as usize + 1));
    match fault {
        Fault::TooLarge => at(text::FILE_TOO_LARGE, 0, 0),
        Fault::UnknownCharacter { .. } | Fault::EmptyCell { .. } => at(text::UNKNOWN_LETTER, row, column),
        Fault::RowLength { row, length, .. } => at(text::ROW_LENGTH, row, length),
        Fault::TooFewRows { rows: 0 } => at(text::NO_ROWS, 0, 0),
        Fault::TooFewRows { rows } => at(text::TOO_FEW_ROWS, rows, 0),
        Fault::TooManyRows { line } => at(text::TOO_MANY_ROWS, line, 0),
        Fault::UnknownTiles { line } => at(text::UNKNOWN_TILES, line, 0),
        Fault::Missing(Mark::Start) => at(text::NO_START, 0, 0),
        Fault::Missing(Mark::Entry) => at(text::NO_ENTRY, 0, 0),
        Fault::TooManyStarts { .. } => at(text::TOO_MANY_STARTS, row, column),
        Fault::TooManyBases { .. } => at(text::TOO_MANY_BASES, row, column),
        Fault::NoRoomForABase { .. } => at(text::NO_ROOM_FOR_A_BASE, row, column),
        Fault::NoRoom { .. } => at(text::NO_ROOM, row, column),
        Fault::CutOff { .. } => at(text::CUT_OFF, row, column),
    }
}
