//! A stage's goal, part and enemies: how its file gives them, and what they do to a battle.

use super::scene::*;
use crate::games::tank::battle_choices::battle_from;
use crate::games::tank::rules::stage::{Fault, Mark, MissionKey};
use crate::sim::Options;

/// A mark is its letter, column and row.
fn file(lines: &str, marks: &[(char, usize, usize)]) -> String {
    let mut rows = vec![vec!['.'; 36]; 36];
    for &(letter, x, y) in [('@', 17, 32), ('E', 0, 0)].iter().chain(marks) {
        rows[y][x] = letter;
    }
    let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
    format!("{lines}\n{}\n", rows.join("\n"))
}

fn battle_on(file: &str, mode: &str) -> Battle {
    let options = Options::default().with("mode", mode).with("stage", file);
    battle_from(&options.with("players", 2).with("enemies", 4))
}

#[test]
fn a_missions_lines_read_alike_however_they_are_typed_and_are_written_back_clean() {
    let clean = file(
        "goal: hold\npart: bounce\nenemies: 2 patrol, scout+plate\nwave: 2",
        &[('1', 5, 5)],
    );
    for lines in [
        "WAVE:2\r\n Goal : Hold \r\npart:BOUNCE\r\nenemies: patrol patrol Scout+Plate",
        "goal: hold,,,\npart: bounce,,,\n\"enemies: 2 patrol, scout+plate\",,,\nwave: 2,,,",
        "goal:;hold\npart:\tbounce\nenemies: 2 patrol\nenemies: scout+plate\nwave: 2",
    ] {
        let stage: Stage = file(lines, &[('1', 5, 5)]).parse().unwrap();
        assert_eq!(stage.to_string(), clean, "{lines}");
    }
}

#[test]
fn a_mission_that_cannot_be_played_is_refused_with_its_cause() {
    let bad_line = |key| Fault::BadMissionLine { key, line: 1 };
    let at = Cell::new(9, 9);
    let walled_in: Vec<_> = (8..12)
        .flat_map(|step| {
            [
                ('B', step, 8),
                ('B', step, 11),
                ('B', 8, step),
                ('B', 11, step),
            ]
        })
        .chain([('1', 5, 5), ('2', 9, 9)])
        .collect();
    for (lines, marks, fault) in [
        ("goal: win", &[][..], bad_line(MissionKey::Goal)),
        ("part: laser", &[], bad_line(MissionKey::Part)),
        ("enemies: 5", &[], bad_line(MissionKey::Enemies)),
        ("enemies: 61 patrol", &[], bad_line(MissionKey::Enemies)),
        (
            "enemies: patrol+snorkel",
            &[],
            bad_line(MissionKey::Enemies),
        ),
        ("wave: 0", &[], bad_line(MissionKey::Wave)),
        ("goal: defend", &[], Fault::Missing(Mark::Base)),
        ("goal: raid", &[], Fault::Missing(Mark::Depot)),
        (
            "goal: raid",
            &[('D', 9, 9), ('#', 9, 11)],
            Fault::NoRoomForDepot { at },
        ),
        ("goal: hold", &[], Fault::Missing(Mark::Waypoint)),
        (
            "goal: hold",
            &[('1', 5, 5), ('1', 9, 9)],
            Fault::RepeatedNumber { at },
        ),
        (
            "goal: escort",
            &[('1', 5, 5)],
            Fault::Missing(Mark::Waypoint),
        ),
        ("goal: escort", &walled_in, Fault::RoadBlocked { at }),
    ] {
        assert_eq!(file(lines, marks).parse::<Stage>(), Err(fault), "{lines}");
    }
}

#[test]
fn marks_become_rings_in_order_depots_or_the_lorrys_road() {
    let marks = [('2', 5, 5), ('1', 20, 20), ('D', 30, 10)];
    let hold = battle_on(&file("goal: hold", &marks), "challenge");
    assert_eq!(hold.points.left, [Cell::new(5, 5), Cell::new(20, 20)]);
    assert!(hold.buildings.is_empty());
    let raid = battle_on(&file("goal: raid", &marks), "challenge");
    assert_eq!(
        raid.standing(Side::Enemy).next().unwrap().spot,
        Cell::new(30, 10)
    );
    let lorry = battle_on(&file("goal: escort", &marks), "challenge")
        .lorry
        .unwrap();
    assert_eq!(tiles(lorry.position), (21.0, 21.0));
    assert_eq!((lorry.route.len(), lorry.route[0]), (2, Cell::new(5, 5)));
}

#[test]
fn both_players_are_lent_the_part_on_every_level_and_the_listed_enemies_come() {
    let stage = file("part: trident\nenemies: scout, armoured", &[]);
    let mut scene = Scene::of(battle_on(&stage, "plain"));
    for _ in 0..2 {
        scene.run(100, IDLE);
        let kinds: Vec<Kind> = scene
            .battle
            .enemies
            .iter()
            .map(|enemy| enemy.tank.kind)
            .collect();
        assert_eq!(kinds, [Kind::Scout, Kind::Armoured]);
        for player in &scene.battle.players {
            assert_eq!(Vec::from(player.tank.parts), [Part::Trident]);
        }
        scene.battle.outcome = Outcome::Won;
        scene.battle.apply(Order::NextLevel).unwrap();
    }
}
