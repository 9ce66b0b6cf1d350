//! Tank Battle's results, hints and cards say what its rules do.

use super::phone::*;
use crate::app::Launch;
use crate::sim::Outcome;

#[test]
fn a_campaign_result_shows_the_time_taken_which_its_medal_is_judged_by() {
    let mut phone = Phone::opening(Headless::default(), &[("mode", "campaign"), ("seed", "1")]);
    phone.begin();
    phone.finish_by_bot();
    phone.wait(2.0);
    assert!(phone.says("Under ") && !phone.says("Time left"));
    let words = phone.words();
    let row = words.iter().position(|words| words == "Your time").unwrap();
    let seconds: f64 = words[row - 1].trim_end_matches(" s").parse().unwrap();
    assert!((seconds - phone.tick() as f64 / 60.0).abs() < 0.01);
}

#[test]
fn a_result_says_that_the_base_fell_only_if_it_did() {
    let with_base = stage(|x, y| match (x, y) {
        (0, 0) => 'E',
        (0, 8) => 'H',
        (34, 34) => '@',
        _ => '.',
    });
    for (stage, has_base) in [(with_base, true), (corridor(), false)] {
        let mut phone = Phone::playing(&stage);
        phone.until_offered("restart");
        assert!(phone.says("Game over"));
        assert_eq!(phone.says("The base fell"), has_base);
    }
}

/// The first fight of an expedition that has this goal.
fn fighting_for(goal: &str) -> Phone {
    for seed in 0..40 {
        let query = format!("game=tank&mode=expedition&level=4&seed={seed}");
        let mut phone = Phone::launch(Headless::default(), Launch::from_query(&query));
        phone.tap("pick-1");
        if phone.game()["goal"] == goal {
            phone.begin();
            return phone;
        }
    }
    panic!("no expedition began with {goal}");
}

#[test]
fn a_failed_goal_says_what_was_destroyed() {
    for (goal, cause) in [
        ("defend", "The base fell"),
        ("escort", "The lorry is wrecked"),
    ] {
        let mut phone = fighting_for(goal);
        let mut state = phone.run().session.state().snapshot();
        let battle = &mut state["battle"];
        battle["players"][0]["lives"] = json!(90);
        let objective = match goal {
            "defend" => &mut battle["buildings"][0],
            _ => &mut battle["lorry"],
        };
        objective["health"] = json!(1);
        phone.run().session = phone.run().setup.resume(&state).unwrap();
        phone.run_until(|phone| phone.says("one life lost"));
        assert_eq!(phone.run().status().outcome, Outcome::Playing);
        assert!(phone.says(cause), "{:?}", phone.words());
    }
}

#[test]
fn hold_says_that_its_rings_have_an_order() {
    let help = crate::text::expedition::HOLD_HELP.translate(Default::default());
    assert!(help.contains("in order") && help.contains("bright"));
}

#[test]
fn a_parts_card_states_its_limits() {
    let mut unseen = vec![
        ("bounce", "Once per shell."),
        ("split", "Once per shell."),
        ("frost", "Reach: 4 tiles. Up to 1.5 s."),
        ("burst", "Reach: 3 tiles."),
        ("fuse", "Reach: 1.5 tiles."),
        ("rail", "Up to 1.1 s."),
        ("lightning", "Reach: 8 tiles."),
        ("broom", "Reach: 12 tiles."),
        ("kickback", "Up to 0.6 s."),
        ("smoke", "Up to 0.7 s."),
        ("decoy", "Up to 1.3 s."),
        ("fireball", "Reach: 3 tiles."),
        ("welder", "One pip for 10 wrecks."),
        ("snorkel", "At most 2 pips a fight."),
        ("plough", "One hit every 1 s."),
        ("plate", "Once every 3 s."),
        ("minelayer", "Once every 9 s."),
        ("magnet", "Reach: 13 tiles."),
    ];
    for seed in 0..200 {
        let query = format!("game=tank&mode=expedition&seed={seed}");
        let phone = Phone::launch(Headless::default(), Launch::from_query(&query));
        for offered in phone.game()["offer"].as_array().unwrap() {
            if let Some(index) = unseen.iter().position(|(part, _)| offered == part) {
                let (part, limit) = unseen.remove(index);
                assert!(phone.says(limit), "{part}: {:?}", phone.words());
            }
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never offered: {unseen:?}");
}
