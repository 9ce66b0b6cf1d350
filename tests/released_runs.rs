//! What the first release printed from `simulate`, which every later one must print too.

use serde_json::Value;
use std::process::Command;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/runs-1");

#[test]
fn every_game_and_mode_plays_as_it_was_released() {
    let kept: Vec<Value> =
        include_str!("fixtures/runs-1/printed.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(kept.len(), 30);
    for run in kept {
        let options = run["simulate"].as_str().unwrap();
        let mut simulate = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
        let output = simulate.arg("simulate").args(options.split(' ')).current_dir(FOLDER).output().unwrap();
        let state: Value = serde_json::from_slice(&output.stdout).unwrap();
        for (field, released) in run["state"].as_object().unwrap() {
            assert_eq!(&state[field], released, "{field} of {options}");
        }
    }
}
