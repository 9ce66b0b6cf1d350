//! How the cost of a tick, and of saving, grows with ten times as much to handle.

use pocket_arcade::growth::{
    CROWDS, Scene, SceneMaker, importing, opening_and_saving, whole_battle,
};
use std::time::Instant;

const TICKS: u32 = 240;
/// One small scene played over and over is learnt by the processor's branch predictor, and then looks too cheap.
const SEEDS: u64 = 40;
const BATTLES: u64 = 100;
const ROUNDS: u32 = 5;

fn microseconds_per_tick(make: SceneMaker, count: u32) -> f64 {
    let seconds = |seed: u64| {
        let mut step = make(count, seed).expect("the scene can be set");
        let start = Instant::now();
        for _ in 0..TICKS {
            step();
        }
        start.elapsed().as_secs_f64()
    };
    let fastest_round = (0..ROUNDS)
        .map(|_| (0..SEEDS).map(seconds).sum())
        .fold(f64::INFINITY, f64::min);
    fastest_round * 1e6 / f64::from(TICKS) / SEEDS as f64
}

fn fastest_milliseconds(mut once: Scene) -> f64 {
    let seconds = |_| {
        let start = Instant::now();
        once();
        start.elapsed().as_secs_f64()
    };
    (0..SEEDS).map(seconds).fold(f64::INFINITY, f64::min) * 1e3
}

fn times_real_time() -> f64 {
    let round = |_| {
        let start = Instant::now();
        let ticks: u32 = (0..BATTLES)
            .map(|seed| whole_battle(seed).expect("the battle can be set"))
            .sum();
        f64::from(ticks) / 60.0 / start.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(round).fold(0.0, f64::max)
}

fn main() {
    println!(
        "Tank Battle's rules alone, with 20 enemies: {:.0} times real time",
        times_real_time()
    );
    let one_year = fastest_milliseconds(opening_and_saving(1));
    let ten_years = fastest_milliseconds(opening_and_saving(10));
    println!(
        "Opening and saving a year of daily play takes {one_year:.1} ms, and ten years {:.1} times that",
        ten_years / one_year
    );
    let ten_games = fastest_milliseconds(importing(10).expect("the backup can be made"));
    let hundred_games = fastest_milliseconds(importing(100).expect("the backup can be made"));
    println!(
        "Importing 10 saved games takes {ten_games:.1} ms, and 100 take {:.1} times that",
        hundred_games / ten_games
    );
    for crowd in CROWDS {
        let things = crowd.things;
        let count = crowd.base_count;
        let few = microseconds_per_tick(crowd.make, count);
        let many = microseconds_per_tick(crowd.make, 10 * count);
        println!(
            "A tick takes {few:.1} µs with {count} {things}, and {:.1} times that with ten times as many",
            many / few
        );
    }
}
