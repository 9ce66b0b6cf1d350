//! Compresses a stage's tiles by predicting each one and storing only the wrong predictions.

use super::bits::Bits;
use crate::games::tank::rules::grid::AREA;
use crate::games::tank::rules::stage::LETTERS;
use crate::games::tank::rules::tuning::SIZE;

const MAX_BITS_PER_TILE: u32 = 4;
const ROW: usize = SIZE as usize;

/// Predicts the tile that has most often followed the same three neighbours or, if that has been right more often, the
/// tile's mirror image in the left half of its row.
struct Predictor {
    known: Vec<u8>,
    bits_per_tile: u32,
    /// For each set of neighbours, how often each tile has followed it.
    followers: Vec<[u16; 1 << MAX_BITS_PER_TILE]>,
    /// How many more tiles the mirror has predicted than the neighbours have.
    mirror_lead: i32,
}

impl Predictor {
    fn new(bits_per_tile: u32) -> Self {
        Self {
            known: Vec::new(),
            bits_per_tile,
            followers: vec![[0; 1 << MAX_BITS_PER_TILE]; 1 << (3 * bits_per_tile)],
            mirror_lead: 0,
        }
    }

    fn behind(&self, distance: usize) -> u8 {
        self.known
            .len()
            .checked_sub(distance)
            .map_or(0, |index| self.known[index])
    }

    fn neighbourhood(&self) -> usize {
        [1, ROW, ROW + 1].into_iter().fold(0, |index, distance| {
            index << self.bits_per_tile | usize::from(self.behind(distance))
        })
    }

    fn likeliest(&self) -> u8 {
        let fallback = if self.behind(1) == self.behind(ROW + 1) {
            self.behind(ROW)
        } else {
            self.behind(1)
        };
        let counts = self.followers[self.neighbourhood()];
        (0..1 << self.bits_per_tile)
            .max_by_key(|&tile: &u8| (counts[usize::from(tile)], tile == fallback))
            .unwrap_or(fallback)
    }

    fn mirrored(&self) -> Option<u8> {
        (self.known.len() % ROW)
            .checked_sub(ROW / 2)
            .map(|beyond| self.behind(2 * beyond + 1))
    }

    fn predict(&self) -> u8 {
        match self.mirrored() {
            Some(tile) if self.mirror_lead >= 0 => tile,
            _ => self.likeliest(),
        }
    }

    fn learn(&mut self, tile: u8) {
        if let Some(mirrored) = self.mirrored() {
            self.mirror_lead += i32::from(mirrored == tile) - i32::from(self.likeliest() == tile);
        }
        let neighbourhood = self.neighbourhood();
        self.followers[neighbourhood][usize::from(tile)] += 1;
        self.known.push(tile);
    }
}

/// Writes a 1 and the wrong predictions or, if that is shorter, a 0 and every tile.
pub fn write(letters: &[u8], bits_per_tile: u32, bits: &mut Bits) {
    let mut listed = bits.clone();
    let mut predictor = Predictor::new(bits_per_tile);
    let mut correct_run = 0;
    listed.put(0, 1);
    bits.put(1, 1);
    for &letter in letters {
        let tile = LETTERS.find(char::from(letter)).unwrap_or(0) as u8;
        listed.put(tile.into(), bits_per_tile);
        if predictor.predict() == tile {
            correct_run += 1;
        } else {
            bits.put_number(correct_run);
            correct_run = 0;
            bits.put(tile.into(), bits_per_tile);
        }
        predictor.learn(tile);
    }
    if correct_run > 0 {
        bits.put_number(correct_run);
    }
    if listed.count() < bits.count() {
        *bits = listed;
    }
}

pub fn read(bits: &mut Bits, bits_per_tile: u32) -> Option<Vec<u8>> {
    let is_predicted = bits.take(1)? == 1;
    let mut predictor = Predictor::new(bits_per_tile);
    while predictor.known.len() < AREA {
        let correct_run = if is_predicted {
            bits.take_number()? as usize
        } else {
            0
        };
        for _ in 0..correct_run.min(AREA - predictor.known.len()) {
            let tile = predictor.predict();
            predictor.learn(tile);
        }
        if predictor.known.len() < AREA {
            predictor.learn(bits.take(bits_per_tile)? as u8);
        }
    }
    predictor
        .known
        .iter()
        .map(|&tile| LETTERS.as_bytes().get(usize::from(tile)).copied())
        .collect()
}
