use super::*;
use crate::games::mamba::bot::Bot;
use crate::test_support::from_environment;
use Direction::{Down, Left, Right, Up};

fn pit(seed: u64) -> Pit {
    Pit::new(seed, Difficulty::Normal, 1, Random::new(seed))
}

/// A snake with its head at this cell. Each letter is a step up, right, down or left towards its tail.
fn snake(x: i32, y: i32, path: &str) -> Snake {
    let mut body = vec![Cell::new(x, y)];
    for letter in path.chars() {
        let direction = Direction::ALL["urdl".find(letter).unwrap()];
        body.push(body[body.len() - 1].moved(direction, 1));
    }
    Snake {
        body,
        surfaces_in: None,
    }
}

fn scene(snakes: &[Snake]) -> Pit {
    Pit {
        snakes: snakes.to_vec(),
        gem: Some(Cell::new(24, 24)),
        ..pit(0)
    }
}

fn run(pit: &mut Pit, ticks: u32, held: Option<Direction>) {
    for _ in 0..ticks {
        let input = Input {
            presses: vec![],
            held,
        };
        pit.step(input, &mut Vec::new());
    }
}

fn press(pit: &mut Pit, directions: &[Direction]) {
    pit.step(
        Input {
            presses: directions.to_vec(),
            held: directions.last().copied(),
        },
        &mut Vec::new(),
    );
}

fn take_gem(pit: &mut Pit) {
    let direction = if pit.player.x == 12 { Right } else { Left };
    pit.gem = Some(pit.player.moved(direction, 1));
    press(pit, &[direction]);
}

#[test]
fn three_snakes_of_nine_cells_each_take_one_step_every_six_ticks_on_every_difficulty() {
    for difficulty in Difficulty::ALL {
        let mut pit = Pit {
            difficulty,
            ..pit(1)
        };
        let lengths: Vec<usize> = pit.snakes.iter().map(|snake| snake.body.len()).collect();
        assert_eq!(lengths, [9; 3]);
        let before = pit.snakes.clone();
        run(&mut pit, 5, None);
        for (now, then) in pit.snakes.iter().zip(&before) {
            assert_eq!(now.body, then.body);
        }
        run(&mut pit, 1, None);
        for (now, then) in pit.snakes.iter().zip(&before) {
            assert_eq!(now.body[1..], then.body[..8]);
            assert_eq!(now.body[0].manhattan_distance(then.body[0]), 1);
        }
    }
}

#[test]
fn a_snake_mostly_keeps_its_heading_but_may_go_any_way() {
    let heads: Vec<Cell> = (0..300)
        .map(|seed| {
            let mut pit = Pit {
                random: Random::new(seed),
                ..scene(&[snake(5, 5, "dddddddd")])
            };
            run(&mut pit, 6, None);
            pit.snakes[0].body[0]
        })
        .collect();
    let count = |x, y| {
        heads
            .iter()
            .filter(|&&head| head == Cell::new(x, y))
            .count()
    };
    let ahead = count(5, 4);
    let left = count(4, 5);
    let right = count(6, 5);
    assert_eq!(ahead + left + right, 300);
    assert!(
        ahead > 150 && left > 5 && right > 5,
        "{ahead} {left} {right}"
    );
}

#[test]
fn on_easy_alone_three_snakes_in_four_turn_aside_from_a_player_in_their_way() {
    let bites = |difficulty: Difficulty| {
        let bites_at_once = |&seed: &u64| {
            let mut pit = Pit {
                difficulty,
                player: Cell::new(12, 12),
                snakes: vec![snake(11, 12, "llllllll")],
                ..pit(seed)
            };
            run(&mut pit, 6, None);
            pit.outcome() == Outcome::Lost
        };
        (0..1000).filter(bites_at_once).count()
    };
    let expected = [
        (Difficulty::Easy, 970 / 4),
        (Difficulty::Normal, 850),
        (Difficulty::Hard, 700),
    ];
    for (difficulty, expected_bites) in expected {
        let bites = bites(difficulty);
        assert!(
            bites.abs_diff(expected_bites) < 40,
            "{difficulty:?}: {bites}"
        );
    }
}

#[test]
fn a_snake_does_not_swerve_into_a_player_beside_it() {
    for seed in 0..100 {
        let mut pit = Pit {
            random: Random::new(seed),
            ..scene(&[snake(11, 12, "dddddddd")])
        };
        run(&mut pit, 6, None);
        assert!(!pit.is_bitten);
    }
}

