//! The letters of a stage under edit, with the drawing tools and the undo history. A mark is a start, an entry, a base,
//! a depot, a number or a crate, and is placed singly where terrain is painted.

use crate::games::tank::rules::tuning::SIZE;
use crate::games::tank::rules::{grid, paths};
use crate::sim::{Cell, SEATS};

const MAX_UNDOS: usize = 200;
pub const GROUND: u8 = b'.';
pub const START: u8 = b'@';
pub const ENTRY: u8 = b'E';
pub const BASE: u8 = b'H';
pub const CRATE: u8 = b'*';
pub const DEPOT: u8 = b'D';
/// This ink places the lowest number that the stage does not have yet.
pub const NUMBER: u8 = b'1';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Fill,
    Pan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    Off,
    Across,
    FourWays,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub tool: Tool,
    pub ink: u8,
    pub mirror: Mirror,
    /// A wide nib paints whole 2×2 blocks, so that a thumb leaves gaps that tanks fit through.
    pub is_wide: bool,
}

struct Stroke {
    before: Vec<u8>,
    first: Cell,
    last: Cell,
}

pub struct Drawing {
    pub letters: Vec<u8>,
    stroke: Option<Stroke>,
    past: Vec<Vec<u8>>,
    future: Vec<Vec<u8>>,
}

impl Drawing {
    pub const fn new(letters: Vec<u8>) -> Self {
        Self {
            letters,
            stroke: None,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub const fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn drag_to(&mut self, tile: Cell, pen: Pen) {
        let stroke = self.stroke.get_or_insert_with(|| Stroke {
            before: self.letters.clone(),
            first: tile,
            last: tile,
        });
        let first = stroke.first;
        let last = stroke.last;
        stroke.last = tile;
        let is_mark = [START, ENTRY, CRATE, BASE, DEPOT].contains(&pen.ink);
        if is_mark || pen.ink == NUMBER || pen.tool != Tool::Brush {
            self.letters.clone_from(&stroke.before);
        }
        match pen.tool {
            _ if pen.ink == NUMBER => self.toggle_number(tile, pen),
            _ if is_mark => self.toggle_mark(tile, pen),
            Tool::Fill => self.fill(tile, pen),
            Tool::Line => self.draw_line(first, straightened(first, tile), pen),
            Tool::Brush | Tool::Pan => self.draw_line(last, tile, pen),
        }
    }

    pub fn end_stroke(&mut self) {
        let Some(stroke) = self.stroke.take() else {
            return;
        };
        if stroke.before == self.letters {
            return;
        }
        if self.past.len() >= MAX_UNDOS {
            self.past.remove(0);
        }
        self.past.push(stroke.before);
        self.future.clear();
    }

    pub fn abandon_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.letters = stroke.before;
        }
    }

