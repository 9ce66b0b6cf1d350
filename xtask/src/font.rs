use crate::tools;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

const PACKAGE: &str = "node_modules/galmuri/dist";
const SIGNS_USED_IN_CODE: &str = "×·→";

pub fn subset() -> Result<()> {
    let mut glyphs: BTreeSet<char> = (' '..='~').chain(SIGNS_USED_IN_CODE.chars()).collect();
    for language in fs::read_dir("assets/text")? {
        for file in fs::read_dir(language?.path())? {
            glyphs.extend(fs::read_to_string(file?.path())?.chars().filter(|letter| !letter.is_control()));
        }
    }
    fs::copy(format!("{PACKAGE}/LICENSE.txt"), "assets/font/OFL.txt")
        .context("the font's package is missing; run `npm ci`")?;
    // Galmuri's bold runs the strokes of dense syllables together, so Hangul takes the regular weight.
    let (hangul, latin) = glyphs.into_iter().partition(|glyph| ('가'..='힣').contains(glyph));
    cut("Galmuri11", "hangul", hangul)?;
    cut("Galmuri11-Bold", "latin", latin)
}

fn cut(face: &str, name: &str, glyphs: Vec<char>) -> Result<()> {
    let codes: Vec<String> = glyphs.into_iter().map(|glyph| format!("{:x}", u32::from(glyph))).collect();
    tools::run(Command::new("pyftsubset").args([
        &format!("{PACKAGE}/{face}.ttf"),
        &format!("--unicodes={}", codes.join(",")),
        &format!("--output-file=assets/font/{name}.ttf"),
        "--layout-features=",
        "--no-hinting",
        "--name-IDs=0,1,2,13,14",
    ]))
    .context("pyftsubset comes with fonttools (`pip install fonttools`)")
}
