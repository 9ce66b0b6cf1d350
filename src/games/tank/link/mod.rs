//! Stage links: a stage and its setup, packed into letters and digits. docs/workshop.md gives the format.

mod bits;
mod mission;
#[cfg(test)]
mod tests;
mod tiles;

use super::rules::stage::{Mission, Sheet, Tiles, plain_value};
use super::rules::{Stage, grid};
use super::words;
use crate::games::StageLink;
use crate::games::code::{CodeFormat, LinkError};
use crate::sim::{Difficulty, Options, Setup};
use crate::text::{Language, tank as text};
use bits::Bits;

pub const MAX_NAME_LENGTH: usize = 32;
const FORMAT: CodeFormat = CodeFormat {
    mark: "PA",
    newest: b'3',
};
const BITS_PER_TILE: u32 = 4;
const BITS_PER_TILE_IN_VERSION_1: u32 = 3;

pub fn with_message(setup: &Setup, enemies: u32, stage: &Stage, language: Language) -> StageLink {
    let name = truncated(words::own_name(stage.name.as_deref(), language));
    let message = match setup.score_to_beat {
        0 => text::try_my_stage(language, &name),
        score => text::beat_my_score(language, text::BeatMyScore { name: &name, score }),
    };
    StageLink {
        message,
        code: write(setup, enemies, stage),
    }
}

fn truncated(name: &str) -> String {
    name.chars().take(MAX_NAME_LENGTH).collect()
}

pub fn write(setup: &Setup, enemies: u32, stage: &Stage) -> String {
    let mut bits = Bits::default();
    let name = truncated(stage.name.as_deref().unwrap_or_default());
    let name: Vec<u16> = name.encode_utf16().collect();
    bits.put(setup.seed.unwrap_or(0), 64);
    bits.put(setup.score_to_beat.into(), 32);
    let counts = [
        setup.level,
        setup.difficulty as u32,
        enemies,
        setup.players,
        stage.tiles as u32,
        name.len() as u32,
    ];
    for count in counts {
        bits.put_number(count);
    }
    for unit in name {
        bits.put(unit.into(), 16);
    }
    let mut letters = stage.letters();
    for waypoint in &stage.waypoints {
        grid::put(&mut letters, waypoint.spot, b'.');
    }
    tiles::write(&letters, BITS_PER_TILE, &mut bits);
    mission::write(&stage.mission, &stage.waypoints, &mut bits);
    sealed(FORMAT.newest, &bits.into_digits())
}

pub fn sealed(version: u8, body: &str) -> String {
    FORMAT.seal(version, body)
}

pub fn read(message: &str) -> Result<Options, LinkError> {
    let (options, _) = FORMAT.find(message, read_body)?;
    Ok(options)
}

fn read_body(version: u8, digits: &str) -> Option<Options> {
    let bits_per_tile = if version == b'1' {
        BITS_PER_TILE_IN_VERSION_1
    } else {
        BITS_PER_TILE
    };
    let mut bits = Bits::from_digits(digits.as_bytes())?;
    let mut setup = Options::default()
        .with("mode", "challenge")
        .with("seed", bits.take(64)?)
        .with("beat", bits.take(32)?);
    setup.set("level", bits.take_number()?);
    setup.set(
        "difficulty",
        Difficulty::ALL.get(bits.take_number()? as usize)?.name(),
    );
    setup.set("enemies", bits.take_number()?);
    setup.set("players", bits.take_number()?);
    let tiles = *Tiles::ALL.get(bits.take_number()? as usize)?;
    let name = read_name(&mut bits)?;
    let mut letters = tiles::read(&mut bits, bits_per_tile)?;
    let mission = if version >= b'3' {
        mission::read(&mut bits, &mut letters)?
    } else {
        Mission::default()
    };
    let sheet = Sheet {
        name: if name.is_empty() { None } else { Some(name) },
        author: None,
        tiles,
        mission,
        letters,
    };
    setup.set("stage", sheet);
    super::GAME.setup(&setup).ok()?;
    Some(setup)
}

/// A name is stored as UTF-16, in which a character takes up to two units.
fn read_name(bits: &mut Bits) -> Option<String> {
    let length = bits.take_number()? as usize;
    if length > 2 * MAX_NAME_LENGTH {
        return None;
    }
    let mut units = Vec::new();
    for _ in 0..length {
        units.push(bits.take(16)? as u16);
    }
    Some(plain_value(&String::from_utf16_lossy(&units)))
}
