//! Cuts Galmuri's bitmaps down to two tables: what the app says, and what else a player may type.

use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const PACKAGE: &str = "node_modules/galmuri/dist";
const SIGNS_USED_IN_CODE: &str = "×·→…□";
const ROWS: usize = 16;
const ROWS_ABOVE_THE_BASELINE: i32 = 14;

type Face = BTreeMap<char, Vec<u8>>;

pub fn subset() -> Result<()> {
    let mut said: BTreeSet<char> = (' '..='~').chain(SIGNS_USED_IN_CODE.chars()).collect();
    for language in fs::read_dir("assets/text")? {
        for file in fs::read_dir(language?.path())? {
            said.extend(fs::read_to_string(file?.path())?.chars().filter(|letter| !letter.is_control()));
        }
    }
    fs::copy(format!("{PACKAGE}/LICENSE.txt"), "assets/font/OFL.txt")
        .context("the font's package is missing; run `npm ci`")?;
    let typed: BTreeSet<char> =
        ('¡'..='ÿ').chain('ㄱ'..='ㅣ').chain("‘’“”★☆♥".chars()).chain(common_syllables()).collect();
    let (regular, bold) = (read_face("Galmuri11")?, read_face("Galmuri11-Bold")?);
    // Galmuri's bold runs the strokes of dense syllables together, so Hangul takes the regular weight.
    let record = |letter: &char| {
        let face = if *letter >= 'ㄱ' { &regular } else { &bold };
        face.get(letter).cloned().with_context(|| format!("the font has no '{letter}'"))
    };
    for (name, letters) in [("said", said.clone()), ("typed", &typed - &said)] {
        let records = letters.iter().map(record).collect::<Result<Vec<Vec<u8>>>>()?;
        fs::write(format!("assets/font/{name}.bin"), records.concat())?;
    }
    Ok(())
}

/// The 2,350 of KS X 1001.
fn common_syllables() -> Vec<char> {
    let codes: Vec<u8> = (0xb0..=0xc8).flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [row, cell])).collect();
    encoding_rs::EUC_KR.decode(&codes).0.chars().collect()
}

fn read_face(name: &str) -> Result<Face> {
    Ok(fs::read_to_string(format!("{PACKAGE}/{name}.bdf"))?.split("STARTCHAR").filter_map(read_glyph).collect())
}

/// A record is the code, the advance and 16 rows, each as 16 bits with the highest first.
fn read_glyph(block: &str) -> Option<(char, Vec<u8>)> {
    let numbers = |key: &str| -> Option<Vec<i32>> {
        block.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().map(|it| it.parse().ok()).collect()
    };
    let (code, advance) = (u16::try_from(numbers("ENCODING")?[0]).ok()?, numbers("DWIDTH")?[0] as u16);
    let [_, height, left, bottom] = numbers("BBX")?[..] else { return None };
    let mut rows = [0u16; ROWS];
    for (row, hex) in
        (ROWS_ABOVE_THE_BASELINE - bottom - height..).zip(block.split_once("BITMAP")?.1.split_whitespace())
    {
        if let (Some(row), Ok(bits)) = (rows.get_mut(row as usize), u16::from_str_radix(&format!("{hex:0<4}"), 16)) {
            *row = bits >> left.max(0);
        }
    }
    Some((char::from_u32(code.into())?, [code, advance].into_iter().chain(rows).flat_map(u16::to_be_bytes).collect()))
}
