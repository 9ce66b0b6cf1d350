use std::time::Instant;

const TICKS: u32 = 240;

fn microseconds_a_tick(enemies: u32) -> f64 {
    let once = |_| {
        let mut step = pocket_arcade::crowded_siege(enemies).expect("the scene can be set");
        let start = Instant::now();
        (0..TICKS).for_each(|_| step());
        start.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS)
    };
    (0..20).map(once).fold(f64::INFINITY, f64::min)
}

fn main() {
    let [few, many] = [100, 1000].map(microseconds_a_tick);
    println!(
        "Tower Defense: a tick takes {few:.1} µs with 100 enemies and {many:.1} µs with 1,000, {:.1} times as long",
        many / few
    );
}
