use super::phone::*;
use crate::app::Launch;
use crate::sim::Outcome;

impl Phone {
    /// Lets the bot play until the next picker or the result screen shows.
    pub fn fight_by_bot(&mut self) {
        self.until_screen("play");
        while !self.run().has_offer() && self.run().status().outcome == Outcome::Playing {
            self.run().tick_by_bot();
        }
        self.run_until(|phone| phone.offers("pick-1") || phone.offers("home"));
    }

    pub fn on_expedition(seed: u32) -> Self {
        Self::launch(
            Headless::default(),
            Launch::from_query(&format!("game=tank&mode=expedition&seed={seed}")),
        )
    }

    pub fn finish_expedition(&mut self) {
        while self.screen() == "picker" {
            self.tap("pick-1");
            self.fight_by_bot();
        }
    }
}

fn at_won_expedition() -> Phone {
    for seed in 0..40 {
        let mut phone = Phone::on_expedition(seed);
        phone.finish_expedition();
        if phone.game()["outcome"] == "won" {
            return phone;
        }
    }
    panic!("the bot won no expedition");
}

#[test]
fn a_newcomer_is_shown_the_way_on_losing_until_they_have_set_out() {
    let mut phone = Phone::new();

    for is_shown in [true, false] {
        phone.open_mode("tank", "plain");
        phone.until_offered("restart");
        assert_eq!(phone.offers("expedition"), is_shown);
        if is_shown {
            phone.taps(&["expedition", "play", "pick-1", "pause", "home"]);
        }
    }
}

#[test]
fn a_card_gives_its_part_and_leads_to_the_fight_that_it_names() {
    let mut phone = Phone::on_expedition(3);
    let offer = phone.game()["offer"].clone();
    let card = phone.control("pick-2");
    let on_the_card = phone
        .app
        .output
        .texts
        .iter()
        .filter(|text| card.contains_rect(text.rows[0]));
    let words: Vec<String> = on_the_card.map(|text| text.words.to_lowercase()).collect();
    phone.tap("pick-2");
    let game = phone.game();
    assert_eq!(game["parts"], json!([offer[1]]));
    assert_eq!(game["offer"], json!([]));
    assert_eq!(game["mode"], json!("expedition"));
    assert!(
        words.iter().any(|words| game["goal"] == **words),
        "{words:?}"
    );
}

#[test]
fn killing_the_app_at_a_picker_or_just_after_one_deals_no_other_offer() {
    let mut phone = Phone::new();
    phone.taps(&["tank", "mode-expedition", "play"]);
    let resumed = |phone: &Phone| {
        let mut again = phone.restarted();
        again.continue_latest();
        let game = again.game();
        (
            again.screen(),
            ["offer", "parts", "level", "field"].map(|field| game[field].clone()),
        )
    };
    let now = |phone: &Phone| {
        ["offer", "parts", "level", "field"].map(|field| phone.game()[field].clone())
    };
    for _ in 0..2 {
        phone.tap("pick-3");
        assert_eq!(resumed(&phone), ("countdown".to_owned(), now(&phone)));
        phone.fight_by_bot();
        assert_eq!(resumed(&phone), ("picker".to_owned(), now(&phone)));
    }
}

#[test]
fn a_thumb_still_tapping_fire_as_a_fight_ends_picks_nothing() {
    let mut phone = Phone::on_expedition(3);
    phone.begin();
    let fire = phone.control("fire").center();
    while !phone.run().has_offer() {
        phone.run().tick_by_bot();
    }
    for _ in 0..12 {
        phone.tap_hastily_at(fire);
        phone.wait(0.25);
    }
    assert_eq!(phone.screen(), "picker".to_owned());
    assert_eq!(phone.game()["parts"].as_array().unwrap().len(), 1);
}

#[test]
fn a_first_win_opens_a_rank_and_a_part_once_and_the_collection_shows_its_evolutions() {
    let mut phone = at_won_expedition();
    let found = phone.game()["evolutions"].as_array().unwrap().len();
    assert!(phone.says("Expedition won!"));
    assert!(
        phone.says("Unlocked: Corporal · Broadside"),
        "{:?}",
        phone.words()
    );
    assert!(phone.says("Best shot: "));
    phone.tap("restart");
    phone.finish_expedition();
    assert!(!phone.says("Corporal") && !phone.says("Broadside"));
    let mut again = Phone::new();
    // A run's id is a random draw, which must differ from those of the imported runs.
    again.device.get().entropy_counter = 50;
    again.import(&phone.export());
    again.taps(&["back", "tank", "mode-expedition", "collection"]);
    assert!(again.says(&format!("{found} of 9 evolutions")));
    again.taps(&["back", "wasp", "later"]);
    assert!(!again.offers("later"));
    again.tap("play");
    assert_eq!(again.game()["hull"], json!("wasp"));
    assert_eq!(again.game()["rank"], json!(1));
}

