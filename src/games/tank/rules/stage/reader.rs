//! Reads a stage's text as people save it, from an editor, a spreadsheet or a chat, and writes it back clean.

use super::{Fault, Mission, MissionKey, Tiles};
use crate::games::tank::rules::tuning::SIZE;
use crate::sim::Cell;
use std::fmt;
use std::str::FromStr;

const WIDTH: usize = SIZE as usize;
const MAX_BYTES: usize = 64 * 1024;
/// Links name a letter, other than a digit, by its place here.
pub const LETTERS: &str = ".#B~%@E*TIOHD123456789";
/// The letters that a version 1 link can hold. The others are common in words, so they do not tell a row from a title.
pub const FIRST_LETTERS: &str = ".#B~%@E*";
/// A line before the first row is a title if it has fewer cells than this.
const MIN_ROW_CELLS: usize = 8;
const DELIMITERS: [char; 3] = [',', ';', '\t'];
const BYTE_ORDER_MARK: char = '\u{feff}';
const END_OF_FILE_MARK: char = '\u{1a}';

/// A stage's properties and its grid of letters, not yet checked to be playable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub name: Option<String>,
    pub author: Option<String>,
    pub tiles: Tiles,
    pub mission: Mission,
    pub letters: Vec<u8>,
}

impl FromStr for Sheet {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if text.len() > MAX_BYTES {
            return Err(Fault::TooLarge);
        }
        let text = text.replace("\r\n", "\n");
        let mut sheet = Self::default();
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            let line = line.trim_matches(is_padding);
            let is_blank = line.chars().all(is_filler) || line.starts_with("```");
            if !is_blank && !sheet.take_property(line, index + 1)? && !sheet.is_title(line) {
                sheet.take_row(line, index + 1)?;
            }
        }
        if sheet.rows() < WIDTH {
            Err(Fault::TooFewRows { rows: sheet.rows() })
        } else {
            Ok(sheet)
        }
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            writeln!(out, "name: {name}")?;
        }
        if let Some(author) = &self.author {
            writeln!(out, "author: {author}")?;
        }
        if self.tiles != Tiles::default() {
            writeln!(out, "tiles: {}", self.tiles.name())?;
        }
        self.mission.fmt(out)?;
        for row in self.letters.chunks(WIDTH) {
            writeln!(out, "{}", String::from_utf8_lossy(row))?;
        }
        Ok(())
    }
}

impl Sheet {
    const fn rows(&self) -> usize {
        self.letters.len() / WIDTH
    }

    /// Reads a line such as `name: Outpost`, and returns whether the line was such a property.
    fn take_property(&mut self, line: &str, number: usize) -> Result<bool, Fault> {
        let Some((key, value)) = line.split_once(':') else {
            return Ok(false);
        };
        let slot = match key.trim_matches(is_filler).to_ascii_lowercase().as_str() {
            "name" => &mut self.name,
            "author" => &mut self.author,
            "tiles" => {
                let named = Tiles::named(value.trim_matches(is_filler));
                self.tiles = named.ok_or(Fault::UnknownTiles { line: number })?;
                return Ok(true);
            }
            other => {
                let Some(key) = MissionKey::named(other) else {
                    return Ok(false);
                };
                let value = plain_value(value.trim_matches(is_filler));
                let fault = Fault::BadMissionLine { key, line: number };
                self.mission.set(key, &value).ok_or(fault)?;
                return Ok(true);
            }
        };
        // A spreadsheet quotes the whole line, which leaves the value with only its closing quote.
        let value = if line.starts_with('"') && !value.starts_with('"') {
            format!("\"{}", value.trim_start())
        } else {
            value.to_owned()
        };
        let value = plain_value(&value);
        *slot = if value.is_empty() { None } else { Some(value) };
        Ok(true)
    }

    fn is_title(&self, line: &str) -> bool {
        let count = cells(line).count();
        let is_row = count == WIDTH && cells(line).all(|cell| LETTERS.contains(cell));
        if !self.letters.is_empty() || is_row {
            return false;
        }
        let stage_letters = cells(line)
            .filter(|&cell| FIRST_LETTERS.contains(cell))
            .count();
        let is_mostly_stage_letters = stage_letters * 4 >= count * 3;
        count < MIN_ROW_CELLS || !is_mostly_stage_letters
    }

    fn take_row(&mut self, text: &str, line: usize) -> Result<(), Fault> {
        if self.rows() == WIDTH {
            return Err(Fault::TooManyRows { line });
        }
        let at = |column: usize| Cell::new(column as i32, self.rows() as i32);
        let row: Vec<char> = cells(text).collect();
        if let Some(column) = row.iter().position(|&cell| !LETTERS.contains(cell)) {
            let found = text
                .chars()
                .filter(|&letter| !is_filler(letter))
                .nth(column)
                .unwrap_or_default();
            return Err(Fault::UnknownCharacter {
                at: at(column),
                line,
                found,
            });
        }
        if row.len() != WIDTH {
            let empty_cell = text
                .split(DELIMITERS)
                .position(|cell| cell.chars().all(is_filler));
            return Err(match empty_cell {
                Some(column) => Fault::EmptyCell {
                    at: at(column),
                    line,
                },
                None => Fault::RowLength {
                    row: self.rows() + 1,
                    line,
                    length: row.len(),
                },
            });
        }
        self.letters
            .extend(row.into_iter().map(|letter| letter as u8));
        Ok(())
    }
}

fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars()
        .filter(|&letter| !is_filler(letter))
        .map(|letter| letter.to_ascii_uppercase())
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace()
        || DELIMITERS.contains(&letter)
        || [BYTE_ORDER_MARK, END_OF_FILE_MARK].contains(&letter)
}

fn is_filler(letter: char) -> bool {
    is_padding(letter) || letter == '"'
}

/// A value without a spreadsheet's quoting, and without control characters.
pub fn plain_value(value: &str) -> String {
    let value = value
        .strip_prefix('"')
        .filter(|rest| rest.starts_with(DELIMITERS))
        .unwrap_or(value);
    let mut plain: String = value
        .chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect();
    loop {
        let trimmed = plain.trim_matches(is_padding);
        match trimmed
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
        {
            Some(quoted) => plain = quoted.replace("\"\"", "\""),
            None => return trimmed.to_owned(),
        }
    }
}
