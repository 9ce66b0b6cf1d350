use super::phone::*;

fn playing(options: &[(&str, &str)]) -> Phone {
    let mut phone = Phone::opening_game(
        Headless::default(),
        "defense",
        &[options, &[("seed", "1")]].concat(),
    );
    phone.begin();
    phone
}

pub fn game(phone: &Phone, field: &str) -> Value {
    phone.game()[field].clone()
}

/// The point on the screen at the centre of a cell. An upright phone shows the field transposed.
pub fn tile(phone: &Phone, cell: &Value) -> Pos2 {
    let pair = |x: &Value, y: &Value| vec2(x.as_f64().unwrap() as f32, y.as_f64().unwrap() as f32);
    let share = (pair(&cell[0], &cell[1]) + Vec2::splat(0.5))
        / pair(&game(phone, "columns"), &game(phone, "rows"));
    let field = phone.field();
    field.lerp_inside(if field.height() > field.width() {
        share.yx()
    } else {
        share
    })
}

#[test]
fn a_touch_previews_can_be_dragged_and_spends_gold_only_when_confirmed_in_both_orientations() {
    for size in [vec2(360.0, 640.0), vec2(640.0, 360.0)] {
        let mut phone = playing(&[]);
        phone.size = size;
        phone.frames(2);
        let road = game(&phone, "road")[9].clone();
        let site = game(&phone, "sites")[20].clone();
        phone.tap_at(tile(&phone, &road));
        phone.tap("build");
        assert!(phone.says("on the road"));
        assert_eq!(game(&phone, "gold"), 150);
        for (phase, cell) in [
            (Phase::Began, &road),
            (Phase::Moved, &site),
            (Phase::Ended, &site),
        ] {
            phone.touch(0, phase, tile(&phone, cell));
            phone.frames(2);
        }
        phone.tap("cannon");
        assert_eq!(game(&phone, "gold"), 150);
        phone.tap("build");
        assert_eq!(
            game(&phone, "towers"),
            json!([{"kind": "cannon", "x": site[0], "y": site[1], "level": 1, "target": "first", "speciality": null}])
        );
        phone.tap_at(tile(&phone, &site));
        phone.tap("upgrade");
        assert!(phone.says("20 more gold"));
        assert!(phone.says("→"));
        assert_eq!(game(&phone, "gold"), 50);
    }
}

#[test]
fn tapping_again_and_again_in_one_place_never_sells() {
    let mut phone = playing(&[]);
    phone.tap_at(tile(&phone, &game(&phone, "sites")[0]));
    phone.tap("build");
    phone.tap_at(tile(&phone, &game(&phone, "sites")[0]));
    let place = phone.control("sell").center();
    for _ in 0..5 {
        phone.tap_at(place);
    }
    assert_eq!(game(&phone, "gold"), 100);
    phone.tap("confirm-sell");
    assert_eq!(game(&phone, "gold"), json!(150));
    assert_eq!(game(&phone, "towers"), json!([]));
}

#[test]
fn the_keyboard_alone_builds_upgrades_aims_sells_and_calls_a_wave() {
    let mut phone = playing(&[("level", "4")]);
    phone.size = vec2(1280.0, 800.0);
    phone.frames(2);
    let site = game(&phone, "sites")[30].clone();
    let walk = [
        (Left, 25),
        (Up, 20),
        (Right, site[0].as_u64().unwrap()),
        (Down, site[1].as_u64().unwrap()),
    ];
    for (direction, steps) in walk {
        for _ in 0..steps {
            phone.press(Key::Arrow(direction));
        }
    }
    phone.press_keys(&[Key::Letter('2'), Key::Enter]);
    phone.wait(0.5);
    phone.press_keys(&[Key::Enter, Key::Letter('t'), Key::Space]);
    assert_eq!(
        game(&phone, "towers"),
        json!([{"kind": "ice", "x": site[0], "y": site[1], "level": 2, "target": "strongest", "speciality": null}])
    );
    phone.press_keys(&[Key::Letter('x'), Key::Enter]);
    assert_eq!(game(&phone, "towers"), json!([]));
    assert_eq!(game(&phone, "wave"), json!(4));
}

