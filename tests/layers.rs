//! Holds the source to the table of parts in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

const GAMES: [&str; 4] = ["tank", "defense", "asteroids", "mamba"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let shipped = entries.filter(|path| path.file_stem().unwrap() != "tests");
    shipped.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn assert_never_names(folder: &str, words: &[String]) {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    assert!(!files.is_empty());
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        words.iter().for_each(|word| assert!(!code.contains(word), "{} names {word}", file.display()));
    }
}

fn parts(names: &str) -> Vec<String> {
    names.split(' ').map(|name| format!("crate::{name}")).chain(["crate::{".to_owned()]).collect()
}

#[test]
fn rules_know_nothing_of_graphics_sound_storage_clocks_or_the_system() {
    let outside =
        ["egui", "miniquad", "std::time", "std::fs", "std::env", "HashMap", "::view", "::sounds", "::session"]
            .map(String::from);
    let forbidden = [parts("app audio cli controls gfx platform save ui"), outside.to_vec()].concat();
    GAMES.iter().for_each(|game| assert_never_names(&format!("games/{game}/rules"), &forbidden));
    assert_never_names("sim", &[forbidden, parts("games")].concat());
}

#[test]
fn no_game_knows_another_the_app_or_the_system() {
    for game in GAMES {
        let others = GAMES.iter().filter(|&&other| other != game);
        let names = others.flat_map(|other| ["games", "sprites", "text"].map(|part| format!("{part}::{other}")));
        assert_never_names(&format!("games/{game}"), &names.chain(parts("app cli platform")).collect::<Vec<String>>());
    }
}

#[test]
fn the_shell_never_asks_which_game_it_runs() {
    let names: Vec<String> = GAMES.iter().flat_map(|game| [format!("\"{game}\""), format!("::{game}")]).collect();
    ["app", "audio", "controls", "gfx", "platform", "save", "ui"]
        .into_iter()
        .for_each(|folder| assert_never_names(folder, &names));
}

#[test]
fn the_commands_know_of_no_window() {
    assert_never_names("cli", &[parts("gfx platform ui"), vec!["egui".into(), "miniquad".into()]].concat());
}

#[test]
fn only_platform_knows_which_system_it_runs_on() {
    let systems = ["target_os", "target_arch", "(desktop)", "(windows)", "(unix)", "miniquad::"].map(String::from);
    ["app", "audio", "cli", "controls", "games", "gfx", "save", "sim", "ui"]
        .into_iter()
        .for_each(|folder| assert_never_names(folder, &systems));
}
