use crate::Built;
use std::fs;
use std::path::Path;

#[path = "../src/games/defense/rules/map_file.rs"]
mod map_file;

pub fn check(folder: &Path) -> Built<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        map_file::read(&fs::read_to_string(&path)?).map_err(|fault| format!("{}: {fault}", path.display()))?;
    }
    Ok(())
}
