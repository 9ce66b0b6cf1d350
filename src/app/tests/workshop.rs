use super::phone::*;

use crate::system::Transfer;

impl Phone {
    pub fn in_the_editor() -> Self {
        let mut phone = Self::new();
        phone.taps(&["tank", "workshop", "new"]);
        phone
    }

    fn tile(&self, x: f32, y: f32) -> Pos2 {
        self.control("canvas")
            .lerp_inside(vec2(x + 0.5, y + 0.5) / 36.0)
    }

    pub fn draw(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.app.double_taps = Default::default();
        for (phase, (x, y)) in [(Phase::Began, from), (Phase::Moved, to), (Phase::Ended, to)] {
            self.touch(0, phase, self.tile(x, y));
        }
        self.frames(2);
    }

    pub fn drafts(&self) -> Vec<String> {
        self.restarted()
            .profile()
            .drafts
            .newest_first()
            .map(|draft| draft.text.clone())
            .collect()
    }

    pub fn shared(&mut self) -> String {
        self.tap("share");
        self.device.get().clipboard.clone()
    }
}

#[test]
fn a_draft_saves_itself_reopens_and_comes_back_from_a_backup_once_deleted() {
    let mut phone = Phone::in_the_editor();
    assert_eq!(phone.drafts(), [""; 0]);
    phone.draw((4.0, 10.0), (9.0, 10.0));
    let drafts = phone.drafts();
    assert_eq!(
        drafts[0].lines().nth(11),
        Some(&*format!("....BBBBBB{}", ".".repeat(26)))
    );
    let backup = phone.export();
    let mut other = Phone::new();
    other.import(&backup);
    assert_eq!(other.drafts(), drafts);
    other.taps(&[
        "back", "tank", "workshop", "card-1", "menu", "delete", "back",
    ]);
    assert_eq!(other.drafts(), drafts);
    other.taps(&["menu", "delete", "confirm-delete", "back", "back"]);
    assert_eq!(other.drafts(), [""; 0]);
    other.import(&backup);
    assert_eq!(other.drafts(), drafts);
}

#[test]
fn a_fault_is_named_as_it_is_drawn_and_bars_test_play() {
    let mut phone = Phone::in_the_editor();
    phone.tap("water");
    phone.draw((0.0, 10.0), (35.0, 10.0));
    assert!(phone.says("Row 1, column 1: steel or water cuts this tank off"));
    phone.tap("test");
    assert_eq!(phone.screen(), "editor");
    phone.taps(&["undo", "test"]);
    assert_eq!(phone.screen(), "card");
}

#[test]
fn a_second_finger_takes_the_stroke_back_and_zooms() {
    let mut phone = Phone::in_the_editor();
    let path = [
        (0, Phase::Began, 15.0),
        (1, Phase::Began, 20.0),
        (0, Phase::Moved, 12.5),
        (1, Phase::Moved, 22.5),
    ];
    for (finger, phase, x) in path
        .into_iter()
        .chain([(0, Phase::Ended, 12.5), (1, Phase::Ended, 22.5)])
    {
        phone.touch(finger, phase, phone.tile(x, 17.5));
    }
    phone.frames(2);
    assert_eq!(phone.drafts(), [""; 0]);
    phone.draw((1.0, 17.0), (1.0, 17.0));
    assert_eq!(
        phone.drafts()[0].lines().nth(17).unwrap().find('B'),
        Some(8)
    );
}

#[test]
fn a_long_stroke_outlasts_a_grazing_palm_and_a_cancelled_touch() {
    for (finger, phase) in [(1, Phase::Began), (0, Phase::Cancelled)] {
        let mut phone = Phone::in_the_editor();
        phone.wait(0.6);
        phone.touch(0, Phase::Began, phone.tile(4.0, 10.0));
        phone.touch(0, Phase::Moved, phone.tile(11.0, 10.0));
        phone.touch(finger, phase, phone.tile(30.0, 30.0));
        phone.touch(0, Phase::Ended, phone.tile(11.0, 10.0));
        phone.frames(2);
        assert!(phone.drafts()[0].contains("....BBBBBBBB"), "{phase:?}");
    }
}

