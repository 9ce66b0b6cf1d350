//! The figures, dates and labels that the screens show are true.

use super::phone::*;
use crate::app::Launch;
use crate::text::figures::grouped;

#[test]
fn a_later_levels_result_counts_the_earlier_ones_and_names_and_records_its_level() {
    let mut phone = Phone::at_a_win();
    let earlier = grouped(phone.score(), Default::default());
    phone.tap("next");
    phone.until_offered("restart");
    phone.wait(2.0);
    let words = phone.words();
    let row = words
        .iter()
        .position(|words| words == "Earlier levels")
        .unwrap();
    assert!(words[row - 2..row].contains(&earlier), "{words:?}");
    assert!(phone.says("Game over · Level 2"), "{words:?}");
    phone.tap("scores");
    assert!(phone.says("Level 2"));
}

#[test]
fn a_shared_daily_opens_and_after_midnight_play_again_deals_the_new_one() {
    let mut phone = Phone::new();
    phone.play_daily("tank");
    phone.finish_by_bot();
    phone.tap("share");
    let seed = phone.game()["seed"].clone();
    let link = phone.device.get().clipboard.clone();
    let friend = Phone::opening_link(Headless::default(), &link);
    assert_eq!(friend.game()["seed"], seed);
    phone.device.get().days_elapsed += 1;
    phone.frames(2);
    assert!(phone.says("Yesterday's best"));
    phone.tap("restart");
    let today = phone.app.services.today();
    let setup = &phone.run().setup;
    assert_eq!(setup.common.day(), Some(today));
    assert_eq!(setup.game.id, crate::games::GAMES[today.0 as usize % 4].id);
}

#[test]
fn an_address_opens_its_game_in_any_case_and_past_another_sites_fragment() {
    assert!(!Phone::opening_link(Headless::default(), "_=_").says("link"));
    let link = Some("_=_".to_owned());
    let launch = Launch {
        link,
        ..Launch::from_query("game=Mamba%20&lang=xx")
    };
    assert_eq!(
        Phone::launch(Headless::default(), launch).game()["game"],
        "mamba"
    );
}

#[test]
fn a_full_workshop_gives_its_true_count() {
    let mut phone = Phone::new();
    for id in 0..73 {
        phone.profile_mut().drafts.write(id, corridor());
    }
    phone.taps(&["tank", "workshop", "new"]);
    assert!(phone.says("You have 73 stages"));
}

#[test]
fn a_time_bonus_shows_the_time_that_it_pays_for() {
    let mut tank = Phone::at_a_win();
    let mut mamba = Phone::opening_game(
        Headless::default(),
        "mamba",
        &[("seed", "1"), ("difficulty", "easy")],
    );
    mamba.begin();
    mamba.finish_by_bot();
    for (phone, points_per_second) in [(&mut tank, 15), (&mut mamba, 20)] {
        phone.wait(2.0);
        let words = phone.words();
        let row = words.iter().position(|words| words == "Time left").unwrap();
        let seconds: f64 = words[row - 1].trim_end_matches(" s").parse().unwrap();
        let points: u32 = words[row - 2].replace(',', "").parse().unwrap();
        assert_eq!(points / points_per_second, seconds as u32, "{words:?}");
    }
}

#[test]
fn the_daily_names_no_time_that_could_go_stale_and_shows_the_days_own_map() {
    let mut phone = Phone::new();
    phone.tap("daily");
    assert!(phone.says("A new one comes every midnight"));
    let today = phone.photograph(1.0, false);
    phone.device.get().days_elapsed += 1;
    phone.frames(2);
    let tomorrow = phone.photograph(1.0, false);
    let picture = (40..350).map(|x| (x, 240));
    assert!(
        picture
            .filter(|&(x, y)| today.get_pixel(x, y) != tomorrow.get_pixel(x, y))
            .count()
            > 20
    );
}

#[test]
fn a_daily_finished_two_days_late_claims_no_record() {
    let mut phone = Phone::new();
    phone.play_daily("tank");
    phone.wait(4.0);
    phone.taps(&["pause", "home"]);
    phone.device.get().days_elapsed += 2;
    phone.taps(&["saved", "continue-1", "resume"]);
    phone.finish_by_bot();
    assert!(phone.says("not recorded"));
    assert!(!phone.says("best"));
}

#[test]
fn a_best_score_shows_only_beside_its_own_setup_and_home_names_a_suspended_mode() {
    let mut phone = Phone::at_a_win();
    let best = grouped(phone.score(), Default::default());
    phone.tap("next");
    phone.until_offered("restart");
    phone.taps(&["home", "tank"]);
    for (difficulty, is_shown) in [("normal", true), ("hard", false)] {
        phone.tap(difficulty);
        assert_eq!(phone.says(&best), is_shown);
    }
    phone.taps(&["mode-campaign", "card-1"]);
    phone.begin();
    phone.wait(1.0);
    phone.taps(&["pause", "home"]);
    assert!(phone.says("Level 1 · Campaign"), "{:?}", phone.words());
}
