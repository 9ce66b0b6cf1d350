use super::{Sheet, Stage, Tiles};
use crate::games::tank::rules::grid::{self, AREA};
use crate::games::tank::rules::tuning::SIZE;
use crate::sim::{Cell, Random};

const HALF: i32 = SIZE / 2;
const LANE: i32 = 2;
const ATTEMPTS: usize = 400;
const LOCAL_ATTEMPTS: usize = 60;
const OPEN: u8 = b'.';
/// Open ground that nothing is built on or beside.
pub const KEPT: u8 = b',';
/// Open ground that nothing is built on.
pub const ROAD: u8 = b';';

/// A letter, then left, top, width and height.
pub type Patch = (u8, i32, i32, i32, i32);

pub const FEATURES: [&[Patch]; 8] = [
    &[
        (b'~', 0, 15, 18, 5),
        (b'~', 0, 14, 3, 7),
        (b'%', 5, 14, 4, 7),
        (KEPT, 16, 13, 2, 9),
        (b'#', 15, 14, 1, 1),
        (b'#', 15, 20, 1, 1),
    ],
    &[(b'%', 10, 13, 8, 10), (b'%', 12, 11, 6, 14), (b'~', 12, 15, 6, 6), (b'~', 13, 14, 5, 8), (b'~', 15, 13, 3, 10)],
    &[
        (b'B', 10, 10, 8, 16),
        (KEPT, 12, 12, 6, 12),
        (b'#', 10, 10, 2, 2),
        (b'#', 10, 24, 2, 2),
        (KEPT, 10, 16, 2, 4),
        (b'~', 16, 16, 2, 4),
    ],
    &[(b'%', 0, 16, 18, 4), (b'%', 16, 6, 2, 22), (b'#', 14, 14, 2, 2), (b'#', 14, 20, 2, 2), (b'~', 0, 16, 4, 4)],
    &[(b'~', 8, 5, 3, 26), (b'%', 8, 10, 3, 4), (b'B', 8, 22, 3, 4), (KEPT, 8, 17, 3, 2)],
    &[
        (b'B', 0, 11, 14, 2),
        (b'#', 6, 11, 2, 2),
        (b'#', 12, 11, 2, 2),
        (b'B', 4, 23, 14, 2),
        (b'#', 4, 23, 2, 2),
        (b'#', 10, 23, 2, 2),
    ],
    &[
        (b'~', 8, 8, 10, 20),
        (KEPT, 8, 8, 1, 1),
        (KEPT, 8, 27, 1, 1),
        (KEPT, 11, 11, 7, 14),
        (b'%', 8, 16, 3, 4),
        (b'%', 16, 25, 2, 3),
        (b'B', 16, 8, 2, 3),
        (b'#', 14, 16, 2, 4),
    ],
    &[
        (b'~', 0, 8, 3, 20),
        (b'~', 3, 10, 2, 16),
        (b'~', 5, 13, 1, 10),
        (b'#', 16, 16, 2, 4),
        (b'B', 14, 16, 2, 4),
        (b'B', 16, 14, 2, 8),
    ],
];

pub const WORKS: [&[Patch]; 12] = [
    &[(b'B', 0, 0, 6, 2), (b'B', 0, 0, 2, 6), (b'#', 0, 0, 2, 2)],
    &[(b'B', 0, 0, 8, 2), (b'#', 3, 0, 2, 2)],
    &[(b'B', 0, 0, 6, 1), (b'B', 0, 0, 1, 4), (b'B', 5, 0, 1, 4), (b'#', 0, 0, 1, 1), (b'#', 5, 0, 1, 1)],
    &[(b'B', 0, 0, 4, 4), (b'#', 1, 1, 2, 2)],
    &[(b'#', 0, 0, 2, 2), (b'B', 2, 0, 4, 1), (b'#', 6, 0, 2, 2)],
    &[(b'B', 2, 0, 2, 6), (b'B', 0, 2, 6, 2)],
    &[(b'~', 1, 0, 4, 4), (b'~', 0, 1, 6, 2)],
    &[(b'%', 1, 0, 4, 6), (b'%', 0, 1, 6, 4)],
    &[(b'%', 0, 1, 6, 4), (b'%', 1, 0, 4, 6), (b'~', 2, 2, 2, 2)],
    &[(b'B', 0, 0, 4, 2), (b'#', 4, 0, 2, 2)],
    &[(b'B', 0, 0, 4, 2)],
    &[(b'#', 0, 0, 2, 2)],
];

pub fn generate(seed: u64, tiles: Tiles) -> Stage {
    let mut random = Random::new(seed.rotate_left(32) ^ 0x7461_6e6b);
    loop {
        let feature = FEATURES[(seed % FEATURES.len() as u64) as usize];
        let layout = Layout { feature, local_works: &[], works: &WORKS, start: Layout::USUAL_START, more_entries: &[] };
        let stage = stage_of(draft(&layout, &mut random), tiles);
        if stage.validate().is_ok() && b"#B~%".iter().all(|letter| stage.letters().contains(letter)) {
            return stage;
        }
    }
}

