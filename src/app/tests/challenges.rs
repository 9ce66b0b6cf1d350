use super::burrows::in_burrow;
use super::phone::*;

use crate::games::{GAMES, Game};
use crate::sim::Random;

fn shared_by(phone: &mut Phone) -> String {
    phone.device.get().site = Some("https://example.org/pocket-arcade/".to_owned());
    phone.tap("share");
    phone.device.get().clipboard.clone()
}

fn burrow_link(level: &str) -> String {
    let mut phone = in_burrow(Headless::default(), level);
    phone.run_by_bot();
    shared_by(&mut phone)
}

fn assert_link_starts_same_game_and_earns_nothing(game: &Game, mode: &str) {
    let mut sender = Phone::opening_game(
        Headless::default(),
        game.id,
        &[("mode", mode), ("level", "2")],
    );
    let start = sender.game();
    sender.finish_by_bot();
    let link = shared_by(&mut sender);
    let mut reader = Phone::new();
    let choices = crate::sim::Options::default()
        .with("hull", "rhino")
        .with("players", "2")
        .with("enemies", "9")
        .with("map", "spiral")
        .with("difficulty", "hard");
    reader.profile_mut().remember(game.id, mode, &choices);
    reader.frames(2);
    let mut reader = Phone::opening_link(reader.device, &link);
    assert_eq!(reader.game(), start, "{} {mode:?}", game.id);
    assert_eq!(reader.run().setup.common.score_to_beat, sender.score());
    reader.finish_by_bot();
    assert!(reader.says("To beat"), "{:?}", reader.words());
    assert!(reader.says("Answer"), "{:?}", reader.words());
    let mut profile = reader.restarted().profile().to_json();
    let feats = profile["feats"].as_object_mut().unwrap();
    feats.retain(|name, _| {
        !["learnt/", "/runs", "/seconds", "/xp"]
            .iter()
            .any(|part| name.contains(part))
    });
    assert_eq!(profile["progress"], json!({}), "{} {mode:?}", game.id);
    assert_eq!(profile["feats"], json!({}), "{} {mode:?}", game.id);
    assert_eq!(profile["records"], json!([]), "{} {mode:?}", game.id);
}

#[test]
fn the_link_of_a_result_starts_the_same_game_whatever_its_reader_had_chosen_and_earns_nothing() {
    assert_link_starts_same_game_and_earns_nothing(GAMES[0], "campaign");
}

#[test]
#[ignore = "slow: the bot plays every mode twice"]
fn the_link_of_every_modes_result_starts_the_same_game_and_earns_nothing() {
    for game in GAMES {
        for mode in game.modes {
            if mode.id != "versus" {
                assert_link_starts_same_game_and_earns_nothing(game, mode.id);
            }
        }
    }
}

#[test]
fn a_link_brings_its_ghost_ends_no_suspended_run_opens_no_burrow_and_can_be_answered() {
    let mut phone = in_burrow(Headless::default(), "1");
    phone.tap("up");
    phone.wait(1.0);
    phone.send(Event::Hidden);
    let suspended = phone.game();
    let mut phone = Phone::opening_link(phone.device, &burrow_link("4"));
    assert_eq!(phone.state()["ghost"], json!({"x": 0.0, "y": 24.0}));
    phone.run_by_bot();
    assert_eq!(phone.game()["outcome"], "won");
    assert!(!phone.offers("next"));
    assert!(
        Phone::opening_link(Headless::default(), &shared_by(&mut phone)).state()["ghost"]
            .is_object()
    );
    phone.taps(&["home", "mamba", "mode-burrows"]);
    assert!(!phone.offers("card-2"));
    assert!(phone.says("0 of 18"));
    phone.taps(&["back", "back"]);
    phone.continue_latest();
    assert_eq!(phone.game(), suspended);
}

