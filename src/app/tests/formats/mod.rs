//! Saves and links that each release wrote, kept in `tests/fixtures`.
//!
//! These tests also run with every balance figure changed, so none may expect one.

mod links;
mod profile;
mod runs;
mod unknown_data;

use super::phone::*;
use super::storage::Files;
use std::fs;
use std::path::{Path, PathBuf};

/// The files that one device stored, and what its release exported and published from them.
struct SaveFixture {
    name: String,
    files: Files,
}

impl SaveFixture {
    fn read(folder: &str) -> Self {
        let mut files = Files::new();
        for path in paths_in(folder) {
            if path.is_file() {
                files.insert(stem(&path), fs::read_to_string(&path).unwrap());
            }
        }
        Self {
            name: folder.to_owned(),
            files,
        }
    }

    /// Every fixture that was made by playing.
    fn all_played() -> Vec<Self> {
        let mut fixtures = Vec::new();
        for parent in [
            "format-1/played",
            "format-2/played",
            "format-2/modes",
            "format-3/played",
        ] {
            for path in paths_in(parent) {
                fixtures.push(Self::read(&format!("{parent}/{}", stem(&path))));
            }
        }
        assert_eq!(fixtures.len(), 14 + 10 + 38 + 4);
        fixtures
    }

    fn export(&self) -> &str {
        &self.files["export"]
    }
}

fn fixture_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

fn read_fixture(name: &str) -> String {
    fs::read_to_string(fixture_path(name)).unwrap()
}

fn paths_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(fixture_path(folder)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

/// The data of a save or an export as it was written, with no migration.
fn unmigrated_data(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

/// A new phone that has imported this export and restarted.
fn imported(export: &str) -> Phone {
    let mut phone = Phone::new();
    phone.import(export);
    assert!(
        phone.says("Imported") || phone.says("합쳤어요"),
        "{:?}",
        phone.words()
    );
    phone.restarted()
}
