use super::online_harness::{STRANGERS_INVITATION, device_on};
use super::phone::*;
use crate::input::MOUSE;
use crate::sim::{Direction, Random};
use crate::system::Transfer;
use std::collections::BTreeSet;

const KEYS: [Key; 11] = [
    Key::Letter('x'),
    Key::Letter('q'),
    Key::Letter('4'),
    Key::Space,
    Key::Enter,
    Key::Tab,
    Key::Back,
    Key::Escape,
    Key::Pause,
    Key::Mute,
    Key::FullScreen,
];

/// The taps from home to screens that random input seldom reaches.
const DEEP_SCREENS: [&[&str]; 9] = [
    &["tank", "mode-versus"],
    &["tank", "mode-versus", "invite"],
    &["tank", "mode-expedition", "collection"],
    &["tank", "mode-expedition", "play"],
    &["settings", "reset"],
    &["tank", "workshop", "paste"],
    &["saved"],
    &["settings", "controls", "keys"],
    &["settings", "about"],
];
const WINDOW_SIDES: [f32; 8] = [0.0, 40.0, 320.0, 390.0, 568.0, 700.0, 844.0, 1280.0];

pub fn send_random_event(phone: &mut Phone, random: &mut Random) {
    let anywhere = pos2(
        random.between(-20, 900) as f32,
        random.between(-20, 900) as f32,
    );
    let centres: Vec<Pos2> = phone
        .app
        .output
        .controls
        .iter()
        .map(|control| control.rect.center())
        .collect();
    let on_a_control = random
        .pick(&centres)
        .map(|centre| centre * phone.app.viewport().pixels_per_point());
    let at = match on_a_control {
        Some(centre) if random.below(3) > 0 => centre,
        _ => anywhere,
    };
    let finger = random.pick(&[0, 1, 2, MOUSE]).unwrap();
    let key = if random.below(2) == 0 {
        random.pick(&KEYS).unwrap()
    } else {
        Key::Arrow(random.pick(&Direction::ALL).unwrap())
    };
    match random.below(100) {
        0..20 => {
            phone.touch(finger, Phase::Began, at);
            phone.touch(finger, Phase::Ended, at);
        }
        20..55 => {
            let phases = [Phase::Began, Phase::Moved, Phase::Ended, Phase::Cancelled];
            phone.touch(finger, random.pick(&phases).unwrap(), at);
        }
        55..70 => phone.send(Event::KeyDown(key)),
        70..95 => phone.send(Event::KeyUp(key)),
        95..97 => {
            phone.size = vec2(
                random.pick(&WINDOW_SIDES).unwrap(),
                random.pick(&WINDOW_SIDES).unwrap(),
            )
        }
        97 => phone.send(Event::Hidden),
        _ => phone.send(Event::Shown),
    }
}

pub fn return_home(phone: &mut Phone) {
    phone.size = PORTRAIT;
    phone.send(Event::Hidden);
    phone.send(Event::Shown);
    while phone.app.ui_events.has_more() {
        phone.frames(1);
    }
    for _ in 0..20 {
        phone.frames(4);
        if phone.screen() == "home" {
            return;
        }
        let exits = ["home", "back", "pause"];
        if let Some(exit) = exits.into_iter().find(|name| phone.offers(name)) {
            phone.tap(exit);
        }
    }
    panic!("no way out of {}", phone.state());
}

pub fn open_nested_screen(phone: &mut Phone, turn: usize) {
    let Some(taps) = DEEP_SCREENS.get(turn % (DEEP_SCREENS.len() + 1)) else {
        phone
            .app
            .receive(Transfer::Shared(STRANGERS_INVITATION.to_owned()));
        phone.frames(2);
        return;
    };
    for name in *taps {
        if phone.offers(name) {
            phone.tap(name);
        }
    }
}

pub fn assert_no_save_was_refused(phone: &Phone) {
    let device = phone.device.get();
    let refused = device.files.keys().find(|name| name.ends_with("damaged"));
    assert_eq!(refused, None, "the app refused a save of its own");
}

/// Returns the screens that were visited.
fn send_random_events(count: usize) -> BTreeSet<&'static str> {
    let mut phone = Phone::launch(device_on(&Default::default(), 0), Default::default());
    let mut random = Random::new(1);
    let mut visited = BTreeSet::new();
    phone.hertz = 8.0;
    for event in 1..=count {
        send_random_event(&mut phone, &mut random);
        if random.below(4) == 0 {
            phone.frames(1);
            visited.insert(phone.screen_name());
        }
        if event % 1000 == 0 {
            phone.press(Key::Enter);
            phone.wait(30.0);
            if phone.offers("watch") {
                visited.insert(phone.screen_name());
                phone.tap("watch");
            }
            visited.insert(phone.screen_name());
        }
        if event % 1000 == 500 {
            return_home(&mut phone);
            open_nested_screen(&mut phone, event / 1000);
            visited.insert(phone.screen_name());
        }
    }
    assert_no_save_was_refused(&phone);
    visited
}

#[test]
fn random_events_cause_no_panic_and_always_leave_a_way_home() {
    let visited = send_random_events(5000);
    assert!(visited.contains("play"), "{visited:?}");
}

#[test]
#[ignore = "slow: a hundred thousand events"]
fn random_events_reach_every_screen_with_no_panic_and_always_leave_a_way_home() {
    let visited = send_random_events(100_000);
    for screen in SCREENS {
        assert!(visited.contains(screen), "{screen} was never reached");
    }
}
