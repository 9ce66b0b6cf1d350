//! Holds the source to the table of layers in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

const GAMES: [&str; 4] = ["tank", "defense", "asteroids", "mamba"];
/// A folder may use those in the rows above its own.
const LAYERS: [&[&str]; 8] = [
    &["sim"],
    &["gfx", "audio", "input", "text"],
    &["ui"],
    &["save", "net"],
    &["system"],
    &["games"],
    &["app"],
    &["cli", "platform"],
];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let shipped = entries.filter(|path| path.file_stem().unwrap() != "tests");
    shipped.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn assert_never_names_but_in(exempt: &str, folder: &str, words: &[String]) {
    let files = sources(&source_folder().join(folder));
    assert!(!files.is_empty());
    for file in files.iter().filter(|file| file.file_name().unwrap() != exempt) {
        let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        words.iter().for_each(|word| assert!(!code.contains(word), "{} names {word}", file.display()));
    }
}

fn assert_never_names(folder: &str, words: &[String]) {
    assert_never_names_but_in("", folder, words);
}

/// The ways to name these folders from anywhere.
fn paths_to(folders: &[&str]) -> Vec<String> {
    folders.iter().map(|name| format!("crate::{name}")).chain(["crate::{".to_owned(), "crate::*".to_owned()]).collect()
}

fn all_but(folders: &[&str]) -> Vec<&'static str> {
    LAYERS.concat().into_iter().filter(|folder| !folders.contains(folder)).collect()
}

#[test]
fn every_folder_has_its_layer_and_uses_only_the_layers_above_it() {
    for entry in fs::read_dir(source_folder()).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir()) {
        assert!(LAYERS.concat().contains(&entry.file_name().to_str().unwrap()), "{entry:?} is in no layer");
    }
    for (row, folders) in LAYERS.iter().enumerate() {
        for folder in *folders {
            let forbidden = all_but(&[&LAYERS[..row].concat()[..], &[folder]].concat());
            let by_way_of_super = forbidden.iter().map(|name| format!("super::super::{name}"));
            assert_never_names(
                folder,
                &paths_to(&forbidden).into_iter().chain(by_way_of_super).collect::<Vec<String>>(),
            );
        }
    }
}

#[test]
fn rules_know_nothing_of_graphics_sound_storage_clocks_or_the_system() {
    let outside = [
        "egui",
        "miniquad",
        "std::time",
        "std::fs",
        "std::env",
        "HashMap",
        "::view",
        "::sounds",
        "::session",
        "::presenter",
        ".look.",
    ]
    .map(String::from);
    let forbidden = [paths_to(&all_but(&["sim", "games"])), outside.to_vec()].concat();
    GAMES.iter().for_each(|game| assert_never_names(&format!("games/{game}/rules"), &forbidden));
    assert_never_names("sim", &forbidden);
}

#[test]
fn no_game_knows_another() {
    for game in GAMES {
        let others = GAMES.iter().filter(|&&other| other != game);
        let names = others.flat_map(|other| ["games", "sprites", "text"].map(|part| format!("{part}::{other}")));
        assert_never_names(&format!("games/{game}"), &names.collect::<Vec<String>>());
    }
}

#[test]
fn only_a_migration_asks_which_game_it_has() {
    let names: Vec<String> = GAMES.iter().flat_map(|game| [format!("\"{game}\""), format!("::{game}")]).collect();
    all_but(&["games", "cli"]).into_iter().for_each(|folder| assert_never_names_but_in("migration.rs", folder, &names));
}

#[test]
fn the_commands_know_of_no_window() {
    assert_never_names("cli", &[paths_to(&["gfx", "ui"]), vec!["egui".into(), "miniquad".into()]].concat());
}

#[test]
fn only_platform_knows_which_system_it_runs_on() {
    let systems = ["target_os", "target_arch", "(desktop)", "(windows)", "(unix)", "miniquad::"].map(String::from);
    all_but(&["platform"]).into_iter().for_each(|folder| assert_never_names(folder, &systems));
}
