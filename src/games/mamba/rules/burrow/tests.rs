use super::*;
use crate::games::mamba::burrows::bot::Bot;
use crate::games::mamba::burrows::content::{self, BURROWS, Design};
use crate::sim::{Recorder, Recording, Simulation, TickInput};
use crate::test_support::from_environment;
use Direction::{Down, Left, Right, Up};

/// The file of a burrow that has these rows at its top left, and one more gem in the far corner.
fn text_of(rows: &[&str]) -> String {
    let mut text = String::from("medals 1 2 3\n");
    for y in 0..24 {
        text += &format!("{:.<25}\n", rows.get(y).unwrap_or(&""));
    }
    text + &format!("{:.>25}\n", "*")
}

fn scene(rows: &[&str]) -> Burrow {
    Burrow::new(1, file::read(&text_of(rows)).unwrap())
}

/// Gives the input on the first tick, and none on the rest.
fn press(burrow: &mut Burrow, input: Input, ticks: u32) {
    burrow.step(input, &mut Vec::new());
    for _ in 1..ticks {
        burrow.step(Input::Nothing, &mut Vec::new());
    }
}

fn all_burrows() -> impl Iterator<Item = Burrow> {
    (1..=BURROWS.len() as u32).map(content::load)
}

#[test]
fn one_press_runs_to_the_wall_a_stop_halts_and_an_early_turn_takes_the_next_opening() {
    let mut burrow = scene(&["@.........#", "#####.#####"]);
    let mut stopped = burrow.clone();
    let mut turned = burrow.clone();
    press(&mut burrow, Input::Run(Right), 300);
    assert_eq!(burrow.player, Cell::new(9, 0));
    press(&mut stopped, Input::Run(Right), 3 * RUNNING_TICKS);
    press(&mut stopped, Input::Stop, 100);
    assert_eq!(stopped.player, Cell::new(3, 0));
    press(&mut turned, Input::Run(Right), 1);
    press(&mut turned, Input::Run(Down), 300);
    assert_eq!(turned.player, Cell::new(5, 24));
}

#[test]
fn a_key_opens_one_door() {
    let mut burrow = scene(&["@.kD.D"]);
    press(&mut burrow, Input::Run(Right), 100);
    assert_eq!(burrow.player, Cell::new(4, 0));
    assert_eq!(burrow.keys, 0);
    assert_eq!(burrow.ground.at(Cell::new(3, 0)), Tile::Floor);
}

#[test]
fn thin_floor_falls_in_behind_the_mouse_and_can_cut_it_off() {
    let mut burrow = scene(&["@.~.#"]);
    press(&mut burrow, Input::Run(Right), 100);
    press(&mut burrow, Input::Run(Left), 100);
    assert_eq!((burrow.player, burrow.ending), (Cell::new(3, 0), None));
    let mut burrow = scene(&["@.~.#", "..###"]);
    press(&mut burrow, Input::Run(Right), 100);
    assert_eq!(burrow.ending, Some(Ending::CutOff));
}

#[test]
fn a_chaser_catches_a_mouse_that_it_sees_but_not_one_in_grass_in_a_tunnel_or_running() {
    let stop_in_view = |row: &str| {
        let mut burrow = scene(&["", "", "", "ssC", "", row]);
        press(&mut burrow, Input::Run(Right), 1);
        press(&mut burrow, Input::Stop, 80);
        burrow
    };
    assert_eq!(stop_in_view("......@").ending, Some(Ending::Bitten));
    for row in ["......@\"", "......@o"] {
        let hidden = stop_in_view(row);
        assert_eq!(hidden.ending, None);
        assert_eq!(hidden.snakes[0].last_sighting, None);
    }
    let mut burrow = scene(&["ssC.@"]);
    press(&mut burrow, Input::Run(Right), 20 * RUNNING_TICKS);
    assert!(
        burrow.ending.is_none()
            && (4..=9).contains(&burrow.snakes[0].body[0].manhattan_distance(burrow.player))
    );
    let mut burrow = scene(&["ssC#@", "...#", "...#", "...#"]);
    press(&mut burrow, Input::Nothing, 20);
    assert_eq!(burrow.snakes[0].last_sighting, None);
}

#[test]
fn a_guard_goes_round_and_round_its_gem() {
    let mut burrow = scene(&["@", "", "ssssG", "", "", "", "", "........*"]);
    press(&mut burrow, Input::Nothing, 120);
    let mut visited = Vec::new();
    for _ in 0..300 {
        press(&mut burrow, Input::Nothing, 1);
        let head = burrow.snakes[0].body[0];
        if !visited.contains(&head) {
            visited.push(head);
        }
    }
    assert_eq!(visited.len(), 16);
    for cell in visited {
        assert_eq!(cell.offset_to(Cell::new(8, 7)).chebyshev_length(), 2);
    }
}

#[test]
fn a_sleeper_lies_still_until_the_mouse_passes_its_head_and_sleeps_again_after_its_hunt() {
    let mut burrow = scene(&[
        "@...........o#",
        "............##",
        "......S",
        "......s",
        "......s",
    ]);
    let bed = burrow.snakes[0].body.clone();
    press(&mut burrow, Input::Nothing, 600);
    assert_eq!(burrow.snakes[0].body, bed);
    press(&mut burrow, Input::Run(Right), 120);
    assert!(!burrow.snakes[0].is_asleep() && burrow.snakes[0].body != bed);
    press(&mut burrow, Input::Nothing, 240);
    assert!(burrow.snakes[0].is_asleep() && burrow.ending.is_none());
}

