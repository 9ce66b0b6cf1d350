use super::phone::*;
use crate::save::Orientation;

fn playing_after(taps: &[&str]) -> Phone {
    let mut phone = Phone::new();
    phone.tap("settings");
    phone.taps(taps);
    let mut phone = Phone::opening(phone.device, &[("stage", &open_field()), ("enemies", "1")]);
    phone.begin();
    phone
}

#[test]
fn the_controls_swap_sides_shrink_and_rise_as_asked() {
    let usual = playing_after(&[]);
    let fire = usual.control("fire");
    let up = usual.control("up");

    let left_handed = playing_after(&["controls", "hand"]);
    let mirrored_x = 390.0 - fire.center().x;
    assert!((left_handed.control("fire").center().x - mirrored_x).abs() < 0.1);

    let large = playing_after(&["controls", "control-size"]);
    assert!(large.control("up").width() > up.width());

    let small = playing_after(&["controls", "control-size", "control-size"]);
    assert!(small.control("up").width() < up.width());

    let raised = playing_after(&["controls", "control-height"]);
    assert!(raised.control("up").top() < up.top() - 30.0);
}

#[test]
fn a_floating_pad_centres_itself_under_the_thumb() {
    for (taps, travel) in [
        (&["controls"][..], (0.0, -1.0)),
        (&["controls", "floating"], (1.0, 0.0)),
    ] {
        let mut phone = playing_after(taps);
        let thumb = phone.control("up").center();
        phone.touch(0, Phase::Began, thumb);
        phone.touch(0, Phase::Moved, thumb + vec2(14.0, 0.0));
        phone.frames(10);
        assert_eq!(phone.travel(), travel);
    }
}

#[test]
fn a_bound_key_takes_the_action_over_and_a_taken_key_swaps() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "controls", "keys", "key-fire"]);
    phone.press(Key::Letter('j'));
    phone.tap("key-left");
    phone.press(Key::Mute);
    let mut phone = Phone::opening(phone.device, &[("stage", &open_field()), ("enemies", "1")]);
    phone.begin();
    phone.press(Key::Space);
    assert_eq!(phone.player("shots"), 0);
    phone.press_keys(&[Key::Letter('j'), Key::Mute, Key::Wasd(Left)]);
    assert_eq!(phone.player("shots"), 1);
    assert_eq!(phone.player("facing"), "left");
    assert_eq!(phone.state()["muted"], true);
    assert_eq!(phone.travel(), (0.0, 0.0));
}

#[test]
fn half_speed_plays_thirty_ticks_a_second_and_is_marked_beside_the_score() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "speed", "speed"]);
    let mut phone = Phone::opening(phone.device, &[("stage", &corridor()), ("enemies", "1")]);
    phone.begin();
    let before = phone.tick();
    phone.wait(1.0);
    assert_eq!(phone.tick() - before, 30);
    phone.win();
    phone.tap("scores");
    assert!(phone.says("50% speed"));
}

#[test]
fn reduced_motion_follows_the_system_unless_it_is_overruled() {
    for (system, presses, is_still) in [
        (false, 0, false),
        (true, 0, true),
        (false, 1, true),
        (true, 2, false),
    ] {
        let mut phone = Phone::new();
        phone.device.get().prefers_reduced_motion = system;
        phone.taps(&["settings", "display"]);
        for _ in 0..presses {
            phone.tap("motion");
        }
        let mut phone = Phone::opening(phone.device, &[("stage", &open_field()), ("enemies", "1")]);
        phone.begin();
        let left_edge = |phone: &Phone| {
            phone
                .photograph(1.0, false)
                .rows()
                .nth(300)
                .unwrap()
                .take(60)
                .copied()
                .collect::<Vec<_>>()
        };
        phone.wait(0.5);
        let at_rest = left_edge(&phone);
        phone.send(Event::KeyDown(Key::Space));
        let mut has_shaken = false;
        for _ in 0..8 {
            phone.frames(1);
            has_shaken |= left_edge(&phone) != at_rest;
        }
        assert_eq!(!has_shaken, is_still);
    }
}

#[test]
fn volumes_and_the_orientation_reach_the_system_at_the_next_launch_too() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "display", "orientation", "audio"]);
    phone.tap_at(phone.control("music").left_center() + vec2(1.0, 0.0));
    phone.tap("effects");
    phone.device.get().orientation = Orientation::Free;
    let again = phone.restarted();
    let device = again.device.get();
    assert_eq!(device.orientation, Orientation::Portrait);
    assert!(device.ambience.music.is_none());
    assert_eq!(device.ambience.effects_volume, 0.5);
}

#[test]
fn hints_come_one_at_a_time_for_the_input_in_use_and_never_again_once_learnt() {
    let mut phone = Phone::playing(&open_field());
    phone.wait(8.0);
    assert!(phone.says("Drive with the pad"));
    assert!(!phone.says("to fire"));
    phone.press(Key::Arrow(Up));
    assert!(phone.says("Press Space to fire"));
    assert!(!phone.says("Drive"));
    phone.press_pad(PAD_RIGHT);
    assert!(phone.says("Press A to fire"));
    phone.tap("fire");
    assert!(phone.says("Reloading"));
    phone.wait(12.0);
    phone.tap("pause");
    let mut again = phone.restarted();
    again.taps(&["tank", "mode-plain", "replace"]);
    again.wait(3.0);
    assert_eq!(again.screen(), "play");
    assert!(!again.says("Drive"));
    assert!(!again.says("fire"));
}

#[test]
fn an_award_is_told_once_after_play_and_lifetime_figures_add_up() {
    let mut phone = Phone::playing(&corridor());
    phone
        .profile_mut()
        .stats
        .raise("tank", crate::save::Stat::Own("kills"), 99);
    phone.until(|state| state["game"]["enemies"][0].is_object());
    phone.press(Key::Space);
    phone.until(|state| {
        assert!(state["notice"].is_null() || state["screen"] == "result");
        state["notice"] == "Award won: Scrap Dealer"
    });
    phone.wait(1.0);
    phone.tap("next");
    assert!(phone.state()["notice"].is_null());
    phone.win();
    let mut again = phone.restarted();
    again.taps(&["trophies", "statistics"]);
    let played = format!("0:00:{:02}", (phone.tick() + 66) / 60);
    assert!(again.state()["notice"].is_null());
    assert!(again.says("1 of 9 awards"));
    assert!(
        ["101", "1", "2", &played]
            .iter()
            .all(|figure| again.words().contains(&figure.to_string())),
        "{:?}",
        again.words()
    );
    assert!(
        crate::games::GAMES
            .iter()
            .all(|game| game.guide.awards.len() >= 6)
    );
}

#[test]
fn f11_still_fills_the_screen_once_f_has_been_bound() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "controls", "keys", "key-fire"]);
    phone.press_keys(&[Key::Letter('f'), Key::Letter('f')]);
    assert!(!phone.device.get().is_full_screen);
    phone.press(Key::FullScreen);
    assert!(phone.device.get().is_full_screen);
}
