mod fault;
mod reader;

use super::{Field, Terrain, grid, paths};
use crate::sim::{Cell, SEATS};
pub use fault::Fault;
use fault::Mark;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

const DESIGNED: [&str; 6] = [
    include_str!("../../../../../assets/stages/01-outpost.txt"),
    include_str!("../../../../../assets/stages/02-river-crossing.txt"),
    include_str!("../../../../../assets/stages/03-paper-walls.txt"),
    include_str!("../../../../../assets/stages/04-the-mire.txt"),
    include_str!("../../../../../assets/stages/05-islands.txt"),
    include_str!("../../../../../assets/stages/06-citadel.txt"),
];

pub const fn designed_index(level: u32) -> usize {
    level.saturating_sub(1) as usize % DESIGNED.len()
}

pub fn designed(level: u32) -> Stage {
    DESIGNED[designed_index(level)].parse().expect("a test reads every designed stage")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Stage {
    pub name: Option<String>,
    pub author: Option<String>,
    pub field: Field,
    pub starts: Vec<Cell>,
    pub entries: Vec<Cell>,
    pub crate_places: Vec<Cell>,
}

impl Stage {
    fn from_sheet(sheet: reader::Sheet) -> Self {
        let letter = |cell: Cell| sheet.rows[cell.y as usize][cell.x as usize];
        let marked = |mark: char| grid::cells().filter(|&cell| letter(cell) == mark).collect();
        Self {
            field: Field::from_fn(|cell| Terrain::from_letter(letter(cell)).unwrap_or(Terrain::Open)),
            starts: marked('@'),
            entries: marked('E'),
            crate_places: marked('*'),
            name: sheet.name,
            author: sheet.author,
        }
    }

    fn validate(&self) -> Result<(), Fault> {
        let &first_start = self.starts.first().ok_or(Fault::Missing(Mark::Start))?;
        if self.entries.is_empty() {
            return Err(Fault::Missing(Mark::Entry));
        }
        if let Some(&at) = self.starts.get(SEATS) {
            return Err(Fault::TooManyStarts { at });
        }
        let starts = self.starts.iter().map(|&at| (Mark::Start, at));
        let mut marks = starts.chain(self.entries.iter().map(|&at| (Mark::Entry, at)));
        if let Some((mark, at)) = marks.clone().find(|&(_, at)| !self.field.is_drivable(at)) {
            return Err(Fault::NoRoom { mark, at });
        }
        let in_reach: Vec<Cell> = paths::flood(first_start, |spot| self.field.hits_to_clear(spot).is_some()).collect();
        marks.find(|(_, at)| !in_reach.contains(at)).map_or(Ok(()), |(mark, at)| Err(Fault::CutOff { mark, at }))
    }

    /// Its tiles in reading order, as a stage file has them.
    pub fn letters(&self) -> Vec<u8> {
        let mut letters: Vec<u8> = self.field.tiles().iter().map(|tile| tile.letter() as u8).collect();
        for (mark, cells) in [(b'*', &self.crate_places), (b'E', &self.entries), (b'@', &self.starts)] {
            cells.iter().filter_map(|&cell| grid::index(cell)).for_each(|index| letters[index] = mark);
        }
        letters
    }
}

impl FromStr for Stage {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let stage = Self::from_sheet(reader::read(text)?);
        stage.validate()?;
        Ok(stage)
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, value) in [("name", &self.name), ("author", &self.author)] {
            value.iter().try_for_each(|value| writeln!(out, "{key}: {value}"))?;
        }
        let letters = self.letters();
        letters
            .chunks(super::tuning::SIZE as usize)
            .try_for_each(|row| writeln!(out, "{}", String::from_utf8_lossy(row)))
    }
}

impl From<Stage> for String {
    fn from(stage: Stage) -> Self {
        stage.to_string()
    }
}

impl TryFrom<String> for Stage {
    type Error = Fault;

    fn try_from(text: String) -> Result<Self, Fault> {
        text.parse()
    }
}
