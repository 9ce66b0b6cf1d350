use super::phone::*;

impl Phone {
    pub fn for_two() -> Self {
        let mut phone = Self::opening(
            Headless::default(),
            &[("stage", &open_field()), ("enemies", "1"), ("players", "2")],
        );
        phone.begin();
        phone
    }

    fn facings_and_shots(&self) -> Value {
        self.game()["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| json!([player["facing"], player["shots"]]))
            .collect()
    }
}

#[test]
fn four_fingers_two_halves_of_a_keyboard_or_two_pads_drive_two_tanks() {
    let mut by_touch = Phone::for_two();
    for (finger, name) in (0..).zip(["left", "fire", "right-2", "fire-2"]) {
        by_touch.touch(finger, Phase::Began, by_touch.control(name).center());
    }

    let mut by_keys = Phone::for_two();
    for key in [Key::Wasd(Left), Key::Space, Key::Arrow(Right), Key::Enter] {
        by_keys.send(Event::KeyDown(key));
    }

    let mut by_pads = Phone::for_two();
    by_pads.hold_pad(0, PAD_LEFT | PAD_SOUTH, Vec2::ZERO);
    by_pads.hold_pad(1, PAD_EAST, vec2(0.9, 0.2));

    for mut phone in [by_touch, by_keys, by_pads] {
        phone.frames(5);
        assert_eq!(
            phone.facings_and_shots(),
            json!([["left", 1], ["right", 1]])
        );
    }
}

#[test]
fn a_game_for_two_is_chosen_in_setup_resumes_and_goes_through_an_export() {
    let mut phone = Phone::new();
    phone.taps(&["tank", "players", "mode-plain"]);
    phone.wait(3.0);
    phone.tap("pause");
    let mut other = Phone::new();
    other.import(&phone.export());
    for mut again in [phone.restarted(), other.restarted()] {
        again.continue_latest();
        assert_eq!(again.game(), phone.game());
        again.tap("resume");
        assert!(again.control("fire-2").is_positive());
    }
}

#[test]
fn a_pad_starts_pauses_and_resumes_and_unplugging_it_pauses() {
    let mut phone = Phone::new();
    phone.press_pad(PAD_SOUTH);
    phone.begin();
    for (button, is_paused) in [(PAD_START, true), (PAD_EAST, false), (PAD_EAST, false)] {
        phone.press_pad(button);
        assert_eq!(phone.state()["paused"], is_paused);
    }
    phone.send(Event::Pad(0, None));
    assert_eq!(phone.state()["paused"], true);
}

#[test]
fn a_pads_stick_points_the_ship_in_asteroids() {
    let mut phone = Phone::opening_game(Headless::default(), "asteroids", &[]);
    phone.begin();
    phone.hold_pad(0, 0, vec2(0.4, 0.4));
    phone.wait(1.0);
    assert!((phone.game()["ship"]["heading"].as_f64().unwrap() - 135.0).abs() < 6.0);
}

#[test]
fn hand_size_and_a_floating_pad_hold_for_both_players() {
    use crate::save::{ControlSize, Hand};
    let mut phone = Phone::for_two();
    let usual = ["left", "left-2"].map(|name| phone.control(name));
    let settings = &mut phone.profile_mut().settings;
    settings.hand = Hand::Left;
    settings.control_size = ControlSize::Large;
    settings.pad_floats = true;
    phone.frames(2);
    for (usual, name) in usual.into_iter().zip(["left", "left-2"]) {
        let key = phone.control(name);
        assert!(key.width() > 1.1 * usual.width());
        assert!((key.center().x - usual.center().x).abs() > 80.0);
        assert!(
            !key.intersects(phone.on_screen(Rect::from_min_size(Pos2::ZERO, Vec2::splat(36.0))))
        );
    }
    for (finger, name) in [(1, "left"), (2, "left-2")] {
        let at = phone.control(name).center();
        phone.touch(finger, Phase::Began, at);
        phone.touch(finger, Phase::Moved, at + vec2(30.0, 0.0));
    }
    phone.frames(5);
    assert_eq!(
        phone.facings_and_shots(),
        json!([["right", 0], ["right", 0]])
    );
}
