//! A stage: its terrain and markers, read from text or generated, and checked to be playable.

mod battlefields;
mod fault;
mod generator;
mod goal_marks;
mod layout;
mod mission;
mod reader;

use super::{Field, Terrain, grid, paths};
pub use crate::games::tank::content::Tiles;
use crate::sim::{Cell, SEATS};
pub use battlefields::{Battlefield, generate_for};
pub use fault::{Fault, Mark};
pub use generator::generate;
pub use goal_marks::{MAX_DEPOTS, Waypoint};
pub use mission::{MAX_ENEMIES, Mission, MissionKey};
pub use reader::{LETTERS, Sheet, plain_value};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Stage {
    pub name: Option<String>,
    pub author: Option<String>,
    pub tiles: Tiles,
    pub field: Field,
    pub starts: Vec<Cell>,
    pub entries: Vec<Cell>,
    pub crate_places: Vec<Cell>,
    pub bases: Vec<Cell>,
    pub depots: Vec<Cell>,
    /// In the order of their numbers.
    pub waypoints: Vec<Waypoint>,
    pub mission: Mission,
}

impl Stage {
    pub fn from_sheet(sheet: Sheet) -> Self {
        let letter = |cell: Cell| {
            grid::index(cell)
                .and_then(|index| sheet.letters.get(index))
                .map_or('.', |&byte| byte.into())
        };
        let marked = |mark: char| grid::cells().filter(|&cell| letter(cell) == mark).collect();
        let bases = buildings(marked('H'));
        let mut waypoints = Vec::new();
        for spot in grid::cells().filter(|&cell| letter(cell).is_ascii_digit()) {
            let digit = letter(spot) as u8;
            waypoints.push(Waypoint { digit, spot });
        }
        waypoints.sort_by_key(|waypoint| waypoint.digit);
        let terrain = |cell: Cell| match letter(cell) {
            '.' if is_built_on(&bases, cell) => Terrain::Building,
            letter => Terrain::from_letter(letter).unwrap_or(Terrain::Open),
        };
        Self {
            field: Field::from_fn(terrain),
            bases,
            depots: buildings(marked('D')),
            waypoints,
            starts: marked('@'),
            entries: marked('E'),
            crate_places: marked('*'),
            name: sheet.name,
            author: sheet.author,
            tiles: sheet.tiles,
            mission: sheet.mission,
        }
    }

    pub fn validate(&self) -> Result<(), Fault> {
        let &first_start = self.starts.first().ok_or(Fault::Missing(Mark::Start))?;
        if self.entries.is_empty() {
            return Err(Fault::Missing(Mark::Entry));
        }
        if let Some(&at) = self.starts.get(SEATS) {
            return Err(Fault::TooManyStarts { at });
        }
        self.validate_base()?;
        let mut field = self.field.clone();
        let mut marks = Vec::new();
        marks.extend(self.starts.iter().map(|&at| (Mark::Start, at)));
        marks.extend(self.entries.iter().map(|&at| (Mark::Entry, at)));
        marks.extend(self.validate_goal(&mut field)?);
        for &(mark, at) in &marks {
            if !field.is_drivable(at) {
                return Err(Fault::NoRoom { mark, at });
            }
        }
        let in_reach: Vec<Cell> =
            paths::flood(first_start, |spot| field.hits_to_clear(spot).is_some()).collect();
        for (mark, at) in marks {
            if !in_reach.contains(&at) {
                return Err(Fault::CutOff { mark, at });
            }
        }
        Ok(())
    }

    fn validate_base(&self) -> Result<(), Fault> {
        if let Some(&at) = self.bases.get(1) {
            return Err(Fault::TooManyBases { at });
        }
        let is_building = |terrain| terrain == Terrain::Building;
        if let Some(&at) = self.bases.first()
            && !self.field.is_all(grid::spot_centre(at), is_building)
        {
            return Err(Fault::NoRoomForBase { at });
        }
        Ok(())
    }

    pub fn letters(&self) -> Vec<u8> {
        let mut letters: Vec<u8> = self
            .field
            .tiles()
            .iter()
            .map(|&tile| {
                if tile == Terrain::Building {
                    b'.'
                } else {
                    tile.letter() as u8
                }
            })
            .collect();
        for (mark, cells) in [
            (b'*', &self.crate_places),
            (b'E', &self.entries),
            (b'@', &self.starts),
            (b'H', &self.bases),
            (b'D', &self.depots),
        ] {
            for &cell in cells {
                grid::put(&mut letters, cell, mark);
            }
        }
        for waypoint in &self.waypoints {
            grid::put(&mut letters, waypoint.spot, waypoint.digit);
        }
        letters
    }
}

/// The top left tile of each building, which may be marked on that tile alone or on all four.
fn buildings(marked: Vec<Cell>) -> Vec<Cell> {
    let mut corners = Vec::new();
    for cell in marked {
        if !is_built_on(&corners, cell) {
            corners.push(cell);
        }
    }
    corners
}

fn is_built_on(corners: &[Cell], cell: Cell) -> bool {
    corners
        .iter()
        .any(|&corner| grid::tiles_of(corner).contains(&cell))
}

impl FromStr for Stage {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let stage = Self::from_sheet(text.parse()?);
        stage.validate()?;
        Ok(stage)
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet {
            name: self.name.clone(),
            author: self.author.clone(),
            tiles: self.tiles,
            mission: self.mission.clone(),
            letters: self.letters(),
        }
        .fmt(out)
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
