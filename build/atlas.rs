use crate::Built;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

/// Decodes the atlas here, so that no PNG decoder is shipped, and names each sprite in it.
pub fn generate(folder: &Path, out: &Path) -> Built<()> {
    let image = image::open(folder.join("atlas.png"))?.into_rgba8();
    let mut colours: Vec<[u8; 4]> = Vec::new();
    let mut pixels: Vec<u8> = Vec::new();
    for pixel in image.pixels() {
        let [red, green, blue, alpha] = pixel.0;
        let times_alpha = |channel: u8| (u32::from(channel) * u32::from(alpha) / 255) as u8;
        let colour = [times_alpha(red), times_alpha(green), times_alpha(blue), alpha];
        let index = colours.iter().position(|&known| known == colour).unwrap_or_else(|| {
            colours.push(colour);
            colours.len() - 1
        });
        pixels.push(u8::try_from(index).map_err(|_| "the atlas has more than 256 colours")?);
    }
    fs::write(out.join("atlas.bin"), pixels)?;
    let (width, height) = image.dimensions();
    let facts = format!("pub const SIZE: [u16; 2] = [{width}, {height}];\nconst COLOURS: &[[u8; 4]] = &{colours:?};\n");
    fs::write(out.join("atlas.rs"), facts)?;
    Ok(fs::write(out.join("sprites.rs"), sprite_constants(&fs::read_to_string(folder.join("atlas.txt"))?)?)?)
}

fn sprite_constants(index: &str) -> Built<String> {
    let mut sheets: BTreeMap<&str, String> = BTreeMap::new();
    for line in index.lines() {
        let [sheet, name, x, y, width, height, frames] = line.split(' ').collect::<Vec<&str>>()[..] else {
            return Err(format!("atlas.txt: cannot read '{line}'").into());
        };
        let name = name.to_uppercase();
        let constants = sheets.entry(sheet).or_default();
        writeln!(constants, "pub const {name}: Sprite = Sprite::new({x}, {y}, {width}, {height}, {frames});")?;
    }
    Ok(sheets.iter().map(|(sheet, body)| format!("pub mod {sheet} {{\nuse crate::gfx::Sprite;\n{body}}}\n")).collect())
}
