use super::defense::game;
use super::phone::*;

pub fn at_sector(device: Headless, level: &str) -> Phone {
    let options = [
        ("mode", "voyage"),
        ("level", level),
        ("seed", "1"),
        ("difficulty", "easy"),
    ];
    let mut phone = Phone::opening_game(device, "asteroids", &options);
    phone.begin();
    phone
}

#[test]
fn under_a_thumb_the_ship_fires_by_itself_unless_told_not_to_and_the_button_is_its_shield() {
    let mut phone = at_sector(Headless::default(), "1");
    phone.wait(0.3);
    assert!(game(&phone, "bullets")[0].is_object());
    assert!(!phone.offers("fire"));
    phone.tap("special");
    assert_eq!(game(&phone, "energy"), json!(0));
    assert_eq!(game(&phone, "ship")["invulnerable"], json!(true));
    phone.profile_mut().settings.ship_fires_itself = false;
    phone.wait(1.1);
    assert_eq!(game(&phone, "bullets"), json!([]));
    phone.touch(0, Phase::Began, phone.field().center());
    phone.wait(0.5);
    assert!(game(&phone, "bullets")[1].is_object());
}

#[test]
fn down_and_a_pads_b_raise_the_shield() {
    for is_by_pad in [false, true] {
        let mut phone = at_sector(Headless::default(), "1");
        if is_by_pad {
            phone.press_pad(PAD_EAST)
        } else {
            phone.press(Key::Arrow(Down))
        }
        assert_eq!(game(&phone, "energy"), 0);
    }
}

#[test]
fn the_field_fills_a_phone_clear_of_the_controls_and_on_its_side_the_stick_turns_with_it() {
    for (size, heading) in [(PORTRAIT, 90.0), (LANDSCAPE, 180.0)] {
        let mut phone = at_sector(Headless::default(), "1");
        phone.size = size;
        phone.frames(2);
        let field = phone.field();
        assert!((field.size().min_elem() - 390.0).abs() < 0.1);
        assert!((field.size().max_elem() - 585.0).abs() < 0.1);
        assert!(
            ["up", "special"]
                .iter()
                .all(|name| !phone.control(name).intersects(field))
        );
        phone.touch(0, Phase::Began, phone.control("right").center());
        phone.wait(0.6);
        assert!((game(&phone, "ship")["heading"].as_f64().unwrap() - heading).abs() < 2.0);
    }
}

#[test]
fn a_sector_ends_in_the_picker_which_outlasts_a_restart_and_the_last_boss_ends_the_voyage() {
    let mut phone = Phone::new();
    phone.taps(&["asteroids", "mode-voyage", "easy", "play"]);
    phone.fight_by_bot();
    let mut phone = phone.restarted();
    phone.continue_latest();
    let offer = game(&phone, "offer");
    phone.tap("pick-2");
    assert_eq!(game(&phone, "parts"), json!([offer[1]]));
    assert_eq!(game(&phone, "level"), json!(2));
    let mut phone = at_sector(Headless::default(), "12");
    phone.finish_by_bot();
    assert_eq!(game(&phone, "outcome"), "won");
    assert!(phone.says("Voyage complete"));
    assert!(phone.says("Not recorded"));
    assert_eq!(phone.medals(), 0);
}

#[test]
fn the_hint_for_buttons_names_the_shield_in_a_voyage_and_fire_in_classic() {
    for (mode, action) in [("voyage", "shield"), ("plain", "fire")] {
        let mut phone = Phone::opening_game(Headless::default(), "asteroids", &[("mode", mode)]);
        phone.profile_mut().settings.steering = crate::save::Steering::Buttons;
        phone.begin();
        phone.frames(2);
        let words = phone.words();
        let hint = words.iter().find(|words| words.starts_with("Turn with"));
        assert!(hint.unwrap().contains(action), "{hint:?}");
    }
}
