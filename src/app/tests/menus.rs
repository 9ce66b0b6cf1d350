use super::phone::*;

#[test]
fn a_tap_or_enter_on_tank_battles_screen_starts_classic_with_five_enemies_and_three_lives() {
    let starts: [fn(&mut Phone); 2] = [
        |phone| phone.tap("mode-plain"),
        |phone| phone.press(Key::Enter),
    ];
    for start in starts {
        let mut phone = Phone::new();
        phone.tap("tank");
        start(&mut phone);
        let game = &phone.game();
        assert_eq!(
            json!([
                game["game"],
                game["tick"],
                game["enemies_left"],
                game["lives"]
            ]),
            json!(["tank", 0, 5, 3])
        );
        phone.wait(0.5);
        assert!(phone.says("Level 1"));
        assert!(phone.says("Outpost"));
    }
}

#[test]
fn the_slider_runs_from_one_to_twenty() {
    for (share, expected) in [(0.01, 1), (0.99, 20)] {
        let mut phone = Phone::new();
        phone.tap("tank");
        phone.tap_at(phone.control("enemies").lerp_inside(vec2(share, 0.5)));
        phone.tap("mode-plain");
        assert_eq!(phone.game()["enemies_left"], expected);
    }
}

#[test]
fn the_picked_colour_paints_the_preview_and_the_tank_and_outlasts_a_restart() {
    let shows_pink = |phone: &Phone| {
        phone.app.sprites()[0]
            .vertices()
            .iter()
            .any(|vertex| vertex.colour == egui::Color32::from_rgb(0xff, 0x8a, 0xd8))
    };
    let mut phone = Phone::new();
    phone.tap("tank");
    assert!(!shows_pink(&phone));
    phone.tap("colour-pink");
    assert!(shows_pink(&phone));
    let mut phone = phone.restarted();
    phone.open_mode("tank", "plain");
    assert!(shows_pink(&phone));
}

#[test]
fn setup_works_by_keyboard_alone_and_outlasts_a_restart() {
    let mut phone = Phone::new();
    let tab_to = |phone: &mut Phone, name: &str| {
        for _ in 0..30 {
            if phone.focused().as_deref() == Some(name) {
                return;
            }
            phone.press(Key::Tab);
        }
        panic!("Tab never reaches {name}");
    };
    tab_to(&mut phone, "tank");
    phone.press(Key::Enter);
    assert_eq!(phone.screen(), "game");
    tab_to(&mut phone, "enemies");
    for direction in [Right, Right, Right, Left] {
        phone.press(Key::Arrow(direction));
    }
    tab_to(&mut phone, "normal");
    phone.press(Key::Arrow(Right));
    phone.press(Key::Space);
    let mut again = phone.restarted();
    again.open_mode("tank", "plain");
    assert_eq!(again.game()["enemies_left"], 7);
    assert_eq!(
        again.run().setup.common.difficulty,
        crate::sim::Difficulty::Hard
    );
}

#[test]
fn back_pauses_play_goes_up_from_a_menu_and_leaves_from_home() {
    let mut phone = Phone::playing(&open_field());
    phone.press(Key::Back);
    let tick = phone.tick();
    phone.wait(1.0);
    assert_eq!(phone.tick(), tick);
    assert_eq!(phone.state()["paused"], json!(true));
    phone.tap("home");
    phone.taps(&["tank", "scores"]);
    for menu in ["scores", "game"] {
        assert_eq!(phone.screen(), menu);
        phone.press(Key::Back);
    }
    assert_eq!(phone.screen(), "home");
    assert!(!phone.device.get().has_exited);
    phone.press(Key::Back);
    assert!(phone.device.get().has_exited);
}

#[test]
fn back_twice_pauses_and_then_leaves_with_the_run_saved() {
    for game in crate::games::GAMES {
        let mut phone = Phone::opening_game(Headless::default(), game.id, &[]);
        phone.begin();
        phone.wait(0.5);
        let tick = phone.tick();
        for _ in 0..2 {
            phone.send(Event::KeyDown(Key::Back));
            phone.send(Event::KeyUp(Key::Back));
        }
        phone.frames(2);
        assert_eq!(phone.screen(), "home", "{}", game.id);
        let saves = &phone.restarted().app.services.saves;
        let saved = saves.latest_unfinished(game).unwrap();
        assert_eq!(u64::from(saved.status.tick), tick, "{}", game.id);
    }
}

#[test]
fn escape_pauses_and_resumes_and_closes_a_menu() {
    let mut phone = Phone::playing(&open_field());
    phone.press(Key::Escape);
    phone.tap("settings");
    phone.press(Key::Escape);
    assert!(phone.offers("resume"));
    phone.press(Key::Escape);
    assert_eq!(phone.screen(), "countdown");
    assert_eq!(phone.state()["paused"], false);
}

#[test]
fn restart_begins_the_run_again() {
    let mut phone = Phone::at_a_win();
    phone.tap("next");
    phone.taps(&["pause", "restart", "confirm-restart"]);
    let game = &phone.game();
    assert_eq!(
        json!([game["level"], game["score"], game["tick"]]),
        json!([1, 0, 0])
    );
}

#[test]
fn both_results_show_the_score() {
    let mut phone = Phone::at_a_win();
    phone.wait(1.0);
    let score = crate::text::figures::grouped(phone.score(), Default::default());
    assert!(phone.says("Level 1 clear!"));
    assert!(phone.says(&score));
    assert!(!phone.says("New best!"));
    phone.tap("next");
    phone.until_offered("restart");
    assert!(phone.says("Game over"));
    assert!(phone.says(&score));
}

#[test]
fn m_mutes_and_the_choice_is_kept() {
    let sounds_from_a_tap = |phone: &mut Phone| {
        phone.device.get().sounds_played = 0;
        phone.tap("settings");
        phone.device.get().sounds_played
    };
    let mut phone = Phone::new();
    assert_eq!(sounds_from_a_tap(&mut phone), 1);
    phone.press(Key::Mute);
    assert_eq!(sounds_from_a_tap(&mut phone.restarted()), 0);
}

#[test]
fn the_button_and_the_key_both_switch_full_screen() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "fullscreen"]);
    assert!(phone.device.get().is_full_screen);
    phone.press(Key::Letter('f'));
    assert!(!phone.device.get().is_full_screen);
}

#[test]
fn the_system_is_told_where_the_pad_is_during_play_only_and_a_shot_vibrates() {
    let mut phone = Phone::playing(&open_field());
    let pad = phone.device.get().touch_pad_rect.unwrap();
    assert!(
        ["up", "down", "left", "right"]
            .iter()
            .all(|name| pad.expand(0.1).contains_rect(phone.control(name)))
    );
    phone.tap("fire");
    phone.send(Event::Hidden);
    let device = phone.device.get();
    assert_eq!(device.touch_pad_rect, None);
    assert_eq!(device.vibrations, 1);
}

#[test]
fn a_bad_option_opens_home_with_its_cause() {
    let phone = Phone::opening(Headless::default(), &[("enemies", "21")]);
    assert_eq!(phone.screen(), "home");
    assert!(phone.says("enemies must be a number from 1 to 20, not \"21\"."));
}
