use egui::{Color32, ColorImage, Context, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2};
use std::borrow::Cow;

pub const CELL: usize = 16;
const CELLS_A_SIDE: usize = 32;
const SIDE: usize = CELL * CELLS_A_SIDE;
const MOST_NEW_IN_A_FRAME: usize = 300;
const STAND_IN: char = '□';
const ASCII: std::ops::RangeInclusive<char> = ' '..='~';
/// Each a code, an advance and 16 rows, in order of code.
const RECORD: usize = 2 * (2 + CELL);
static SAID: &[u8] = include_bytes!("../../assets/font/said.bin");

#[derive(Clone, Copy)]
pub struct Glyph {
    pub advance: f32,
    pub texels: Rect,
}

#[derive(Default)]
pub struct Typeface {
    texture: Option<TextureHandle>,
    placed: Vec<(char, Glyph)>,
    typed: Option<Cow<'static, [u8]>>,
    has_missed_a_glyph: bool,
}

impl Typeface {
    pub const WHITE: Pos2 = pos2(0.5 / CELLS_A_SIDE as f32, 0.5 / CELLS_A_SIDE as f32);

    pub fn begin_frame(&mut self, context: &Context) -> TextureId {
        match &self.texture {
            Some(texture) if self.placed.len() + MOST_NEW_IN_A_FRAME < CELLS_A_SIDE.pow(2) => texture.id(),
            _ => {
                let mut image = ColorImage::new([SIDE; 2], Color32::TRANSPARENT);
                image.pixels.chunks_mut(SIDE).take(CELL).for_each(|row| row[..CELL].fill(Color32::WHITE));
                let id = self.texture.insert(context.load_texture("font", image, TextureOptions::NEAREST)).id();
                self.placed.clear();
                ASCII.for_each(|letter| _ = self.look_up(letter));
                id
            }
        }
    }

    pub fn forget_texture(&mut self) {
        self.texture = None;
    }

    pub const fn wants_typed_glyphs(&self) -> bool {
        self.has_missed_a_glyph && self.typed.is_none()
    }

    pub fn add_typed_glyphs(&mut self, table: Cow<'static, [u8]>) {
        self.typed = Some(table);
    }

    pub fn glyph(&mut self, letter: char) -> Glyph {
        let ascii =
            self.placed.get((letter as usize).wrapping_sub(' ' as usize)).filter(|&&(known, _)| known == letter);
        ascii
            .map(|&(_, glyph)| glyph)
            .or_else(|| self.look_up(letter))
            .or_else(|| self.look_up(STAND_IN))
            .unwrap_or(Glyph { advance: 0.0, texels: Rect::ZERO })
    }

    fn look_up(&mut self, letter: char) -> Option<Glyph> {
        let rank = match self.placed.binary_search_by_key(&letter, |&(known, _)| known) {
            Ok(rank) => return Some(self.placed[rank].1),
            Err(rank) => rank,
        };
        let record = find(SAID, letter).or_else(|| find(self.typed.as_deref()?, letter));
        self.has_missed_a_glyph |= record.is_none();
        let cell = Some(self.placed.len() + 1).filter(|&cell| cell < CELLS_A_SIDE.pow(2))?;
        let (record, corner) = (record?, [cell % CELLS_A_SIDE * CELL, cell / CELLS_A_SIDE * CELL]);
        self.texture.as_mut()?.set_partial(corner, picture(&record), TextureOptions::NEAREST);
        let texels = Rect::from_min_size(pos2(corner[0] as f32, corner[1] as f32), Vec2::splat(CELL as f32));
        let glyph = Glyph { advance: record[3].into(), texels: texels / SIDE as f32 };
        self.placed.insert(rank, (letter, glyph));
        Some(glyph)
    }
}

fn find(table: &[u8], letter: char) -> Option<[u8; RECORD]> {
    let records = table.as_chunks::<RECORD>().0;
    let code = |record: &[u8; RECORD]| u32::from(u16::from_be_bytes([record[0], record[1]]));
    records.binary_search_by_key(&letter.into(), code).ok().map(|index| records[index])
}

fn picture(record: &[u8; RECORD]) -> ColorImage {
    let is_set = |pixel: usize| record[4 + pixel / 8] << (pixel % 8) >= 0x80;
    let pixels = (0..CELL * CELL).map(|pixel| if is_set(pixel) { Color32::WHITE } else { Color32::TRANSPARENT });
    ColorImage { size: [CELL; 2], pixels: pixels.collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_translation_has_its_glyphs_in_the_first_download() {
        let mut checked = 0;
        for language in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text")).unwrap() {
            for file in std::fs::read_dir(language.unwrap().path()).unwrap() {
                for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines() {
                    assert!(line.chars().all(|it| find(SAID, it).is_some()), "run `cargo xtask font`: {line}");
                    checked += 1;
                }
            }
        }
        assert!(checked > 100 && find(SAID, '뷁').is_none());
    }

    #[test]
    fn a_letter_that_only_a_player_would_type_asks_for_the_larger_table() {
        let mut typeface = Typeface::default();
        typeface.begin_frame(&Context::default());
        let stand_in = typeface.glyph(STAND_IN).texels;
        assert!(!typeface.wants_typed_glyphs());
        assert_eq!((typeface.glyph('뽕').texels, typeface.wants_typed_glyphs()), (stand_in, true));
        typeface.add_typed_glyphs(include_bytes!("../../assets/font/typed.bin").into());
        assert_ne!(typeface.glyph('뽕').texels, stand_in);
        assert_eq!((typeface.glyph('🙂').texels, typeface.wants_typed_glyphs()), (stand_in, false));
    }
}
