use crate::app::tests::defense_campaign::on_map;
use crate::app::tests::phone::*;
use crate::sim::Outcome;
use crate::system::Transfer;

#[test]
fn restart_asks_a_question_that_names_the_run_and_only_its_answer_ends_it() {
    for (game, mode, name) in [
        ("tank", "plain", "Tank Battle · Classic"),
        ("tank", "expedition", "Tank Battle · Expedition"),
        ("asteroids", "voyage", "Star Quarry · Voyage"),
        ("defense", "campaign", "Tower Defense · Campaign"),
    ] {
        let mut phone = Phone::opening_game(Headless::default(), game, &[("mode", mode)]);
        phone.begin();
        if phone.offers("wave") {
            phone.tap("wave");
        }
        phone.wait(1.0);
        phone.taps(&["pause", "restart"]);
        let tick = phone.tick();
        assert!(
            phone.says("End this game?") && phone.says(name),
            "{:?}",
            phone.words()
        );
        phone.tap("back");
        assert!(phone.offers("resume"));
        assert_eq!(phone.stored_ticks(), [tick], "{name}");
        phone.taps(&["restart", "confirm-restart"]);
        assert_eq!(phone.tick(), 0);
        assert_eq!(phone.stored_ticks(), [0; 0], "{name}");
    }
}

#[test]
fn deleting_asks_first_and_a_stale_window_does_not_bring_the_run_back() {
    let mut stale = Phone::playing(&open_field());
    stale.wait(5.5);
    let mut phone = stale.restarted();
    phone.taps(&["saved", "delete-1"]);
    assert!(phone.says("Tank Battle · Classic"));
    phone.tap("back");
    assert_eq!(phone.saved().len(), 1);
    phone.taps(&["delete-1", "confirm-delete"]);
    assert_eq!(phone.screen(), "home");

    stale.play_then_hide(6.0);
    assert_eq!(phone.stored_ticks(), [0; 0]);
    stale.frames(3);
    stale.tap("resume");
    assert_eq!(stale.screen(), "home");
    assert!(stale.says("ended in another window"));
}

#[test]
fn a_won_map_is_not_offered_as_continue_once_its_result_is_left() {
    for way_out in ["home", "next", "campaign"] {
        let mut phone = on_map(Headless::default(), "1");
        phone.finish_by_bot();
        assert_eq!(phone.stored_ticks(), [phone.tick()]);
        phone.tap(way_out);
        assert_eq!(phone.stored_ticks(), [0; 0], "{way_out}");
    }
}

#[test]
fn after_a_won_level_continue_leads_to_the_next_level_and_not_to_the_old_result() {
    let mut winner = Phone::at_a_win();
    winner.tap("share");
    let link = winner.device.get().clipboard.clone();
    let mut friend = Phone::opening_link(Headless::default(), &link);
    friend.begin();
    friend.win();
    for mut phone in [winner, friend] {
        phone.taps(&["home", "saved", "continue-1"]);
        assert!(phone.offers("resume"));
        assert_eq!(phone.game()["level"], 2);
    }
}

#[test]
fn closing_the_app_just_after_the_last_life_shows_the_result_and_its_unlocks_once() {
    let mut phone = Phone::on_expedition(3);
    while phone.run().status().outcome == Outcome::Playing {
        phone.run().tick_by_bot();
    }
    phone.frames(2);
    assert_ne!(phone.screen(), "result");
    let reopened = phone.restarted();
    assert_eq!(reopened.screen(), "result");
    assert_eq!(reopened.game(), phone.game());
    assert!(reopened.says("Unlocked"));
    let later = phone.restarted();
    assert_eq!(later.screen(), "home");
    assert_eq!(later.saved().len(), 0);
}

#[test]
fn a_link_that_arrives_over_a_result_leaves_its_carry_on_to_be_taken() {
    let mut phone = on_map(Headless::default(), "1");
    phone.finish_by_bot();
    let tick = phone.tick();
    phone.app.receive(Transfer::Shared(
        "https://example.org/?game=asteroids".to_owned(),
    ));
    assert_eq!(phone.game()["game"], "asteroids");
    assert_eq!(phone.stored_ticks(), [tick]);
}

#[test]
fn leaving_a_stale_result_ends_no_run_that_another_window_has_carried_on() {
    let mut stale = on_map(Headless::default(), "1");
    stale.finish_by_bot();
    let mut other = stale.restarted();
    other.taps(&["saved", "continue-1", "carry-on"]);
    other.play_then_hide(1.0);
    stale.tap("home");
    assert_eq!(stale.stored_ticks(), [other.tick()]);
}

#[test]
fn a_run_from_before_a_reset_in_another_window_does_not_go_on_unrecorded() {
    let mut stale = Phone::playing(&open_field());
    stale.play_then_hide(1.0);
    stale
        .restarted()
        .taps(&["settings", "reset", "confirm-reset"]);
    stale.send(Event::Shown);
    stale.frames(2);
    assert!(stale.says("ended in another window"));
}

#[test]
fn no_second_tap_on_restart_or_delete_however_slow_can_reach_its_confirmation() {
    for size in [PORTRAIT, LANDSCAPE, vec2(568.0, 320.0)] {
        let mut phone = Phone::playing(&open_field());
        phone.size = size;
        phone
            .app
            .services
            .saves
            .import(&super::backup_of_runs(2))
            .unwrap();
        phone.wait(0.5);
        phone.tap("pause");
        for (button, confirm) in [
            ("restart", "confirm-restart"),
            ("delete-1", "confirm-delete"),
            ("delete-2", "confirm-delete"),
        ] {
            if button == "delete-1" {
                phone.taps(&["home", "saved"]);
            }
            let first = phone.control(button).shrink(1.0);
            phone.tap(button);
            assert!(
                !phone.control(confirm).intersects(first),
                "{button} at {size:?}"
            );
            phone.tap("back");
        }
    }
}
