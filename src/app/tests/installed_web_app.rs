//! The web app on an iPhone's home screen, which cannot see the browser's saves.

use super::phone::*;

fn on_a_home_screen() -> Phone {
    let device = Headless::default();
    device.get().has_separate_saves_from_browser = true;
    Phone::launch(device, Default::default())
}

#[test]
fn an_empty_profile_is_offered_an_import_which_brings_the_browsers_scores() {
    assert!(!Phone::new().offers("import-progress"));
    let browser = Phone::at_a_win();
    let mut phone = on_a_home_screen();
    assert!(phone.says("not shared"));
    phone.device.get().backup_file = browser.export();
    phone.tap("import-progress");
    assert!(phone.says("Imported"));
    assert!(!phone.offers("import-progress"));
    assert_eq!(phone.stored_scores(), [browser.score()]);
}

#[test]
fn the_offer_stays_on_home_until_a_game_is_played() {
    let mut phone = on_a_home_screen();
    phone.tap("settings");
    assert!(!phone.offers("import-progress"));
    phone.tap("back");
    assert!(phone.offers("import-progress"));
    assert!(phone.restarted().offers("import-progress"));
    phone.tap("play");
    phone.begin();
    phone.wait(1.0);
    phone.taps(&["pause", "home"]);
    assert!(!phone.offers("import-progress"));
    assert!(!phone.restarted().offers("import-progress"));
}

#[test]
fn a_player_who_has_reset_their_progress_is_not_offered_an_import() {
    let mut phone = on_a_home_screen();
    phone.taps(&["settings", "reset", "confirm-reset"]);
    assert_eq!(phone.screen(), "home");
    assert!(!phone.offers("import-progress"));
}
