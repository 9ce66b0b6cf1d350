use crate::{tools, web};
use anyhow::{Context, Result};
use serde_json::Value;
use std::process::Command;
use std::time::Instant;

const SEEDS: u32 = 100;

pub fn print_all() -> Result<()> {
    tools::run(tools::cargo().args(["build", "--locked", "--release"]))?;
    let program = tools::Metadata::for_target("wasm32-unknown-unknown")?.target_folder()?.join("release/pocket-arcade");
    let simulate = |options: &str| -> Result<Value> {
        Ok(serde_json::from_str(&tools::output(
            Command::new(&program).args(["simulate", "tank"]).args(options.split(' ')),
        )?)?)
    };
    for difficulty in ["easy", "normal", "hard"] {
        let mut wins = 0;
        for seed in 0..SEEDS {
            wins += u32::from(simulate(&format!("--bot --difficulty {difficulty} --seed {seed}"))?["outcome"] == "won");
        }
        println!("Tank Battle bot on {difficulty}: {wins} wins of {SEEDS}");
    }
    let (start, mut ticks) = (Instant::now(), 0);
    for seed in 0..SEEDS {
        ticks += simulate(&format!("--enemies 20 --seed {seed}"))?["tick"].as_u64().context("the state has no tick")?;
    }
    println!("Tank Battle with 20 enemies: {:.0} times real time", ticks as f64 / 60.0 / start.elapsed().as_secs_f64());
    crate::android::build()?;
    web::build()?;
    tools::run(Command::new("node").arg("tests/browser/frame-cost.mjs"))
}
