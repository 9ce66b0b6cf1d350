//! Double taps, stray touches, changes of mind and second tries.

use super::defense::tile;
use super::phone::*;

fn with_a_site_chosen() -> Phone {
    let mut phone = Phone::opening_game(Headless::default(), "defense", &[]);
    phone.begin();
    phone.tap_at(tile(&phone, &phone.game()["sites"][0]));
    phone
}

fn double_tap(phone: &mut Phone, name: &str) {
    let at = phone.control(name).center();
    phone.tap_at(at);
    phone.wait(0.1);
    phone.tap_hastily_at(at);
}

#[test]
fn a_double_tap_presses_nothing_that_has_just_appeared_but_repeats_what_has_stayed() {
    let mut phone = with_a_site_chosen();
    double_tap(&mut phone, "close");
    double_tap(&mut phone, "speed");
    assert_eq!(phone.screen(), "play");
    assert!(phone.says("×3"));
    let mut phone = Phone::new();
    phone.taps(&["tank", "workshop"]);
    double_tap(&mut phone, "new");
    assert_eq!(phone.screen(), "editor");
    assert!(phone.drafts().is_empty());
}

#[test]
fn a_slow_or_loose_double_tap_on_new_paints_nothing() {
    for (held, gap, drift) in [(0.15, 0.3, 0.0), (0.1, 0.45, 0.0), (0.05, 0.15, 32.0)] {
        let mut phone = Phone::new();
        phone.taps(&["tank", "workshop"]);
        phone.wait(1.0);
        let first = phone.control("new").center();
        phone.touch(0, Phase::Began, first);
        phone.wait(held);
        phone.touch(0, Phase::Ended, first);
        phone.wait(gap);
        let second = first + vec2(0.0, drift);
        assert!(phone.control("canvas").contains(second));
        phone.tap_hastily_at(second);
        assert!(phone.drafts().is_empty(), "{held} {gap} {drift}");
        phone.wait(0.5);
        phone.tap_hastily_at(second);
        assert_eq!(phone.drafts().len(), 1);
    }
}

#[test]
fn two_taps_within_one_slow_frame_leave_one_screen() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "about"]);
    phone.wait(1.0);
    let back = phone.control("back").center();
    for phase in [Phase::Began, Phase::Ended].repeat(2) {
        phone.touch(0, phase, back);
    }
    phone.frames(12);
    assert_eq!(phone.screen(), "settings");
}

#[test]
fn a_double_tap_on_a_notice_presses_nothing_under_it() {
    let mut phone = Phone::in_the_editor();
    phone.wait(1.0);
    let notice = crate::app::notice::Notice::Words("A notice".to_owned());
    phone.app.services.notices.interrupt(notice);
    phone.frames(2);
    let at = pos2(195.0, 110.0);
    assert!(phone.control("canvas").contains(at));
    phone.tap_hastily_at(at);
    phone.tap_hastily_at(at);
    assert!(!phone.says("A notice"));
    assert!(phone.drafts().is_empty());
}

#[test]
fn after_a_build_start_is_in_sight_and_the_towers_buttons_are_where_they_were() {
    let mut phone = with_a_site_chosen();
    let ice = phone.control("ice").center();
    phone.tap("build");
    phone.tap_at(ice);
    assert!(phone.offers("wave"));
    assert_eq!(phone.game()["gold"], 100);
}

#[test]
fn blank_space_beside_the_pad_does_not_steer() {
    let mut phone = Phone::playing(&open_field());
    phone.touch(0, Phase::Began, pos2(225.0, 570.0));
    assert_eq!(phone.travel(), (0.0, 0.0));
}

