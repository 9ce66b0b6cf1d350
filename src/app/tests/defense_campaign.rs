use super::defense::{game, tile};
use super::phone::*;

pub fn on_map(device: Headless, level: &str) -> Phone {
    let options = [
        ("mode", "campaign"),
        ("level", level),
        ("seed", "1"),
        ("difficulty", "easy"),
    ];
    let mut phone = Phone::opening_game(device, "defense", &options);
    phone.begin();
    phone
}

impl Phone {
    pub fn tap_tile(&mut self, x: u32, y: u32) {
        self.tap_at(tile(self, &json!([x, y])));
    }

    /// Builds an arrow tower, upgrades it twice and leaves it selected.
    pub fn build_level_3_arrow_tower(&mut self, x: u32, y: u32) {
        self.tap_tile(x, y);
        self.taps(&["arrow", "build"]);
        self.tap_tile(x, y);
        self.taps(&["upgrade", "upgrade"]);
    }

    /// Calls a wave on the second map, and stops the clock when the first enemy reaches column `x`.
    pub fn stop_enemy_at(&mut self, x: f64) {
        self.tap("wave");
        self.until(|state| state["game"]["enemies"][0]["x"].as_f64() > Some(x + 0.3));
        self.tap("clock");
    }
}

fn cooldowns(phone: &Phone) -> Vec<bool> {
    game(phone, "cooldowns")
        .as_array()
        .unwrap()
        .iter()
        .map(|ticks| ticks.as_u64() > Some(0))
        .collect()
}

#[test]
fn a_win_opens_the_next_map_and_one_reward_and_its_waves_count_for_awards() {
    let mut phone = Phone::new();
    phone.open_mode("defense", "campaign");
    assert!(phone.offers("card-1"));
    assert!(!phone.offers("card-2"));
    assert!(phone.says("Unlocks Meteor"));
    phone.tap("card-1");
    phone.begin();
    assert_eq!(game(&phone, "cooldowns"), json!([null, null]));
    assert_eq!(game(&phone, "waves"), json!(10));
    phone.finish_by_bot();
    assert_eq!(game(&phone, "stars"), 3);
    assert!(phone.says("Meteor"));
    phone.tap("next");
    phone.wait(0.5);
    assert!(phone.says("Bat"));
    assert_eq!(game(&phone, "level"), json!(2));
    assert_eq!(game(&phone, "cooldowns"), json!([0, null]));
    let mut phone = phone.restarted();
    phone.open_mode("defense", "campaign");
    assert!(phone.offers("card-2"));
    assert!(!phone.offers("card-3"));
    assert!(phone.says("3 of 12 stars"));
    assert_eq!(
        phone
            .profile()
            .stats
            .get("defense", crate::save::Stat::Level),
        10
    );
}

#[test]
fn a_won_map_can_be_carried_on_after_a_restart_and_keeps_its_stars_when_that_is_lost() {
    let mut phone = on_map(Headless::default(), "1");
    phone.finish_by_bot();
    let mut phone = phone.restarted();
    phone.continue_latest();
    phone.tap("carry-on");
    phone.until(|state| state["game"]["wave"] == 11);
    phone.finish_by_bot();
    assert_eq!(game(&phone, "outcome"), "lost");
    assert!(phone.says("Got through"));
    assert!(!phone.offers("revive"));
    let wave = game(&phone, "wave");
    phone.taps(&["campaign", "easy"]);
    assert!(phone.says(&format!("Best wave {wave}")));
    assert!(phone.says("3 of 12 stars"));
}

#[test]
fn a_tower_specialises_by_touch_only_when_confirmed_and_by_keys_and_a_pad() {
    let mut phone = on_map(Headless::default(), "2");
    phone.build_level_3_arrow_tower(2, 2);
    let place = phone.control("specialise").center();
    for _ in 0..4 {
        phone.tap_at(place);
    }
    assert!(game(&phone, "towers")[0]["speciality"].is_null());
    assert!(phone.says("three enemies"));
    phone.tap("confirm-specialise");
    assert_eq!(game(&phone, "towers")[0]["speciality"], "volley");
    for is_by_pad in [false, true] {
        let mut phone = on_map(Headless::default(), "2");
        phone.build_level_3_arrow_tower(2, 2);
        for (key, button) in [(Key::Tab, PAD_RIGHT_BUMPER), (Key::Enter, PAD_SOUTH)] {
            if is_by_pad {
                phone.press_pad(button)
            } else {
                phone.press(key)
            }
        }
        assert_eq!(game(&phone, "towers")[0]["speciality"], "sniper");
    }
}

#[test]
fn a_spell_is_cast_where_the_finger_lifts_is_kept_after_a_miss_and_works_by_keys_and_a_pad() {
    for size in [PORTRAIT, LANDSCAPE] {
        let mut phone = on_map(Headless::default(), "2");
        phone.size = size;
        phone.frames(2);
        phone.stop_enemy_at(3.0);
        phone.tap("spell-1");
        phone.tap_tile(10, 7);
        assert!(phone.says("hit nobody"));
        assert!(cooldowns(&phone) == [false, false]);
        let from = tile(&phone, &json!([10, 7]));
        let to = tile(&phone, &json!([3, 1]));
        phone.swipe(from, to - from, 5);
        assert_eq!(cooldowns(&phone), vec![true, false]);
        assert_eq!(game(&phone, "towers"), json!([]));
        if size.x > size.y {
            phone.press_pad(PAD_WEST);
            phone.press_pad(PAD_SOUTH);
        } else {
            phone.press_keys(&[Key::Letter('z'), Key::Enter]);
        }
        assert_eq!(cooldowns(&phone), [true, true]);
    }
}

