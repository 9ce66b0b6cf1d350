//! Home, and each game's screen.

use super::online_harness::STRANGERS_INVITATION;
use super::phone::*;
use crate::app::Launch;
use crate::games::GAMES;
use crate::save::{LevelRecord, Motion};
use crate::system::Transfer;
use egui::Color32;

const SIZES: [Vec2; 6] = [
    vec2(320.0, 568.0),
    vec2(568.0, 320.0),
    vec2(390.0, 664.0),
    PORTRAIT,
    LANDSCAPE,
    vec2(1280.0, 720.0),
];

fn control_names(phone: &Phone) -> Vec<String> {
    let state = phone.state();
    let mut names: Vec<String> = state["controls"]
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect();
    names.sort();
    names
}

fn clear_levels(phone: &mut Phone, game: &str, mode: &str, count: u32) {
    let record = LevelRecord {
        medals: ["cleared".to_owned()].into(),
        ..LevelRecord::default()
    };
    for level in 1..=count {
        phone.profile_mut().progress.add(game, mode, level, &record);
    }
    phone.frames(2);
}

fn mode_and_level(phone: &Phone) -> Value {
    let game = phone.game();
    json!([game["game"], game["mode"], game["level"]])
}

#[test]
fn home_has_the_same_thirteen_controls_at_every_size() {
    let mut phone = Phone::playing(&open_field());
    phone.wait(0.2);
    phone.taps(&["pause", "home"]);
    let expected = "asteroids daily defense language mamba play play-asteroids play-defense play-mamba saved settings tank trophies";
    for size in SIZES {
        phone.size = size;
        phone.frames(3);
        assert_eq!(control_names(&phone).join(" "), expected, "{size:?}");
    }
    assert!(!Phone::new().offers("saved"));
}

#[test]
fn each_play_button_starts_the_next_stage_map_or_burrow_or_a_voyage() {
    for (button, game, mode, cleared, level, words) in [
        ("play", "tank", "campaign", 0, 1, "0 of 108 medals"),
        ("play", "tank", "campaign", 9, 10, "9 of 108 medals"),
        ("play-defense", "defense", "campaign", 2, 3, "Map 3"),
        ("play-defense", "defense", "campaign", 16, 16, "Map 16"),
        ("play-mamba", "mamba", "burrows", 4, 5, "Burrow 5"),
        ("play-asteroids", "asteroids", "voyage", 0, 1, "New!"),
    ] {
        let mut phone = Phone::new();
        clear_levels(&mut phone, game, mode, cleared);
        assert!(phone.says(words), "{:?}", phone.words());
        phone.tap(button);
        assert_eq!(mode_and_level(&phone), json!([game, mode, level]));
    }
}

#[test]
fn play_and_a_tap_while_loading_continue_an_unfinished_run_or_else_start_the_campaign() {
    let tapped_while_loading = |device: Headless| {
        let launch = Launch {
            starts_playing: true,
            ..Launch::default()
        };
        Phone::launch(device, launch)
    };
    let new = tapped_while_loading(Headless::default());
    assert_eq!(mode_and_level(&new), json!(["tank", "campaign", 1]));

    let mut phone = Phone::playing(&open_field());
    phone.wait(0.2);
    phone.taps(&["pause", "home"]);
    let tick = phone.state()["saved"][0]["tick"].as_u64().unwrap();
    assert!(phone.says("Continue"));
    assert_eq!(tapped_while_loading(phone.device.clone()).tick(), tick);
    phone.tap("play");
    assert_eq!(phone.tick(), tick);
}

#[test]
fn a_games_screen_has_all_its_modes_in_sight_at_every_size() {
    let modes = [
        "mode-campaign mode-expedition mode-versus workshop online enemies hue colour-pink players",
        "mode-campaign spiral",
        "mode-voyage buttons",
        "mode-burrows",
    ];
    for (game, own) in GAMES.into_iter().zip(modes) {
        let mut phone = Phone::new();
        phone.tap(game.id);
        assert_eq!(phone.screen(), "game");
        for size in SIZES {
            phone.size = size;
            phone.frames(3);
            for name in own
                .split(' ')
                .chain(["mode-plain", "hard", "scores", "help"])
            {
                let is_in_sight =
                    Rect::from_min_size(Pos2::ZERO, size).contains_rect(phone.control(name));
                assert!(is_in_sight, "{name} of {} at {size:?}", game.id);
            }
        }
    }
}

#[test]
fn the_live_tank_takes_the_picked_colour_where_no_control_covers_it() {
    let pink_places = |phone: &Phone| -> Vec<Pos2> {
        let vertices = phone.app.sprites()[0].vertices().iter();
        let pink = vertices.filter(|vertex| vertex.colour == Color32::from_rgb(0xff, 0x8a, 0xd8));
        pink.map(|vertex| vertex.position).collect()
    };
    let mut phone = Phone::new();
    phone.tap("tank");
    assert!(pink_places(&phone).is_empty());
    phone.tap("colour-pink");
    for size in SIZES {
        phone.size = size;
        phone.frames(3);
        let places = pink_places(&phone);
        assert!(!places.is_empty(), "{size:?}");
        let tank = Rect::from_points(&places);
        for control in &phone.app.output.controls {
            assert!(
                !control.rect.intersects(tank),
                "{} at {size:?}",
                control.name
            );
        }
    }
}

#[test]
fn the_live_field_fills_and_empties_with_the_slider_with_or_without_motion() {
    for motion in [Motion::Full, Motion::Reduced] {
        let mut phone = Phone::new();
        phone.profile_mut().settings.motion = motion;
        phone.tap("tank");
        phone.hertz = 15.0;
        let mut vertices_at = |share: f32| {
            phone.tap_at(phone.control("enemies").lerp_inside(vec2(share, 0.5)));
            phone.wait(3.0);
            phone.app.sprites()[0].vertices().len()
        };
        let few = vertices_at(0.01);
        let many = vertices_at(0.99);
        let few_again = vertices_at(0.01);
        let ten_sprites = 10 * 4;
        assert!(
            many > few.max(few_again) + ten_sprites,
            "{few} {many} {few_again}"
        );
    }
}

#[test]
fn the_live_field_rests_after_eight_seconds_without_input() {
    let mut phone = Phone::new();
    phone.tap("tank");
    phone.hertz = 10.0;
    phone.wait(7.0);
    assert!(phone.app.wants_another_frame());
    phone.wait(1.5);
    assert!(!phone.app.wants_another_frame());
}

#[test]
fn with_no_relay_online_play_says_what_is_needed_and_takes_a_relay_or_an_invitation() {
    let answer = |phone: &mut Phone, control: &str, text: &str| {
        phone.taps(&[control, "back"]);
        phone.app.receive(Transfer::Typed(text.to_owned()));
        phone.frames(3);
    };
    for path in [&["tank", "online"][..], &["tank", "mode-versus", "invite"]] {
        let mut phone = Phone::new();
        phone.taps(path);
        assert!(phone.says("needs a relay"));
        assert!(!phone.offers("invite"));
        answer(&mut phone, "paste", STRANGERS_INVITATION);
        assert_eq!(phone.screen(), "join");
        phone.tap("back");
        answer(&mut phone, "relay", "wss://relay.example");
        phone.tap("invite");
        assert_eq!(phone.screen(), "invitation");
    }
}
