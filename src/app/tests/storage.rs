use super::phone::*;
use crate::app::Launch;
use crate::save::{crash, envelope};
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn with_files(files: &BTreeMap<String, String>) -> Phone {
    let device = Headless::default();
    device.get().files = files.clone();
    Phone::launch(device, Launch::default())
}

fn files_of_a_win() -> (BTreeMap<String, String>, u32) {
    let phone = Phone::at_a_win();
    let files = phone.device.get().files.clone();
    (files, phone.score())
}

fn resealed(text: &str, path: &str, value: Value) -> String {
    let mut data: Value = serde_json::from_str(envelope::open(text).unwrap()).unwrap();
    *data.pointer_mut(path).unwrap_or_else(|| panic!("no {path}")) = value;
    envelope::seal(&data.to_string())
}

#[test]
fn records_and_settings_from_two_windows_both_survive() {
    let mut first = Phone::playing(&corridor());
    let mut second = Phone::opening(first.device.clone(), &[("stage", &corridor()), ("enemies", "1")]);
    first.press(Key::Mute);
    first.win();
    second.wait(3.5);
    second.win();
    assert_eq!(first.stored_scores(), [first.score(), second.score()]);
    assert_eq!(first.restarted().state()["muted"], true);
}

#[test]
fn a_save_cut_at_any_byte_or_with_any_byte_changed_never_costs_the_last_good_copy() {
    let (files, score) = files_of_a_win();
    for slot in ["profile", "tank"] {
        let whole = files[slot].as_bytes();
        let cuts = (0..whole.len()).map(|length| whole[..length].to_vec());
        let changes =
            (0..whole.len()).map(|at| [&whole[..at], &[whole[at] ^ 1 << (at % 8)], &whole[at + 1..]].concat());
        for damaged in cuts.chain(changes).map(|bytes| String::from_utf8_lossy(&bytes).into_owned()) {
            let device = Headless::default();
            device.get().files = files.clone();
            device.get().files.insert(slot.to_owned(), damaged.clone());
            let saves = crate::app::Shell::new(Box::new(device.clone())).saves;
            let found =
                (saves.profile.records.best("tank"), saves.waiting(crate::games::GAMES[0]).map(|it| it.status.score));
            assert_eq!(found, (Some(score), Some(score)), "{damaged}");
            assert!(device.get().files.values().any(|kept| *kept == damaged), "it was not kept: {damaged}");
        }
    }
}

#[test]
fn a_suspended_game_damaged_in_both_copies_costs_no_score_or_setting() {
    let mut phone = Phone::at_a_win();
    phone.press(Key::Mute);
    ["tank", "tank.copy"].into_iter().for_each(|name| phone.device.get().files.get_mut(name).unwrap().truncate(99));
    let mut again = phone.restarted();
    assert!(again.says("damaged") && !again.offers("continue") && again.state()["muted"] == true);
    assert_eq!(again.stored_scores(), [phone.score()]);
    again.tap("play");
    again.until(|state| state["game"]["tick"] == 30);
}

#[test]
fn a_well_formed_save_with_impossible_values_is_refused() {
    let mut phone = Phone::opening(Headless::default(), &[("seed", "1")]);
    phone.until(|state| state["game"]["enemies"][4].is_object());
    phone.send(Event::Hidden);
    let (suspended, profile) = (phone.device.get().files["tank"].clone(), files_of_a_win().0["profile"].clone());
    let first_enemy =
        serde_json::from_str::<Value>(&suspended).unwrap()["data"]["snapshot"]["enemies"][0]["tank"]["position"]
            .clone();
    let is_refused = |slot: &str, text: String| with_files(&BTreeMap::from([(slot.to_owned(), text)])).says("damaged");
    assert!(!is_refused("tank", resealed(&suspended, "/snapshot/players/0/lives", json!(2))));
    for (path, value) in [
        ("/game", json!("chess")),
        ("/setup/seed", json!("many")),
        ("/snapshot/level", json!(0)),
        ("/snapshot/outcome", json!("won")),
        ("/snapshot/announced", json!(4)),
        ("/snapshot/field", json!("#".repeat(36 * 36))),
        ("/snapshot/score/total", json!(u32::MAX)),
        ("/snapshot/players", json!([])),
        ("/snapshot/players/0/lives", json!(0)),
        ("/snapshot/players/0/tank/position", json!([i32::MAX, i32::MIN])),
        ("/snapshot/players/0/tank/position", first_enemy),
        ("/snapshot/players/0/tank/reload", json!(121)),
        ("/snapshot/enemies/0/tank/speed", json!(-1)),
        ("/snapshot/enemies/0/mind/route", json!([[900, 2]])),
        ("/snapshot/crates", json!([[-1, 0]])),
    ] {
        assert!(is_refused("tank", resealed(&suspended, path, value)), "{path}");
    }
    for (path, value) in [
        ("/choices", json!({"tank": {"enemies": "99"}})),
        ("/records/0/level", json!(0)),
        ("/records/0/date", json!("x".repeat(99))),
    ] {
        assert!(is_refused("profile", resealed(&profile, path, value)), "{path}");
    }
}

