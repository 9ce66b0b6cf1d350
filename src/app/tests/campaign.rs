use super::phone::*;

impl Phone {
    /// Lets the bot play until the result screen shows.
    pub fn finish_by_bot(&mut self) {
        self.begin();

        while self.run().status().outcome == crate::sim::Outcome::Playing {
            self.run().tick_by_bot();
        }
        self.until_offered("home");
    }
}

#[test]
fn stages_unlock_in_order_and_medals_outlast_a_restart_and_an_export() {
    let mut phone = Phone::new();
    phone.open_mode("tank", "campaign");
    assert!(phone.offers("card-1"));
    assert!(!phone.offers("card-2"));
    assert!(phone.says("0 of 27"));
    phone.tap("card-1");
    phone.finish_by_bot();
    let game = phone.game();
    assert_eq!(game["outcome"], json!("won"));
    assert_eq!(game["mode"], json!("campaign"));
    let par = phone.words().iter().find_map(|words| {
        words
            .strip_prefix("Under ")?
            .strip_suffix(" s")?
            .parse::<u64>()
            .ok()
    });
    let par = par.unwrap();
    let medals = 1 + u32::from(game["lives"] == 3) + u32::from(phone.tick() < 60 * par);
    let mut other = Phone::new();
    other.import(&phone.export());
    for mut again in [phone.restarted(), other.restarted()] {
        assert!(!again.can_continue());
        assert!(again.stored_scores().is_empty());
        again.open_mode("tank", "campaign");
        assert!(again.offers("card-2"), "{:?}", again.words());
        assert!(!again.offers("card-3"), "{:?}", again.words());
        assert!(
            again.says(&format!("{medals} of 27")),
            "{:?}",
            again.words()
        );
    }
    phone.tap("next");
    let game = phone.game();
    assert_eq!(
        [&game["level"], &game["lives"], &game["score"]],
        [&json!(2), &json!(3), &json!(0)]
    );
}

#[test]
fn a_newcomers_card_stays_longer_unless_the_player_presses_on() {
    for (key, screen) in [(Key::Tab, "card"), (Key::Arrow(Up), "play")] {
        let mut phone = Phone::opening(Headless::default(), &[("level", "3")]);
        phone.send(Event::KeyDown(key));
        phone.wait(2.0);
        assert_eq!(phone.screen().as_str(), screen);
        assert_eq!(phone.says("New: Scout"), screen == "card");
    }
}

#[test]
fn a_daily_streak_grows_by_the_day_breaks_after_two_missed_days_and_is_shared() {
    let mut phone = Phone::new();
    for (days_elapsed, streak) in [(0, 1), (0, 1), (1, 2), (2, 3), (5, 1)] {
        phone.device.get().days_elapsed = days_elapsed;
        phone.play_daily("tank");
        phone.finish_by_bot();
        phone.tap("share");
        let message = phone.device.get().clipboard.clone();
        assert!(
            message.contains(&format!("2026-12-{}", 25 + days_elapsed)),
            "{message}"
        );
        assert!(message.contains(&format!("Streak: {streak}.")), "{message}");
        phone = phone.restarted();
    }
}

#[test]
fn each_games_daily_is_the_same_on_two_devices_with_other_choices() {
    for game in crate::games::GAMES {
        let daily_start = |random_draws, difficulty: &str, map: &str| {
            let mut phone = Phone::new();
            phone.device.get().entropy_counter = random_draws;
            let choices = crate::sim::Options::default()
                .with("difficulty", difficulty)
                .with("map", map);
            phone
                .profile_mut()
                .choices
                .insert(game.id.to_owned(), choices);
            phone.play_daily(game.id);
            phone.game()
        };
        let start = daily_start(0, "easy", "meadow");
        assert_eq!(start, daily_start(7, "hard", "spiral"));
        assert_eq!(start["game"], game.id);
    }
}

fn streak_after_daily(phone: &mut Phone, days_elapsed: u32) -> String {
    phone.device.get().days_elapsed = days_elapsed;
    *phone = phone.restarted();
    phone.play_daily("tank");
    phone.finish_by_bot();
    phone.tap("share");
    let message = phone.device.get().clipboard.clone();
    message.split("Streak: ").nth(1).unwrap()[..1].to_owned()
}

#[test]
fn a_daily_played_with_the_clock_set_ahead_does_not_block_later_ones() {
    let mut phone = Phone::new();
    for (day, streak) in [(400, "1"), (0, "1"), (1, "2"), (2, "3")] {
        assert_eq!(streak_after_daily(&mut phone, day), streak);
    }
}

#[test]
fn a_link_to_yesterdays_daily_plays_but_mends_no_streak() {
    let mut phone = Phone::new();
    streak_after_daily(&mut phone, 0);
    phone.device.get().days_elapsed = 3;
    let mut phone = Phone::opening(phone.device, &[("daily", "2026-12-27")]);
    phone.finish_by_bot();
    assert!(phone.says("not recorded"));
    assert!(!phone.says("New best"));
    assert_eq!(streak_after_daily(&mut phone, 3), "1");
}

#[test]
fn a_daily_begun_before_midnight_counts_for_its_day() {
    let mut phone = Phone::new();
    phone.play_daily("tank");
    phone.device.get().days_elapsed = 1;
    phone.finish_by_bot();
    assert_eq!(streak_after_daily(&mut phone, 1), "2");
}

#[test]
fn a_lost_stage_shows_the_time_that_it_took() {
    let mut phone = Phone::opening(
        Headless::default(),
        &[("mode", "campaign"), ("level", "35"), ("seed", "1")],
    );
    phone.begin();
    phone.skip_until_offered("restart");
    phone.wait(2.0);
    assert_eq!(phone.game()["outcome"], "lost");
    let time = crate::text::figures::stopwatch(phone.tick() as u32, Default::default());
    assert!(phone.says(&time), "no {time} in {:?}", phone.words());
}

#[test]
fn a_result_in_korean_does_not_call_the_destroyed_enemies_those_that_are_left() {
    let mut phone = Phone::new();
    phone.taps(&["language", "language-ko"]);
    phone.open_mode("tank", "campaign");
    phone.tap("card-1");
    phone.finish_by_bot();
    assert!(phone.says("처치한 적"), "{:?}", phone.words());
    assert!(!phone.says("남은 적"), "{:?}", phone.words());
}
