//! Cuts Galmuri down to what the app says, and what else a player may type.

use crate::tools;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

const PACKAGE: &str = "node_modules/galmuri/dist";
const SIGNS_USED_IN_CODE: &str = "×·→…–";
/// egui draws this for a letter that no font has.
const STAND_IN: char = '◻';

pub fn subset() -> Result<()> {
    let mut said: BTreeSet<char> = (' '..='~').chain(SIGNS_USED_IN_CODE.chars()).chain([STAND_IN]).collect();
    for language in fs::read_dir("assets/text")? {
        for file in fs::read_dir(language?.path())? {
            said.extend(fs::read_to_string(file?.path())?.chars().filter(|letter| !letter.is_control()));
        }
    }
    fs::copy(format!("{PACKAGE}/LICENSE.txt"), "assets/font/OFL.txt")
        .context("the font's package is missing; run `npm ci`")?;
    let typed: BTreeSet<char> =
        ('¡'..='ÿ').chain('ㄱ'..='ㅣ').chain("‘’“”★☆♥".chars()).chain(common_syllables()).collect();
    let (hangul, latin) = said.iter().partition(|&&letter| letter >= 'ㄱ' || letter == STAND_IN);
    for (name, face, letters) in
        [("latin", "Galmuri11-Bold", latin), ("hangul", "Galmuri11", hangul), ("typed", "Galmuri11", &typed - &said)]
    {
        let files = [format!("{PACKAGE}/{face}.ttf"), format!("assets/font/{name}.ttf")];
        tools::run(
            Command::new("node").arg("xtask/subset-font.mjs").args(files).arg(letters.iter().collect::<String>()),
        )?;
    }
    Ok(())
}

/// The 2,350 of KS X 1001.
fn common_syllables() -> Vec<char> {
    let codes: Vec<u8> = (0xb0..=0xc8).flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [row, cell])).collect();
    encoding_rs::EUC_KR.decode(&codes).0.chars().collect()
}