#[test]
fn a_snake_shut_in_a_corner_or_in_its_own_spiral_leaves_tail_first() {
    for shut_in in [snake(0, 0, "rdlddddd"), snake(5, 5, "urddlluu")] {
        let mut pit = scene(std::slice::from_ref(&shut_in));
        run(&mut pit, 6, None);
        assert_eq!(pit.snakes[0].body[1], shut_in.body[8]);
    }
}

#[test]
fn a_snake_prefers_a_step_that_leaves_it_a_way_out() {
    for seed in 0..50 {
        let mut pit = Pit {
            random: Random::new(seed),
            ..scene(&[snake(1, 0, "dldddddd")])
        };
        run(&mut pit, 6, None);
        assert_eq!(pit.snakes[0].body[0], Cell::new(2, 0));
    }
}

#[test]
fn a_snake_shut_at_both_ends_burrows_for_a_second_and_comes_up_elsewhere() {
    let shut_in = snake(0, 0, "rrrrrrrr");
    let mut pit = scene(&[
        shut_in.clone(),
        snake(0, 1, "dddddddd"),
        snake(9, 0, "dlddddrr"),
    ]);
    run(&mut pit, 6, None);
    pit.snakes.truncate(1);
    run(&mut pit, 59, None);
    assert!(
        !pit.snakes[0].is_up()
            && serde_json::json!(pit.report())["snakes"] == serde_json::json!([])
    );
    run(&mut pit, 2, None);
    assert!(pit.snakes[0].is_up() && pit.snakes[0].body != shut_in.body);
}

/// `MAMBA_SEEDS` raises the number of seeds.
#[test]
fn ten_snakes_never_freeze_overlap_or_leave_the_field() {
    let seeds: u64 = from_environment("MAMBA_SEEDS", 20);
    for seed in 0..seeds {
        let mut pit = Pit {
            player: Cell::new(-50, -50),
            ..pit(seed)
        };
        pit.snakes.resize(
            10,
            Snake {
                body: vec![],
                surfaces_in: Some(0),
            },
        );
        let mut underground = [0; 10];
        for _ in 0..600 {
            let before = pit.snakes.clone();
            // Each tick is checked, since a snake can come up shut in and burrow again within one step.
            for _ in 0..6 {
                run(&mut pit, 1, None);
                for (ticks, snake) in underground.iter_mut().zip(&pit.snakes) {
                    *ticks = if snake.is_up() { 0 } else { *ticks + 1 };
                    assert!(*ticks <= 72, "seed {seed}: one stays underground");
                }
            }
            let mut is_occupied = [[false; 25]; 25];
            for (now, then) in pit.snakes.iter().zip(&before) {
                if now.is_up() {
                    assert_eq!(now.body.len(), 9, "seed {seed}");
                    assert!(
                        now.body != then.body || !then.is_up(),
                        "seed {seed}: one stood still"
                    );
                }
                for cell in &now.body {
                    let is_taken = &mut is_occupied[cell.y as usize][cell.x as usize];
                    assert!(!*is_taken, "seed {seed}: overlap");
                    *is_taken = true;
                }
            }
        }
        assert_eq!(pit.tick, 3600);
    }
}

#[test]
fn one_press_is_one_cell_and_presses_within_one_tick_all_apply_in_order() {
    let mut pit = Pit {
        gem: Some(Cell::new(12, 11)),
        ..scene(&[])
    };
    press(&mut pit, &[Up, Left, Left]);
    run(&mut pit, 30, None);
    assert_eq!((pit.player, pit.gems), (Cell::new(10, 11), 1));
}

#[test]
fn holding_repeats_after_180_ms_at_about_nine_cells_a_second_and_lifting_or_the_edge_stops_it() {
    let mut pit = Pit {
        player: Cell::new(0, 0),
        ..scene(&[])
    };
    press(&mut pit, &[Right]);
    let holds = [
        (10, Some(Right), 1),
        (1, Some(Right), 2),
        (63, Some(Right), 11),
        (60, None, 11),
        (300, Some(Right), 24),
    ];
    for (ticks, held, expected_x) in holds {
        run(&mut pit, ticks, held);
        assert_eq!(pit.player.x, expected_x);
    }
}

#[test]
fn touching_a_snake_loses_whoever_moved_and_so_does_swapping_cells_with_its_head() {
    let mut walked_in = scene(&[snake(8, 11, "rrrrrrrr")]);
    press(&mut walked_in, &[Up]);
    let cornered = || Pit {
        player: Cell::new(0, 0),
        ..scene(&[snake(1, 0, "drrrrrrr"), snake(10, 0, "llllllll")])
    };
    let mut run_over = cornered();
    run(&mut run_over, 6, None);
    let mut swapped = cornered();
    run(&mut swapped, 5, None);
    press(&mut swapped, &[Right]);
    for pit in [walked_in, run_over, swapped] {
        assert_eq!(pit.outcome(), Outcome::Lost);
        assert_eq!(pit.status().lives, 0);
    }
}