#[test]
fn the_longest_ghost_on_the_most_tangled_stage_fits_in_2000_characters() {
    let letter = |x: i32, y: i32| match (x, y) {
        (0, 0) => 'E',
        (0, 4) => '@',
        (0..2, 0..6) => '.',
        _ => Random::new((x * 36 + y) as u64)
            .pick(&['.', '#', 'B', '~', '%', 'T', 'I'])
            .unwrap(),
    };
    let mut phone = Phone::opening(
        Headless::default(),
        &[
            ("stage", &stage(letter)),
            ("mode", "challenge"),
            ("enemies", "1"),
        ],
    );
    let mut random = Random::new(1);
    let start = phone.game()["field"].clone();
    phone.finish_by_bot();
    let track = phone.run().race.own.as_mut().unwrap();
    for tick in 0..9000 {
        track.note(
            100_000 + tick,
            pos2(random.below(36) as f32, random.below(36) as f32),
            tick / 400,
        );
    }
    let link = shared_by(&mut phone).lines().last().unwrap().to_owned();
    let reader = Phone::opening_link(Headless::default(), &link).state();
    assert!((1900..2000).contains(&link.len()));
    assert!(reader["ghost"].is_object());
    assert!(reader["game"]["field"] == start);
    let (body, checksum) = link.split_at(link.len() - 6);
    assert!(
        Phone::opening_link(Headless::default(), &format!("{body}Z{}", &checksum[1..]))
            .says("altered")
    );
}

#[test]
fn a_link_opens_as_chat_apps_leave_it_and_one_that_is_cut_altered_newer_or_huge_says_so() {
    let message = burrow_link("1");
    let code = message.split_once('#').unwrap().1;
    let (first, second) = code.split_at(code.len() / 2);
    for mangled in [
        format!("<{message}>."),
        format!("{first}\r\n> {second}"),
        format!("{first}%0A{second})"),
    ] {
        let game = Phone::opening_link(Headless::default(), &mangled).game();
        assert_eq!(game["mode"], "burrows");
        assert_eq!(game["level"], 1);
    }
    let faults = [
        (first.to_owned(), "cut short"),
        (
            format!(
                "{first}{}{}",
                if second.starts_with('A') { 'B' } else { 'A' },
                &second[1..]
            ),
            "altered",
        ),
        (code.replacen("PARACE2", "PARACE3", 1), "newer"),
        (code.repeat(400), "over 64 KB"),
    ];
    for (link, cause) in faults {
        let phone = Phone::opening_link(Headless::default(), &link);
        assert_eq!(
            phone.screen(),
            "home",
            "{cause}: {:?}",
            phone.state()["notice"]
        );
        assert!(phone.says(cause), "{cause}: {:?}", phone.state()["notice"]);
    }
}

#[test]
fn no_bytes_under_a_valid_checksum_make_the_reader_panic() {
    let message = burrow_link("1");
    let mut random = Random::new(7);
    let code = message.split_once('#').unwrap().1;
    let valid = data_encoding::BASE32_NOPAD
        .decode(&code.as_bytes()[9..code.len() - 6])
        .unwrap();
    let mut opened = 0;
    for _ in 0..20_000 {
        let mut bytes = valid.clone();
        for _ in 0..=random.below(3) {
            bytes[random.below(valid.len() as u32) as usize] = random.draw() as u8;
        }
        let sealed =
            crate::games::challenge::FORMAT.seal(b'1', &data_encoding::BASE32_NOPAD.encode(&bytes));
        if let Ok(setup) = crate::games::challenge::read(&sealed, &Default::default()) {
            opened += 1;
            assert!(
                setup
                    .ghost
                    .is_none_or(|ghost| ghost.place_at(99.0).is_none_or(|place| place.is_finite()))
            );
        }
    }
    assert!(opened > 1000);
}

#[test]
fn a_campaign_stage_that_is_won_leaves_a_ghost_even_if_the_run_was_suspended() {
    let mut phone = Phone::opening(
        Headless::default(),
        &[
            ("stage", &corridor()),
            ("enemies", "1"),
            ("mode", "challenge"),
            ("seed", "1"),
        ],
    );
    phone.begin();
    phone.touch(0, Phase::Began, phone.control("up").center());
    phone.wait(0.4);
    phone.send(Event::Hidden);
    let tick = phone.tick();
    let place = phone.player("y").as_f64().unwrap();
    let mut phone = phone.restarted();
    phone.continue_latest();
    phone.tap("resume");
    phone.until(|state| state["screen"] == "play" && state["game"]["enemies"][0].is_object());
    phone.tap("fire");
    phone.until_offered("restart");
    phone.tap("restart");
    phone.until(|state| state["game"]["tick"] == tick);
    assert!((phone.state()["ghost"]["y"].as_f64().unwrap() - place).abs() < 0.5);
    assert!(place < phone.player("y").as_f64().unwrap() - 1.0);
    let mut phone = Phone::new();
    phone.taps(&["tank", "mode-campaign", "card-1"]);
    phone.finish_by_bot();
    phone.tap("restart");
    assert!(phone.state()["ghost"].is_object());
}