#[test]
fn a_tap_on_an_enemy_names_it_and_a_selected_tower_gives_its_damage() {
    let mut phone = on_map(Headless::default(), "2");
    phone.tap_tile(2, 2);
    phone.tap("build");
    phone.stop_enemy_at(1.0);
    phone.tap_tile(1, 1);
    assert!(phone.says("Walker"));
    assert!(phone.says("ordinary enemy"));
    let enemies = game(&phone, "enemies");
    let wounds = enemies
        .as_array()
        .unwrap()
        .iter()
        .map(|enemy| enemy["max_hp"].as_f64().unwrap() - enemy["hp"].as_f64().unwrap());
    let dealt = wounds.sum::<f64>().floor();
    phone.tap_tile(2, 2);
    assert!(dealt > 0.0, "{:?}", phone.words());
    assert!(phone.says(&format!("dealt {dealt}")), "{:?}", phone.words());
}

#[test]
fn a_run_resumes_with_its_speed_and_its_stopped_clock() {
    let mut phone = on_map(Headless::default(), "2");
    phone.taps(&["speed", "speed"]);
    phone.stop_enemy_at(2.0);
    phone.send(Event::Hidden);
    let mut again = phone.restarted();
    again.continue_latest();
    again.tap("resume");
    again.wait(4.0);
    assert!(again.says("×3"));
    assert!(game(&again, "checksum") == game(&phone, "checksum"));
}

#[test]
fn a_site_is_forty_points_wide_either_way_up_and_the_smallest_phone_gives_the_field_four_fifths() {
    let field = |phone: &mut Phone, size: Vec2| {
        phone.size = size;
        phone.frames(2);
        phone.field().size()
    };
    let mut campaign = on_map(Headless::default(), "1");
    let mut endless = Phone::opening_game(Headless::default(), "defense", &[]);
    for size in [PORTRAIT, LANDSCAPE] {
        assert!(field(&mut campaign, size).min_elem() >= 9.0 * 40.0);
    }
    for phone in [&mut campaign, &mut endless] {
        assert!(field(phone, vec2(320.0, 568.0)).x >= 256.0);
    }
}

#[test]
fn the_map_of_the_day_is_the_same_for_all_has_a_twist_and_keeps_its_own_score_and_link() {
    let mut phone = Phone::new();
    let mut other = Phone::new();
    phone.play_daily("defense-campaign");
    other.play_daily("defense-campaign");
    assert!(game(&phone, "checksum") == game(&other, "checksum"));
    assert!(!game(&phone, "twist").is_null());
    phone.finish_by_bot();
    phone.tap("share");
    let today = phone.app.services.today();
    let scores =
        ["defense-campaign", "defense"].map(|name| phone.profile().dailies.score(name, today));
    assert_eq!(scores, [Some(phone.score()), None]);
    assert!(phone.device.get().clipboard.ends_with("&mode=campaign"));
    assert_eq!(phone.profile().progress.count_medals("defense"), 0);
}

#[test]
fn no_key_chooses_the_tower_that_the_day_bans() {
    let daily = |day: u32| {
        let options = [
            ("mode", "campaign"),
            ("daily", &format!("2026-11-{day:02}")),
        ];
        Phone::opening_game(Headless::default(), "defense", &options)
    };
    let mut phone = (1..=30)
        .map(daily)
        .find(|phone| game(phone, "twist").to_string().contains("ice"))
        .unwrap();
    phone.begin();
    let sites = game(&phone, "sites");
    for (site, key) in [Key::Letter('2'), Key::Tab].into_iter().enumerate() {
        phone.tap_at(tile(&phone, &sites[site]));
        phone.press_keys(&[key, Key::Enter]);
    }
    let towers = game(&phone, "towers");
    assert_eq!(towers[0]["kind"], "arrow");
    assert_eq!(towers[1]["kind"], "poison");
}

#[test]
fn what_a_win_unlocks_is_there_on_carrying_on_and_on_playing_again() {
    let mut phone = Phone::new();
    phone.taps(&["defense", "mode-campaign", "card-1"]);
    phone.finish_by_bot();
    phone.tap("carry-on");
    assert_eq!(game(&phone, "cooldowns"), json!([0, null]));
    phone.finish_by_bot();
    phone.tap("restart");
    assert_eq!(game(&phone, "cooldowns"), json!([0, null]));
}

#[test]
fn each_difficultys_tab_shows_its_own_stars_and_a_win_on_any_opens_the_next_map() {
    let mut phone = Phone::new();
    phone.taps(&["defense", "mode-campaign", "normal", "card-1"]);
    phone.finish_by_bot();
    let score = crate::text::figures::grouped(phone.score(), Default::default());
    phone.tap("home");
    let mut phone = phone.restarted();
    phone.open_mode("defense", "campaign");
    for (tab, stars) in [("hard", 0), ("normal", 3), ("easy", 0)] {
        phone.tap(tab);
        assert!(phone.says(&format!("{stars} of 12 stars")), "{tab}");
        assert_eq!(phone.says(&score), stars > 0, "{tab}");
        assert!(phone.offers("card-2"));
        assert!(!phone.says("Unlocks Meteor"));
    }
    phone.tap("card-1");
    phone.finish_by_bot();
    assert!(!phone.says("New best"));
    phone.tap("campaign");
    assert!(phone.says("3 of 12 stars"));
    assert_eq!(phone.medals(), 3);
}