#[test]
fn each_gem_adds_a_snake_and_a_gem_on_a_free_cell_and_the_seventh_wins() {
    for seed in 0..50 {
        let mut pit = pit(seed);
        for gems in 1..=6 {
            take_gem(&mut pit);
            assert_eq!(
                (pit.gems, pit.snakes.len(), pit.outcome()),
                (gems, 3 + gems as usize, Outcome::Playing)
            );
            assert!(
                gems == 6
                    || pit
                        .gem
                        .is_some_and(|gem| gem != pit.player && pit.occupancy().is_free(gem))
            );
        }
        take_gem(&mut pit);
        assert_eq!(
            (pit.outcome(), pit.snakes.len(), pit.gem),
            (Outcome::Won, 9, None)
        );
    }
}

#[test]
fn a_new_snake_is_announced_for_a_second_and_never_comes_up_within_six_cells() {
    for seed in 0..60 {
        let mut pit = Pit {
            random: Random::new(seed),
            ..scene(&[])
        };
        take_gem(&mut pit);
        pit.gem = Some(Cell::new(-1, -1));
        let stands_on_cracks = seed.is_multiple_of(2);
        if stands_on_cracks {
            pit.player = pit.snakes[0].body[4];
        }
        let mut waited = 0;
        while !pit.snakes[0].is_up() {
            run(&mut pit, 1, None);
            waited += 1;
            assert!(waited < 200);
        }
        if stands_on_cracks {
            assert!(waited >= 120, "{waited}");
        } else {
            assert_eq!(waited, 60);
        }
        for cell in &pit.snakes[0].body {
            assert!(cell.offset_to(pit.player).chebyshev_length() >= 6);
        }
    }
}

#[test]
fn sixty_seconds_without_the_seventh_gem_lose() {
    let mut pit = scene(&[]);
    run(&mut pit, 3599, None);
    let mut just_in_time = Pit {
        gems: 6,
        ..pit.clone()
    };
    take_gem(&mut just_in_time);
    run(&mut pit, 1, Some(Down));
    assert_eq!(
        (pit.outcome(), just_in_time.outcome()),
        (Outcome::Lost, Outcome::Won)
    );
}

#[test]
fn the_score_counts_gems_and_time_left_and_carries_into_a_harder_round() {
    let won_after = |ticks: u32| {
        let mut pit = scene(&[]);
        run(&mut pit, ticks, None);
        assert_eq!(pit.apply(Order::NextRound), Err(RoundNotWon));
        for _ in 0..7 {
            take_gem(&mut pit);
        }
        pit
    };
    assert_eq!(won_after(1193).status().score, 700 + 40 * 20);
    let mut pit = won_after(593);
    assert_eq!(pit.status().score, 700 + 50 * 20);

    pit.apply(Order::NextRound).unwrap();
    assert_eq!(pit.status().score, 1700);
    assert_eq!(pit.round, 2);
    assert_eq!(pit.gems, 0);
    assert_eq!(pit.snakes.len(), 3);
    assert_eq!(pit.ticks_left(), 55 * 60);
}

fn count_bot_wins(difficulty: Difficulty, games: u64) -> u32 {
    let mut wins = 0;
    for seed in 0..games {
        let mut pit = Pit::new(seed, difficulty, 1, Random::new(seed));
        let mut bot = Bot::new(seed);
        while pit.outcome() == Outcome::Playing {
            let input = bot.play(&pit);
            pit.step(input, &mut Vec::new());
        }
        if pit.outcome() == Outcome::Won {
            wins += 1;
        }
    }
    println!("{difficulty:?}: {wins} wins of {games}");
    wins
}

#[test]
fn the_bot_wins_most_easy_games() {
    assert!(count_bot_wins(Difficulty::Easy, 10) >= 6);
}

#[test]
#[ignore = "slow: plays 300 games"]
fn the_bots_wins_fall_in_each_difficultys_band() {
    assert!(count_bot_wins(Difficulty::Easy, 100) >= 85);
    assert!((50..=90).contains(&count_bot_wins(Difficulty::Normal, 100)));
    assert!(count_bot_wins(Difficulty::Hard, 100) <= 45);
}
