//! Menus that appear while the player is still tapping.

use super::online_harness::Friends;
use super::phone::*;
use crate::app::Launch;

const STOP_TAPPING: &str = "Stop tapping";

#[derive(Clone, Copy, Debug)]
enum Press {
    At(Pos2),
    Key(Key),
    Pad(u16),
}

impl Press {
    fn make(self, phone: &mut Phone) {
        match self {
            Self::At(at) => phone.tap_hastily_at(at),
            Self::Key(key) => phone.press(key),
            Self::Pad(buttons) => phone.press_pad(buttons),
        }
    }

    fn repeat(self, phone: &mut Phone, interval: f64, seconds: f64) {
        let end = phone.now + seconds;
        while phone.now < end {
            let next = phone.now + interval;
            self.make(phone);
            phone.wait(next - phone.now);
        }
    }
}

fn in_a_fight() -> Phone {
    let launch = Launch::from_query("game=tank&mode=expedition&seed=3");
    let mut phone = Phone::launch(Headless::default(), launch);
    phone.hertz = 30.0;
    phone.begin();
    phone
}

fn win_the_fight(phone: &mut Phone) {
    while !phone.run().has_offer() {
        phone.run().tick_by_bot();
    }
}

fn part_count(phone: &Phone) -> usize {
    phone.game()["parts"].as_array().unwrap().len()
}

#[test]
fn a_picker_waits_for_a_break_in_the_tapping_and_says_so() {
    let phone = in_a_fight();
    let fire = Press::At(phone.control("fire").center());
    let field = Press::At(phone.field().center());
    for (press, interval) in [
        (fire, 0.75),
        (fire, 0.2),
        (fire, 2.0),
        (field, 1.2),
        (Press::Key(Key::Space), 0.75),
        (Press::Pad(PAD_SOUTH), 0.75),
    ] {
        let mut phone = in_a_fight();
        press.repeat(&mut phone, interval, 2.5);
        win_the_fight(&mut phone);
        press.repeat(&mut phone, interval, 7.0);
        assert_eq!(part_count(&phone), 1, "{press:?} every {interval} s");
        assert!(phone.says(STOP_TAPPING));
        phone.wait(interval / 2.0 + 0.6);
        assert!(!phone.says(STOP_TAPPING));
        assert_eq!(phone.state()["paused"], false);
        phone.press(Key::Arrow(Down));
        press.make(&mut phone);
        assert_eq!(part_count(&phone), 2, "{press:?} after a break");
    }
}

#[test]
fn taps_all_over_the_field_pick_nothing() {
    let mut phone = in_a_fight();
    let field = phone.field().with_max_y(phone.control("up").top());
    for tap in 0..9 {
        if tap == 2 {
            win_the_fight(&mut phone);
        }
        phone.tap_hastily_at(
            field.lerp_inside(vec2(0.1 + 0.4 * (tap % 3) as f32, 0.1 + 0.1 * tap as f32)),
        );
        phone.wait(0.7);
    }
    assert_eq!(phone.screen(), "picker");
    assert_eq!(part_count(&phone), 1);
}

#[test]
fn a_thumb_that_leaves_fire_for_a_card_picks_it_at_once() {
    let mut phone = in_a_fight();
    let fire = Press::At(phone.control("fire").center());
    fire.repeat(&mut phone, 0.3, 1.0);
    win_the_fight(&mut phone);
    fire.repeat(&mut phone, 0.3, 3.0);
    phone.tap_hastily_at(phone.control("pick-1").center());
    assert_eq!(part_count(&phone), 2);
}

#[test]
fn a_player_who_never_stops_tapping_is_not_locked_out() {
    let mut phone = in_a_fight();
    let fire = Press::At(phone.control("fire").center());
    fire.repeat(&mut phone, 0.5, 1.0);
    win_the_fight(&mut phone);
    fire.repeat(&mut phone, 0.5, 14.0);
    assert_eq!(part_count(&phone), 2);
}

#[test]
fn slow_tapping_neither_dismisses_a_result_nor_goes_back_from_it() {
    let next = Phone::at_a_win().control("next").center();
    for press in [
        Press::At(next),
        Press::Key(Key::Space),
        Press::Pad(PAD_EAST),
    ] {
        let mut phone = Phone::playing(&corridor());
        while phone.screen() != "result" {
            press.repeat(&mut phone, 0.75, 0.1);
        }
        press.repeat(&mut phone, 0.75, 5.0);
        assert_eq!(phone.screen(), "result", "{press:?}");
    }
}

#[test]
fn one_players_pause_is_not_answered_by_the_others_fire_key() {
    let mut phone = Phone::opening(
        Headless::default(),
        &[("stage", &open_field()), ("players", "2"), ("enemies", "1")],
    );
    phone.until_screen("play");
    Press::Key(Key::Enter).repeat(&mut phone, 0.75, 2.0);
    phone.press(Key::Pause);
    Press::Key(Key::Enter).repeat(&mut phone, 0.75, 2.0);
    assert_eq!(phone.state()["paused"], true);
}

#[test]
fn a_pause_that_a_lone_player_asks_for_answers_promptly() {
    let mut phone = Phone::playing(&open_field());
    Press::Pad(PAD_SOUTH).repeat(&mut phone, 2.0, 3.0);
    phone.press_pad(PAD_START);
    phone.press_pad(PAD_SOUTH);
    assert_eq!(phone.state()["paused"], false);
}

#[test]
fn tapping_the_field_as_a_friend_pauses_presses_nothing() {
    let mut friends = Friends::for_versus("en").playing();
    friends.assert_agree_when_paused();
    let leave = friends.phones[1].control("leave").center();
    friends.phones[0].tap("resume");
    friends.until_in_play();
    for tap in 0..7 {
        if tap == 2 {
            friends.phones[0].tap("pause");
        }
        friends.phones[1].tap_hastily_at(leave);
        friends.wait(0.7);
    }
    assert!(friends.phones[1].offers("leave"));
    assert!(friends.phones[1].says(STOP_TAPPING));
}

#[test]
fn leaving_a_match_asks_first_and_a_second_tap_or_back_stays() {
    let mut friends = Friends::for_versus("en").playing();
    friends.assert_agree_when_paused();
    for phone in &mut friends.phones {
        let leave = phone.control("leave").center();
        phone.tap_at(leave);
        assert!(phone.says("ends the match"));
        phone.tap_at(leave);
        assert_ne!(phone.screen(), "home");
    }
    let guest = &mut friends.phones[1];
    guest.press(Key::Back);
    assert!(guest.offers("confirm-leave"));
    guest.press(Key::Back);
    guest.taps(&["leave", "confirm-leave"]);
    assert_eq!(guest.screen(), "home");
}

#[test]
fn leaving_a_match_between_two_levels_asks_first() {
    let mut friends = Friends::inviting("en", &[]);
    let one_enemy = crate::sim::Options::default().with("enemies", 1);
    friends.phones[0]
        .profile_mut()
        .remember("tank", "plain", &one_enemy);
    friends.phones[0].taps(&["tank", "online", "invite"]);
    friends.wait(0.2);
    let mut friends = friends.playing();
    friends.hold_fire(0);
    friends.hold_fire(1);
    friends.until(|state| state["controls"]["next"].is_object());
    let host = &mut friends.phones[0];
    host.tap("home");
    assert!(host.offers("confirm-leave"));
    host.tap("back");
    assert!(host.offers("next"));
    host.press(Key::Back);
    host.tap("confirm-leave");
    assert_eq!(host.screen(), "home");
}
