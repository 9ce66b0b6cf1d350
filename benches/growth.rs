use pocket_arcade::growth::{CROWDS, Maker};
use std::time::Instant;

const TICKS: u32 = 240;
/// One small scene played over and over is learnt by the processor's branch predictor, and then looks too cheap.
const SEEDS: u64 = 40;
const ROUNDS: u32 = 5;

fn microseconds_a_tick(make: Maker, count: u32) -> f64 {
    let seconds = |seed: u64| {
        let mut step = make(count, seed).expect("the scene can be set");
        let start = Instant::now();
        (0..TICKS).for_each(|_| step());
        start.elapsed().as_secs_f64()
    };
    let fastest_round = (0..ROUNDS).map(|_| (0..SEEDS).map(seconds).sum()).fold(f64::INFINITY, f64::min);
    fastest_round * 1e6 / f64::from(TICKS) / SEEDS as f64
}

fn main() {
    for (things, count, make) in CROWDS {
        let [few, many] = [count, 10 * count].map(|count| microseconds_a_tick(make, count));
        println!(
            "A tick takes {few:.1} µs with {count} {things}, and {:.1} times that with ten times as many",
            many / few
        );
    }
}
