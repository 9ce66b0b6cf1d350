//! Exporting a backup, and importing one.

use super::phone::*;
use super::safekeeping::editor_with_wall;
use super::storage::with_next_version;
use crate::save::MAX_BYTES;
use crate::system::Transfer;

#[test]
fn an_export_carries_scores_settings_and_the_suspended_game_to_a_new_phone() {
    let mut old = Phone::at_a_win();
    old.press(Key::Mute);
    let mut new = Phone::new();
    new.import(&old.export());
    let mut new = new.restarted();
    new.continue_latest();
    assert_eq!(new.state()["game"], old.state()["game"]);
    assert_eq!(new.state()["muted"], true);
    assert_eq!(new.stored_scores(), [old.score()]);
}

#[test]
fn an_import_merges_and_replaces_nothing_however_often_it_is_made() {
    let old = Phone::at_a_win();
    let device = Headless::default();
    // A run's id is a random draw, and the two runs must have different ids.
    device.get().entropy_counter = 50;
    let mut own = Phone::opening(device, &[("stage", &corridor()), ("enemies", "1")]);
    own.wait(3.5);
    own.win();
    let mut merged = own.restarted();
    for _ in 0..2 {
        merged.import(&old.export());
        assert_eq!(merged.saved().len(), 2);
        merged.tap("back");
    }
    assert_eq!(merged.stored_scores(), [old.score(), own.score()]);
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let good = Phone::at_a_win().export();
    let not_backup = "not a Pocket Arcade backup";
    for (file, cause) in [
        (String::new(), not_backup),
        (good[..good.len() - 9].to_owned(), not_backup),
        (good.replace(r#""lives":3"#, r#""lives":9"#), not_backup),
        ("[".repeat(500_000), not_backup),
        (with_next_version(&good), "newer version"),
        (good.clone() + &" ".repeat(MAX_BYTES), "over 1 MB"),
    ] {
        let mut phone = Phone::new();
        phone.import(&file);
        assert!(phone.says(cause), "{cause}: {:?}", phone.words());
        assert!(phone.device.get().files.is_empty(), "{cause}");
    }
}

#[test]
fn an_import_keeps_both_versions_of_a_stage_and_says_what_came_in() {
    let mut phone = editor_with_wall(10.0);
    let backup = phone.export();
    phone.draw((4.0, 20.0), (9.0, 20.0));
    phone.taps(&["back", "back", "back"]);
    phone.import(&backup);
    assert!(phone.says("stages: 1, scores: 0"));
    assert_eq!(phone.drafts().len(), 2);
}

fn pasted_into_workshop(text: String) -> Phone {
    let mut phone = Phone::new();
    phone.taps(&["tank", "workshop"]);
    phone.app.receive(Transfer::Typed(text));
    phone.frames(2);
    phone
}

#[test]
fn pasted_text_opens_whether_it_is_an_address_a_stage_or_a_backup_among_words() {
    let address = "Look! https://example.org/?lang=ko&game=mamba&seed=5.".to_owned();
    assert_eq!(pasted_into_workshop(address).state()["game"]["seed"], 5);
    let stage = corridor().replace('\n', " ");
    assert_eq!(pasted_into_workshop(stage).drafts(), [corridor()]);
    let backup = format!("mine: {} ㅋㅋ", editor_with_wall(10.0).export());
    assert_eq!(pasted_into_workshop(backup).drafts().len(), 1);
}

#[test]
fn a_backup_pasted_into_the_desktops_own_field_is_imported() {
    let mut phone = Phone::new();
    phone.device.get().clipboard = editor_with_wall(10.0).export();
    phone.taps(&["tank", "workshop", "paste"]);
    phone.press(Key::Paste);
    phone.tap("done");
    assert_eq!(phone.drafts().len(), 1);
}
