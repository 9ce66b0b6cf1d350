use super::phone::*;
use crate::input::MOUSE;

const STILL: (f64, f64) = (0.0, 0.0);
const FIELD: Pos2 = pos2(200.0, 300.0);

fn playing() -> Phone {
    Phone::playing(&open_field())
}

fn settled_travel(phone: &mut Phone) -> (f64, f64) {
    phone.frames(8);
    phone.travel()
}

#[test]
fn tapping_fire_never_breaks_the_movement_and_nothing_stays_held() {
    let mut phone = playing();
    let up = phone.control("up").center();
    phone.touch(0, Phase::Began, up);
    for _ in 0..20 {
        phone.tap("fire");
    }
    assert_eq!(phone.player("y"), json!(17.0));
    assert_eq!(phone.player("shots"), json!(1));
    phone.touch(0, Phase::Ended, up);
    phone.wait(3.0);
    assert_eq!(phone.player("y"), json!(17.0));
    assert_eq!(phone.player("shots"), json!(1));
}

#[test]
fn the_direction_follows_a_sliding_thumb_and_holds_off_the_pads_edge() {
    let mut phone = playing();
    phone.touch(0, Phase::Began, phone.control("up").center());
    assert_eq!(phone.travel(), (0.0, -1.0));
    phone.touch(0, Phase::Moved, phone.control("right").center());
    assert_eq!(phone.travel(), (1.0, 0.0));
    phone.touch(0, Phase::Moved, phone.control("fire").center());
    assert_eq!(phone.travel(), (1.0, 0.0));
    assert_eq!(phone.player("shots"), json!(0));
}

#[test]
fn a_wobble_around_a_diagonal_does_not_flicker() {
    let mut phone = playing();
    let diagonal = pos2(
        phone.control("right").center().x,
        phone.control("up").center().y,
    );
    phone.touch(0, Phase::Began, phone.control("up").center());
    for wobble in [4.0, -4.0].repeat(5) {
        phone.touch(0, Phase::Moved, diagonal + Vec2::splat(wobble));
        phone.frames(1);
        assert_eq!(phone.player("facing"), "up");
    }
}

#[test]
fn cancelled_fingers_are_all_released_and_the_next_tap_works() {
    let mut phone = playing();
    let places = [
        phone.control("left").center(),
        FIELD,
        phone.control("pause").center(),
    ];
    for phase in [Phase::Began, Phase::Cancelled] {
        for (finger, at) in (0..).zip(places) {
            phone.touch(finger, phase, at);
        }
        phone.frames(10);
    }
    assert_eq!(phone.travel(), STILL);
    assert_eq!(phone.player("shots"), json!(0));
    assert_eq!(phone.state()["paused"], json!(false));
    phone.tap("pause");
    assert_eq!(phone.state()["paused"], true);
}

#[test]
fn a_tap_fires_and_does_not_steer_but_one_that_just_misses_the_pad_steers() {
    let mut phone = playing();
    phone.tap_at(phone.control("right").right_center() + vec2(12.0, 0.0));
    assert_eq!(phone.player("facing"), json!("right"));
    assert_eq!(phone.player("shots"), json!(0));
    phone.tap_at(FIELD);
    assert_eq!(phone.player("facing"), json!("right"));
    assert_eq!(phone.player("shots"), json!(1));
}

#[test]
fn a_drag_steers_without_lifting_and_stops_when_lifted() {
    let mut phone = playing();
    phone.touch(0, Phase::Began, FIELD);
    phone.touch(0, Phase::Moved, FIELD + vec2(-90.0, 0.0));
    assert_eq!(settled_travel(&mut phone), (-1.0, 0.0));
    phone.touch(0, Phase::Moved, FIELD + vec2(-90.0, 25.0));
    assert_eq!(settled_travel(&mut phone), (0.0, 1.0));
    phone.touch(0, Phase::Ended, FIELD + vec2(-90.0, 25.0));
    assert_eq!(phone.travel(), STILL);
    assert_eq!(phone.player("shots"), json!(0));
}

#[test]
fn after_a_flick_the_tank_goes_on_until_it_is_blocked_or_steered() {
    let flick = |phone: &mut Phone, by: Vec2| {
        phone.touch(0, Phase::Began, FIELD);
        phone.frames(6);
        phone.touch(0, Phase::Ended, FIELD + by);
    };
    let mut phone = playing();
    flick(&mut phone, vec2(40.0, 0.0));
    phone.tap("fire");
    phone.wait(4.0);
    assert_eq!(phone.player("x"), 35.0);
    flick(&mut phone, vec2(-40.0, 0.0));
    assert_eq!(settled_travel(&mut phone), (-1.0, 0.0));
    phone.tap("up");
    assert_eq!(settled_travel(&mut phone), STILL);
}

