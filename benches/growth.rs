use pocket_arcade::growth::{CROWDS, Maker};
use std::time::Instant;

const TICKS: u32 = 240;

fn microseconds_a_tick(make: Maker, count: u32) -> f64 {
    let once = |_| {
        let mut step = make(count).expect("the scene can be set");
        let start = Instant::now();
        (0..TICKS).for_each(|_| step());
        start.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS)
    };
    (0..20).map(once).fold(f64::INFINITY, f64::min)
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
