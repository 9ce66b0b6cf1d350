use super::phone::*;
use crate::games::{self, GAMES};
use crate::sim::{Outcome, Recording};
use std::collections::BTreeMap;

fn checksum(phone: &Phone) -> Value {
    phone.game()["checksum"].clone()
}

/// Plays to the result, and returns the checksum at each of the last ticks.
fn finish(phone: &mut Phone) -> BTreeMap<u64, Value> {
    let mut recent = BTreeMap::new();
    phone.begin();
    while phone.run().status().outcome == Outcome::Playing {
        phone.run().tick_by_bot();
    }
    let run = phone.run();
    let recording = run
        .session
        .recorder()
        .recording(run.setup.options())
        .unwrap();
    let last = run.status().tick;
    let recording = Recording::from_text(&recording).unwrap();
    games::replay(&recording, &mut |state| {
        if state.status().tick + 300 >= last {
            recent.insert(
                state.status().tick.into(),
                serde_json::from_str::<Value>(&state.to_json()).unwrap()["checksum"].take(),
            );
        }
    })
    .unwrap();
    phone.until_offered("watch");
    recent.insert(phone.tick(), checksum(phone));
    recent
}

fn assert_shows_last_five_seconds(phone: &mut Phone, states: &BTreeMap<u64, Value>) {
    let last = phone.tick();
    phone.tap("watch");
    assert_eq!(phone.screen(), "watch");
    assert!((last - 300..last - 290).contains(&phone.tick()));
    while phone.tick() < last {
        phone.frames(7);
        assert_eq!(checksum(phone), states[&phone.tick()]);
    }
}

fn assert_result_can_be_watched(game: &str, mode: &str) {
    let mut phone =
        Phone::opening_game(Headless::default(), game, &[("mode", mode), ("seed", "1")]);
    let states = finish(&mut phone);
    phone.wait(20.0);
    let files = phone.device.get().files.clone();
    assert_shows_last_five_seconds(&mut phone, &states);
    phone.tap("back");
    assert_eq!(phone.screen(), "result", "{game} {mode}");
    assert!(phone.device.get().files == files, "{game} {mode}");
}

#[test]
fn a_result_can_be_watched_from_five_seconds_before_its_end_and_leaves_the_saves_alone() {
    assert_result_can_be_watched("tank", "campaign");
}

#[test]
#[ignore = "slow: the bot plays every mode"]
fn every_modes_result_can_be_watched_and_leaves_the_saves_alone() {
    for game in GAMES {
        for mode in game.modes {
            assert_result_can_be_watched(game.id, mode.id);
        }
    }
}

#[test]
#[ignore = "slow: plays for half an hour"]
fn the_end_of_a_run_of_half_an_hour_shows_the_states_that_play_had() {
    let mut phone = Phone::opening_game(
        Headless::default(),
        "defense",
        &[("seed", "1"), ("level", "9")],
    );
    phone.begin();
    phone.taps(&["speed", "speed"]);
    phone.hertz = 10.0;
    while phone.tick() < 30 * 3600 {
        phone.frames(100);
    }
    phone.hertz = 60.0;
    phone.taps(&["speed", "wave"]);
    let mut states = BTreeMap::new();
    while !phone.offers("watch") {
        states.insert(phone.tick(), checksum(&phone));
        phone.frames(1);
    }
    assert_shows_last_five_seconds(&mut phone, &states);
}

#[test]
fn watching_pauses_changes_speed_goes_back_to_the_start_and_saves_a_recording_that_replays() {
    let mut phone = Phone::opening_game(Headless::default(), "asteroids", &[("seed", "1")]);
    phone.finish_by_bot();
    phone.wait(20.0);
    let end = checksum(&phone);
    phone.taps(&["watch", "from-start", "hold"]);
    let ticks_per_second = |phone: &mut Phone| {
        let before = phone.tick();
        phone.wait(1.0);
        phone.tick() - before
    };
    assert!(phone.tick() < 10);
    assert_eq!(ticks_per_second(&mut phone), 0);
    assert!(!phone.app.wants_another_frame());
    phone.taps(&["hold", "speed"]);
    assert_eq!(ticks_per_second(&mut phone), 120);
    phone.tap("save-recording");
    let recording = Recording::from_text(&phone.device.get().backup_file).unwrap();
    let replayed: Value = serde_json::from_str(
        &games::replay(&recording, &mut |_| {})
            .unwrap()
            .state()
            .to_json(),
    )
    .unwrap();
    assert_eq!(replayed["checksum"], end);
}
