use super::content::CAMPAIGN_STAGES;
use super::rules::stage::{Fault, Mark, Tiles};
use super::rules::{Battle, Stage, levels};
use crate::text::{Language, Text, campaign, expedition, tank as text};

pub fn stage_name(level: u32, language: Language) -> String {
    match levels::design(level) {
        Some(design) => design.title.translate(language).to_owned(),
        None => text::uncharted(language, level),
    }
}

pub fn campaign_stage_name(level: u32, language: Language) -> String {
    match CAMPAIGN_STAGES.get(level.saturating_sub(1) as usize) {
        Some(stage) => stage.title.translate(language).to_owned(),
        None => text::uncharted(language, level),
    }
}

pub fn own_name(name: Option<&str>, language: Language) -> &str {
    name.unwrap_or(text::OWN_STAGE.translate(language))
}

pub fn region_name(page: usize, language: Language) -> String {
    let name = Tiles::ALL
        .get(page)
        .map_or(text::BEYOND, |tiles| tiles.row().look.name);
    format!("{} · {}", page + 1, name.translate(language))
}

pub fn check_stage(text: &str, language: Language) -> Option<String> {
    let fault = text.parse::<Stage>().err()?;
    Some(describe_fault(fault, language))
}

/// Why a battle was lost, unless it was for want of lives.
pub fn cause_of_loss(battle: &Battle) -> Option<Text> {
    if battle.is_base_destroyed() {
        Some(text::BASE_FELL)
    } else if battle.is_lorry_destroyed() {
        Some(expedition::LORRY_WRECKED)
    } else {
        None
    }
}

pub fn describe_fault(fault: Fault, language: Language) -> String {
    let tile = fault.place().unwrap_or_default();
    let row = tile.y as u32 + 1;
    let column = tile.x as u32 + 1;
    match fault {
        Fault::TooLarge => text::FILE_TOO_LARGE.translate(language).to_owned(),
        Fault::UnknownCharacter { .. } | Fault::EmptyCell { .. } => {
            text::unknown_letter(language, text::UnknownLetter { row, column })
        }
        Fault::RowLength { row, length, .. } => text::row_length(
            language,
            text::RowLength {
                row: row as u32,
                count: length as u32,
            },
        ),
        Fault::TooFewRows { rows: 0 } => text::NO_ROWS.translate(language).to_owned(),
        Fault::TooFewRows { rows } => text::too_few_rows(language, rows as u32),
        Fault::TooManyRows { line } => text::too_many_rows(language, line as u32),
        Fault::UnknownTiles { line } => text::unknown_tiles(language, line as u32),
        Fault::Missing(Mark::Start) => text::NO_START.translate(language).to_owned(),
        Fault::Missing(Mark::Entry) => text::NO_ENTRY.translate(language).to_owned(),
        Fault::Missing(Mark::Base) => campaign::NO_BASE.translate(language).to_owned(),
        Fault::Missing(Mark::Depot) => campaign::NO_DEPOT.translate(language).to_owned(),
        Fault::Missing(Mark::Waypoint) => campaign::NO_NUMBERS.translate(language).to_owned(),
        Fault::BadMissionLine { key, line } => campaign::bad_mission_line(
            language,
            campaign::BadMissionLine {
                line: line as u32,
                key: key.name(),
                choices: &key.choices(),
            },
        ),
        Fault::TooManyDepots { .. } => {
            campaign::too_many_depots(language, campaign::TooManyDepots { row, column })
        }
        Fault::NoRoomForDepot { .. } => {
            campaign::no_room_for_a_depot(language, campaign::NoRoomForADepot { row, column })
        }
        Fault::RepeatedNumber { .. } => {
            campaign::repeated_number(language, campaign::RepeatedNumber { row, column })
        }
        Fault::RoadBlocked { .. } => {
            campaign::road_blocked(language, campaign::RoadBlocked { row, column })
        }
        Fault::TooManyStarts { .. } => {
            text::too_many_starts(language, text::TooManyStarts { row, column })
        }
        Fault::TooManyBases { .. } => {
            text::too_many_bases(language, text::TooManyBases { row, column })
        }
        Fault::NoRoomForBase { .. } => {
            text::no_room_for_a_base(language, text::NoRoomForABase { row, column })
        }
        Fault::NoRoom { .. } => text::no_room(language, text::NoRoom { row, column }),
        Fault::CutOff { .. } => text::cut_off(language, text::CutOff { row, column }),
    }
}