#[test]
fn a_hull_that_is_not_earned_says_how_and_a_run_from_a_later_fight_earns_nothing() {
    let mut phone = Phone::launch(
        Headless::default(),
        Launch::from_query("game=tank&mode=expedition&level=12"),
    );
    phone.finish_expedition();
    assert!(!phone.says("Unlocked"));
    assert!(phone.says("Not recorded"));
    phone.taps(&["expedition", "wasp"]);
    assert!(phone.says("Win 14 fights in expeditions. 0/14"));
    assert!(!phone.offers("later"));
    phone.tap("play");
    assert_eq!(phone.game()["hull"], "ranger");
}

#[test]
fn the_daily_is_the_same_for_all_ends_no_other_run_and_its_shared_result_opens_it() {
    let mut phone = Phone::on_expedition(3);
    phone.taps(&["pick-1", "pause", "home"]);
    phone.play_daily("tank-expedition");
    let start = phone.game();
    phone.finish_expedition();
    let score = crate::text::figures::grouped(phone.score(), Default::default());
    phone.taps(&["share", "home"]);
    phone.continue_latest();
    let message = phone.device.get().clipboard.clone();
    assert!(message.contains(&format!("{score} in Expedition. Streak: 1")));
    assert_eq!(phone.game()["seed"], 3);
    let friend = Phone::opening_link(Headless::default(), &message);
    assert_eq!(friend.game(), start);
}

#[test]
fn an_expedition_is_for_one_whatever_was_chosen_for_the_campaign() {
    let mut phone = Phone::new();
    phone.taps(&[
        "tank",
        "mode-campaign",
        "players",
        "back",
        "mode-expedition",
        "play",
    ]);
    assert!(phone.run().setup.is_single_player());
}

#[test]
fn a_reroll_is_saved_at_once_and_the_parts_can_be_read_from_the_picker_pause_and_the_result() {
    let mut phone = Phone::on_expedition(3);
    let first = phone.game()["offer"].take();
    phone.tap("reroll");
    phone.until_offered("pick-1");
    assert!(phone.game()["offer"] != first && !phone.offers("reroll"));
    let mut again = phone.restarted();
    again.continue_latest();
    assert_eq!(again.game(), phone.game());
    assert_eq!(again.game()["rerolls"], 0);

    phone.tap("pick-1");
    let assert_can_be_read = |phone: &mut Phone| {
        let card = phone.run().session.held_cards(Default::default()).remove(0);
        let screen = phone.screen();
        phone.tap("parts");
        assert!(phone.says(&card.line), "{:?}", phone.words());
        phone.tap("back");
        assert_eq!(phone.screen(), screen);
    };
    phone.tap("pause");
    assert_can_be_read(&mut phone);
    phone.tap("resume");
    phone.fight_by_bot();
    assert_can_be_read(&mut phone);
    phone.finish_expedition();
    assert_can_be_read(&mut phone);
}

#[test]
fn a_new_player_is_dealt_no_locked_part_until_the_campaign_lends_it() {
    let is_dealt_trident = |device: &Headless| {
        let mut phone = Phone::launch(device.clone(), Default::default());
        phone.taps(&["tank", "mode-expedition", "play"]);
        let setup = phone.run().setup.clone();
        (0..60).any(|seed| {
            setup
                .start(seed)
                .state()
                .to_json()
                .contains(r#""offer":["trident""#)
        })
    };
    let device = Headless::default();
    assert!(!is_dealt_trident(&device));
    let mut phone = Phone::opening(device.clone(), &[("mode", "campaign"), ("level", "2")]);
    phone.finish_by_bot();
    assert!(phone.says("Unlocked: Trident") && phone.offers("expedition"));
    assert!(is_dealt_trident(&device));
}

#[test]
fn at_least_every_second_of_the_first_ten_expeditions_opens_something() {
    let mut phone = Phone::new();
    phone.taps(&["tank", "mode-expedition", "play"]);
    let mut openings = Vec::new();
    for _ in 0..10 {
        phone.finish_expedition();
        openings.push(phone.words().iter().any(|words| {
            words.starts_with("Unlocked: ") && !words.contains("paint") && !words.contains("trail")
        }));
        phone.tap("restart");
    }
    assert!(
        openings.windows(2).all(|pair| pair[0] || pair[1]),
        "{openings:?}"
    );
}
