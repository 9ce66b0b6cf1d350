use super::phone::*;
use crate::app::Launch;

/// An arena in which the first two seats face each other across open ground.
pub fn shooting_range(seats: usize) -> String {
    stage(|x, y| match (x, y) {
        (17, 23) => '@',
        (17, 11) => 'E',
        (4, 17) | (30, 17) if seats > 2 => 'E',
        _ => '.',
    })
}

/// The name of a card whose part will not save an idle tank from the next shot.
pub fn harmless_card(state: &Value) -> String {
    let offer = state["game"]["offer"].as_array().unwrap();
    let index = offer
        .iter()
        .position(|part| part != "plate" && part != "thorns")
        .unwrap();
    format!("pick-{}", index + 1)
}

impl Phone {
    pub fn in_versus(device: Headless, seats: &str) -> Self {
        let stage = shooting_range(seats.split(',').count());
        let mut phone = Self::opening(
            device,
            &[
                ("mode", "versus"),
                ("seats", seats),
                ("stage", &stage),
                ("seed", "1"),
            ],
        );
        phone.begin();
        phone
    }

    pub fn fire_until_a_menu(&mut self, trigger: &str) {
        self.until_screen("play");
        let at = self.control(trigger).center();
        self.touch(1, Phase::Began, at);
        self.until(|state| state["screen"] == "picker" || state["screen"] == "result");
        self.touch(1, Phase::Ended, at);
        self.wait(1.0);
    }
}

#[test]
fn the_losers_cards_face_them_across_the_phone_and_a_rematch_is_one_tap() {
    let mut phone = Phone::in_versus(Headless::default(), "person,person");
    phone.fire_until_a_menu("fire-2");
    assert!(phone.says("Player 1 lost"));
    assert!(phone.control("pick-1").top() < phone.control("pick-3").top());
    phone.tap(&harmless_card(&phone.state()));
    for wins in 1..=2 {
        phone.fire_until_a_menu("fire");
        let state = phone.state();
        let card = harmless_card(&phone.state());
        assert_eq!(state["game"]["wins"], json!([wins, 1]));
        assert!(phone.says("Player 2 lost"));
        assert!(phone.control("pick-1").top() > phone.control("pick-3").top());
        phone.size = LANDSCAPE;
        phone.frames(3);
        assert!(phone.control("pick-1").left() < phone.control("pick-3").left());
        phone.size = PORTRAIT;
        phone.frames(3);
        phone.tap(&card);
        let picked = &state["game"]["offer"][card[5..].parse::<usize>().unwrap() - 1];
        assert!(
            phone.game()["players"][1]["parts"]
                .as_array()
                .unwrap()
                .contains(picked)
        );
    }
    phone.fire_until_a_menu("fire");
    assert!(phone.says("Player 1 wins!"));
    assert_eq!(phone.game()["outcome"], "won");
    phone.tap("restart");
    assert_eq!(phone.game()["wins"], json!([0, 0]));
    assert_eq!(phone.game()["seats"], json!(["person", "person"]));
}

#[test]
fn four_pads_drive_four_tanks_and_the_first_takes_a_seat_that_thumbs_cannot() {
    let mut phone = Phone::in_versus(Headless::default(), "person,person,person,person");
    let shots = |phone: &Phone| {
        (0..4)
            .map(|seat| phone.game()["players"][seat]["shots"].clone())
            .collect::<Value>()
    };
    for (pad, fired) in [[0, 0, 1, 0], [0, 0, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]]
        .into_iter()
        .enumerate()
    {
        phone.hold_pad(pad, PAD_SOUTH, Vec2::ZERO);
        assert_eq!(shots(&phone), json!(fired));
    }
}

#[test]
fn the_lobby_seats_bots_anywhere_and_the_match_resumes() {
    let mut phone = Phone::new();
    phone.taps(&["tank", "mode-versus", "later", "seat-1", "seat-1", "seat-3"]);
    assert!(!phone.says("needs a game pad"));
    phone.taps(&["seat-3", "seat-3", "seat-3", "play"]);
    phone.begin();
    assert_eq!(phone.game()["seats"], json!(["normal", "easy", "person"]));
    assert_eq!(phone.state()["stage"], json!("Brickworks"));
    let start = phone.game()["players"].clone();
    phone.press(Key::Space);
    phone.wait(2.0);
    phone.tap("pause");
    let players = phone.game()["players"].clone();
    let has_moved = |seat: usize| {
        (&players[seat]["x"], &players[seat]["y"]) != (&start[seat]["x"], &start[seat]["y"])
    };
    assert!(has_moved(0));
    assert!(!has_moved(2));
    assert_eq!(players[2]["shots"], json!(1));
    let mut again = phone.restarted();
    again.continue_latest();
    assert_eq!(again.game(), phone.game());
}

#[test]
fn a_workshop_stage_follows_the_eight_arenas() {
    let mut phone = Phone::new();
    phone
        .profile_mut()
        .drafts
        .write(1, format!("name: Mine\n{}", corridor()));
    phone.open_mode("tank", "versus");
    phone.taps(&["later"; 8]);
    assert!(!phone.offers("later"));
    phone.tap("play");
    assert_eq!(phone.state()["stage"], "Mine");
}

#[test]
fn an_address_gives_a_person_the_first_seat_and_bots_the_others() {
    let open = |query: &str| Phone::launch(Headless::default(), Launch::from_query(query)).state();
    assert_eq!(
        open("game=tank&mode=versus&players=3&difficulty=hard")["game"]["seats"],
        json!(["person", "hard", "hard"])
    );
    assert_eq!(open("game=tank&mode=versus")["game"]["wins"], json!([0, 0]));
    for wrong in [
        "mode=versus&players=1",
        "mode=versus&players=5",
        "players=3",
        "mode=versus&level=9",
        "mode=versus&seats=person",
    ] {
        assert!(
            open(&format!("game=tank&{wrong}"))["notice"].is_string(),
            "{wrong}"
        );
    }
}

#[test]
fn a_player_who_is_out_is_told_so_and_is_given_no_hint_while_the_bots_fight_on() {
    let options = [
        ("mode", "versus"),
        ("seats", "person,hard,easy,easy"),
        ("seed", "3"),
    ];
    let mut phone = Phone::opening(Headless::default(), &options);
    phone.hertz = 10.0;
    phone.until(|state| state["game"]["player"]["alive"] == false);
    phone.frames(1);
    assert!(phone.says("Out until the next round"));
    assert!(!phone.says("Drive") && !phone.says("to fire"));
    phone.taps(&["pause", "home"]);
    assert!(!phone.says("Versus · Versus"));
}
