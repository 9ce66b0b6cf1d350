//! The player's stages and progress are not lost by accident, and the app says when they may be.

use super::defense::tile;
use super::phone::*;
use crate::app::Launch;
use crate::app::notice::Notice;

/// The editor, with a new stage that has one brick wall along this row.
pub fn editor_with_wall(row: f32) -> Phone {
    let mut phone = Phone::in_the_editor();
    phone.draw((4.0, row), (9.0, row));
    phone
}

pub fn stage_link(mut editor: Phone) -> String {
    editor.tap("menu");
    editor.shared()
}

pub fn open_link(device: &Headless, link: &str) -> Phone {
    let launch = Launch {
        link: Some(link.to_owned()),
        ..Launch::default()
    };
    Phone::launch(device.clone(), launch)
}

impl Phone {
    /// Waits at a low frame rate, which plays the same ticks for less work.
    pub fn skip_until_offered(&mut self, control: &str) {
        let usual_hertz = self.hertz;
        let deadline = self.now + 200.0;
        self.hertz = 10.0;
        while !self.offers(control) {
            assert!(self.now < deadline, "no {control} in {}", self.state());
            self.frames(1);
        }
        self.hertz = usual_hertz;
    }
}

#[test]
fn with_full_storage_nothing_claims_to_be_saved_and_a_warning_stays_with_the_export() {
    let mut phone = Phone::in_the_editor();
    phone.device.get().writes_left = Some(0);
    phone.draw((4.0, 10.0), (9.0, 10.0));
    phone.hertz = 10.0;
    phone.wait(30.0);
    assert!(phone.says("Not saved"));
    assert!(!phone.says("Saved,"));
    phone.taps(&["export-unsaved", "back", "back", "back"]);
    assert!(phone.device.get().backup_file.contains("....BBBBBB"));
    phone.import(&Phone::at_a_win().export());
    assert!(phone.says("only until the app closes"));
}

#[test]
fn a_stage_that_storage_refused_is_stored_once_there_is_room() {
    let mut phone = editor_with_wall(10.0);
    phone.device.get().writes_left = Some(0);
    phone.draw((4.0, 20.0), (9.0, 20.0));
    phone.device.get().writes_left = None;
    phone.tap("back");
    assert!(!phone.offers("export-unsaved"));
    assert_eq!(phone.drafts()[0].matches("....BBBBBB").count(), 4);
}

#[test]
fn a_run_that_storage_refused_is_stored_once_there_is_room() {
    let mut phone = Phone::playing(&open_field());
    phone.device.get().writes_left = Some(0);
    phone.wait(1.0);
    phone.taps(&["pause", "home"]);
    phone.device.get().writes_left = None;
    phone.send(Event::Hidden);
    assert!(phone.restarted().can_continue());
}

#[test]
fn an_unused_revive_and_a_tower_built_in_the_countdown_outlast_a_restart() {
    let mut phone = Phone::opening_game(Headless::default(), "defense", &[("difficulty", "hard")]);
    phone.begin();
    phone.taps(&["pause", "resume"]);
    phone.tap_at(tile(&phone, &phone.state()["game"]["sites"][0]));
    phone.taps(&["build", "pause", "home"]);

    let mut phone = phone.restarted();
    phone.continue_latest();
    phone.taps(&["resume", "speed", "speed", "wave"]);
    assert!(phone.state()["game"]["towers"][0].is_object());
    phone.skip_until_offered("revive");
    phone.taps(&["scores", "back"]);
    assert!(phone.offers("revive"));

    let mut again = phone.restarted();
    again.continue_latest();
    assert!(again.offers("revive"));
}

#[test]
fn a_reset_erases_progress_for_every_window_and_its_export_brings_it_back() {
    let mut other = Phone::at_a_win();
    let score = other.score();
    let mut phone = other.restarted();
    phone.taps(&[
        "settings",
        "audio",
        "sound",
        "general",
        "reset",
        "export",
        "confirm-reset",
    ]);
    for is_shown_again in [false, true] {
        if is_shown_again {
            other.send(Event::Shown);
        }
        if other.offers("next") {
            other.tap("next");
        }
        other.wait(6.0);
        let again = phone.restarted();
        assert!(!again.can_continue());
        assert_eq!(again.state()["muted"], true);
        assert_eq!(again.app.services.saves.profile.records.best("tank"), None);
    }
    let backup = phone.device.get().backup_file.clone();
    phone.import(&backup);
    assert_eq!(phone.stored_scores(), [score]);
    assert!(phone.restarted().can_continue());
}

