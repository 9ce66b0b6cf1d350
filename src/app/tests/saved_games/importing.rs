use super::backup_of_runs;
use crate::app::saves::MAX_SAVED_GAMES;
use crate::app::tests::phone::*;
use crate::app::tests::storage::{data_in, resealed};
use crate::save::LevelRecord;

/// Two backups of one run, and the window that is playing it.
struct TwoBackups {
    earlier: String,
    later: String,
    phone: Phone,
}

fn two_backups() -> TwoBackups {
    let mut phone = Phone::playing(&open_field());
    phone.play_then_hide(1.0);
    let earlier = phone.export();
    phone.play_then_hide(1.0);
    TwoBackups {
        earlier,
        later: phone.export(),
        phone,
    }
}

#[test]
fn of_two_backups_of_one_run_the_further_wins_in_either_order() {
    let TwoBackups {
        earlier,
        later,
        phone,
    } = two_backups();
    for (first, second, news) in [
        (&earlier, &later, "games: 1"),
        (&later, &earlier, "games: 0"),
    ] {
        let mut new = Phone::new();
        new.import(first);
        new.tap("back");
        new.import(second);
        assert!(new.says(news), "{:?}", new.words());
        assert_eq!(new.stored_ticks(), [phone.tick()]);
    }
}

#[test]
fn a_run_imported_from_pause_on_a_levels_card_is_not_overwritten() {
    let TwoBackups { later, phone, .. } = two_backups();
    let device = Headless::default();
    device.get().entropy_counter = 50;
    let mut own = Phone::opening(device, &[]);
    own.tap("pause");
    own.import(&later);
    own.tap("back");
    own.play_then_hide(0.5);
    assert_eq!(own.stored_ticks(), [own.tick(), phone.tick()]);
}

#[test]
fn an_old_backup_brings_back_no_run_that_ended_here_or_before_a_later_backup() {
    let TwoBackups { earlier, phone, .. } = two_backups();
    let mut phone = phone.restarted();
    phone.taps(&["saved", "delete-1", "confirm-delete"]);
    let mut new = Phone::new();
    new.import(&phone.export());
    for mut device in [phone, new.restarted()] {
        device.import(&earlier);
        assert_eq!(device.stored_ticks(), [0; 0]);
    }
}

#[test]
fn an_import_deletes_no_run_that_ended_only_on_the_other_device() {
    let TwoBackups { later, phone, .. } = two_backups();
    let mut other = Phone::new();
    other.import(&later);
    other.taps(&["back", "saved", "delete-1", "confirm-delete"]);
    let mut own = phone.restarted();
    own.import(&other.export());
    assert_eq!(own.stored_ticks(), [phone.tick()]);
}

#[test]
fn an_import_counts_what_it_took_and_what_it_could_not_and_writes_each_run_once() {
    const WRITES: u32 = 10_000;
    let mut phone = Phone::new();
    phone.device.get().writes_left = Some(WRITES);
    phone.import(&backup_of_runs(MAX_SAVED_GAMES + 40));
    assert!(
        phone.says("games: 100. The list is full, so games left out: 40."),
        "{:?}",
        phone.words()
    );
    assert_eq!(phone.saved().len(), MAX_SAVED_GAMES);
    let slots_written = MAX_SAVED_GAMES as u32 + 1;
    assert_eq!(
        phone.device.get().writes_left,
        Some(WRITES - 2 * slots_written)
    );
}

#[test]
fn an_export_that_would_be_too_large_to_import_says_how_many_runs_it_leaves_out() {
    let mut phone = Phone::new();
    for id in ["a", "b", "c"] {
        let large_run = json!({"game": "chess", "run": id, "snapshot": "x".repeat(400_000)});
        let backup = resealed(&Phone::new().export(), |backup| {
            backup["games"] = json!([large_run])
        });
        phone.import(&backup);
        phone.tap("back");
    }
    phone.taps(&["settings", "export"]);
    phone.wait(7.0);
    assert!(phone.says("leaves out your oldest saved games: 1"));
    let file = phone.device.get().backup_file.clone();
    assert_eq!(data_in(&file)["games"].as_array().unwrap().len(), 2);
}

#[test]
fn medals_from_an_import_are_counted_alike_on_every_screen() {
    let with_medals = |levels: &[&[&str]]| {
        let mut phone = Phone::new();
        for (level, medals) in (1..).zip(levels) {
            let record = LevelRecord {
                medals: medals.iter().map(|&medal| medal.to_owned()).collect(),
                ..LevelRecord::default()
            };
            phone
                .profile_mut()
                .progress
                .add("mamba", "burrows", level, &record);
        }
        phone.frames(1);
        phone
    };
    let gold = ["bronze", "silver", "gold"];
    let mut phone = with_medals(&[&gold]);
    phone.import(&with_medals(&[&["bronze"], &gold]).export());
    phone.taps(&["back", "mamba", "mode-burrows"]);
    assert!(phone.says("6 of 18"));
    assert_eq!(phone.medals(), 6);
}
