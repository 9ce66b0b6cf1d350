use super::phone::*;

fn in_the_licences() -> Phone {
    let mut phone = Phone::new();
    phone.taps(&["settings", "about"]);
    phone
}

fn with_thirty_drafts() -> Phone {
    let mut phone = Phone::new();
    for id in 0..30 {
        phone.profile_mut().drafts.write(id, corridor());
    }
    phone.taps(&["tank", "workshop"]);
    phone
}

fn top_of(phone: &Phone, words: &str) -> Option<f32> {
    let texts = &phone.app.output.texts;
    let text = texts.iter().find(|text| text.words.starts_with(words))?;
    Some(text.rows.first()?.top())
}

#[test]
fn a_list_follows_a_slow_thumb_and_stays_where_it_is_left() {
    let mut phone = with_thirty_drafts();
    let before = phone.control("card-7");
    let thumb = phone.control("card-7").center();
    phone.touch(0, Phase::Began, thumb);
    for step in 1..=20 {
        phone.frames(1);
        phone.touch(0, Phase::Moved, thumb - vec2(0.0, 5.0 * step as f32));
    }
    phone.wait(0.5);
    phone.touch(0, Phase::Ended, thumb - vec2(0.0, 100.0));
    phone.wait(1.0);
    assert_eq!(phone.screen(), "workshop");
    assert!(
        (before.top() - phone.control("card-7").top() - 100.0).abs() <= 15.0,
        "{:?}",
        phone.control("card-7")
    );
}

#[test]
fn a_flung_list_goes_on_and_then_rests_and_back_finds_it_where_it_was() {
    let mut phone = with_thirty_drafts();
    phone.swipe(pos2(200.0, 600.0), vec2(0.0, -200.0), 6);
    assert!(phone.offers("card-4"));
    assert!(!phone.offers("card-30"));
    phone.wait(3.0);
    assert!(!phone.app.wants_another_frame());
    assert!(!phone.offers("card-4"));
    let place = phone.control("card-30");
    phone.taps(&["card-30", "back"]);
    assert_eq!(phone.control("card-30"), place);
}

#[test]
fn a_tap_far_from_the_last_one_moves_no_list() {
    let mut phone = in_the_licences();
    let before = top_of(&phone, "Version").unwrap();
    for y in [680.0, 200.0, 600.0] {
        phone.tap_at(pos2(200.0, y));
        phone.wait(0.5);
    }
    assert_eq!(top_of(&phone, "Version"), Some(before));
}

#[test]
fn the_wheel_the_arrow_keys_and_the_focus_all_scroll() {
    let ways: [fn(&mut Phone); 2] = [
        |phone| phone.press(Key::Arrow(Down)),
        |phone| {
            phone.touch(crate::input::MOUSE, Phase::Moved, pos2(200.0, 400.0));
            phone.frames(2);
            phone.send(Event::Scroll(-48.0));
        },
    ];
    for scroll in ways {
        let mut phone = in_the_licences();
        let before = top_of(&phone, "Version").unwrap();
        scroll(&mut phone);
        phone.wait(1.0);
        assert!(top_of(&phone, "Version").unwrap() < before - 40.0);
    }
    let mut phone = with_thirty_drafts();
    for _ in 0..10 {
        phone.press(Key::Arrow(Down));
        phone.wait(0.5);
    }
    assert_eq!(phone.focused().as_deref(), Some("card-28"));
}

#[test]
fn back_returns_to_the_screen_that_was_left_whether_by_button_or_by_key() {
    let ways: [fn(&mut Phone); 2] = [|phone| phone.tap("back"), |phone| phone.press(Key::Back)];
    for back in ways {
        for path in [
            "tank scores",
            "defense scores",
            "settings about",
            "tank workshop new",
        ] {
            let mut phone = Phone::new();
            let mut left = Vec::new();
            for name in path.split(' ') {
                left.push(phone.screen());
                phone.tap(name);
            }
            for screen in left.iter().rev() {
                back(&mut phone);
                assert_eq!(&phone.screen(), screen, "{path}");
            }
        }
        let mut phone = Phone::at_a_win();
        phone.tap("scores");
        back(&mut phone);
        assert_eq!(phone.screen(), "result");
        assert!(phone.offers("next"));
    }
}
