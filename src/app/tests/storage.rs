//! Saves that are damaged, newer, shared between windows or refused by the device.

use super::phone::*;
use crate::app::{Launch, Services};
use crate::save::{Content, MAX_BYTES, Profile, crash, envelope};
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The text of each stored file, by name.
pub type Files = BTreeMap<String, String>;

pub fn with_files(files: &Files) -> Phone {
    let device = Headless::default();
    device.get().files = files.clone();
    Phone::launch(device, Launch::default())
}

fn with_one_file(name: &str, text: String) -> Phone {
    with_files(&Files::from([(name.to_owned(), text)]))
}

fn stored_files(phone: &Phone) -> Files {
    phone.device.get().files.clone()
}

/// The name of the one run that a phone has stored.
fn run_slot(phone: &Phone) -> String {
    phone.restarted().app.services.saves.games()[0].key.slot()
}

/// A save with its data changed, and a checksum that is right again.
pub fn resealed(text: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut data = data_in(text);
    change(&mut data);
    envelope::seal(&data)
}

pub fn data_in(text: &str) -> Value {
    envelope::open(text, Content::Runs).unwrap()
}

/// A save as the next version of the format would mark it.
pub fn with_next_version(text: &str) -> String {
    let envelope: Value = serde_json::from_str(text).unwrap();
    let version = envelope["version"].as_u64().unwrap();
    text.replace(
        &format!(r#""version":{version}"#),
        &format!(r#""version":{}"#, version + 1),
    )
}

#[test]
fn records_and_settings_from_two_windows_both_survive() {
    let mut first = Phone::playing(&corridor());
    let mut second = Phone::opening(
        first.device.clone(),
        &[("stage", &corridor()), ("enemies", "1")],
    );
    first.press(Key::Mute);
    first.win();
    second.wait(3.5);
    second.win();
    assert_eq!(first.stored_scores(), [first.score(), second.score()]);
    assert_eq!(first.restarted().state()["muted"], true);
}

fn assert_survives_damage(files: &Files, slot: &str, damaged: &[u8], score: u32) {
    let damaged = String::from_utf8_lossy(damaged).into_owned();
    let device = Headless::default();
    device.get().files = files.clone();
    device.get().files.insert(slot.to_owned(), damaged.clone());

    let saves = Services::new(Box::new(device.clone())).saves;
    let suspended = saves.games().first();
    assert_eq!(saves.profile.records.best("tank"), Some(score), "{damaged}");
    assert_eq!(
        suspended.map(|run| run.status.score),
        Some(score),
        "{damaged}"
    );
    let is_kept = device.get().files.values().any(|text| *text == damaged);
    assert!(is_kept, "the damaged copy was not kept: {damaged}");
}

fn cut_and_corrupt_saves(bytes_per_step: usize) {
    let phone = Phone::at_a_win();
    let files = stored_files(&phone);
    let score = phone.score();
    for slot in ["profile", &run_slot(&phone)] {
        let whole = files[slot].as_bytes();
        for position in (0..whole.len()).step_by(bytes_per_step) {
            assert_survives_damage(&files, slot, &whole[..position], score);
            let mut corrupted = whole.to_vec();
            corrupted[position] ^= 1 << (position % 8);
            assert_survives_damage(&files, slot, &corrupted, score);
        }
    }
}

#[test]
fn a_save_that_is_cut_or_has_a_byte_changed_never_costs_the_last_good_copy() {
    cut_and_corrupt_saves(37);
}

#[test]
#[ignore = "slow: damages every byte of two saves"]
fn a_save_cut_at_any_byte_or_with_any_byte_changed_never_costs_the_last_good_copy() {
    cut_and_corrupt_saves(1);
}

#[test]
fn a_suspended_game_damaged_in_both_copies_costs_no_score_or_setting() {
    let mut phone = Phone::at_a_win();
    phone.press(Key::Mute);
    let slot = run_slot(&phone);
    for name in [format!("{slot}.copy"), slot] {
        phone
            .device
            .get()
            .files
            .get_mut(&name)
            .unwrap()
            .truncate(99);
    }
    let mut again = phone.restarted();
    assert!(again.says("damaged"));
    assert!(!again.can_continue());
    assert_eq!(again.state()["muted"], true);
    assert_eq!(again.stored_scores(), [phone.score()]);
    again.open_mode("tank", "plain");
    again.until(|state| state["game"]["tick"] == 30);
}

#[test]
fn a_run_that_would_break_the_rules_is_not_offered_but_is_kept_through_a_new_game_and_an_export() {
    let mut phone = Phone::opening(Headless::default(), &[("seed", "1")]);
    phone.until(|state| state["game"]["enemies"][4].is_object());
    phone.send(Event::Hidden);
    let slot = run_slot(&phone);
    let suspended = phone.device.get().files[&slot].clone();
    let changed = |path: &str, value: Value| {
        resealed(&suspended, |data| *data.pointer_mut(path).unwrap() = value)
    };

    let still_valid = changed("/snapshot/players/0/tank/reload", json!(240));
    assert!(with_one_file(&slot, still_valid).can_continue());

    for (path, value) in [
        ("/game", json!("chess")),
        ("/setup/mode", json!("siege")),
        ("/setup/seed", json!("many")),
        ("/snapshot/level", json!(0)),
        ("/snapshot/outcome", json!("won")),
        ("/snapshot/announced", json!(4)),
        ("/snapshot/field", json!("#".repeat(36 * 36))),
        ("/snapshot/players", json!([])),
        ("/snapshot/players/0/lives", json!(0)),
        (
            "/snapshot/players/0/tank/position",
            json!([i32::MAX, i32::MIN]),
        ),
        ("/snapshot/players/0/tank/reload", json!(u32::MAX)),
        ("/snapshot/enemies/0/tank/kind", json!("submarine")),
        ("/snapshot/enemies/0/tank/speed", json!(-1)),
        ("/snapshot/enemies/0/mind/route", json!([[900, 2]])),
        ("/snapshot/crates", json!([[-1, 0]])),
    ] {
        let run = changed(path, value);
        let mut phone = with_one_file(&slot, run.clone());
        phone.device.get().entropy_counter = 50;
        phone.tap("saved");
        assert!(phone.says("It is kept"), "{path}");
        assert!(!phone.offers("continue-1"), "{path}");
        phone.taps(&["back", "tank", "mode-plain"]);
        phone.until(|state| state["game"]["tick"] == 30);
        phone.send(Event::Hidden);
        assert_eq!(
            data_in(&phone.export())["games"][1],
            data_in(&run),
            "{path}"
        );
    }
}

#[test]
fn a_run_of_an_earlier_release_stays_in_its_old_slot_until_storage_takes_it() {
    let phone = Phone::at_a_win();
    let run = data_in(&stored_files(&phone)[&run_slot(&phone)]);
    let device = Headless::default();
    device.get().files = Files::from([("kept".to_owned(), envelope::seal(&json!([run])))]);
    for is_nearly_full in [true, false] {
        device.get().is_nearly_full = is_nearly_full;
        let upgraded = Phone::launch(device.clone(), Launch::default());
        assert_eq!(upgraded.saved(), phone.saved());
        assert_eq!(device.get().files.contains_key("kept"), is_nearly_full);
    }
}

#[test]
fn a_reset_wins_against_a_window_that_still_holds_the_old_progress() {
    let mut stale = Phone::at_a_win();
    let mut other = stale.restarted();
    other.app.services.saves.profile = Profile {
        resets: 1,
        ..Profile::default()
    };
    other.frames(1);
    stale.press(Key::Mute);
    let again = stale.restarted();
    assert!(again.stored_scores().is_empty());
    assert!(!again.can_continue());
    assert_eq!(again.state()["muted"], true);
}

#[test]
fn fields_that_are_missing_get_defaults() {
    let phone = with_one_file(
        "profile",
        envelope::seal(&json!({"settings": {"muted": true}})),
    );
    let settings = phone.app.services.settings();
    assert!(settings.muted);
    assert!(settings.vibrates);
    assert!(phone.state()["notice"].is_null());
}

#[test]
fn data_from_a_newer_version_is_left_intact_and_the_player_is_told() {
    let mut newer = stored_files(&Phone::at_a_win());
    for text in newer.values_mut() {
        *text = with_next_version(text);
    }
    let mut phone = with_files(&newer);
    assert!(phone.says("newer version"));
    phone.taps(&["settings", "audio", "sound", "back", "tank", "mode-plain"]);
    phone.hertz = 10.0;
    phone.until(|state| state["screen"] == "result");
    let files = stored_files(&phone);
    for (name, text) in newer {
        assert_eq!(files[&name], text);
    }
}

#[test]
fn full_or_blocked_storage_is_mentioned_once_and_the_game_plays_on() {
    for is_storage_blocked in [false, true] {
        let mut phone = Phone::playing(&corridor());
        phone.device.get().is_storage_blocked = is_storage_blocked;
        phone.device.get().writes_left = Some(0);
        phone.win();
        assert!(phone.says("cannot be saved"));
        phone.wait(7.0);
        phone.taps(&["home", "play", "resume"]);
        phone.win();
        assert!(!phone.says("cannot be saved"));
        phone.device.get().is_storage_blocked = false;
        phone.device.get().writes_left = None;
        phone.press(Key::Mute);
        assert_eq!(phone.stored_scores(), [phone.score()]);
    }
}

#[test]
fn dying_between_any_two_writes_of_a_games_end_leaves_its_score_once() {
    for writes in 0..10 {
        let mut phone = Phone::at_a_win();
        let score = phone.score();
        phone.tap("next");
        phone.hertz = 10.0;
        phone.until(|state| state["game"]["lives"] == 1 && state["game"]["shells"][0].is_object());
        phone.device.get().writes_left = Some(writes);
        phone.until(|state| state["screen"] == "result");
        phone.device.get().writes_left = None;
        let mut again = phone.restarted();
        let shows_result_again = again.screen() == "result";
        assert_eq!(
            again.saved().is_empty(),
            shows_result_again || writes > 4,
            "{writes}"
        );
        again.press(Key::Back);
        assert_eq!(again.stored_scores(), [score]);
    }
}

/// Makes the app panic at its next sound, and returns the restarted phone.
fn crash_during(phone: &mut Phone, action: impl FnOnce(&mut Phone)) -> Phone {
    phone.device.get().panics_on_sound = true;
    assert!(catch_unwind(AssertUnwindSafe(|| action(phone))).is_err());
    crash::leave_note(&mut phone.device, "a planted panic");
    phone.device.get().panics_on_sound = false;
    phone.restarted()
}

#[test]
fn after_a_panic_the_save_is_intact_and_one_that_panics_again_is_set_aside() {
    let mut first = Phone::at_a_win();
    let score = first.score();
    first.tap("next");

    let mut second = crash_during(&mut first, |phone| phone.wait(9.0));
    assert!(second.says("stopped unexpectedly"));
    assert!(second.can_continue());
    assert!(second.restarted().state()["notice"].is_null());
    second.continue_latest();

    let third = crash_during(&mut second, |phone| phone.tap("resume"));
    assert!(third.says("set aside"));
    assert!(!third.can_continue());
    let slot = second.run().key.slot();
    assert!(stored_files(&third).contains_key(&format!("{slot}.damaged")));
    assert_eq!(third.stored_scores(), [score]);
}

#[test]
fn a_profile_too_large_to_read_back_is_not_written_over_the_last_good_one() {
    let mut phone = Phone::at_a_win();
    let profile = &mut phone.app.services.saves.profile;
    profile.drafts.write(1, "x".repeat(MAX_BYTES));
    phone.frames(3);
    assert!(phone.says("cannot be saved"));
    assert_eq!(phone.stored_scores(), [phone.score()]);
}
