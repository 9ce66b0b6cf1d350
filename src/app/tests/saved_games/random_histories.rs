//! Random starts, links, dailies, date changes, imports and kills, in two windows that share one storage.

use crate::app::Play;
use crate::app::saves::Saves;
use crate::app::tests::phone::*;
use crate::app::tests::safekeeping::{editor_with_wall, stage_link};
use crate::save::RunKey;
use crate::sim::{Outcome, Random};
use crate::system::Transfer;
use std::collections::{BTreeMap, BTreeSet};

const STEPS: u32 = 70;
const FRAMES_PER_SECOND: f64 = 10.0;

/// What the player has done, worked out from their actions alone.
#[derive(Default)]
struct Expected {
    /// The furthest tick at which each unfinished run was left.
    unfinished: BTreeMap<RunKey, u32>,
    ended: BTreeSet<RunKey>,
}

impl Expected {
    fn leave(&mut self, key: RunKey, tick: u32) {
        if !self.ended.contains(&key) {
            let furthest = self.unfinished.entry(key).or_default();
            *furthest = tick.max(*furthest);
        }
    }

    fn end(&mut self, key: RunKey) {
        self.unfinished.remove(&key);
        self.ended.insert(key);
    }
}

fn is_in_a_run(phone: &Phone) -> bool {
    phone.app.stack.top_as::<Play>().is_some()
}

fn go_home(phone: &mut Phone) {
    phone.app.navigate(Some(crate::app::Navigation::Home));
    phone.frames(3);
}

/// Returns false if the window has found that its run has ended elsewhere.
fn enter_play(phone: &mut Phone) -> bool {
    phone.hertz = FRAMES_PER_SECOND;
    phone.frames(3);
    if phone.offers("replace") {
        phone.tap("replace");
    }
    // A window that finds a further copy of its run as it resumes takes that up, paused.
    for _ in 0..2 {
        if phone.offers("resume") {
            phone.tap("resume");
        }
    }
    if !is_in_a_run(phone) {
        return false;
    }
    phone.begin();
    true
}

fn play_briefly(phone: &mut Phone, expected: &mut Expected) {
    if enter_play(phone) {
        phone.frames(2);
        phone.send(Event::Hidden);
        expected.leave(phone.run().key.clone(), phone.run().status().tick);
    }
}

fn finish(phone: &mut Phone, expected: &mut Expected) {
    if !enter_play(phone) || phone.run().setup.game.id != "asteroids" {
        return play_briefly(phone, expected);
    }
    while phone.run().status().outcome == Outcome::Playing {
        phone
            .run()
            .session
            .driver()
            .tick_by_keys(&Default::default());
    }
    expected.end(phone.run().key.clone());
    phone.until_screen("result");
    go_home(phone);
}

fn use_list(phone: &mut Phone, expected: &mut Expected, random: &mut Random) {
    go_home(phone);
    if phone.saved().is_empty() {
        return;
    }
    phone.tap("saved");
    let index = random.below(phone.saved().len().min(3) as u32) as usize;
    if random.below(3) == 0 {
        expected.end(phone.app.services.saves.games()[index].key.clone());
        phone.taps(&[&format!("delete-{}", index + 1), "confirm-delete"]);
    } else {
        phone.tap(&format!("continue-{}", index + 1));
        play_briefly(phone, expected);
    }
}

fn stored_runs(device: &Headless) -> BTreeMap<RunKey, u32> {
    let saves = Saves::open(Box::new(device.clone()), Box::new(device.clone()));
    let games = saves.games().iter();
    games
        .map(|saved| (saved.key.clone(), saved.status.tick))
        .collect()
}

fn check_history(seed: u64, links: &[String]) -> Expected {
    let mut random = Random::new(seed);
    let first = Phone::new();
    let device = first.device.clone();
    let mut windows = [first.restarted(), first];
    let mut backups: Vec<String> = Vec::new();
    let mut expected = Expected::default();
    for step in 0..STEPS {
        let phone = &mut windows[random.below(2) as usize];
        // A window that stands beside the other is never told that it has been shown.
        if random.below(2) == 0 {
            phone.send(Event::Shown);
        } else {
            phone.app.is_visible = true;
        }
        match random.below(12) {
            0..3 => {
                let link = &links[random.below(links.len() as u32) as usize];
                phone.app.receive(Transfer::Shared(link.clone()));
                play_briefly(phone, &mut expected);
            }
            3 => play_briefly(phone, &mut expected),
            4 | 5 => finish(phone, &mut expected),
            6 | 7 => use_list(phone, &mut expected, &mut random),
            8 => device.get().days_elapsed = random.below(3),
            9 => *phone = phone.restarted(),
            10 => backups.push(phone.app.services.saves.export().text),
            _ if backups.is_empty() => {}
            _ => {
                let backup = &backups[random.below(backups.len() as u32) as usize];
                phone.app.receive(Transfer::Picked(backup.clone()));
            }
        }
        assert_eq!(
            stored_runs(&device),
            expected.unfinished,
            "seed {seed}, step {step}"
        );
    }
    expected
}

fn check_histories(seeds: std::ops::Range<u64>) {
    let mut links = vec![stage_link(editor_with_wall(10.0))];
    for options in ["", "&level=9", "&daily=2026-12-25", "&daily=2026-12-26"] {
        links.push(format!("https://example.org/?game=asteroids{options}"));
    }
    for seed in seeds {
        let expected = check_history(seed, &links);
        assert!(!expected.ended.is_empty(), "seed {seed} ended no run");
    }
}

#[test]
fn no_history_loses_a_run_that_the_player_did_not_end_or_revives_one_that_they_did() {
    check_histories(0..4);
}

#[test]
#[ignore = "slow: plays many more histories"]
fn no_history_of_sixty_more_loses_or_revives_a_run() {
    check_histories(4..64);
}
