//! The recording of a run plays back to the same state.

use super::defense::tile;
use super::phone::*;
use crate::app::Launch;
use crate::games::{self, GAMES, Game, RunSetup, Session};
use crate::sim::{Options, Outcome, Random, Recording};

const PAD_KEYS: [&str; 5] = ["up", "left", "right", "down", "fire"];
const PANEL_BUTTONS: [&str; 7] = [
    "build", "upgrade", "target", "close", "wave", "speed", "clock",
];

/// The options for each of a game's modes, and for its daily.
fn modes_and_daily(game: &Game) -> Vec<Options> {
    let common = Options::default()
        .with("seed", 1)
        .with("difficulty", "easy");
    let mut all: Vec<Options> = game
        .modes
        .iter()
        .map(|mode| common.clone().with("mode", mode.id))
        .collect();
    all.push(common.with("daily", "2026-12-25"));
    all
}

fn assert_replays_with(session: &mut dyn Session, setup: &RunSetup, expected_words: &[&str]) {
    let name = format!("{} {}", setup.game.id, setup.mode.id);
    let text = session.recorder().recording(setup.options()).unwrap();
    let replayed = games::replay(&Recording::from_text(&text).unwrap(), &mut |_| {}).unwrap();
    assert_eq!(
        replayed.state().to_json(),
        session.state().to_json(),
        "{name}"
    );
    for word in expected_words {
        assert!(text.contains(word), "no {word} in the recording of {name}");
    }
}

fn assert_bot_run_replays(setup: &RunSetup) {
    let mut session = setup.start(0);
    session.recorder().record();
    for _ in 0..2 {
        while session.state().status().outcome == Outcome::Playing {
            session.driver().tick_by_bot();
        }
        session.continue_run(&mut Default::default());
    }
    let expected_word = match (setup.game.id, setup.mode.id) {
        _ if setup.common.day().is_some() && setup.game.id != "defense" => "seats",
        ("tank", "plain") => "NextLevel",
        ("mamba", "plain") => "NextRound",
        (_, "expedition") => "orders",
        ("defense", _) => "Revive",
        _ => "seats",
    };
    assert_replays_with(&mut *session, setup, &[expected_word]);
}

#[test]
fn a_bots_run_of_every_game_and_mode_replays_through_its_levels_and_revival() {
    for game in GAMES {
        for options in modes_and_daily(game) {
            assert_bot_run_replays(&game.setup(&options).unwrap());
        }
    }
}

fn offered_among(phone: &Phone, controls: &[&'static str]) -> Vec<&'static str> {
    controls
        .iter()
        .copied()
        .filter(|control| phone.offers(control))
        .collect()
}

fn touch_at_random(phone: &mut Phone, random: &mut Random) {
    let keys = offered_among(phone, &PAD_KEYS);
    let buttons = offered_among(phone, &PANEL_BUTTONS);
    if let Some(key) = random.pick(&keys) {
        let finger = random.below(2).into();
        phone.touch(finger, Phase::Began, phone.control(key).center());
    } else if random.chance(30) && phone.offers("field") {
        let sites = phone.state()["game"]["sites"].as_array().unwrap().clone();
        let site = &sites[random.below(30) as usize % sites.len()];
        phone.tap_at(tile(phone, site));
    } else if let Some(button) = random.pick(&buttons) {
        phone.tap(button);
    }
    phone.frames(10);
}

fn win_corridor_and_go_on(phone: &mut Phone) {
    phone.until(|state| state["game"]["enemies"][0].is_object());
    phone.tap("fire");
    phone.until(|state| state["controls"]["next"].is_object());
    phone.tap("next");
}

fn build_upgrade_and_call_wave(phone: &mut Phone) {
    let site = tile(phone, &phone.state()["game"]["sites"][10]);
    phone.tap_at(site);
    phone.tap("build");
    phone.tap_at(site);
    phone.taps(&["upgrade", "close", "wave"]);
}

fn assert_touch_run_replays(game: &Game, mut options: Options, touches: u32) {
    let plays_corridor = game.id == "tank" && json!(options)["mode"] == "plain";
    if plays_corridor {
        options = options.with("stage", corridor()).with("enemies", 1);
    }
    let launch = Launch {
        game: Some(game.id.to_owned()),
        options,
        ..Launch::default()
    };
    let mut phone = Phone::launch(Headless::default(), launch);
    phone.run().session.recorder().record();
    phone.begin();
    if plays_corridor {
        win_corridor_and_go_on(&mut phone);
    }
    if game.id == "defense" {
        build_upgrade_and_call_wave(&mut phone);
    }
    let mut random = Random::new(5);
    for _ in 0..touches {
        touch_at_random(&mut phone, &mut random);
    }
    assert!(phone.tick() > 60);

    let expected_words: &[&str] = match game.id {
        "defense" => &["Build", "Upgrade", "CallWave"],
        "asteroids" => &["Towards"],
        _ if plays_corridor => &["NextLevel", "left"],
        _ => &["left"],
    };
    let run = phone.run();
    assert_replays_with(&mut *run.session, &run.setup, expected_words);
}

fn assert_touch_runs_replay(touches: u32) {
    for game in GAMES {
        for options in modes_and_daily(game) {
            assert_touch_run_replays(game, options, touches);
        }
    }
}

#[test]
fn a_run_of_every_game_and_mode_played_by_touch_replays_with_its_orders() {
    assert_touch_runs_replay(30);
}

#[test]
#[ignore = "slow: plays every mode by touch for 25 seconds"]
fn a_long_run_of_every_game_and_mode_played_by_touch_replays_with_its_orders() {
    assert_touch_runs_replay(150);
}