/// `BURROW_RUNS` raises the number of runs in each burrow.
#[test]
fn no_waking_snake_freezes_or_leaves_its_ground_in_any_burrow() {
    let runs: u64 = from_environment("BURROW_RUNS", 3);
    for burrow in all_burrows() {
        for seed in 0..runs {
            check_snakes_during_random_play(burrow.clone(), seed);
        }
    }
}

fn check_snakes_during_random_play(mut burrow: Burrow, seed: u64) {
    let mut random = Random::new(seed);
    let mut still_ticks = vec![0; burrow.snakes.len()];
    while burrow.ending.is_none() && burrow.tick < 1800 {
        let before = burrow.snakes.clone();
        let direction = random.pick(&[Up, Right, Down, Left]).unwrap();
        let input = if random.chance(4) {
            Input::Run(direction)
        } else {
            Input::Nothing
        };
        press(&mut burrow, input, 1);
        for (index, snake) in burrow.snakes.iter().enumerate() {
            if snake.body == before[index].body && !snake.is_asleep() {
                still_ticks[index] += 1;
            } else {
                still_ticks[index] = 0;
            }
            let is_sleeper = snake.character == Character::Sleeper;
            let longest_pause = if is_sleeper { 30 } else { 13 };
            assert!(
                still_ticks[index] <= longest_pause,
                "burrow {}, seed {seed}",
                burrow.level
            );
            for pair in snake.body.windows(2) {
                assert_eq!(pair[0].manhattan_distance(pair[1]), 1);
            }
            assert!(burrow.ground.at(snake.body[0]).admits_snake());
        }
    }
}

#[test]
fn a_snake_that_fills_its_cell_of_a_prison_still_moves() {
    let mut burrow = scene(&["Wss#@", "####"]);
    for _ in 0..20 {
        let before = burrow.snakes[0].body.clone();
        press(&mut burrow, Input::Nothing, 13);
        assert_ne!(burrow.snakes[0].body, before);
    }
}

/// Records the bot's best run, checks that it presses no faster than a person, and replays it.
fn assert_bot_wins_gold(burrow: Burrow) {
    let level = burrow.level;
    let mut bot = Bot::after_practice(&burrow);
    let mut played = Simulation::new(burrow.clone());
    let mut press_ticks = Vec::new();
    played.record();
    while played.rules().ending.is_none() {
        let input = bot.play(played.rules());
        if input != Input::Nothing {
            press_ticks.push(played.rules().tick);
        }
        played
            .advance(TickInput::seats(input), &mut Vec::new())
            .unwrap();
    }
    assert!(press_ticks[0] >= 15);
    assert!(press_ticks.windows(2).all(|pair| pair[1] - pair[0] >= 8));

    let text = played.recording(Default::default()).unwrap();
    let recording = Recording::from_text(&text).unwrap();
    let mut replayed = Simulation::new(burrow);
    replayed.replay(&recording, &mut |_| {}).unwrap();

    let end = replayed.rules();
    let [gold, ..] = Design::at(level).file().medal_seconds;
    let seconds = end.tick as f32 / 60.0;
    let presses = press_ticks.len();
    println!("burrow {level}: {seconds:.1} s with {presses} presses; gold is {gold} s");
    assert_eq!(end.ending, Some(Ending::Cleared), "burrow {level}");
    assert!(end.tick <= gold * 60, "burrow {level}");
}

#[test]
fn the_bot_wins_gold_in_a_burrow_of_each_page() {
    for burrow in all_burrows().step_by(6) {
        assert_bot_wins_gold(burrow);
    }
}

#[test]
#[ignore = "slow: practises each burrow 40 times"]
fn the_bot_wins_gold_in_every_burrow() {
    for burrow in all_burrows() {
        assert_bot_wins_gold(burrow);
    }
}

#[test]
#[ignore = "slow: plays each burrow a hundred times"]
fn every_burrow_is_cleared_by_some_first_tries_and_the_last_page_by_fewer_than_the_first() {
    let count_wins = |burrow: Burrow| {
        (1000..1100)
            .filter_map(|attempt| Bot::new(attempt).ticks_to_clear(burrow.clone(), 3600))
            .count()
    };
    let wins: Vec<usize> = all_burrows().map(count_wins).collect();
    let pages: Vec<usize> = wins
        .chunks(6)
        .map(|page| page.iter().sum::<usize>() / 6)
        .collect();
    println!("Tries of 100 that clear each burrow: {wins:?}; by page: {pages:?}");
    assert!(wins.iter().all(|&count| count > 0));
    assert!(pages[0] > pages[3]);
}

#[test]
fn a_wrong_file_names_its_row_and_cause() {
    let error = |rows: &[&str]| file::read(&text_of(rows)).err().unwrap();
    assert!(error(&["@", "..?"]).starts_with("row 3: '?' is none"));
    assert_eq!(
        error(&["@", "", ".C"]),
        "row 4: a snake's head has no s beside it"
    );
    assert_eq!(error(&["@.s"]), "row 2: an s belongs to no snake");
    assert_eq!(
        error(&["@@"]),
        "row 26: the file ends without exactly one start"
    );
}