#[test]
fn steering_changes_from_pause_and_shift_can_fire() {
    let mut phone = Phone::opening_game(Headless::default(), "asteroids", &[]);
    phone.begin();
    assert!(phone.offers("down"));
    phone.taps(&[
        "pause", "settings", "controls", "steering", "keys", "key-fire",
    ]);
    phone.press(Key::Shift);
    phone.taps(&["back", "back", "resume"]);
    phone.begin();
    phone.press(Key::Shift);
    assert!(!phone.offers("down"));
    assert!(phone.game()["bullets"][0].is_object());
}

#[test]
fn a_first_game_is_easy_and_two_quick_losses_offer_an_easier_one() {
    let mut phone = Phone::new();
    assert_eq!(classic_difficulty(&phone), crate::sim::Difficulty::Easy);
    phone.taps(&["tank", "hard", "mode-plain"]);
    for is_offered in [false, true] {
        phone.until_offered("restart");
        assert_eq!(phone.offers("easier"), is_offered);
        phone.tap(if is_offered { "easier" } else { "restart" });
    }
    assert_eq!(
        phone.run().setup.common.difficulty,
        crate::sim::Difficulty::Normal
    );
}

#[test]
fn a_won_stage_is_tried_again_in_one_tap() {
    let mut phone = Phone::new();
    phone.taps(&["tank", "mode-campaign", "card-1"]);
    phone.finish_by_bot();
    phone.tap("restart");
    assert_eq!(phone.screen(), "card".to_owned());
    assert_eq!(phone.game()["level"], json!(1));
}

#[test]
fn a_double_tap_on_back_leaves_one_screen_and_enter_twice_only_builds() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "about"]);
    double_tap(&mut phone, "back");
    assert_eq!(phone.screen(), "settings");
    let mut phone = with_a_site_chosen();
    phone.press_keys(&[Key::Enter; 2]);
    assert_eq!(phone.game()["gold"], 100);
}

#[test]
fn a_look_at_the_campaign_does_not_end_the_gentle_start() {
    let mut phone = Phone::new();
    phone.taps(&["tank", "mode-campaign", "card-1"]);
    phone.finish_by_bot();
    phone.tap("home");
    assert_eq!(classic_difficulty(&phone), crate::sim::Difficulty::Easy);
}

fn classic_difficulty(phone: &Phone) -> crate::sim::Difficulty {
    let mut phone = phone.restarted();
    phone.open_mode("tank", "plain");
    phone.run().setup.common.difficulty
}

#[test]
fn a_campaign_stage_sets_its_own_difficulty_so_no_easier_one_is_offered() {
    let mut phone = Phone::opening(
        Headless::default(),
        &[("mode", "campaign"), ("level", "31")],
    );
    phone.app.services.quick_losses.game = "tank";
    phone.app.services.quick_losses.count = 5;
    phone.until_offered("restart");
    assert_eq!(phone.app.services.quick_losses.count, 6);
    assert!(!phone.offers("easier"));
}

#[test]
fn after_a_tap_on_sell_upgrade_is_still_where_it_was() {
    let mut phone = with_a_site_chosen();
    phone.tap("build");
    phone.tap_at(tile(&phone, &phone.game()["sites"][0]));
    let upgrade = phone.control("upgrade").center();
    phone.tap("sell");
    phone.tap_at(upgrade);
    assert_eq!(phone.game()["towers"][0]["level"], 2);
}

#[test]
fn a_wall_drawn_across_an_entry_leaves_it_its_four_tiles() {
    let mut phone = Phone::in_the_editor();
    phone.draw((4.0, 0.0), (30.0, 0.0));
    assert!(phone.says("ready to play"));
    assert!(phone.drafts()[0].contains("BBE.BB"));
}

#[test]
fn steady_tapping_gets_through_once_the_double_tap_is_over() {
    let mut phone = with_a_site_chosen();
    let at = phone.control("build").center();
    phone.tap_at(at);
    for _ in 0..3 {
        phone.wait(0.15);
        phone.tap_hastily_at(at);
    }
    phone.wait(2.0);
    assert!(phone.game()["enemies"][0].is_object());
}