#[test]
fn one_set_of_orders_ends_the_same_at_every_speed() {
    let ends = [1, 2, 3].map(|speed| {
        let mut phone = playing(&[]);
        phone.tap("clock");
        phone.tap_at(tile(&phone, &game(&phone, "sites")[20]));
        phone.tap("build");
        phone.tap_at(tile(&phone, &game(&phone, "sites")[20]));
        phone.taps(&["upgrade", "close"]);
        for _ in 1..speed {
            phone.tap("speed");
        }
        let start = phone.tick();
        let then = phone.now;
        phone.tap("wave");
        phone.until_lost();
        assert!(
            ((phone.tick() - start) as f64 / (phone.now - then) / 60.0 - f64::from(speed)).abs()
                < 0.01
        );
        game(&phone, "checksum")
    });
    assert!(ends[0] == ends[1]);
    assert!(ends[1] == ends[2]);
}

#[test]
fn what_is_built_while_the_clock_is_stopped_is_saved() {
    let mut phone = playing(&[]);
    phone.tap("clock");
    phone.wait(6.0);
    phone.tap_at(tile(&phone, &game(&phone, "sites")[0]));
    phone.tap("build");
    phone.send(Event::Hidden);
    let mut again = phone.restarted();
    again.continue_latest();
    assert_eq!(game(&again, "gold"), json!(100));
    assert_eq!(again.tick(), phone.tick());
}

#[test]
fn a_revived_run_keeps_one_record_marked_as_revived_on_its_own_maps_table() {
    let mut phone = playing(&[("map", "spiral")]);
    phone.taps(&["speed", "speed", "wave"]);
    phone.until_offered("revive");
    phone.tap("revive");
    assert_eq!(game(&phone, "lives"), 5);
    phone.until_offered("restart");
    let score = phone.score();
    assert!(!phone.offers("revive"));
    assert!(phone.says("Got through"));
    phone.tap("scores");
    assert_eq!(phone.state()["scores"], json!([score]));
    assert!(phone.says("revived"));
    phone.taps(&["back", "home", "defense", "scores"]);
    assert_eq!(phone.state()["scores"], json!([]));
    assert!(phone.says("Meadow"));
    phone.taps(&["later", "later", "normal"]);
    assert_eq!(phone.state()["scores"], json!([score]));
    assert!(phone.says("Spiral"));
}

#[test]
fn its_own_keys_work_whatever_has_been_bound_to_them_for_the_other_games() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "controls", "keys"]);
    for (action, letter) in [("key-left", 'q'), ("key-fire", 'j'), ("key-mute", 'n')] {
        phone.tap(action);
        phone.press(Key::Letter(letter));
    }
    let mut phone = Phone::opening_game(phone.device, "defense", &[]);
    phone.begin();
    phone.press_keys(&[Key::Letter('q'), Key::Space]);
    assert!(phone.says("×2"));
    assert_eq!(game(&phone, "wave"), 1);
    assert!(phone.words().contains(&"N".to_owned()));
}

#[test]
fn keys_and_a_pad_can_close_a_plan_and_stop_the_clock() {
    let mut phone = playing(&[]);
    phone.press(Key::Arrow(Up));
    while game(&phone, "towers") == json!([]) {
        phone.press_keys(&[Key::Arrow(Up), Key::Enter]);
    }
    phone.press(Key::Arrow(Left));
    phone.press(Key::Letter('x'));
    assert!(phone.offers("wave"));
    phone.press_pad(PAD_RIGHT);
    assert!(phone.offers("build"));
    phone.press_pad(PAD_EAST);
    phone.press_pad(PAD_LEFT_TRIGGER);
    let stopped_at = phone.tick();
    phone.wait(1.0);
    assert!(phone.offers("wave"));
    assert!(phone.tick() == stopped_at);
}
