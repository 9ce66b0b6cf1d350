//! Trees, ice, barrels and bases.

use super::scene::*;
use crate::games::tank::rules::stage::Fault;

fn shots_at_the_player(mut scene: Scene, command: Command) -> usize {
    scene.player().shield = 0;
    scene
        .run(50, command)
        .iter()
        .filter(|event| matches!(event, Event::EnemyAiming { .. }))
        .count()
}

#[test]
fn a_tank_wholly_among_trees_is_hidden_until_it_fires_and_for_a_second_after() {
    let watched = |width: i32| {
        Scene::new(&[('T', 17, 30, width, 2)])
            .with_enemy(Behaviour::Aggressive, 26.0, 31.0)
            .rooted()
    };
    assert_eq!(
        [(2, IDLE), (1, IDLE), (2, FIRE)]
            .map(|(width, command)| shots_at_the_player(watched(width), command)),
        [0, 1, 1]
    );
    let mut scene = Scene::new(&[('T', 17, 20, 2, 12)]).with_dummy(18.0, 21.0);
    assert!(!scene.battle.is_lined_up(0));
    scene.run(1, FIRE);
    scene.run(59, IDLE);
    assert!(!scene.battle.players[0].tank.is_hidden(&scene.battle.field));
    scene.run(1, IDLE);
    assert!(scene.battle.players[0].tank.is_hidden(&scene.battle.field));
    assert_eq!(scene.kills(), 1);
}

#[test]
fn on_ice_a_tank_slides_two_tiles_after_the_key_is_let_go_but_a_turn_on_the_spot_does_not() {
    for (letter, y) in [('.', 28.0), ('I', 26.0)] {
        let mut scene = Scene::new(&[(letter, 10, 10, 16, 24)]);
        scene.run(30, go(Up));
        scene.run(60, IDLE);
        scene.run(2, go(Left));
        scene.run(60, IDLE);
        assert_eq!(scene.place(), (18.0, y));
    }
}

#[test]
fn a_barrel_blocks_tanks_bursts_against_both_sides_and_sets_off_the_next() {
    let patches = [
        ('O', 17, 26, 2, 1),
        ('O', 15, 25, 1, 1),
        ('O', 13, 24, 1, 1),
        ('O', 5, 24, 1, 1),
    ];
    let mut scene = Scene::new(&patches).with_dummy(11.0, 23.0);
    scene.run(60, go(Up));
    assert_eq!(scene.place(), (18.0, 28.0));
    scene.shoot();
    assert_eq!((scene.kills(), scene.player().lives), (1, 2));
    assert_eq!(
        patches.map(|(_, x, y, ..)| scene.terrain(x, y)),
        [Terrain::Open, Terrain::Open, Terrain::Open, Terrain::Barrel]
    );
}

fn with_marks(marks: &[(char, usize, usize)]) -> Result<Stage, Fault> {
    let mut rows = vec![vec!['.'; 36]; 36];
    for &(letter, x, y) in [('E', 17, 0), ('@', 0, 34)].iter().chain(marks) {
        rows[y][x] = letter;
    }
    rows.iter()
        .map(|row| row.iter().collect::<String>() + "\n")
        .collect::<String>()
        .parse()
}

#[test]
fn a_base_may_be_drawn_as_one_letter_or_four_and_needs_its_room() {
    let clean = with_marks(&[('H', 17, 30)]).unwrap();
    assert_eq!(
        with_marks(&[('H', 17, 30), ('h', 18, 30), ('H', 17, 31), ('H', 18, 31)])
            .unwrap()
            .to_string(),
        clean.to_string()
    );
    assert_eq!(
        with_marks(&[('H', 17, 30), ('B', 18, 31)]),
        Err(Fault::NoRoomForBase {
            at: Cell::new(17, 30)
        })
    );
    assert_eq!(
        with_marks(&[('H', 35, 3)]),
        Err(Fault::NoRoomForBase {
            at: Cell::new(35, 3)
        })
    );
    assert_eq!(
        with_marks(&[('H', 17, 30), ('H', 5, 32)]),
        Err(Fault::TooManyBases {
            at: Cell::new(5, 32)
        })
    );
    assert_eq!(format!("The Hoot Hotel\n{clean}").parse(), Ok(clean));
}

#[test]
fn enemies_go_for_a_base_and_the_stage_is_lost_when_it_falls_but_its_own_side_cannot_harm_it() {
    let stage = with_marks(&[('H', 0, 28)]).ok();
    let plan = Plan {
        own_stage: stage,
        ..classic_plan(1, Difficulty::Normal, 1)
    };
    let mut scene = Scene::of(Battle::new(plan, 1, 1));
    scene.shoot();
    assert_eq!(scene.battle.buildings[0].health, tuning::BASE_HEALTH);
    scene.run(400, go(Right));
    scene.run(3600, IDLE);
    assert_eq!(
        (scene.battle.outcome, scene.player().lives),
        (Outcome::Lost, 3)
    );
}

#[test]
fn a_chain_of_barrels_is_one_blow_to_a_base() {
    for text in [
        include_str!("../../../../../tests/stages/barrels-by-base.txt"),
        include_str!("../../../../../tests/stages/lost-in-two-seconds.txt"),
    ] {
        let plan = Plan {
            own_stage: Some(text.parse().unwrap()),
            ..classic_plan(0, Difficulty::Normal, 1)
        };
        let mut scene = Scene::of(Battle::new(plan, 1, 1));
        let base = grid::spot_centre(scene.battle.buildings[0].spot);
        let shell = Shell::new(base.moved(Right, 8 * TILE), Left, Side::Enemy);
        scene.battle.shells.push(shell);
        scene.run(30, IDLE);
        assert!(!scene.battle.field.tiles().contains(&Terrain::Barrel));
        assert_eq!(scene.battle.buildings[0].health, 7);
    }
}

#[test]
fn a_chain_of_barrels_is_one_blow_to_a_depot() {
    let mut scene = Scene::new(&[('O', 16, 20, 4, 2)]);
    scene.battle.add_building(Building {
        spot: Cell::new(17, 18),
        side: Side::Enemy,
        health: 4,
    });
    scene.shoot();
    assert_eq!(scene.battle.buildings[0].health, 3);
}
