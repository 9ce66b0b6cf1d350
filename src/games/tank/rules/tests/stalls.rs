use super::scene::*;
use crate::games::tank::bot::Bot;
use crate::games::tank::rules::stage::Sheet;
use crate::test_support::from_environment;

const MINUTE: u32 = 3600;

fn stage_from_fn(letter: impl FnMut(Cell) -> u8) -> Stage {
    Stage::from_sheet(Sheet {
        letters: grid::cells().map(letter).collect(),
        ..Sheet::default()
    })
}

fn battle_on(stage: Stage, seed: u64, enemies: u32, seats: usize) -> Battle {
    let plan = Plan {
        own_stage: Some(stage),
        ..classic_plan(seed, Difficulty::Normal, enemies)
    };
    Battle::new(plan, 1, seats)
}

fn cramped_stage(random: &mut Random) -> Stage {
    loop {
        let width = random.between(2, 9);
        let height = random.between(2, 9);
        let mut random_spot =
            || Cell::new(random.between(0, width - 2), random.between(0, height - 2));
        let start = random_spot();
        let entry = random_spot();
        let stage = stage_from_fn(|tile| match tile {
            _ if tile == start => b'@',
            _ if tile == entry => b'E',
            _ if tile.x >= width || tile.y >= height => b'#',
            _ => random.pick(b"...............%BB#~").unwrap(),
        });
        if stage.validate().is_ok() {
            return stage;
        }
    }
}

#[test]
fn on_any_cramped_stage_tanks_keep_falling_and_every_moment_can_be_saved() {
    for seed in 0..240 {
        let stage = cramped_stage(&mut Random::new(seed));
        let mut battle = battle_on(stage, seed, 1 + seed as u32 / 2 % 20, 1 + seed as usize % 2);
        let mut bots = [0, 1].map(|seat| Bot::new(seed, seat));
        let mut last_fall = 0;
        while battle.outcome == Outcome::Playing {
            let mut events = Vec::new();
            battle.step(bots.each_mut().map(|bot| bot.play(&battle)), &mut events);
            if events.iter().any(|event| {
                matches!(
                    event,
                    Event::EnemyDestroyed { .. } | Event::PlayerDestroyed { .. }
                )
            }) {
                last_fall = battle.tick;
            }
            assert!(
                battle.is_valid() && battle.tick - last_fall < 3 * MINUTE,
                "seed {seed} at tick {}",
                battle.tick
            );
        }
    }
}

#[test]
fn in_a_winding_corridor_enemies_give_way_until_one_reaches_the_player() {
    let corridor = stage_from_fn(|Cell { x, y }| match (x, y) {
        (0, 0) => b'E',
        (0, 9) => b'@',
        (_, 11..) | (..34, 2 | 8) | (2.., 5) => b'#',
        _ => b'.',
    });
    for seed in 0..12 {
        let mut scene = Scene::of(battle_on(
            corridor.clone(),
            seed,
            [3, 5, 12][seed as usize % 3],
            1,
        ));
        scene.run(2 * MINUTE, IDLE);
        assert!(scene.battle.lives_lost > 0, "seed {seed}");
    }
}

/// Whether two minutes pass in which the enemies neither break a brick nor destroy a player who stands still.
/// Only aggressive ones must come for the player, and a barrel can destroy the last of those.
fn jams(mut battle: Battle) -> bool {
    let mut last_progress = 0;
    while battle.outcome == Outcome::Playing && battle.lives_lost == 0 {
        let mut events = Vec::new();
        battle.step([IDLE; 2], &mut events);
        if count_events(&events, |event| matches!(event, Event::BrickHit { .. })) > 0 {
            last_progress = battle.tick;
        }
        if battle.tick - last_progress > 2 * MINUTE {
            return battle
                .enemies
                .iter()
                .any(|enemy| enemy.behaviour == Behaviour::Aggressive);
        }
    }
    false
}

#[test]
fn enemies_that_box_each_other_in_at_a_junction_find_a_way() {
    let stage = include_str!("../../../../../tests/stages/enemies-jam.txt");
    for seed in 60..70 {
        let plan = Plan {
            own_stage: Some(stage.parse().unwrap()),
            mode: BattleMode::Challenge,
            ..classic_plan(seed, Difficulty::Normal, 5)
        };
        assert!(!jams(Battle::new(plan, 5, 1)), "seed {seed}");
    }
}

/// Blocks of terrain at random, with so many walls that most ways are one tank wide.
fn maze(random: &mut Random) -> Stage {
    let terrains: [&[u8]; 3] = [b"......###~", b".......##~BB", b"........###~B%IO"];
    let terrain = random.pick(&terrains).unwrap();
    loop {
        let mut letters = vec![b'.'; grid::AREA];
        for block in grid::cells().filter(|tile| tile.x % 2 == 0 && tile.y % 2 == 0) {
            let letter = random.pick(terrain).unwrap();
            for tile in grid::tiles_of(block) {
                grid::put(&mut letters, tile, letter);
            }
        }
        for mark in [b'@', b'E'] {
            let block = Cell::new(2 * random.between(0, 17), 2 * random.between(0, 17));
            for tile in grid::tiles_of(block) {
                grid::put(&mut letters, tile, b'.');
            }
            grid::put(&mut letters, block, mark);
        }
        let stage = Stage::from_sheet(Sheet {
            letters,
            ..Sheet::default()
        });
        if stage.validate().is_ok() {
            return stage;
        }
    }
}

#[test]
fn in_any_maze_the_enemies_reach_a_player_who_stands_still() {
    let mut jammed = Vec::new();
    for seed in 0..from_environment("MAZE_SEEDS", 70) {
        let mut random = Random::new(seed);
        let difficulty = random.pick(&Difficulty::ALL).unwrap();
        let plan = Plan {
            own_stage: Some(maze(&mut random)),
            ..classic_plan(seed, difficulty, random.between(3, 20) as u32)
        };
        let level = random.between(1, 36) as u32;
        if jams(Battle::new(plan, level, 1)) {
            jammed.push(seed);
        }
    }
    assert!(jammed.is_empty(), "seeds {jammed:?}");
}
