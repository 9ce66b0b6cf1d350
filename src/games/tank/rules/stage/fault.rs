//! Why a stage's text was refused, with the English message that the command line prints.

use super::{MAX_DEPOTS, MissionKey};
use crate::games::tank::rules::tuning::SIZE;
use crate::sim::Cell;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Start,
    Entry,
    Base,
    Depot,
    Waypoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    UnknownCharacter {
        at: Cell,
        line: usize,
        found: char,
    },
    EmptyCell {
        at: Cell,
        line: usize,
    },
    RowLength {
        row: usize,
        line: usize,
        length: usize,
    },
    TooFewRows {
        rows: usize,
    },
    TooManyRows {
        line: usize,
    },
    UnknownTiles {
        line: usize,
    },
    BadMissionLine {
        key: MissionKey,
        line: usize,
    },
    TooManyDepots {
        at: Cell,
    },
    NoRoomForDepot {
        at: Cell,
    },
    RepeatedNumber {
        at: Cell,
    },
    RoadBlocked {
        at: Cell,
    },
    Missing(Mark),
    TooManyStarts {
        at: Cell,
    },
    TooManyBases {
        at: Cell,
    },
    NoRoomForBase {
        at: Cell,
    },
    NoRoom {
        mark: Mark,
        at: Cell,
    },
    CutOff {
        mark: Mark,
        at: Cell,
    },
}

impl Fault {
    pub const fn place(self) -> Option<Cell> {
        match self {
            Self::UnknownCharacter { at, .. }
            | Self::EmptyCell { at, .. }
            | Self::TooManyStarts { at }
            | Self::TooManyBases { at }
            | Self::NoRoomForBase { at }
            | Self::TooManyDepots { at }
            | Self::NoRoomForDepot { at }
            | Self::RepeatedNumber { at }
            | Self::RoadBlocked { at }
            | Self::NoRoom { at, .. }
            | Self::CutOff { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Start => "player's start (@)",
            Self::Entry => "enemy entry (E)",
            Self::Base => "base (H)",
            Self::Depot => "depot (D)",
            Self::Waypoint => "numbered mark",
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |at: Cell| format!("row {}, column {}", at.y + 1, at.x + 1);
        let size = SIZE as usize;
        match *self {
            Self::TooLarge => out.write_str("the stage is over the limit of 64 KB"),
            Self::UnknownCharacter { at, line, found } => {
                let shown = if found.is_control() {
                    format!("U+{:04X}", found as u32)
                } else {
                    format!("'{found}'")
                };
                write!(
                    out,
                    "{} (line {line}): {shown} is not one of . # B ~ % @ E * T I O H D 1-9",
                    place(at)
                )
            }
            Self::EmptyCell { at, line } => {
                write!(
                    out,
                    "{} (line {line}): the cell is empty; open ground is '.'",
                    place(at)
                )
            }
            Self::RowLength { row, line, length } => {
                let column = length.min(size) + 1;
                let cells = if length == 1 { "cell" } else { "cells" };
                write!(
                    out,
                    "row {row}, column {column} (line {line}): the row has {length} {cells}, and needs {size}"
                )
            }
            Self::TooFewRows { rows: 0 } => write!(
                out,
                "row 1, column 1: no line is a row of a stage, which is {size} lines of {size} of the letters . # B ~ % @ E * T I O H D 1-9"
            ),
            Self::TooFewRows { rows } => {
                let noun = if rows == 1 { "row" } else { "rows" };
                write!(
                    out,
                    "row {}, column 1: the stage has {rows} {noun}, and needs {size}",
                    rows + 1
                )
            }
            Self::TooManyRows { line } => {
                write!(
                    out,
                    "row {}, column 1 (line {line}): a stage ends after {size} rows",
                    size + 1
                )
            }
            Self::UnknownTiles { line } => write!(
                out,
                "line {line}: tiles must be meadow, dunes, snow or foundry"
            ),
            Self::BadMissionLine { key, line } => write!(out, "line {line}: {} takes {}", key.name(), key.choices()),
            Self::TooManyDepots { at } => write!(out, "{}: a stage has at most {MAX_DEPOTS} depots (D)", place(at)),
            Self::NoRoomForDepot { at } => write!(out, "{}: a depot (D) needs 2x2 free tiles, and 2x2 below it for its door", place(at)),
            Self::RepeatedNumber { at } => write!(out, "{}: this number is used twice", place(at)),
            Self::RoadBlocked { at } => write!(out, "{}: the lorry has no open way to this number", place(at)),
            Self::Missing(Mark::Waypoint) => out.write_str("the goal needs numbered marks: 1 and up for rings to hold, or at least 1 and 2 for the lorry's road"),
            Self::Missing(mark) => write!(out, "the stage has no {mark}"),
            Self::TooManyStarts { at } => {
                write!(out, "{}: a stage has at most two starts (@)", place(at))
            }
            Self::TooManyBases { at } => {
                write!(out, "{}: a stage has at most one base (H)", place(at))
            }
            Self::NoRoomForBase { at } => {
                write!(
                    out,
                    "{}: the base (H) needs 2x2 free tiles, right and down",
                    place(at)
                )
            }
            Self::NoRoom { mark, at } => {
                write!(
                    out,
                    "{}: a tank does not fit on this {mark}; it needs 2x2 free tiles, right and down",
                    place(at)
                )
            }
            Self::CutOff { mark, at } => {
                write!(
                    out,
                    "{}: a tank cannot reach this {mark} from the start, even through bricks",
                    place(at)
                )
            }
        }
    }
}