pub fn stage_of(letters: Vec<u8>, tiles: Tiles) -> Stage {
    Stage::from_sheet(Sheet { tiles, letters, ..Sheet::default() })
}

/// A feature is built first, and works are then set down wherever they leave lanes. All is mirrored left to right.
pub struct Layout<'a> {
    pub feature: &'a [Patch],
    /// These are tried before the others.
    pub local_works: &'a [&'a [Patch]],
    /// The last three are small, and fill what room is left.
    pub works: &'a [&'a [Patch]],
    pub start: Cell,
    pub more_entries: &'a [Cell],
}

impl Layout<'_> {
    pub const USUAL_START: Cell = Cell::new(HALF - 1, SIZE - 3);
}

struct Site {
    letters: Vec<u8>,
    is_mirrored_down: bool,
}

pub fn draft(
    &Layout { feature, local_works, works, start, more_entries }: &Layout<'_>,
    random: &mut Random,
) -> Vec<u8> {
    let mut site = Site { letters: vec![OPEN; AREA], is_mirrored_down: false };
    site.build(feature);
    let entries = [&[Cell::new(0, 0), Cell::new(HALF - 1, 0)], more_entries].concat();
    entries.iter().chain([&start]).for_each(|spot| site.build(&[(KEPT, spot.x, spot.y, 1, 1)]));
    site.is_mirrored_down = random.below(2) == 0;
    for work in local_works {
        let mut places = (0..LOCAL_ATTEMPTS).map(|_| placed(work, random));
        if let Some(work) = places.find(|work| site.has_room_for(work)) {
            site.build(&work);
        }
    }
    for attempt in 0..ATTEMPTS {
        let choice = &works[..if attempt < ATTEMPTS / 2 { works.len() - 3 } else { works.len() }];
        let work = placed(random.pick(choice).unwrap_or_default(), random);
        if site.has_room_for(&work) {
            site.build(&work);
        }
    }
    let mut letters: Vec<u8> =
        site.letters.iter().map(|&letter| if letter == KEPT || letter == ROAD { OPEN } else { letter }).collect();
    let crate_places: Vec<Cell> =
        grid::cells().filter(|&tile| tile.y.abs_diff(HALF) < 9 && site.is_clear(tile, 1)).collect();
    let crates = random.pick(&crate_places).into_iter().flat_map(|tile| [tile, Cell::new(SIZE - 1 - tile.x, tile.y)]);
    let marks = entries.into_iter().chain([Cell::new(SIZE - 2, 0)]).map(|spot| (spot, b'E')).chain([(start, b'@')]);
    for (cell, mark) in crates.map(|tile| (tile, b'*')).chain(marks) {
        grid::index(cell).into_iter().for_each(|index| letters[index] = mark);
    }
    letters
}

fn placed(work: &[Patch], random: &mut Random) -> Vec<Patch> {
    let [is_turned, flips_x, flips_y] = [(); 3].map(|()| random.below(2) == 0);
    let (x, y) = (2 * random.between(0, HALF / 2), 2 * random.between(1, HALF - 1));
    let place =
        |origin: i32, from: i32, length: i32, flips: bool| if flips { origin - from - length } else { origin + from };
    let moved = |&(letter, left, top, width, height): &Patch| {
        let (left, top, width, height) =
            if is_turned { (top, left, height, width) } else { (left, top, width, height) };
        (letter, place(x, left, width, flips_x), place(y, top, height, flips_y), width, height)
    };
    work.iter().map(moved).collect()
}

fn tiles_of(&(_, left, top, width, height): &Patch) -> impl Iterator<Item = Cell> {
    (0..width * height).map(move |index| Cell::new(left + index % width, top + index / width))
}

impl Site {
    fn is_clear(&self, tile: Cell, margin: i32) -> bool {
        tile.around(margin).all(|near| {
            grid::index(near)
                .is_none_or(|index| self.letters[index] == OPEN || (self.letters[index] == ROAD && near != tile))
        })
    }

    fn has_room_for(&self, work: &[Patch]) -> bool {
        let bottom = if self.is_mirrored_down { HALF } else { SIZE - LANE };
        work.iter().flat_map(tiles_of).all(|tile| {
            let twin = Cell::new(tile.x, if self.is_mirrored_down { SIZE - 1 - tile.y } else { tile.y });
            (0..HALF).contains(&tile.x)
                && (LANE..bottom).contains(&tile.y)
                && self.is_clear(tile, LANE)
                && self.is_clear(twin, LANE)
        })
    }

    fn build(&mut self, patches: &[Patch]) {
        for (Cell { x, y }, letter) in patches.iter().flat_map(|patch| tiles_of(patch).map(|tile| (tile, patch.0))) {
            let below = if self.is_mirrored_down { SIZE - 1 - y } else { y };
            for (x, y) in [(x, y), (SIZE - 1 - x, y), (x, below), (SIZE - 1 - x, below)] {
                grid::index(Cell::new(x, y)).into_iter().for_each(|index| self.letters[index] = letter);
            }
        }
    }
}