#[test]
fn fields_that_are_missing_get_defaults() {
    let phone = with_files(&BTreeMap::from([("profile".to_owned(), envelope::seal(r#"{"settings":{"muted":true}}"#))]));
    let settings = phone.app.shell.saves.profile.settings;
    assert!(settings.muted && settings.vibrates && phone.state()["notice"].is_null());
}

#[test]
fn data_from_a_newer_version_is_left_intact_and_the_player_is_told() {
    let newer: BTreeMap<String, String> = files_of_a_win()
        .0
        .into_iter()
        .map(|(name, text)| (name, text.replace(r#""version":1"#, r#""version":2"#)))
        .collect();
    let mut phone = with_files(&newer);
    assert!(phone.says("newer version"));
    phone.tap("sound");
    phone.tap("play");
    phone.until(|state| state["screen"] == "result");
    assert_eq!(phone.device.get().files, newer);
}

#[test]
fn full_or_blocked_storage_is_mentioned_once_and_the_game_plays_on() {
    for is_blocked in [false, true] {
        let mut phone = Phone::playing(&corridor());
        phone.device.get().is_blocked = is_blocked;
        phone.device.get().writes_left = Some(0);
        phone.win();
        assert!(phone.says("cannot be saved"));
        phone.wait(7.0);
        ["home", "continue", "next"].into_iter().for_each(|name| phone.tap(name));
        phone.win();
        assert!(!phone.says("cannot be saved"));
        phone.device.get().is_blocked = false;
        phone.device.get().writes_left = None;
        phone.press(Key::Mute);
        assert_eq!(phone.stored_scores(), [phone.score()]);
    }
}

#[test]
fn dying_between_any_two_writes_of_a_games_end_leaves_its_score_once() {
    for writes in 0..7 {
        let mut phone = Phone::at_a_win();
        let score = phone.score();
        phone.tap("next");
        phone.until(|state| state["game"]["lives"] == 1 && state["game"]["shells"][0].is_object());
        phone.device.get().writes_left = Some(writes);
        phone.until(|state| state["screen"] == "result");
        phone.device.get().writes_left = None;
        assert_eq!((phone.stored_scores(), phone.restarted().offers("continue")), (vec![score], writes < 4));
    }
}

fn crash_while(phone: &mut Phone, playing: impl FnOnce(&mut Phone)) -> Phone {
    phone.device.get().panics_on_sound = true;
    assert!(catch_unwind(AssertUnwindSafe(|| playing(phone))).is_err());
    crash::leave_note(&mut phone.device, "a planted panic");
    phone.device.get().panics_on_sound = false;
    phone.restarted()
}

#[test]
fn after_a_panic_the_save_is_intact_and_one_that_panics_again_is_set_aside() {
    let mut phone = Phone::at_a_win();
    let score = phone.score();
    phone.tap("next");
    let mut second = crash_while(&mut phone, |phone| phone.wait(9.0));
    assert!(second.says("stopped unexpectedly") && second.offers("continue"));
    assert!(second.restarted().state()["notice"].is_null());
    second.tap("continue");
    let third = crash_while(&mut second, |phone| phone.tap("resume"));
    assert!(
        third.says("set aside") && !third.offers("continue") && third.device.get().files.contains_key("tank.damaged")
    );
    assert_eq!(third.stored_scores(), [score]);
}

#[test]
fn the_first_format_still_opens_whole() {
    let fixture = |name: &str| {
        std::fs::read_to_string(format!("{}/tests/fixtures/format-1/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let slots = || crate::games::GAMES.iter().map(|game| game.id());
    let stored = with_files(&slots().chain(["profile"]).map(|slot| (slot.to_owned(), fixture(slot))).collect());
    let mut imported = Phone::new();
    imported.import(&fixture("export"));
    for phone in [stored, imported] {
        let saves = &phone.app.shell.saves;
        let data = |name: &str| serde_json::from_str::<Value>(&fixture(name)).unwrap()["data"].clone();
        assert!(holds_all_of(&json!(saves.profile), &data("profile")), "{:?}", saves.profile);
        for game in crate::games::GAMES {
            let session = crate::app::saves::restore(&saves.waiting(*game).unwrap().suspended).unwrap();
            assert!(
                holds_all_of(&serde_json::from_str(&session.snapshot()).unwrap(), &data(game.id())["snapshot"]),
                "{}",
                game.id()
            );
        }
    }
}

#[test]
fn medals_drafts_streaks_settings_and_a_boss_fight_for_two_in_the_first_format_still_open_whole() {
    let (file, mut phone) = (include_str!("../../../tests/fixtures/format-1/full-export.json"), Phone::new());
    phone.import(file);
    let [then, now] = [file, &phone.export()].map(|text| serde_json::from_str::<Value>(text).unwrap()["data"].clone());
    assert!(["feats", "dials", "dailies", "drafts"].iter().all(|part| then["profile"][part].to_string().len() > 10));
    assert!(holds_all_of(&now, &then) && then["games"][0]["snapshot"]["bombs"][0].is_object());
}

fn holds_all_of(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(fields) => fields.iter().all(|(name, value)| holds_all_of(&now[name], value)),
        Value::Array(items) => items.iter().enumerate().all(|(index, item)| holds_all_of(&now[index], item)),
        _ => now == then,
    }
}

#[test]
fn a_profile_too_large_to_read_back_is_not_written_over_the_last_good_one() {
    let mut phone = Phone::at_a_win();
    phone.app.shell.saves.profile.drafts.write(1, "x".repeat(1024 * 1024));
    phone.frames(3);
    assert!(phone.says("cannot be saved"));
    assert_eq!(phone.stored_scores(), [phone.score()]);
}