#[test]
fn a_finger_that_lifts_behind_the_menu_does_not_stop_later_drawing() {
    let mut phone = Phone::in_the_editor();
    phone.touch(5, Phase::Began, phone.tile(9.0, 9.0));
    phone.tap("menu");
    phone.touch(5, Phase::Ended, Pos2::ZERO);
    phone.tap("back");
    phone.draw((20.0, 20.0), (20.0, 20.0));
    assert_eq!(phone.drafts().concat().matches('B').count(), 4);
}

#[test]
fn test_play_leaves_a_suspended_game_and_the_undo_history_alone() {
    let suspended = Phone::at_a_win();
    let mut phone = suspended.restarted();
    phone.taps(&["tank", "workshop", "new"]);
    phone.draw((4.0, 10.0), (9.0, 10.0));
    phone.tap("test");
    phone.wait(8.0);
    phone.taps(&["pause", "back"]);
    assert_eq!(phone.screen(), "editor");
    assert!(phone.offers("undo"));
    let mut again = phone.restarted();
    again.continue_latest();
    assert_eq!(again.game(), suspended.game());
}

#[test]
fn a_stage_is_named_in_korean_saved_as_a_file_and_opened_again() {
    let mut phone = Phone::in_the_editor();
    phone.taps(&["menu", "name", "hangul"]);
    for letter in "rkd rjssjx".chars() {
        phone.send(Event::Typed(letter));
    }
    phone.press(Key::Erase);
    phone.taps(&["done", "tiles", "save"]);
    let file = phone.device.get().backup_file.clone();
    assert!(file.starts_with("name: 강 건너\ntiles: dunes\n"), "{file}");
    phone.taps(&["back", "back", "open"]);
    assert_eq!(phone.drafts(), [file.clone(), file.clone()]);
    phone.device.get().backup_file = file.replacen('.', "?", 1);
    phone.taps(&["back", "open"]);
    assert!(phone.says("Row 1, column 2 is not one of"));
    assert_eq!(phone.drafts().len(), 2);
}

#[test]
fn a_won_stage_becomes_a_link_with_its_score_to_beat_which_pastes_into_another_app() {
    let name = "<img src=x onerror=alert(1)>";
    let mut phone = Phone::opening(
        Headless::default(),
        &[
            ("mode", "challenge"),
            ("stage", &format!("name: {name}\n{}", corridor())),
            ("enemies", "1"),
        ],
    );
    let start = phone.game();
    phone.until(|state| state["game"]["enemies"][0].is_object());
    phone.press(Key::Space);
    phone.until_offered("share");
    assert!(phone.shared().contains("\nPARACE2"));
    assert!(!phone.restarted().can_continue());
    phone.device.get().site = Some("https://example.org/arcade/".to_owned());
    let message = phone.shared();
    let mut other = Phone::new();
    assert!(message.contains("\nhttps://example.org/arcade/#PARACE2"));
    other.device.get().clipboard = message;
    other.taps(&["tank", "workshop", "paste"]);
    other.press(Key::Paste);
    other.press(Key::Enter);
    other.wait(0.3);
    assert_eq!(other.game(), start);
    assert!(other.says(name));
    assert!(other.says(&format!(
        "To beat {}",
        crate::text::figures::grouped(phone.score(), Default::default())
    )));
}

fn after_pasting(text: &str) -> Phone {
    let mut phone = Phone::new();
    phone.device.get().clipboard = text.to_owned();
    phone.taps(&["tank", "workshop", "paste"]);
    phone.press_keys(&[Key::Paste, Key::Enter]);
    phone
}

/// A browser's or a phone's text field turns line breaks into spaces.
const PASTED_LINE_ENDS: [&str; 3] = ["\n", "\r\n", " "];

#[test]
fn a_pasted_stage_keeps_its_name_author_and_tiles() {
    let file = format!(
        "name: The Long Way\nauthor: Me\ntiles: snow\n{}",
        corridor()
    );
    for line_end in PASTED_LINE_ENDS {
        for message in [
            file.clone(),
            format!("Try this:\n```\n{file}```\nHave fun!"),
        ] {
            let phone = after_pasting(&message.replace('\n', line_end));
            assert_eq!(phone.drafts(), [file.as_str()], "{line_end:?}");
        }
    }
}

