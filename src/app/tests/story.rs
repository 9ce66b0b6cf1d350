//! The scenes that open the tank campaign's regions, and the ending of each game.

use super::phone::*;
use super::safekeeping::open_link;
use crate::sim::Outcome;

/// A game, the mode that has its ending, and that mode's last level.
pub const LAST_LEVELS: [(&str, &str, &str); 4] = [
    ("tank", "campaign", "36"),
    ("defense", "campaign", "16"),
    ("asteroids", "voyage", "12"),
    ("mamba", "burrows", "24"),
];

fn in_the_campaign(level: &str) -> Phone {
    Phone::opening(
        Headless::default(),
        &[("mode", "campaign"), ("level", level), ("seed", "1")],
    )
}

impl Phone {
    pub fn at_the_ending(device: Headless, game: &str, mode: &str, level: &str) -> Self {
        for seed in 0..40 {
            let seed = seed.to_string();
            let options = [
                ("mode", mode),
                ("level", level),
                ("difficulty", "easy"),
                ("seed", &seed),
            ];
            let mut phone = Self::opening_game(device.clone(), game, &options);
            if phone.offers("replace") {
                phone.tap("replace");
            }
            phone.begin();
            while phone.run().status().outcome == Outcome::Playing {
                phone.run().tick_by_bot();
            }
            if phone.run().status().outcome == Outcome::Won {
                phone.until_screen("scene");
                return phone;
            }
        }
        panic!("the bot never wins {mode}");
    }
}

#[test]
fn each_region_opens_with_its_commander_until_a_tap_or_for_nine_seconds_but_not_on_a_retry() {
    for (level, commander) in [
        ("1", "Bramble"),
        ("10", "Sirocco"),
        ("19", "Rime"),
        ("28", "Cinder"),
    ] {
        let mut phone = in_the_campaign(level);
        let picture = phone.control("picture").center();
        phone.tap_at(picture);
        assert!(
            phone.says(commander),
            "a double tap on Play skips the scene"
        );
        phone.wait(1.0);
        phone.tap_at(picture);
        assert_eq!((phone.screen_name(), phone.tick()), ("card", 0));
        phone.taps(&["pause", "restart"]);
        assert_eq!(phone.screen_name(), "card");
    }
    let mut phone = in_the_campaign("1");
    phone.wait(8.5);
    assert_eq!(phone.screen_name(), "scene");
    phone.wait(1.0);
    assert_eq!(phone.screen_name(), "card");
    assert_eq!(in_the_campaign("2").screen_name(), "card");
}

#[test]
fn each_game_has_an_ending_that_comes_back_if_the_app_is_closed_in_it() {
    let titles = [
        "The smoke clears",
        "The summit holds",
        "Home with a full hold",
        "Home at last",
    ];
    for ((game, mode, level), title) in LAST_LEVELS.into_iter().zip(titles) {
        let phone = Phone::at_the_ending(Headless::default(), game, mode, level);
        assert!(phone.says(title), "{:?}", phone.words());
        let score = phone.score();
        let mut phone = phone.restarted();
        if phone.screen_name() == "home" {
            phone.continue_latest();
        }
        assert!(phone.says(title), "{:?}", phone.words());
        phone.skip_any_scene();
        phone.until_offered("home");
        assert_eq!((phone.screen_name(), phone.score()), ("result", score));
        assert!(!phone.says("Stage clear"), "{game}");
    }
}

#[test]
fn a_boss_resumes_in_its_second_phase_exactly_as_it_was_left() {
    for level in ["9", "18", "27", "36"] {
        let mut phone = in_the_campaign(level);
        let keys = crate::games::bot_keys(&phone.run().session.state().snapshot(), 50);
        phone.begin();
        phone.play_by_touch(&keys, |phone| {
            phone.tick().is_multiple_of(30) && phone.game()["boss"]["phase"] == 2
        });
        phone.tap("pause");
        let mut again = phone.restarted();
        again.continue_latest();
        assert_eq!(again.game()["boss"]["phase"], 2);
        assert_eq!(again.game(), phone.game());
    }
}

#[test]
fn an_old_ghost_is_raced_on_the_classic_field_and_leaves_the_new_stage_alone() {
    let mut phone = Phone::new();
    phone.open_mode("tank", "campaign");
    assert!(!phone.offers("former-levels"));

    let options = [("mode", "campaign"), ("fields", "classic"), ("seed", "1")];
    let mut phone = Phone::opening(Headless::default(), &options);
    let classic_field = Phone::opening(Headless::default(), &[]).game()["field"].take();
    assert_eq!(phone.game()["field"], classic_field);
    phone.begin();
    phone.wait(0.5);
    phone.finish_by_bot();
    phone.tap("share");
    let link = phone.device.get().clipboard.clone();
    assert_eq!(
        open_link(&Headless::default(), &link).game()["field"],
        classic_field
    );
    phone.tap("next");
    assert_eq!(phone.state()["stage"], "Paper Walls");

    for (taps, is_classic) in [
        (&["former-levels", "card-1"][..], true),
        (&["card-1"], false),
    ] {
        let mut again = phone.restarted();
        again.open_mode("tank", "campaign");
        again.taps(taps);
        again.begin();
        assert_eq!(again.game()["field"] == classic_field, is_classic);
        assert_eq!(again.state()["ghost"].is_object(), is_classic);
    }
}
