use super::phone::*;

const SIZES: [(f32, f32); 9] = [
    (320.0, 568.0),
    (568.0, 320.0),
    (360.0, 640.0),
    (390.0, 664.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (700.0, 800.0),
    (1280.0, 800.0),
    (2560.0, 1440.0),
];

/// Shows `check` every screen, in both languages.
fn tour(check: impl Fn(&mut Phone)) {
    for switches in 0..2 {
        let mut phone =
            Phone::opening(Headless::default(), &[("stage", &corridor()), ("enemies", "1"), ("level", "12")]);
        let visit = |phone: &mut Phone, names: &[&str]| {
            for name in names {
                phone.tap(name);
                check(phone);
            }
        };
        phone.tap("pause");
        (0..switches).for_each(|_| phone.tap("language"));
        check(&mut phone);
        visit(&mut phone, &["resume"]);
        phone.win();
        phone.wait(1.0);
        check(&mut phone);
        visit(&mut phone, &["home", "settings", "import", "back", "play", "continue", "next"]);
        phone.until(|state| state["controls"]["restart"].is_object());
        check(&mut phone);
        visit(&mut phone, &["scores", "hard", "back", "setup"]);
        let mut phone = Phone::new();
        (0..switches).for_each(|_| phone.tap("language"));
        visit(&mut phone, &["campaign", "later", "earlier", "players", "card-1", "pause", "resume"]);
        phone.finish_by_bot();
        check(&mut phone);
        visit(&mut phone, &["next"]);
        phone.wait(0.3);
        visit(&mut phone, &["pause", "home", "daily", "play-tank"]);
        phone.finish_by_bot();
        visit(&mut phone, &["share", "home", "daily", "back", "workshop", "new", "water"]);
        phone.draw((0.0, 10.0), (35.0, 10.0));
        visit(&mut phone, &["menu", "name"]);
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW".chars().for_each(|letter| phone.send(Event::Typed(letter)));
        visit(&mut phone, &["done", "delete", "back", "undo", "test", "pause", "back", "back"]);
        let others = crate::games::GAMES[1..].iter().map(|game| (game.id(), "stick")).chain([("asteroids", "buttons")]);
        for (game, steering) in others {
            let device = Headless::default();
            device.get().locale = ["en", "ko"][switches].to_owned();
            let mut phone = Phone::opening_game(device, game, &[("steering", steering), ("level", "12")]);
            check(&mut phone);
            phone.begin();
            phone.wait(0.2);
            check(&mut phone);
            if phone.offers("wave") {
                phone.tap_at(super::defense::tile(&phone, &phone.state()["game"]["sites"][0]));
                visit(
                    &mut phone,
                    &[
                        "poison",
                        "lightning",
                        "build",
                        "upgrade",
                        "target",
                        "sell",
                        "keep",
                        "close",
                        "wave",
                        "speed",
                        "wave",
                    ],
                );
            }
            visit(&mut phone, &["pause", "home", game, "play", "continue", "resume"]);
            phone.hertz = 10.0;
            phone.until(|state| state["controls"]["restart"].is_object());
            phone.hertz = 60.0;
            check(&mut phone);
            visit(&mut phone, &["scores"]);
        }
    }
}

/// Looks at one moment on many screens. No time passes.
fn on_each_screen(phone: &mut Phone, insets: [f32; 4], check: impl Fn(&Phone, Rect)) {
    let before = (phone.size, std::mem::replace(&mut phone.hertz, 1e9));
    for ((width, height), density) in
        SIZES.into_iter().flat_map(|size| [1.0, 2.0, 2.625, 3.0].map(|density| (size, density)))
    {
        let safe = Rect::from_min_size(pos2(insets[0], insets[1]), vec2(width, height));
        phone.size = (safe.max.to_vec2() + vec2(insets[2], insets[3])) * density;
        let mut device = phone.device.get();
        (device.density, device.insets) = (density, insets.map(|inset| inset * density));
        drop(device);
        phone.frames(2);
        check(phone, safe);
    }
    let mut device = phone.device.get();
    (device.density, device.insets, (phone.size, phone.hertz)) = (1.0, [0.0; 4], before);
    drop(device);
    phone.frames(2);
}

#[test]
fn controls_are_large_apart_and_inside_the_safe_area_and_no_text_is_clipped() {
    tour(|phone| {
        on_each_screen(phone, [47.0, 30.0, 11.0, 21.0], |phone, safe| {
            let state = phone.state();
            let place = format!("{} at {safe:?}", state["screen"]);
            assert_eq!(phone.app.page.clipped_text, [""; 0], "{place}");
            let controls: Vec<(&String, Rect)> =
                state["controls"].as_object().unwrap().iter().map(|(name, it)| (name, Phone::rect(it))).collect();
            for (index, (name, rect)) in controls.iter().enumerate() {
                assert!(
                    rect.size().min_elem() > 47.9 && safe.expand(0.1).contains_rect(*rect),
                    "{name} {rect:?} on {place}"
                );
                assert!(
                    controls[..index].iter().all(|(_, other)| !other.shrink(0.1).intersects(*rect)),
                    "{name} overlaps on {place}"
                );
            }
        });
    });
}

#[test]
fn the_field_is_square_whole_and_fills_a_phones_short_side() {
    on_each_screen(&mut Phone::playing(&open_field()), [0.0, 44.0, 0.0, 34.0], |phone, safe| {
        let field = Phone::rect(&phone.state()["field"]);
        assert!(safe.expand(0.1).contains_rect(field) && (field.aspect_ratio() - 1.0).abs() < 1e-3, "{safe:?}");
        assert!((field.width() - safe.size().min_elem()).abs() < 0.1, "{safe:?}");
        let is_covered =
            ["up", "down", "left", "right", "fire", "pause"].iter().any(|name| phone.control(name).intersects(field));
        assert_eq!(is_covered, safe.size() == vec2(700.0, 800.0), "{safe:?}");
    });
}

#[test]
fn every_screen_survives_a_window_of_no_size_and_the_game_is_unchanged() {
    tour(|phone| {
        let (size, game) = (phone.size, phone.state()["game"].clone());
        phone.hertz = 1e9;
        for tiny in [vec2(0.0, 0.0), vec2(1.0, 900.0), vec2(900.0, 1.0), vec2(90.0, 90.0), size] {
            phone.size = tiny;
            phone.frames(2);
            assert!(
                phone.app.sprites().iter().flat_map(|batch| batch.vertices()).all(|vertex| vertex.position.is_finite())
            );
        }
        phone.hertz = 60.0;
        assert_eq!(phone.state()["game"], game);
    });
}