#[test]
fn a_faulty_pasted_stage_is_told_its_fault() {
    let rows = corridor();
    for (faulty, fault) in [
        (rows.replacen('.', "?", 1), "Row 1, column 2 is not one of"),
        (rows.replacen('.', "", 1), "Row 1 has 35 cells"),
        (rows[..37 * 20].to_owned(), "has 20 rows"),
        (format!("tiles: moon\n{rows}"), "Line 1: tiles must be"),
    ] {
        for line_end in PASTED_LINE_ENDS {
            let phone = after_pasting(&faulty.replace('\n', line_end));
            assert!(phone.says(fault), "{fault}: {:?}", phone.words());
            assert_eq!(phone.drafts(), [""; 0]);
        }
    }
}

#[test]
fn a_pasted_link_is_followed_though_its_message_has_a_row_of_dots() {
    let link = include_str!("../../../tests/fixtures/link-2/depot.link");
    let phone = after_pasting(&format!("Try this\n{}\n{link}", ".".repeat(36)));
    assert_eq!(phone.screen(), "card");
    assert!(after_pasting("hello").says("not a Pocket Arcade link"));
}

#[test]
fn a_stage_says_that_it_is_saved_only_once_it_is() {
    let mut phone = Phone::in_the_editor();
    assert!(!phone.says("Saved") && phone.says("Draw to save it"));
    phone.draw((4.0, 10.0), (9.0, 10.0));
    assert!(phone.says("Saved"));
    assert_eq!(phone.drafts().len(), 1);
}

#[test]
fn duplicating_an_untouched_stage_leaves_the_original_in_the_workshop_as_it_says() {
    let mut phone = Phone::in_the_editor();
    phone.taps(&["menu", "duplicate"]);
    assert!(phone.says("The original is in your workshop"));
    assert_eq!(phone.drafts().len(), 1);
}

#[test]
fn a_stage_is_shared_under_the_name_that_it_was_just_given() {
    let mut phone = Phone::in_the_editor();
    phone.taps(&["menu", "name"]);
    phone.send(Event::Typed('Z'));
    phone.tap("done");
    assert!(phone.shared().contains("\"Z\""));
}

#[test]
fn a_bad_link_names_its_cause_and_changes_nothing() {
    let mut phone = Phone::in_the_editor();
    phone.tap("menu");
    let link = phone.shared();
    assert_eq!(
        Phone::opening_link(Headless::default(), &link).screen(),
        "card"
    );
    let altered = link[..link.len() - 12].to_owned() + "zzzzzz" + &link[link.len() - 6..];
    for (bad, cause) in [
        (&link[..link.len() - 9], "cut short"),
        (&altered, "altered"),
        (&link.repeat(999), "over 64 KB"),
        ("hi", "not a Pocket"),
    ] {
        let phone = Phone::opening_link(Headless::default(), bad);
        assert_eq!(phone.screen(), "home", "{cause}");
        assert!(phone.says(cause), "{cause}");
        assert!(phone.device.get().files.is_empty(), "{cause}");
    }
}

#[test]
fn a_file_with_an_endless_name_keeps_the_first_200_letters() {
    let mut phone = Phone::new();
    phone.device.get().backup_file =
        format!("name: {0}\nauthor: {0}\n{1}", "가".repeat(1000), corridor());
    phone.taps(&["tank", "workshop", "open", "menu"]);
    assert!(phone.drafts()[0].starts_with(&format!("name: {0}\nauthor: {0}\n", "가".repeat(200))));
    assert!(phone.says("가가…"));
}

#[test]
fn a_dropped_backup_is_imported_on_any_screen_and_a_stray_file_is_refused_aloud() {
    let backup = Phone::at_a_win().export();
    for screen in ["workshop", "mode-campaign"] {
        let mut phone = Phone::new();
        phone.taps(&["tank", screen]);
        phone.device.get().transfer = Some(Transfer::Picked(backup.clone()));
        phone.frames(2);
        assert!(phone.restarted().can_continue(), "{screen}");
        phone.device.get().transfer = Some(Transfer::Picked("a shopping list".to_owned()));
        phone.frames(2);
        assert!(phone.state()["notice"].is_string(), "{screen}");
        assert!(!phone.says("Imported"), "{screen}");
    }
}

