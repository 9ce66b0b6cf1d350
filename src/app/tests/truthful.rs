use super::phone::*;
use crate::app::Launch;
use crate::text::figures::grouped;

#[test]
fn a_later_levels_result_counts_the_earlier_ones_and_names_and_records_its_level() {
    let mut phone = Phone::at_a_win();
    let earlier = grouped(phone.score());
    phone.tap("next");
    phone.until(|state| state["controls"]["restart"].is_object());
    phone.wait(2.0);
    let words = phone.words();
    let row = words.iter().position(|words| words == "Earlier levels").unwrap();
    assert!(words[row - 2..row].contains(&earlier) && phone.says("Game over · Level 2"), "{words:?}");
    phone.tap("scores");
    assert!(phone.says("Level 2"));
}

#[test]
fn a_shared_daily_opens_and_after_midnight_play_again_deals_the_new_one() {
    let mut phone = Phone::new();
    phone.taps(&["daily", "play-tank"]);
    phone.finish_by_bot();
    phone.tap("share");
    let (seed, link) = (phone.state()["game"]["seed"].clone(), phone.device.get().clipboard.clone());
    assert_eq!(
        Phone::launch(Headless::default(), Launch { link: Some(link), ..Launch::default() }).state()["game"]["seed"],
        seed
    );
    phone.device.get().days_gone += 1;
    phone.tap("restart");
    assert_eq!(Some(phone.app.services.today()), phone.run().setup.common.day);
}

#[test]
fn an_address_opens_its_game_in_any_case_and_past_another_sites_fragment() {
    let launch = Launch { game: Some("Mamba".to_owned()), link: Some("_=_".to_owned()), ..Launch::default() };
    assert_eq!(Phone::launch(Headless::default(), launch).state()["game"]["game"], "mamba");
}

#[test]
fn a_full_workshop_gives_its_true_count() {
    let mut phone = Phone::new();
    (0..73).for_each(|id| phone.app.services.saves.profile.drafts.write(id, corridor()));
    phone.taps(&["workshop", "new"]);
    assert!(phone.says("You have 73 stages"));
}

#[test]
fn no_hint_covers_the_field_of_a_small_phone() {
    for size in [vec2(320.0, 568.0), vec2(568.0, 320.0), vec2(360.0, 640.0)] {
        let mut phone = Phone::playing(&open_field());
        phone.size = size;
        phone.frames(3);
        let hint = phone.app.page.texts.iter().find(|text| text.words.starts_with("Drive")).unwrap();
        assert!(hint.rows.iter().all(|row| !row.intersects(Phone::rect(&phone.state()["field"]))), "{size:?}");
    }
}
