//! A suspended run continues exactly where it stopped.

use super::phone::*;
use crate::games::{GAMES, Game, RunSetup, Session};
use crate::input::InputState;
use crate::save::{Profile, Record};
use crate::sim::{Difficulty, Direction, Options, Random};

const START_LEVELS: [u32; 6] = [1, 9, 14, 18, 27, 36];
/// One seed for each pairing of a start level and a difficulty.
const SEEDS: usize = START_LEVELS.len() * Difficulty::ALL.len();
const RANDOM_PLAY_TICKS: u32 = 2400;

#[derive(Clone, Copy)]
enum KeyAction {
    Press(Key),
    Release(Key),
    Nothing,
}

impl KeyAction {
    fn random(random: &mut Random) -> Self {
        let mut keys = Direction::ALL.map(Key::Arrow).to_vec();
        keys.push(Key::Space);
        let key = random.pick(&keys).unwrap();
        match random.below(24) {
            0 => Self::Press(key),
            1 => Self::Release(key),
            _ => Self::Nothing,
        }
    }
}

struct KeyboardRun {
    session: Box<dyn Session>,
    input: InputState,
}

impl KeyboardRun {
    fn start(setup: &RunSetup) -> Self {
        Self {
            session: setup.start(0),
            input: InputState::default(),
        }
    }

    fn tick(&mut self, action: KeyAction) {
        match action {
            KeyAction::Press(key) => {
                self.input.key_down(key, 1);
                if let Some(panel) = self.session.panel() {
                    panel.key(key);
                    panel.apply_pending_order(&mut Default::default());
                }
            }
            KeyAction::Release(key) => self.input.key_up(key),
            KeyAction::Nothing => self.session.continue_run(&mut Default::default()),
        }
        self.session.tick(&mut self.input, &mut Default::default());
        self.input.end_tick();
    }

    fn save_and_restore(&mut self, setup: &RunSetup) {
        let snapshot = self.session.state().snapshot();
        self.session = setup
            .resume(&snapshot)
            .unwrap_or_else(|| panic!("refused: {snapshot}"));
    }

    fn state(&self) -> String {
        self.session.state().to_json()
    }
}

fn assert_restoring_changes_nothing(game: &'static Game, seed: usize) {
    let options = Options::default()
        .with("seed", seed)
        .with("level", START_LEVELS[seed % START_LEVELS.len()])
        .with(
            "difficulty",
            Difficulty::ALL[seed / START_LEVELS.len()].name(),
        );
    let setup = game.setup(&options).unwrap();
    let mut unbroken = KeyboardRun::start(&setup);
    let mut restored = KeyboardRun::start(&setup);
    let mut random = Random::new(seed as u64);
    for _ in 0..RANDOM_PLAY_TICKS {
        let action = KeyAction::random(&mut random);
        unbroken.tick(action);
        restored.tick(action);
        if random.below(10) == 0 {
            restored.save_and_restore(&setup);
            assert_eq!(restored.state(), unbroken.state(), "{} {seed}", game.id);
        }
    }
    let ticks = unbroken.session.state().status().tick;
    assert!(ticks > 30, "{} {seed} was hardly played", game.id);
    assert_eq!(restored.state(), unbroken.state(), "{} {seed}", game.id);
}

#[test]
fn every_game_saved_and_restored_at_random_ticks_ends_as_an_unbroken_run_does() {
    for game in GAMES {
        for seed in [0, 9, 17] {
            assert_restoring_changes_nothing(game, seed);
        }
    }
}

#[test]
#[ignore = "slow: plays every game from six levels at each difficulty"]
fn restoring_at_random_ticks_changes_nothing_at_any_level_or_difficulty() {
    for game in GAMES {
        for seed in 0..SEEDS {
            assert_restoring_changes_nothing(game, seed);
        }
    }
}

#[test]
fn a_hidden_game_returns_paused_at_its_tick_and_counts_down_before_play() {
    let mut phone = Phone::playing(&open_field());
    phone.tap("fire");
    phone.send(Event::Hidden);
    let mut again = phone.restarted();
    again.continue_latest();
    again.wait(1.0);
    assert_eq!(again.state()["game"], phone.state()["game"]);
    assert_eq!(again.state()["paused"], true);
    again.tap("resume");
    for digit in ["3", "2", "1"] {
        assert_eq!(again.screen(), "countdown");
        assert!(again.words().contains(&digit.to_owned()), "{digit}");
        assert_eq!(again.tick(), phone.tick());
        again.wait(0.5);
    }
    again.frames(1);
    assert!(again.tick() > phone.tick());
}

#[test]
fn a_paused_game_takes_up_where_another_window_left_it() {
    let mut first = Phone::playing(&open_field());
    first.wait(1.0);
    first.send(Event::Hidden);
    let mut second = first.restarted();
    second.continue_latest();
    second.tap("resume");
    second.wait(9.0);
    second.send(Event::Hidden);
    first.send(Event::Shown);
    first.frames(2);
    assert_eq!(first.state()["game"], second.state()["game"]);
}

#[test]
fn a_game_killed_without_warning_loses_at_most_five_seconds() {
    let mut phone = Phone::playing(&open_field());
    phone.wait(14.0);
    let mut again = phone.restarted();
    again.continue_latest();
    assert_eq!(again.tick(), 600);
}

#[test]
fn a_run_killed_on_its_tally_goes_on_from_there_and_is_recorded_once() {
    let mut again = Phone::at_a_win().restarted();
    again.continue_latest();
    again.until(|state| state["controls"]["next"].is_object());
    assert_eq!(again.stored_scores(), [again.score()]);
    again.tap("next");
    again.win();
    assert_eq!(again.stored_scores(), [again.score()]);
    assert_eq!(again.state()["game"]["level"], 2);
}

#[test]
fn each_difficulty_keeps_its_ten_best() {
    let mut profile = Profile::default();
    for run in 1..=30 {
        let shuffled_score = run * 7 % 31;
        profile.records.add(Record {
            run: shuffled_score.to_string(),
            game: "tank".to_owned(),
            difficulty: if run <= 15 {
                Difficulty::Easy
            } else {
                Difficulty::Normal
            },
            score: shuffled_score,
            ..Record::default()
        });
    }
    let scores = |difficulty| -> Vec<u32> {
        let table = profile.records.table("tank", "", difficulty);
        table.map(|record| record.score).collect()
    };
    assert_eq!(
        scores(Difficulty::Easy),
        [29, 28, 25, 22, 21, 18, 15, 14, 12, 11]
    );
    assert_eq!(
        scores(Difficulty::Normal),
        [30, 27, 26, 24, 23, 20, 19, 17, 16, 13]
    );
}
