use super::rules::campaign::DESIGNED_STAGES;
use super::rules::stage::{Fault, Mark};
use super::rules::{Kind, Newcomer, PickupKind};
use crate::text::{Language, Text};
use crate::text::{stages, tank as text};

pub const BEHAVIOURS: [Text; 3] = [text::PATROL, text::DEFENSIVE, text::AGGRESSIVE];
pub const REGIONS: [Text; 4] = [text::MEADOW, text::DUNES, text::SNOW, text::FOUNDRY];
static STAGES: [Text; DESIGNED_STAGES as usize] = [
    stages::OUTPOST,
    stages::RIVER_CROSSING,
    stages::PAPER_WALLS,
    stages::THE_MIRE,
    stages::ISLANDS,
    stages::CITADEL,
    stages::ORCHARD,
    stages::CROSSROADS,
    stages::BULLRING,
    stages::OASIS,
    stages::CANYON,
    stages::PYRAMID,
    stages::QUICKSAND,
    stages::BAZAAR,
    stages::COLONNADE,
    stages::HOURGLASS,
    stages::THE_TOMB,
    stages::SUNDIAL,
    stages::ICE_FLOES,
    stages::IGLOOS,
    stages::SLALOM,
    stages::SNOWFLAKE,
    stages::FJORD,
    stages::TRENCHES,
    stages::AVALANCHE,
    stages::FROZEN_MAZE,
    stages::EYE_OF_THE_STORM,
    stages::CONVEYOR,
    stages::GEARS,
    stages::LAVA_FALLS,
    stages::CHEQUERBOARD,
    stages::PIPEWORKS,
    stages::CELL_BLOCK,
    stages::CRUCIBLE,
    stages::GAUNTLET,
    stages::THE_THRONE,
];

pub fn stage_name(level: u32, language: Language) -> String {
    match STAGES.get(level as usize - 1) {
        Some(name) => name.say(language).to_owned(),
        None => text::UNCHARTED.with(language, &[&level]),
    }
}

pub fn own_name(name: Option<&str>, language: Language) -> &str {
    name.unwrap_or(text::OWN_STAGE.say(language))
}

pub fn region_name(page: usize, language: Language) -> String {
    match REGIONS.get(page) {
        Some(name) => format!("{} · {}", page + 1, name.say(language)),
        None => format!("{} · {}", page + 1, text::BEYOND.say(language)),
    }
}

pub const fn of_newcomer(newcomer: Newcomer) -> (Text, Text) {
    match newcomer {
        Newcomer::Pickup(PickupKind::Shield) => (text::SHIELD, text::SHIELD_HELP),
        Newcomer::Pickup(PickupKind::Speed) => (text::SPEED, text::SPEED_HELP),
        Newcomer::Pickup(PickupKind::Freeze) => (text::FREEZE, text::FREEZE_HELP),
        Newcomer::Pickup(PickupKind::Mines) => (text::MINES, text::MINES_HELP),
        Newcomer::Pickup(PickupKind::Life) => (text::LIFE, text::LIFE_HELP),
        Newcomer::Enemy(Kind::Standard | Kind::Scout) => (text::SCOUT, text::SCOUT_HELP),
        Newcomer::Enemy(Kind::Armoured) => (text::ARMOURED, text::ARMOURED_HELP),
        Newcomer::Enemy(Kind::Mortar) => (text::MORTAR, text::MORTAR_HELP),
        Newcomer::Enemy(Kind::Ram) => (text::RAM, text::RAM_HELP),
        Newcomer::Enemy(Kind::Windmill) => (text::WINDMILL, text::WINDMILL_HELP),
        Newcomer::Enemy(Kind::Hailstorm) => (text::HAILSTORM, text::HAILSTORM_HELP),
        Newcomer::Enemy(Kind::Warlord) => (text::WARLORD, text::WARLORD_HELP),
    }
}

pub fn flaw(fault: Fault, language: Language) -> String {
    let at = |text: Text, row: usize, column: usize| text.with(language, &[&row, &column]);
    let (row, column) = fault.place().map_or((0, 0), |tile| (tile.y as usize + 1, tile.x as usize + 1));
    match fault {
        Fault::TooLarge => at(text::FILE_TOO_LARGE, 0, 0),
        Fault::UnknownCharacter { .. } | Fault::EmptyCell { .. } => at(text::UNKNOWN_LETTER, row, column),
        Fault::RowLength { row, length, .. } => at(text::ROW_LENGTH, row, length),
        Fault::TooFewRows { rows } => at(text::TOO_FEW_ROWS, rows, 0),
        Fault::TooManyRows { line } => at(text::TOO_MANY_ROWS, line, 0),
        Fault::UnknownTiles { line } => at(text::UNKNOWN_TILES, line, 0),
        Fault::Missing(Mark::Start) => at(text::NO_START, 0, 0),
        Fault::Missing(Mark::Entry) => at(text::NO_ENTRY, 0, 0),
        Fault::TooManyStarts { .. } => at(text::TOO_MANY_STARTS, row, column),
        Fault::NoRoom { .. } => at(text::NO_ROOM, row, column),
        Fault::CutOff { .. } => at(text::CUT_OFF, row, column),
    }
}
