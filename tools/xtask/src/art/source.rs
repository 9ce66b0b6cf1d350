//! Reads the sprite files, in which each letter is a colour of `assets/palette.txt`.

use super::grid::Grid;
use super::{Drawing, spinning, voxel};
use crate::tools;
use anyhow::{Context, Result, bail, ensure};
use image::{Rgba, RgbaImage, imageops};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const FOLDER: &str = "assets/sprites";

struct Palette {
    colours: BTreeMap<char, Rgba<u8>>,
}

impl Palette {
    fn read() -> Result<Self> {
        let mut colours = BTreeMap::new();
        for line in fs::read_to_string("assets/palette.txt")?.lines() {
            let (letter, colour) = parse_palette_line(line)
                .with_context(|| format!("palette: cannot read '{line}'"))?;
            colours.insert(letter, colour);
        }
        Ok(Self { colours })
    }

    fn paint(&self, grid: &Grid) -> Result<RgbaImage> {
        let mut pixels = Vec::new();
        for letter in grid.iter().flatten() {
            let Some(Rgba(channels)) = self.colours.get(letter) else {
                bail!("'{letter}' is not in the palette");
            };
            pixels.extend(channels);
        }
        RgbaImage::from_vec(grid[0].len() as u32, grid.len() as u32, pixels)
            .context("rows differ in length")
    }

    fn paint_all(&self, grids: &[Grid]) -> Result<Vec<RgbaImage>> {
        grids.iter().map(|grid| self.paint(grid)).collect()
    }
}

/// A line is a letter, a space, and a colour as `RRGGBBAA`.
fn parse_palette_line(line: &str) -> Option<(char, Rgba<u8>)> {
    let letter = line.chars().next()?;
    let colour = u32::from_str_radix(line.get(2..10)?, 16).ok()?;
    Some((letter, Rgba(colour.to_be_bytes())))
}

pub fn read_all() -> Result<Vec<Drawing>> {
    let palette = Palette::read()?;
    let mut drawings = Vec::new();
    for file in tools::files_under(Path::new(FOLDER))? {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let sheet = stem.split('-').next().unwrap_or_default();
        let text = fs::read_to_string(&file)?.replace('\r', "");
        for block in text.split("\n\n").map(str::trim) {
            let Some(heading) = block.lines().next() else {
                continue;
            };
            let block_drawings = read_block(sheet, block, &palette)
                .with_context(|| format!("{}: {heading}", file.display()))?;
            drawings.extend(block_drawings);
        }
    }
    Ok(drawings)
}

/// A block is a heading with a kind and a name, above one or more grids that lie side by side.
fn read_block(sheet: &str, block: &str, palette: &Palette) -> Result<Vec<Drawing>> {
    let (heading, body) = block.split_once('\n').context("it has no rows")?;
    let (kind, name) = heading.split_once(' ').context("it has no name")?;
    let grids = split_grids(body)?;
    let drawing = |name: &str, frames: Vec<RgbaImage>| Drawing {
        sheet: sheet.to_owned(),
        name: name.to_owned(),
        frames,
    };
    match (kind, &grids[..]) {
        ("sprite", _) => Ok(vec![drawing(name, palette.paint_all(&grids)?)]),
        ("turning", [facing_up]) => {
            let frames = quarter_turns(&palette.paint(facing_up)?)?;
            Ok(vec![drawing(name, frames)])
        }
        ("spinning" | "boulder", [upright]) => {
            let (name, count) = name
                .split_once(' ')
                .context("it needs a number of frames after its name")?;
            let frames = spinning::frames(upright, count.parse()?, kind == "boulder");
            Ok(vec![drawing(name, palette.paint_all(&frames)?)])
        }
        ("voxel", [materials, heights]) => {
            let layers = voxel::render(materials, heights)?;
            Ok(vec![
                drawing(name, palette.paint_all(&layers.details)?),
                drawing(&format!("{name}_paint"), palette.paint_all(&layers.paint)?),
                drawing(
                    &format!("{name}_barrel"),
                    palette.paint_all(&layers.barrel)?,
                ),
                drawing(
                    &format!("{name}_silhouette"),
                    palette.paint_all(&layers.silhouette)?,
                ),
            ])
        }
        _ => bail!(
            "a block is a sprite, a turning, spinning or boulder with one grid, or a voxel with two"
        ),
    }
}

fn quarter_turns(facing_up: &RgbaImage) -> Result<Vec<RgbaImage>> {
    ensure!(
        facing_up.width() == facing_up.height(),
        "a turning sprite must be square"
    );
    Ok(vec![
        facing_up.clone(),
        imageops::rotate90(facing_up),
        imageops::rotate180(facing_up),
        imageops::rotate270(facing_up),
    ])
}

fn split_grids(body: &str) -> Result<Vec<Grid>> {
    let rows: Vec<Vec<&str>> = body
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect();
    let frames = rows[0].len();
    let width = rows[0].first().map_or(0, |first| first.len());
    if let Some(uneven) = rows
        .iter()
        .position(|row| row.len() != frames || row.iter().any(|part| part.len() != width))
    {
        bail!("row {} differs in width from the first frame", uneven + 1);
    }
    Ok((0..frames)
        .map(|frame| {
            rows.iter()
                .map(|row| row[frame].chars().collect())
                .collect()
        })
        .collect())
}