#[test]
fn a_stage_file_opens_in_the_editor_from_any_screen_and_a_game_in_play_is_kept() {
    for arrival in [Transfer::Picked, Transfer::Shared] {
        let mut phone = Phone::playing(&open_field());
        phone.wait(1.0);
        phone
            .app
            .receive(arrival(format!("name: Corridor\n{}", corridor())));
        phone.frames(2);
        assert_eq!(phone.screen(), "editor");
        assert_eq!(phone.drafts(), [format!("name: Corridor\n{}", corridor())]);
        phone.press(Key::Back);
        assert_eq!(phone.screen(), "home");
        assert!(phone.can_continue());
    }
}

#[test]
fn a_shared_stage_file_that_is_cut_short_says_so() {
    let mut phone = Phone::new();
    phone
        .app
        .receive(Transfer::Shared(corridor()[..37 * 20].to_owned()));
    phone.frames(2);
    assert!(
        phone.state()["notice"].as_str().unwrap().contains("20"),
        "{}",
        phone.state()
    );
}

#[test]
fn a_shared_link_is_followed_though_its_message_has_a_row_of_dots() {
    let link = include_str!("../../../tests/fixtures/link-2/depot.link");
    for link in [link, "https://example.org/?game=tank"] {
        let mut phone = Phone::new();
        phone
            .app
            .receive(Transfer::Shared(format!("Try this\n..........\n{link}")));
        phone.frames(2);
        assert_eq!(phone.screen(), "card", "{link}");
    }
}

#[test]
fn an_address_that_the_system_hands_over_does_what_it_does_in_a_browser() {
    let link = include_str!("../../../tests/fixtures/link-2/depot.link").trim();
    for (address, screen) in [
        ("https://example.org/".to_owned(), "home"),
        (
            "https://example.org/index.html?fbclid=1#_=_".to_owned(),
            "home",
        ),
        ("https://example.org/?game=asteroids".to_owned(), "card"),
        (format!("https://example.org/?fbclid=1#{link}"), "card"),
    ] {
        let mut phone = Phone::new();
        phone.app.receive(Transfer::Address(address.clone()));
        phone.frames(2);
        assert_eq!(phone.screen().as_str(), screen, "{address}");
        assert_eq!(phone.state()["notice"], Value::Null, "{address}");
    }
}

#[test]
fn trees_ice_barrels_and_a_base_are_drawn_and_travel_in_a_link() {
    let mut phone = Phone::in_the_editor();
    phone.draw((4.0, 6.0), (9.0, 6.0));
    phone.tap("menu");
    assert!(phone.shared().contains("\nPA3"));
    phone.tap("back");
    for (ink, row) in [
        ("trees", 10.0),
        ("ice", 14.0),
        ("barrel", 18.0),
        ("base", 22.0),
        ("base", 26.0),
    ] {
        phone.tap(ink);
        phone.draw((4.0, row), (6.0, row));
    }
    phone.tap("menu");
    let link = phone.shared();
    let friend = Phone::opening_link(Headless::default(), &link);
    let rows = [10, 14, 18, 22, 26]
        .map(|row| friend.game()["field"][row].as_str().unwrap()[4..8].to_owned());
    assert!(link.contains("\nPA3"), "{rows:?}");
    assert!(rows == ["TTTT", "IIII", "OOOO", "....", "..HH"], "{rows:?}");
}

#[test]
fn a_goal_and_a_part_that_are_set_in_the_editor_reach_a_friend_by_link() {
    let mut phone = Phone::in_the_editor();
    phone.taps(&["menu", "mission", "hold", "part-trident", "back"]);
    assert!(phone.says("Place a Number"), "{:?}", phone.words());
    for place in [
        (6.0, 10.0),
        (20.0, 10.0),
        (26.0, 20.0),
        (20.0, 10.0),
        (12.0, 20.0),
    ] {
        phone.draw(place, place);
    }
    phone.tap("menu");
    let friend = Phone::opening_link(Headless::default(), &phone.shared());
    let game = friend.game();
    assert_eq!(
        [&game["goal"], &game["parts"]],
        [&json!("hold"), &json!(["trident"])]
    );
    let rings = json!([{"x": 7.0, "y": 11.0}, {"x": 13.0, "y": 21.0}, {"x": 27.0, "y": 21.0}]);
    assert_eq!(game["points"], rings);
}
