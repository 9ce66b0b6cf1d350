//! What must hold for each row of the games' tables of modes.

use super::phone::*;
use crate::games::GAMES;
use crate::save::LevelRecord;
use crate::sim::{DEFAULT_MODE, Difficulty, Options};

#[test]
fn each_game_has_the_default_mode_first_and_no_two_modes_share_an_id() {
    for game in GAMES {
        assert_eq!(game.default_mode().id, DEFAULT_MODE, "{}", game.id);
        let ids: std::collections::BTreeSet<&str> = game.modes.iter().map(|mode| mode.id).collect();
        assert_eq!(ids.len(), game.modes.len(), "{}", game.id);
    }
}

#[test]
fn each_mode_starts_at_its_last_level_and_refuses_the_one_after() {
    for game in GAMES {
        for mode in game.modes {
            let at = |level: u32| {
                game.setup(
                    &Options::default()
                        .with("mode", mode.id)
                        .with("level", level),
                )
            };
            let setup = at(mode.last_level).unwrap();
            let snapshot = setup.start(1).state().snapshot();
            assert!(setup.resume(&snapshot).is_some(), "{} {}", game.id, mode.id);
            assert!(at(mode.last_level + 1).is_err(), "{} {}", game.id, mode.id);
        }
    }
}

#[test]
fn a_difficulty_chosen_for_one_mode_leaves_the_others_alone() {
    let mut phone = Phone::new();
    phone.taps(&["defense", "easy", "mode-campaign", "hard"]);

    let mut phone = phone.restarted();
    phone.taps(&["defense", "mode-campaign", "card-1"]);
    assert_eq!(phone.run().setup.common.difficulty, Difficulty::Hard);
    let mut phone = phone.restarted();
    phone.taps(&["defense", "mode-plain"]);
    assert_eq!(phone.run().setup.common.difficulty, Difficulty::Easy);
}

#[test]
fn the_colour_picked_for_classic_is_worn_in_every_mode() {
    let mut phone = Phone::new();
    phone.taps(&["tank", "colour-orange"]);
    for mode in ["campaign", "expedition", "challenge"] {
        let mut phone = Phone::opening(phone.device.clone(), &[("mode", mode)]);
        assert_eq!(
            json!(phone.run().setup.options())["colour"],
            "ff9433",
            "{mode}"
        );
    }
}

#[test]
fn the_total_of_medals_is_right_after_an_import() {
    let holding = |levels: &[(u32, &[&str])]| {
        let mut phone = Phone::new();
        for &(level, medals) in levels {
            let record = LevelRecord {
                score: 1,
                medals: medals.iter().map(ToString::to_string).collect(),
                ..LevelRecord::default()
            };
            phone
                .profile_mut()
                .progress
                .add("mamba", "burrows", level, &record);
        }
        phone.frames(2);
        phone
    };
    let gold = ["gold", "silver", "bronze"];
    let mut phone = holding(&[(1, &gold)]);
    phone.import(&holding(&[(1, &["bronze"]), (2, &gold)]).export());
    assert_eq!(phone.medals(), 6);
}

#[test]
fn help_begins_with_the_mode_that_is_being_played() {
    let mut phone = Phone::opening_game(Headless::default(), "mamba", &[("mode", "burrows")]);
    phone.taps(&["pause", "help"]);
    assert!(
        phone.says("Race for the gems in 24 burrows."),
        "{:?}",
        phone.words()
    );
}
