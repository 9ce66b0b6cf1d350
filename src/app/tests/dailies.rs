use super::phone::*;
use crate::games::{self, Continuation, GAMES, RunSetup};
use crate::sim::{Day, Outcome};
use crate::test_support::from_environment;
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn the_games_take_turns_and_each_day_has_a_twist_with_rising_targets() {
    let mut twists = BTreeSet::new();
    for day in 20_800..20_900 {
        let setup = games::daily_setup(Day(day), &Default::default());
        assert_eq!(setup.game.id, GAMES[day as usize % 4].id);
        let twist = setup.twist(Default::default()).unwrap();
        assert!(twist.targets.is_sorted_by(|lower, higher| lower < higher));
        twists.insert(twist.name);
    }
    assert!(twists.len() >= 15, "{twists:?}");
}

#[test]
fn a_week_of_dailies_fills_the_stamp_card_which_pays_once_and_starts_again() {
    let device = Headless::default();
    let mut large_gains = Vec::new();
    for (day, stamp) in [0, 1, 2, 3, 4, 5, 6, 6, 7]
        .into_iter()
        .zip([1, 2, 3, 4, 5, 6, 7, 7, 1])
    {
        device.get().days_elapsed = day;
        let mut phone = Phone::launch(device.clone(), Default::default());
        let before = phone.profile().stats.total_xp();
        phone.taps(&["daily", "play"]);
        let twist = phone.run().setup.twist(Default::default()).unwrap();
        phone.finish_by_bot();
        assert!(
            phone.says(&format!("Streak: {} · stamp {stamp} of 7", day + 1)),
            "{:?}",
            phone.words()
        );
        assert!(phone.says(&crate::text::figures::grouped(
            twist.targets[2],
            Default::default()
        )));
        large_gains.push(phone.profile().stats.total_xp() - before >= 500);
        phone.tap("home");
    }
    assert_eq!(
        large_gains,
        [false, false, false, false, false, false, true, false, false]
    );
}

fn bots_score(setup: &RunSetup) -> u32 {
    let mut session = setup.start(0);
    loop {
        while session.state().status().outcome == Outcome::Playing {
            session.driver().tick_by_bot();
        }
        if session.summary(Default::default()).continuation != Some(Continuation::NextLevel) {
            return session.state().status().score;
        }
        session.continue_run(&mut Default::default());
    }
}

/// The targets were set from the days that begin at 20,000.
#[test]
#[ignore = "slow: plays 600 dailies"]
fn the_bot_usually_reaches_each_twists_first_target_and_seldom_its_third() {
    let first_day = from_environment("FIRST_DAY", 30_000);
    let mut scores: BTreeMap<(&str, [u32; 3]), Vec<u32>> = BTreeMap::new();
    for game in GAMES {
        for mode in game.daily_modes() {
            for day in first_day..first_day + 120 {
                let setup = game.daily_setup(mode, Day(day), &Default::default());
                if let Some(twist) = setup.twist(Default::default()) {
                    let key = (twist.help.translate(Default::default()), twist.targets);
                    scores.entry(key).or_default().push(bots_score(&setup));
                }
            }
        }
    }
    let mut faults = Vec::new();
    for ((help, targets), mut scores) in scores {
        scores.sort();
        let reached = targets.map(|target| {
            100 * scores.iter().filter(|&&score| score >= target).count() / scores.len()
        });
        let percentiles = [15, 55, 92].map(|percent| scores[percent * scores.len() / 100]);
        println!(
            "{help} Percentiles {percentiles:?}, targets reached {reached:?}% of {}",
            scores.len()
        );
        if reached[0] < 50 || reached[2] > 25 {
            faults.push(help);
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}
