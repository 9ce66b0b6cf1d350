use super::tuning::{COLUMNS, ROWS, TILE};
use crate::games::defense::content::MapName;
use crate::sim::{Cell, Direction, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Site,
    Road,
    Tree,
    Boulder,
    Meadow,
}

/// `S` is the road's entry, `#` the rest of it, `.` a building site, `T` a tree, `o` a boulder and `,` long grass.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Map {
    letters: String,
    pub road: Vec<Cell>,
}

pub const fn centre(cell: Cell) -> Point {
    Point { x: cell.x * TILE + TILE / 2, y: cell.y * TILE + TILE / 2 }
}

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..COLUMNS * ROWS).map(|index| Cell::new(index % COLUMNS, index / COLUMNS))
}

impl Map {
    fn trace(letters: String) -> Self {
        let mut map = Self { letters, road: Vec::new() };
        let mut next = cells().find(|&cell| map.letter(cell) == Some(b'S'));
        while let Some(cell) = next {
            map.road.push(cell);
            let beside = Direction::ALL.map(|way| cell.moved(way, 1));
            next = beside.into_iter().find(|it| map.letter(*it) == Some(b'#') && !map.road.contains(it));
        }
        map
    }

    fn letter(&self, cell: Cell) -> Option<u8> {
        let is_inside = cell.x >= 0 && cell.x < COLUMNS && cell.y >= 0;
        if is_inside { self.letters.as_bytes().get((cell.y * COLUMNS + cell.x) as usize).copied() } else { None }
    }

    pub fn ground(&self, cell: Cell) -> Option<Ground> {
        Some(match self.letter(cell)? {
            b'S' | b'#' => Ground::Road,
            b'.' => Ground::Site,
            b'T' => Ground::Tree,
            b'o' => Ground::Boulder,
            _ => Ground::Meadow,
        })
    }

    pub const fn length(&self) -> i32 {
        (self.road.len() as i32 - 1) * TILE
    }

    pub fn heading(&self, travelled: i32) -> Direction {
        let step = ((travelled / TILE) as usize).min(self.road.len() - 2);
        self.road[step].offset_to(self.road[step + 1]).heading()
    }

    pub fn place(&self, travelled: i32) -> Point {
        let travelled = travelled.clamp(0, self.length());
        centre(self.road[(travelled / TILE) as usize]).moved(self.heading(travelled), travelled % TILE)
    }
}

impl From<MapName> for Map {
    fn from(name: MapName) -> Self {
        Self::trace(name.row().drawing.split_whitespace().collect())
    }
}

impl From<Map> for String {
    fn from(map: Map) -> Self {
        map.letters
    }
}

impl TryFrom<String> for Map {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        let map = Self::trace(letters);
        (map.road.len() >= 2 && map.letters.len() == cells().count()).then_some(map).ok_or("not a map")
    }
}
