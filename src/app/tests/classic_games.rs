use super::phone::*;
use crate::games::GAMES;

fn playing(game: &str, options: &[(&str, &str)]) -> Phone {
    let mut phone = Phone::opening_game(
        Headless::default(),
        game,
        &[options, &[("seed", "3")]].concat(),
    );
    phone.begin();
    phone
}

fn ship(phone: &Phone, field: &str) -> f64 {
    phone.game()["ship"][field].as_f64().unwrap()
}

#[test]
fn every_game_has_a_card_from_which_it_is_played_continued_and_shows_its_best() {
    let mut phone = Phone::new();
    for (index, game) in GAMES.iter().enumerate() {
        assert!(phone.says(game.title.translate(Default::default())));
        let name = |stem: &str| {
            if index == 0 {
                stem.to_owned()
            } else {
                format!("{stem}-{}", game.id)
            }
        };
        phone.tap(&name("play"));
        phone.begin();
        if game.home_mode().starts_on_first_move {
            phone.tap("up");
        }
        phone.wait(0.5);
        let before = phone.game();
        phone.send(Event::Hidden);
        phone = phone.restarted();
        let mut continued = phone.restarted();
        continued.tap(&name("play"));
        assert_eq!(continued.game(), before);
        assert_eq!(continued.state()["paused"], json!(true));
        assert_eq!(before["game"], json!(game.id));
        let record = crate::save::Record {
            run: game.id.to_owned(),
            game: game.id.to_owned(),
            board: phone.app.services.default_setup(game).board().to_owned(),
            difficulty: crate::sim::Difficulty::Easy,
            score: 901 + index as u32,
            level: 1,
            ..Default::default()
        };
        phone.profile_mut().records.add(record);
        phone.taps(&[game.id, "easy"]);
        assert!(phone.says(&format!("90{}", index + 1)));
        phone.tap("back");
    }
}

#[test]
fn a_light_push_on_the_stick_only_points_the_ship_and_a_far_one_thrusts_while_the_other_thumb_fires()
 {
    let mut phone = playing("asteroids", &[]);
    let right = phone.control("right").center();
    let left = phone.control("left").center();
    phone.touch(0, Phase::Began, right.lerp(left, 0.3));
    phone.wait(0.4);
    assert!((ship(&phone, "heading") - 90.0).abs() < 1.0);
    assert_eq!(ship(&phone, "vx"), 0.0);
    phone.touch(0, Phase::Moved, right + vec2(60.0, 0.0));
    phone.tap("fire");
    assert!(ship(&phone, "vx") > 0.0);
    assert!(phone.game()["bullets"][0].is_object());
}

#[test]
fn the_classic_buttons_and_the_keys_turn_and_thrust_at_once() {
    let mut by_touch = Phone::new();
    let mut by_keys = playing("asteroids", &[]);
    by_touch.taps(&["asteroids", "buttons", "mode-plain"]);
    by_touch.begin();
    for (finger, name) in (0..).zip(["left", "up"]) {
        by_touch.touch(finger, Phase::Began, by_touch.control(name).center());
    }
    for direction in [Left, Up] {
        by_keys.send(Event::KeyDown(Key::Arrow(direction)));
    }
    for mut phone in [by_touch, by_keys] {
        phone.frames(15);
        assert!((ship(&phone, "heading") - 300.0).abs() < 1.0);
        assert!(ship(&phone, "vx") < 0.0);
    }
}

#[test]
fn black_mambas_pad_and_timer_come_only_with_start() {
    let mut phone = Phone::opening_game(Headless::default(), "mamba", &[]);
    phone.wait(12.0);
    assert_eq!(phone.screen(), "opening");
    assert!(!phone.offers("up"));
    assert!(!phone.says("60"));
    assert_eq!(phone.tick(), 0);
    assert!(!phone.app.wants_another_frame());
    phone.press(Key::Enter);
    assert!(phone.offers("up"));
    assert!(phone.says("60"));
    assert!(!phone.offers("fire"));
}

#[test]
fn in_black_mamba_no_quick_press_is_dropped_and_a_flick_is_one_cell() {
    let mut phone = playing("mamba", &[]);
    for name in ["up", "up", "left"] {
        for phase in [Phase::Began, Phase::Ended] {
            phone.touch(0, phase, phone.control(name).center());
        }
    }
    phone.frames(1);
    assert_eq!(phone.game()["player"], json!([11, 10]));
    phone.touch(0, Phase::Began, pos2(200.0, 300.0));
    phone.touch(0, Phase::Ended, pos2(200.0, 340.0));
    phone.frames(15);
    assert_eq!(phone.game()["player"], json!([11, 11]));
}

#[test]
fn winning_black_mamba_fills_the_field_with_colours_and_keeps_the_best_time() {
    let mut phone = Phone::opening_game(Headless::default(), "mamba", &[]);
    phone.begin();
    while phone.game()["outcome"] == "playing" {
        let game = phone.game();
        let offset = |axis: usize| {
            game["gem"][axis].as_i64().unwrap() - game["player"][axis].as_i64().unwrap()
        };
        let direction = if offset(0) > 0 {
            Right
        } else if offset(0) < 0 {
            Left
        } else if offset(1) > 0 {
            Down
        } else {
            Up
        };
        phone.send(Event::KeyDown(Key::Arrow(direction)));
        phone.send(Event::KeyUp(Key::Arrow(direction)));
        phone.frames(1);
        if phone.game()["outcome"] == "lost" {
            phone.until_offered("restart");
            phone.tap("restart");
            phone.begin();
        }
    }
    let ticks = phone.tick();
    phone.wait(2.0);
    let block = crate::gfx::sprites::mamba::BLOCK.texels().min;
    let colours: Vec<_> = phone.app.sprites()[0]
        .vertices()
        .iter()
        .filter(|vertex| vertex.texel == block)
        .map(|vertex| vertex.colour.to_array())
        .collect();
    assert!(colours.len() == 25 * 25);
    assert!(std::collections::BTreeSet::from_iter(colours).len() >= 7);
    let mut again = phone.restarted();
    again.taps(&["mamba", "scores"]);
    assert!(
        again.says(&format!(
            "Best time {}.{:02} s",
            ticks / 60,
            ticks % 60 * 100 / 60
        )),
        "{:?}",
        again.words()
    );
}