#[test]
fn a_swipe_drives_on_unless_the_thumb_comes_to_rest_before_it_lifts() {
    for frames in [6, 12, 24] {
        let mut phone = playing();
        phone.swipe(FIELD, vec2(80.0, 0.0), frames);
        assert_eq!(settled_travel(&mut phone), (1.0, 0.0), "{frames} frames");
    }
    let mut phone = playing();
    phone.touch(0, Phase::Began, FIELD);
    phone.touch(0, Phase::Moved, FIELD + vec2(80.0, 0.0));
    phone.wait(0.25);
    phone.touch(0, Phase::Ended, FIELD + vec2(80.0, 0.0));
    assert_eq!(phone.travel(), STILL);
}

#[test]
fn after_a_flick_a_tap_stops_and_fires_and_a_resting_thumb_stops() {
    let mut phone = playing();
    phone.swipe(FIELD, vec2(80.0, 0.0), 4);
    phone.tap_at(FIELD);
    assert_eq!(phone.travel(), STILL);
    assert_eq!(phone.player("shots"), 1);
    phone.swipe(FIELD, vec2(-80.0, 0.0), 4);
    phone.touch(0, Phase::Began, FIELD);
    phone.wait(0.2);
    assert_eq!(phone.travel(), STILL);
}

#[test]
fn the_newer_key_wins_and_letting_it_go_returns_to_the_older() {
    for key in [Key::Arrow, Key::Wasd] {
        let mut phone = playing();
        phone.send(Event::KeyDown(key(Up)));
        phone.send(Event::KeyDown(key(Left)));
        phone.send(Event::KeyDown(key(Up)));
        assert_eq!(settled_travel(&mut phone), (-1.0, 0.0));
        phone.send(Event::KeyUp(key(Left)));
        assert_eq!(settled_travel(&mut phone), (0.0, -1.0));
    }
}

#[test]
fn two_players_share_the_keyboard() {
    let mut phone = Phone::opening(
        Headless::default(),
        &[("stage", &open_field()), ("players", "2"), ("enemies", "1")],
    );
    phone.until_screen("play");
    phone.press_keys(&[Key::Wasd(Left), Key::Arrow(Down), Key::Enter]);
    let players = &phone.game()["players"];
    assert_eq!(players[0]["facing"], "left");
    assert_eq!(players[0]["shots"], 0);
    assert_eq!(players[1]["facing"], "down");
    assert_eq!(players[1]["shots"], 1);
}

#[test]
fn the_mouse_works_the_pad_and_the_fire_button() {
    let mut phone = playing();
    let down = phone.control("down").center();
    let fire = phone.control("fire").center();
    phone.touch(MOUSE, Phase::Moved, down);
    assert_eq!(phone.travel(), STILL);
    phone.touch(MOUSE, Phase::Began, down);
    assert_eq!(settled_travel(&mut phone), (0.0, 1.0));
    phone.touch(MOUSE, Phase::Ended, down);
    phone.touch(MOUSE, Phase::Began, fire);
    phone.touch(MOUSE, Phase::Ended, fire);
    assert_eq!(phone.travel(), STILL);
    assert_eq!(phone.player("shots"), json!(1));
}

#[test]
fn switching_away_with_a_key_down_pauses_with_nothing_held() {
    let mut phone = playing();
    phone.send(Event::KeyDown(Key::Arrow(Right)));
    phone.frames(5);
    phone.send(Event::Hidden);
    phone.send(Event::Shown);
    phone.frames(2);
    assert_eq!(phone.state()["paused"], true);
    phone.tap("resume");
    phone.until(|state| state["screen"] == "play" && state["paused"] == false);
    assert_eq!(phone.travel(), STILL);
}

#[test]
fn tapping_fire_as_the_game_ends_does_not_dismiss_the_result() {
    let next = Phone::at_a_win().control("next").center();
    let presses: [&dyn Fn(&mut Phone); 2] = [&|phone| phone.tap_at(next), &|phone| {
        phone.press(Key::Space)
    }];
    for press in presses {
        let mut phone = Phone::playing(&corridor());
        while phone.screen() != "result" {
            press(&mut phone);
        }
        for _ in 0..10 {
            press(&mut phone);
            phone.wait(0.2);
        }
        assert_eq!(phone.screen(), "result");
        phone.wait(1.0);
        press(&mut phone);
        assert_eq!(phone.screen(), "card");
    }
}

#[test]
fn every_level_starts_however_the_keys_are_mashed() {
    let mut phone = Phone::playing(&corridor());
    for level in 1..=10 {
        let deadline = phone.now + 30.0;
        while phone.game()["level"] == level {
            phone.press_keys(&[Key::Space, Key::Enter, Key::Arrow(Up)]);
            assert!(phone.now < deadline, "{}", phone.state());
        }
    }
    assert_eq!(phone.game()["level"], 11);
}
