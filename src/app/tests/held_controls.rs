//! Controls that stay held while play stops and goes on.

use super::online_harness::Friends;
use super::phone::*;

fn resume(phone: &mut Phone) {
    phone.tap("resume");
    phone.until_screen("play");
}

#[test]
fn what_is_held_through_a_pause_or_from_within_it_drives_when_play_goes_on() {
    let holds: [fn(&mut Phone, Pos2); 3] = [
        |phone, up| phone.touch(0, Phase::Began, up),
        |phone, _| phone.send(Event::KeyDown(Key::Arrow(Up))),
        |phone, _| phone.hold_pad(0, PAD_UP, Vec2::ZERO),
    ];
    for hold in holds {
        for is_held_first in [true, false] {
            let mut phone = Phone::playing(&open_field());
            let up = phone.control("up").center();
            if is_held_first {
                hold(&mut phone, up);
                phone.taps(&["pause", "settings", "back"]);
            } else {
                phone.tap("pause");
                hold(&mut phone, up);
            }
            resume(&mut phone);
            phone.frames(8);
            assert_eq!(phone.travel(), (0.0, -1.0));
        }
    }
}

#[test]
fn a_thumb_held_through_a_pause_still_steers_and_stops() {
    let mut phone = Phone::playing(&open_field());
    let [up, left, right] = ["up", "left", "right"].map(|name| phone.control(name).center());
    phone.touch(0, Phase::Began, up);
    phone.tap("pause");
    phone.touch(0, Phase::Moved, left);
    resume(&mut phone);
    phone.frames(8);
    assert_eq!(phone.travel(), (-1.0, 0.0));
    phone.touch(0, Phase::Moved, right);
    phone.frames(8);
    assert_eq!(phone.travel(), (1.0, 0.0));
    phone.touch(0, Phase::Ended, right);
    assert_eq!(phone.travel(), (0.0, 0.0));
}

#[test]
fn neither_what_was_let_go_in_a_pause_nor_the_key_that_ended_it_is_held() {
    let mut phone = Phone::playing(&open_field());
    let up = phone.control("up").center();
    phone.touch(0, Phase::Began, up);
    phone.send(Event::KeyDown(Key::Arrow(Left)));
    phone.taps(&["pause", "settings"]);
    phone.touch(0, Phase::Ended, up);
    phone.send(Event::KeyUp(Key::Arrow(Left)));
    phone.tap("back");
    let resume = phone
        .app
        .output
        .controls
        .iter()
        .find(|control| control.name == "resume");
    let resume = resume.unwrap().widget.unwrap();
    phone
        .context
        .memory_mut(|memory| memory.request_focus(resume));
    phone.send(Event::KeyDown(Key::Space));
    phone.until_screen("play");
    assert_eq!(phone.travel(), (0.0, 0.0));
    assert_eq!(phone.player("shots"), 0);
}

#[test]
fn a_pads_stick_held_through_a_pause_points_the_ship() {
    let mut phone = Phone::opening_game(Headless::default(), "asteroids", &[]);
    phone.begin();
    phone.tap("pause");
    phone.hold_pad(0, 0, vec2(0.4, 0.4));
    resume(&mut phone);
    phone.wait(1.0);
    assert!((phone.game()["ship"]["heading"].as_f64().unwrap() - 135.0).abs() < 6.0);
}

#[test]
fn the_pad_held_through_a_gap_in_the_network_steers_afterwards() {
    let mut friends = Friends::inviting("en", &["tank", "online", "invite"]).playing();
    let [up, left] = ["up", "left"].map(|name| friends.phones[0].control(name).center());
    friends.phones[0].touch(0, Phase::Began, up);
    friends.phones[1].app.is_visible = false;
    friends.wait(5.0);
    assert!(friends.phones[0].offers("leave"));
    friends.phones[0].touch(0, Phase::Moved, left);
    friends.phones[1].app.is_visible = true;
    friends.until_in_play();
    friends.wait(3.0);
    assert_eq!(friends.phones[0].game()["players"][0]["facing"], "left");
}