#[test]
fn a_browser_that_erases_saves_is_told_of_once_there_is_progress_and_only_once() {
    let mut phone = Phone::new();
    phone.device.get().may_evict_saves = true;
    phone.frames(2);
    assert!(!phone.says("7 days"));
    phone.taps(&["tank", "workshop", "new"]);
    phone.draw((4.0, 10.0), (9.0, 10.0));
    phone.taps(&["back", "back", "back"]);
    phone.hertz = 10.0;
    phone.wait(20.0);
    assert!(phone.says("7 days"));
    assert!(phone.offers("export-unsaved"));
    assert!(!phone.restarted().says("7 days"));
}

#[test]
fn a_won_stage_is_progress_that_a_browser_may_erase() {
    let mut phone = Phone::new();
    phone.device.get().may_evict_saves = true;
    phone.taps(&["defense", "mode-campaign", "card-1"]);
    phone.finish_by_bot();
    phone.send(Event::Hidden);
    assert!(phone.restarted().says("7 days"));
}

#[test]
fn a_duplicate_is_edited_alone_and_keys_undo_and_redo() {
    let mut phone = editor_with_wall(10.0);
    phone.taps(&["menu", "duplicate"]);
    phone.draw((4.0, 20.0), (9.0, 20.0));
    phone.press(Key::Undo);
    assert_eq!(phone.drafts()[0], phone.drafts()[1]);
    phone.press(Key::Redo);
    assert_ne!(phone.drafts()[0], phone.drafts()[1]);
}

#[test]
fn deleting_a_duplicate_leads_to_the_library_and_leaves_the_original() {
    let mut phone = editor_with_wall(10.0);
    phone.taps(&["menu", "duplicate", "menu", "delete", "confirm-delete"]);
    assert_eq!(phone.screen(), "workshop");
    assert_eq!(phone.drafts().len(), 1);
}

#[test]
fn a_friends_stage_is_not_kept_as_the_sixty_first() {
    let mut phone = open_link(&Headless::default(), &stage_link(editor_with_wall(10.0)));
    for id in 0..60 {
        phone
            .app
            .services
            .saves
            .profile
            .drafts
            .write(id, corridor());
    }
    phone.skip_until_offered("keep");
    phone.tap("keep");
    assert!(phone.says("You have 60 stages"));
    assert_eq!(phone.drafts().len(), 60);
}

#[test]
fn a_stage_edited_in_two_tabs_keeps_both_versions() {
    let mut first = editor_with_wall(10.0);
    let mut second = first.restarted();
    second.taps(&["tank", "workshop", "card-1"]);
    first.draw((4.0, 20.0), (9.0, 20.0));
    second.draw((4.0, 24.0), (7.0, 24.0));
    let drafts = first.restarted().drafts();
    assert_eq!(drafts.len(), 2);
    for row in [20, 24] {
        let has_wall = |draft: &String| draft.lines().nth(row).unwrap().contains('B');
        assert!(drafts.iter().any(has_wall), "row {row}");
    }
}

#[test]
fn a_stage_with_one_start_is_shared_for_one_player() {
    let mut phone = Phone::new();
    phone.taps(&["tank", "players", "workshop", "new"]);
    let friend = open_link(&Headless::default(), &stage_link(phone));
    assert_eq!(
        friend.state()["game"]["players"].as_array().unwrap().len(),
        1
    );
}

#[test]
fn a_tap_on_a_notice_takes_it_away_and_draws_nothing() {
    let mut phone = editor_with_wall(10.0);
    let drafts_before = phone.drafts();
    phone
        .app
        .services
        .notices
        .post(Notice::Words("Hello".to_owned()));
    phone.frames(2);
    let on_notice = pos2(195.0, 130.0);
    phone.tap_at(on_notice);
    assert!(phone.control("canvas").contains(on_notice));
    assert!(!phone.says("Hello"));
    assert_eq!(phone.drafts(), drafts_before);
}