    pub const fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.abandon_stroke();
        if let Some(earlier) = self.past.pop() {
            self.future.push(self.letters.clone());
            self.letters = earlier;
        }
    }

    pub fn redo(&mut self) {
        self.abandon_stroke();
        if let Some(later) = self.future.pop() {
            self.past.push(self.letters.clone());
            self.letters = later;
        }
    }

    fn at(&self, tile: Cell) -> Option<u8> {
        grid::index(tile).map(|index| self.letters[index])
    }

    fn set(&mut self, tile: Cell, letter: u8) {
        if let Some(index) = grid::index(tile) {
            self.letters[index] = letter;
        }
    }

    fn draw_line(&mut self, from: Cell, to: Cell, pen: Pen) {
        for tile in line(from, to) {
            self.paint_at(tile, pen);
        }
    }

    fn paint_at(&mut self, tile: Cell, pen: Pen) {
        let block = if pen.is_wide {
            grid::tiles_of(block_corner(tile))
        } else {
            [tile; 4]
        };
        for tile in block
            .into_iter()
            .flat_map(|tile| with_mirror_images(tile, 1, pen.mirror))
        {
            if pen.ink == GROUND || !self.is_under_mark(tile) {
                self.set(tile, pen.ink);
            }
        }
    }

    fn is_under_mark(&self, tile: Cell) -> bool {
        let corners = grid::tiles_of(Cell::new(tile.x - 1, tile.y - 1));
        self.at(tile) == Some(CRATE)
            || corners.into_iter().any(|corner| {
                matches!(
                    self.at(corner),
                    Some(START | ENTRY | BASE | DEPOT | b'1'..=b'9')
                )
            })
    }

    fn fill(&mut self, from: Cell, pen: Pen) {
        let region: Vec<Cell> = paths::flood(from, |tile| self.at(tile) == self.at(from)).collect();
        let narrow_pen = Pen {
            is_wide: false,
            ..pen
        };
        for tile in region {
            self.paint_at(tile, narrow_pen);
        }
    }

    fn toggle_mark(&mut self, tile: Cell, pen: Pen) {
        let width = if pen.ink == CRATE { 1 } else { 2 };
        let limit = match pen.ink {
            START => Some(SEATS),
            BASE => Some(1),
            _ => None,
        };
        let mirror = if limit.is_some() {
            Mirror::Off
        } else {
            pen.mirror
        };
        if let Some(touched) = tile.around(1).find(|&near| self.at(near) == Some(pen.ink)) {
            for spot in with_mirror_images(touched, width, mirror) {
                if self.at(spot) == Some(pen.ink) {
                    self.set(spot, GROUND);
                }
            }
            return;
        }
        if let Some(limit) = limit {
            self.remove_nearest_if_at_limit(tile, pen.ink, limit);
        }
        for spot in with_mirror_images(corner_for_mark(tile, width, pen), width, mirror) {
            self.place_mark(spot, width, pen.ink);
        }
    }

    fn toggle_number(&mut self, tile: Cell, pen: Pen) {
        let is_number = |near: &Cell| self.at(*near).is_some_and(|letter| letter.is_ascii_digit());
        if let Some(touched) = tile.around(1).find(is_number) {
            self.set(touched, GROUND);
        } else if let Some(digit) = (b'1'..=b'9').find(|digit| !self.letters.contains(digit)) {
            self.place_mark(corner_for_mark(tile, 2, pen), 2, digit);
        }
    }

    fn place_mark(&mut self, spot: Cell, width: i32, letter: u8) {
        if width == 2 {
            for under in grid::tiles_of(spot) {
                self.set(under, GROUND);
            }
        }
        self.set(spot, letter);
    }

    fn remove_nearest_if_at_limit(&mut self, tile: Cell, letter: u8, limit: usize) {
        let marks: Vec<Cell> = grid::cells()
            .filter(|&cell| self.at(cell) == Some(letter))
            .collect();
        if marks.len() >= limit
            && let Some(&nearest) = marks
                .iter()
                .min_by_key(|mark| mark.manhattan_distance(tile))
        {
            self.set(nearest, GROUND);
        }
    }
}

fn corner_for_mark(tile: Cell, width: i32, pen: Pen) -> Cell {
    let corner = if pen.is_wide && width == 2 {
        block_corner(tile)
    } else {
        tile
    };
    Cell::new(
        corner.x.clamp(0, SIZE - width),
        corner.y.clamp(0, SIZE - width),
    )
}

/// The top left tile of the 2×2 block that holds `tile`.
const fn block_corner(tile: Cell) -> Cell {
    Cell::new(tile.x & !1, tile.y & !1)
}

/// The corner of a square that is `width` tiles wide, and the corners of its mirror images.
fn with_mirror_images(
    Cell { x, y }: Cell,
    width: i32,
    mirror: Mirror,
) -> impl Iterator<Item = Cell> {
    let count = match mirror {
        Mirror::Off => 1,
        Mirror::Across => 2,
        Mirror::FourWays => 4,
    };

    let across = SIZE - width - x;
    let down = SIZE - width - y;
    [
        Cell::new(x, y),
        Cell::new(across, y),
        Cell::new(x, down),
        Cell::new(across, down),
    ]
    .into_iter()
    .take(count)
}

fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let offset = from.offset_to(to);
    let steps = offset.chebyshev_length().max(1);
    let along = move |whole: i32, step: i32| (2 * whole * step + steps).div_euclid(2 * steps);
    (0..=steps).map(move |step| {
        Cell::new(
            from.x + along(offset.x, step),
            from.y + along(offset.y, step),
        )
    })
}

/// Snaps the end of a line that is nearly horizontal or vertical, since a thumb is imprecise.
fn straightened(from: Cell, to: Cell) -> Cell {
    let offset = from.offset_to(to);

    let across = offset.x.abs();
    let down = offset.y.abs();
    Cell::new(
        if 4 * across < down { from.x } else { to.x },
        if 4 * down < across { from.y } else { to.y },
    )
}
