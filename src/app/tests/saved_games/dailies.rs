use crate::app::Launch;
use crate::app::tests::phone::*;
use crate::games::GAMES;

const YESTERDAY: &str = "2026-12-24";
const TODAY: &str = "2026-12-25";
const TOMORROW: &str = "2026-12-26";

fn daily(device: &Headless, day: &str) -> Phone {
    Phone::opening_game(device.clone(), "asteroids", &[("daily", day)])
}

fn saved_daily(device: &Headless, day: &str, seconds: f64) -> Phone {
    let mut phone = daily(device, day);
    phone.play_then_hide(seconds);
    phone
}

fn finish(phone: &mut Phone) {
    phone.send(Event::Shown);
    phone.frames(3);
    phone.tap("resume");
    phone.finish_by_bot();
}

fn streak(phone: &Phone) -> u32 {
    phone.profile().streak(phone.app.services.today())
}

#[test]
fn finishing_todays_daily_leaves_yesterdays_from_another_tab_and_does_not_come_back() {
    let device = Headless::default();
    let mut first_tab = saved_daily(&device, TODAY, 1.0);
    let second_tab = saved_daily(&device, YESTERDAY, 2.0);
    finish(&mut first_tab);
    assert_eq!(first_tab.stored_ticks(), [second_tab.tick()]);
}

#[test]
fn a_daily_outlasts_a_date_set_back_and_that_days_own_daily() {
    let device = Headless::default();
    device.get().days_elapsed = 1;
    let first = saved_daily(&device, TOMORROW, 1.0);
    device.get().days_elapsed = 0;
    let second = saved_daily(&device, TODAY, 2.0);
    assert_eq!(second.stored_ticks(), [second.tick(), first.tick()]);
}

#[test]
fn tomorrows_daily_begun_from_a_link_counts_when_it_is_finished_on_its_day() {
    let device = Headless::default();
    let begun = saved_daily(&device, TOMORROW, 1.0);
    device.get().days_elapsed = 1;
    let mut phone = daily(&device, TOMORROW);
    assert_eq!(phone.tick(), begun.tick());
    assert!(!phone.says("does not count"));
    finish(&mut phone);
    assert!(phone.says("Today's best"));
    assert_eq!(streak(&phone), 1);
}

#[test]
fn a_daily_counts_one_day_either_side_of_its_own_and_says_beforehand_when_it_no_longer_does() {
    for (days_elapsed, counts) in [(0, true), (2, true), (3, false)] {
        let device = Headless::default();
        device.get().days_elapsed = 1;
        saved_daily(&device, TOMORROW, 0.1);
        device.get().days_elapsed = days_elapsed;
        let mut phone = Phone::launch(device, Launch::default());
        assert!(phone.says("Daily 2026-12-26"));
        phone.tap("saved");
        assert_eq!(phone.says("does not count"), !counts, "{days_elapsed}");
        phone.tap("continue-1");
        assert_eq!(phone.says("does not count"), !counts, "{days_elapsed}");
        finish(&mut phone);
        assert_eq!(streak(&phone), u32::from(counts), "{days_elapsed}");
    }
}

#[test]
fn every_daily_of_another_day_says_so_before_it_is_played() {
    for game in GAMES {
        for mode in game.daily_modes() {
            let options = [("mode", mode.id), ("daily", YESTERDAY)];
            let mut phone = Phone::opening_game(Headless::default(), game.id, &options);
            if phone.offers("pick-1") {
                phone.tap("pick-1");
            }
            phone.wait(0.5);
            assert!(phone.says("Not today"), "{} {}", game.id, mode.id);
            assert_eq!(phone.tick(), 0);
        }
    }
}

#[test]
fn an_address_that_a_chat_app_has_mangled_still_opens_its_daily() {
    let launch = Launch::from_query("GAME=tank&amp;daily=2026-12-24).");
    let phone = Phone::launch(Headless::default(), launch);
    assert_eq!(
        phone.game(),
        Phone::opening(Headless::default(), &[("daily", YESTERDAY)]).game()
    );
}
