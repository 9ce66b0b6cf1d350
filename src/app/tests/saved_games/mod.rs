//! The list of saved games loses no run that the player did not end, and brings back none that they did.

mod dailies;
mod ending;
mod importing;
mod random_histories;

use super::phone::*;
use super::safekeeping::{editor_with_wall, open_link, stage_link};
use crate::app::saves::MAX_SAVED_GAMES;
use crate::system::Transfer;

impl Phone {
    /// The published list of saved games.
    pub fn saved(&self) -> Vec<Value> {
        serde_json::from_value(self.state()["saved"].take()).unwrap()
    }

    /// The ticks of the saved games that the next launch would find, the latest first.
    fn stored_ticks(&self) -> Vec<u64> {
        let saved = self.restarted().saved();
        saved
            .iter()
            .map(|run| run["tick"].as_u64().unwrap())
            .collect()
    }

    fn play_then_hide(&mut self, seconds: f64) {
        self.frames(3);
        if self.offers("resume") {
            self.tap("resume");
        }
        self.begin();
        self.wait(seconds);
        self.send(Event::Hidden);
    }
}

/// A backup of this many different runs.
fn backup_of_runs(count: usize) -> String {
    let mut phone = Phone::playing(&open_field());
    phone.play_then_hide(0.5);
    super::storage::resealed(&phone.export(), |backup| {
        let run = backup["games"][0].take();
        let mut runs = Vec::new();
        for number in 0..count {
            let mut copy = run.clone();
            copy["run"] = json!(format!("copy {number}"));
            runs.push(copy);
        }
        backup["games"] = json!(runs);
    })
}

#[test]
fn every_run_is_listed_with_its_game_mode_place_date_and_origin_and_continues_from_there() {
    let mut own = Phone::opening_game(Headless::default(), "asteroids", &[("level", "3")]);
    own.play_then_hide(1.0);
    let mut friends = open_link(&own.device, &stage_link(editor_with_wall(10.0)));
    friends.play_then_hide(0.5);
    let mut phone = own.restarted();
    assert_eq!(
        phone.saved(),
        [
            json!({"game": "tank", "mode": "challenge", "origin": "own", "tick": friends.tick()}),
            json!({"game": "asteroids", "mode": "plain", "origin": "own", "tick": own.tick()}),
        ]
    );
    phone.tap("saved");
    for words in ["Star Quarry · Classic", "Level 3 · Score 0", "2026-12-25"] {
        assert!(phone.says(words), "{words}: {:?}", phone.words());
    }
    phone.tap("continue-2");
    assert_eq!(phone.game(), own.game());
}

#[test]
fn a_link_ends_no_run_and_opening_it_again_continues_its_own() {
    let links = [10.0, 20.0].map(|row| stage_link(editor_with_wall(row)));
    let device = Headless::default();
    let mut games = Vec::new();
    for link in &links {
        let mut phone = open_link(&device, link);
        assert_eq!(phone.screen(), "card");
        phone.play_then_hide(1.0);
        games.push(phone.game());
    }
    for (link, game) in links.iter().zip(games) {
        assert_eq!(open_link(&device, link).game(), game);
    }
}

#[test]
fn a_message_from_another_app_opens_its_stage_and_saves_the_game_in_play() {
    let mut phone = Phone::playing(&open_field());
    phone.wait(1.0);
    let tick = phone.tick();
    let link = stage_link(editor_with_wall(10.0));
    phone.app.receive(Transfer::Shared(link));
    assert_eq!(phone.game()["mode"], "challenge");
    assert_eq!(phone.stored_ticks(), [tick]);
}

#[test]
fn a_link_opened_with_storage_nearly_full_leaves_the_saved_game_stored() {
    let mut own = Phone::playing(&open_field());
    own.play_then_hide(1.0);
    own.device.get().is_nearly_full = true;
    let mut friends = open_link(&own.device, &stage_link(editor_with_wall(20.0)));
    friends.skip_until_offered("keep");
    assert_eq!(own.stored_ticks(), [own.tick()]);
}

#[test]
fn a_new_game_offers_the_saved_one_first_and_a_double_tap_ends_nothing() {
    let mut old = Phone::playing(&open_field());
    old.play_then_hide(1.0);
    let mut phone = Phone::opening(old.device.clone(), &[]);
    assert_eq!(phone.screen(), "replace");
    let new_game = phone.control("replace").center();
    phone.tap_at(new_game);
    phone.tap_hastily_at(new_game);
    phone.play_then_hide(0.5);
    assert_eq!(phone.stored_ticks(), [phone.tick(), old.tick()]);
}

#[test]
fn a_run_with_nothing_in_it_is_neither_saved_nor_asked_about() {
    for game in crate::games::GAMES {
        for mode in game.modes.iter().filter(|mode| mode.opening.is_none()) {
            let options = [("mode", mode.id)];
            let mut phone = Phone::opening_game(Headless::default(), game.id, &options);
            phone.press(Key::Pause);
            phone.tap("restart");
            assert!(!phone.offers("confirm-restart"), "{} {}", game.id, mode.id);
            phone.send(Event::Hidden);
            assert_eq!(phone.stored_ticks(), [0; 0], "{} {}", game.id, mode.id);
        }
    }
}

#[test]
fn with_a_full_list_the_player_chooses_what_goes_and_the_new_game_then_starts() {
    let mut phone = Phone::new();
    phone.import(&backup_of_runs(MAX_SAVED_GAMES));
    let mut phone = Phone::opening_game(phone.device, "asteroids", &[]);
    assert!(phone.says("The list is full"));
    assert_eq!(phone.saved().len(), MAX_SAVED_GAMES);
    phone.taps(&["delete-1", "confirm-delete"]);
    assert_eq!(phone.game()["game"], "asteroids");
    assert_eq!(phone.saved().len(), MAX_SAVED_GAMES - 1);
}

#[test]
fn the_latest_run_stays_first_when_the_clock_is_set_back() {
    let device = Headless::default();
    device.get().days_elapsed = 5;
    Phone::opening_game(device.clone(), "asteroids", &[]).play_then_hide(0.5);
    device.get().days_elapsed = 0;
    let mut phone = Phone::opening(device, &[]);
    phone.play_then_hide(0.5);
    assert_eq!(phone.restarted().saved()[0]["game"], "tank");
}
