//! Friends who make the same picks are offered the same parts, however they play and whatever they have unlocked.

use super::phone::*;
use crate::app::Launch;
use crate::save::Stat;

const PICKS: usize = 3;

fn veteran() -> Headless {
    let mut phone = Phone::new();
    let stats = &mut phone.profile_mut().stats;
    for name in ["rhino", "frost", "railgun", "trident", "magnet"] {
        stats.raise("tank", Stat::Found(name), 2);
    }
    stats.raise("tank", Stat::Own("expedition-ranks"), 3);
    stats.raise("asteroids", Stat::Own("sector"), 12);
    phone.send(Event::Hidden);
    phone.device
}

/// Always takes the first card, and stands still for a while at the start of each level.
fn offers(phone: &mut Phone, idle_seconds: f64) -> Vec<Value> {
    let mut offers = Vec::new();
    while offers.len() < PICKS {
        if !phone.offers("pick-1") {
            phone.until_screen("play");
            phone.wait(idle_seconds);
            phone.fight_by_bot();
        }
        offers.push(phone.game()["offer"].take());
        phone.tap("pick-1");
    }
    offers
}

fn assert_same_parts(ours: &[Value], theirs: &[Value]) {
    for (ours, theirs) in ours.iter().zip(theirs) {
        assert!(ours[0].is_string() && ours[1].is_string());
        assert_eq!([&ours[0], &ours[1]], [&theirs[0], &theirs[1]]);
        if ours[2] != "repair" && theirs[2] != "repair" {
            assert_eq!(ours[2], theirs[2]);
        }
    }
}

#[test]
fn a_friends_link_offers_the_same_parts_for_the_same_picks() {
    for query in [
        "game=asteroids&mode=voyage&difficulty=easy",
        "game=tank&mode=expedition",
    ] {
        let mut sender = Phone::launch(veteran(), Launch::from_query(query));
        let sent = offers(&mut sender, 0.0);
        sender.finish_by_bot();
        sender.tap("share");
        let link = sender.device.get().clipboard.clone();
        let mut friend = Phone::opening_link(Headless::default(), &link);
        assert_same_parts(&sent, &offers(&mut friend, 1.0));
    }
}

#[test]
fn a_daily_offers_everyone_the_same_parts_for_the_same_picks() {
    let daily = || Launch::from_query("game=tank&mode=expedition&daily=2026-12-25");
    assert_same_parts(
        &offers(&mut Phone::launch(veteran(), daily()), 0.0),
        &offers(&mut Phone::launch(Headless::default(), daily()), 1.0),
    );
}
