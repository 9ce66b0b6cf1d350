use super::online_harness::device_on;
use super::phone::*;
use super::random_input::{
    assert_no_save_was_refused, open_nested_screen, return_home, send_random_event,
};
use crate::games::GAMES;
use crate::save::{Profile, Stat};
use crate::sim::Random;
use crate::test_support::from_environment;

const FRAMES_PER_SECOND: f64 = 8.0;

/// Figures that only a reset may lower.
fn progress_stats(profile: &Profile) -> Vec<u32> {
    let mut figures = Vec::new();
    for game in GAMES {
        for stat in [Stat::Runs, Stat::Seconds, Stat::BestScore, Stat::Level] {
            figures.push(profile.stats.get(game.id, stat));
        }
        figures.push(profile.records.best(game.id).unwrap_or(0));
        figures.push(profile.progress.count_medals(game.id));
    }
    figures
}

fn suspended_run_ids_and_ticks(phone: &Phone) -> Vec<(String, u32)> {
    let games = phone.app.services.saves.games().iter();
    games
        .filter(|saved| !saved.is_over)
        .map(|saved| (saved.run.id.clone(), saved.status.tick))
        .collect()
}

fn kill_and_restart(phone: &mut Phone, context: &str) {
    let profile = phone.profile().clone();
    let runs = suspended_run_ids_and_ticks(phone);
    *phone = phone.restarted();
    phone.hertz = FRAMES_PER_SECOND;
    let found = phone.profile();
    let found_runs = suspended_run_ids_and_ticks(phone);
    assert!(found.records == profile.records, "{context}");
    assert!(found.dailies == profile.dailies, "{context}");
    assert!(found.ghosts == profile.ghosts, "{context}");
    assert!(
        runs.iter().all(|run| found_runs.contains(run)),
        "{context}: {runs:?} became {found_runs:?}"
    );
}

/// Returns the highest sum of `progress_stats`, which shows whether there was anything to lose.
fn soak(seed: u64, steps: u32) -> u32 {
    let mut phone = Phone::launch(device_on(&Default::default(), 0), Default::default());
    let mut random = Random::new(seed);
    let mut resets = 0;
    let mut stats = progress_stats(&Profile::default());
    let mut highest_sum = 0;
    phone.hertz = FRAMES_PER_SECOND;
    for step in 0..steps {
        let context = format!("seed {seed}, step {step}");
        match random.below(2000) {
            0..2 => kill_and_restart(&mut phone, &context),
            2..4 => phone.device.get().days_elapsed = random.below(4),
            4..8 => phone.now += random.pick(&[-3600.0, -1.0, 10.0, 86_400.0]).unwrap(),
            8..16 => phone.size = phone.size.yx(),
            16..18 => {
                return_home(&mut phone);
                open_nested_screen(&mut phone, random.below(100) as usize);
            }
            18..20 => phone.wait(30.0),
            _ => send_random_event(&mut phone, &mut random),
        }
        if random.below(4) == 0 {
            phone.frames(1);
            let profile = phone.profile();
            let previous_stats = stats;
            stats = progress_stats(profile);
            let was_reset = profile.resets != resets;
            resets = profile.resets;
            if !was_reset {
                for (now, before) in stats.iter().zip(&previous_stats) {
                    assert!(now >= before, "{context}");
                }
            }
            highest_sum = highest_sum.max(stats.iter().sum());
        }
    }
    return_home(&mut phone);
    assert_no_save_was_refused(&phone);
    highest_sum
}

#[test]
fn random_input_restarts_rotations_and_clock_changes_lose_no_progress() {
    assert!(
        soak(0, 5000) > 0,
        "the soak made no progress, so it checked nothing"
    );
}

#[test]
#[ignore = "slow: 25,000 steps for each of SOAK_SEEDS seeds"]
fn a_long_soak_finds_no_panic_no_dead_end_and_no_lost_record() {
    let seeds = from_environment("SOAK_SEEDS", 2);
    let stats: u32 = (0..seeds).map(|seed| soak(seed, 25_000)).sum();
    assert!(
        stats > 0,
        "the soak made no progress, so it checked nothing"
    );
}
