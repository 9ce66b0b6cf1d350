//! Tower Defense's panel keeps still, spends only when asked to, and says what an order will do.

use super::defense::{game, tile};
use super::defense_campaign::on_map;
use super::phone::*;

fn gold(phone: &Phone) -> u64 {
    game(phone, "gold").as_u64().unwrap()
}

#[test]
fn upgrade_and_target_keep_their_places_as_a_tower_grows_and_specialises() {
    for size in [PORTRAIT, LANDSCAPE] {
        let mut phone = on_map(Headless::default(), "5");
        phone.size = size;
        phone.frames(2);
        let site = tile(&phone, &game(&phone, "sites")[0]);
        phone.tap_at(site);
        phone.tap("build");
        phone.tap_at(site);
        let places = |phone: &Phone| ["upgrade", "target", "sell"].map(|name| phone.control(name));
        let first_places = places(&phone);
        for _ in 0..2 {
            phone.tap("upgrade");
            assert_eq!(places(&phone), first_places);
        }
        phone.taps(&["specialise", "confirm-specialise"]);
        assert_eq!(game(&phone, "towers")[0]["speciality"], "sniper");
        assert_eq!(places(&phone), first_places);
        phone.tap("specialise");
        assert!(phone.says("specialised already"));
    }
}

/// Holds the meteor over an enemy, ends the touch in the given way, and checks that it can still be cast.
fn assert_keeps_spell(end_touch: impl Fn(&mut Phone, Pos2)) {
    let mut phone = on_map(Headless::default(), "2");
    phone.stop_enemy_at(0.0);
    phone.tap("spell-1");
    let enemy = tile(&phone, &json!([0, 1]));
    phone.touch(0, Phase::Began, enemy);
    phone.frames(3);
    end_touch(&mut phone, enemy);
    phone.frames(4);
    assert_eq!(game(&phone, "cooldowns")[0], 0);
    phone.tap_at(enemy);
    assert_ne!(game(&phone, "cooldowns")[0], 0);
}

#[test]
fn a_spell_dragged_off_the_field_is_kept() {
    assert_keeps_spell(|phone, at| {
        let outside = pos2(at.x, phone.field().top() - 20.0);
        phone.touch(0, Phase::Moved, outside);
        phone.frames(2);
        phone.touch(0, Phase::Ended, outside);
    });
}

#[test]
fn a_spell_whose_touch_is_cancelled_is_kept() {
    assert_keeps_spell(|phone, at| phone.touch(0, Phase::Cancelled, at));
}

#[test]
fn a_spell_is_kept_when_another_finger_presses_a_button() {
    assert_keeps_spell(|phone, at| {
        phone.tap("speed");
        phone.touch(0, Phase::Ended, at);
    });
}

#[test]
fn a_spell_held_as_the_app_is_hidden_is_kept() {
    assert_keeps_spell(|phone, _| {
        phone.send(Event::Hidden);
        phone.send(Event::Shown);
        phone.frames(4);
        phone.tap("resume");
        phone.until_screen("play");
    });
}

#[test]
fn call_now_pays_what_it_says() {
    let mut phone = on_map(Headless::default(), "1");
    phone.tap("wave");
    phone.run_until(|phone| phone.says("Next wave"));
    phone.tap("clock");
    let words = phone.words();
    let before = gold(&phone);
    phone.tap("wave");
    let paid = format!("+{}", gold(&phone) - before);
    assert!(words.contains(&paid), "{paid} {words:?}");
}

#[test]
fn a_day_with_no_spells_says_so_when_one_is_pressed() {
    let daily = |day: u32| {
        let date = format!("2026-11-{day:02}");
        let options = [("mode", "campaign"), ("daily", &date)];
        Phone::opening_game(Headless::default(), "defense", &options)
    };
    let mut phone = (1..=30)
        .map(daily)
        .find(|phone| game(phone, "twist") == "no-spells")
        .unwrap();
    phone.begin();
    phone.tap("spell-1");
    assert!(phone.says("No spells today"), "{:?}", phone.words());
}

#[test]
fn a_speciality_shows_its_figures_and_its_rule_before_it_is_bought() {
    let mut phone = on_map(Headless::default(), "2");
    phone.build_level_3_arrow_tower(2, 2);
    phone.tap("specialise");
    assert!(phone.says("through armour"));
    let changes = |phone: &Phone| -> Vec<(String, String)> {
        let words = phone.words();
        let pairs = words.iter().filter_map(|words| words.split_once('→'));
        pairs
            .map(|(now, next)| (now.to_owned(), next.to_owned()))
            .collect()
    };
    let promised: Vec<String> = changes(&phone).into_iter().map(|(_, next)| next).collect();
    phone.tap("confirm-specialise");
    let given: Vec<String> = changes(&phone).into_iter().map(|(now, _)| now).collect();
    assert_eq!(given.len(), 3);
    assert_eq!(promised, given);
}
