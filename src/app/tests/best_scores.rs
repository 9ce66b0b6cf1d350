//! A result compares its score with the right best.

use super::defense_campaign::on_map;
use super::phone::*;
use crate::save::Stat;
use crate::text::figures::grouped;

fn score_some_points_and_leave(phone: &mut Phone) {
    phone.begin();
    while phone.run().status().score == 0 {
        phone.run().tick_by_bot();
    }
    phone.frames(2);
    phone.send(Event::Hidden);
}

fn continued_to_the_end(phone: &Phone) -> Phone {
    let mut phone = phone.restarted();
    phone.continue_latest();
    phone.tap("resume");
    phone.finish_by_bot();
    phone
}

#[test]
fn beating_the_same_runs_earlier_save_is_no_new_best() {
    for query in [
        "game=defense&mode=campaign&daily=2026-12-25",
        "game=asteroids&daily=2026-12-25",
        "game=asteroids&mode=voyage&seed=1&difficulty=hard",
        "game=asteroids&seed=1&difficulty=hard",
    ] {
        let launch = crate::app::Launch::from_query(query);
        let mut phone = Phone::launch(Headless::default(), launch);
        score_some_points_and_leave(&mut phone);
        let phone = continued_to_the_end(&phone);
        assert!(!phone.says("New best"), "{query}");
    }
}

#[test]
fn a_continued_run_is_a_new_best_only_above_every_other_run() {
    for (best_set_meanwhile, is_new_best) in [(1, true), (9_000_000, false)] {
        let best = Stat::ModeScore("voyage");
        let mut phone = Phone::new();
        phone.profile_mut().stats.raise("asteroids", best, 1);
        phone.taps(&["asteroids", "mode-voyage", "hard", "play"]);
        score_some_points_and_leave(&mut phone);
        let mut phone = phone.restarted();
        phone.continue_latest();
        phone.tap("resume");
        let stats = &mut phone.profile_mut().stats;
        stats.raise("asteroids", best, best_set_meanwhile);
        phone.finish_by_bot();
        assert_eq!(phone.says("New best"), is_new_best);
    }
}

#[test]
fn a_map_that_is_carried_on_and_lost_shows_the_score_of_its_win() {
    let mut phone = on_map(Headless::default(), "1");
    phone.finish_by_bot();
    let winning_score = grouped(phone.score(), Default::default());
    phone.tap("carry-on");
    phone.finish_by_bot();
    phone.wait(2.0);
    let words = phone.words();
    let label = words.iter().position(|words| words.starts_with("Best"));
    assert_eq!(words[label.unwrap() + 1], winning_score, "{words:?}");
}

#[test]
fn a_level_that_was_never_won_shows_no_best() {
    let mut phone = on_map(Headless::default(), "1");
    phone.tap("wave");
    phone.taps(&["speed", "speed"]);
    phone.hertz = 10.0;
    phone.until_offered("home");
    assert!(!phone.says("Best"), "{:?}", phone.words());
    assert!(phone.says("No win yet"));
}
