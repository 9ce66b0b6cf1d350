use super::scene::*;
use crate::games::tank::content::{DemoAction, DemoScript};
use crate::games::tank::rules::Part::*;
use crate::games::tank::rules::demo::{CORNER, Demo, TICKS};

struct DemoResult {
    battle: Battle,
    events: Vec<Event>,
    most_frozen: u32,
}

fn play_demo(script: DemoScript, parts: &[Part]) -> DemoResult {
    let mut demo = Demo::new(script, parts.iter().copied().collect());
    let mut events = Vec::new();
    let mut most_frozen = 0;
    for _ in 0..TICKS {
        demo.step(&mut events);
        let frozen = demo
            .battle
            .enemies
            .iter()
            .filter(|enemy| enemy.tank.stunned_for > 0);
        most_frozen = most_frozen.max(frozen.count() as u32);
    }
    DemoResult {
        battle: demo.battle,
        events,
        most_frozen,
    }
}

impl DemoResult {
    fn kills(&self) -> u32 {
        self.battle.score.level_kills.iter().sum()
    }

    fn pips(&self) -> u32 {
        self.battle.players[0].tank.health
    }

    fn tiles_driven_right(&self) -> u32 {
        (self.battle.players[0].tank.spot().x - CORNER.x) as u32
    }

    fn frozen(&self) -> u32 {
        self.most_frozen
    }

    fn special_shells(&self) -> u32 {
        self.battle.players[0].tank.special
    }

    fn decoys_hit(&self) -> u32 {
        count_events(&self.events, |event| matches!(event, Event::Crashed { .. })) as u32
    }

    fn hostile_shots_in_the_first_second(&self) -> u32 {
        self.battle
            .enemies
            .iter()
            .filter(|enemy| {
                enemy.tank.shots > 1 || (enemy.tank.shots == 1 && enemy.tank.reload < 10)
            })
            .count() as u32
    }
}

#[test]
fn each_parts_demo_shows_what_the_bare_tank_cannot_do() {
    for part in PartSet::BASIC.iter() {
        let (measure, expected): (fn(&DemoResult) -> u32, [u32; 2]) = match part {
            Bounce | Drill | Fuse | Hammer | Broom | Plough | Minelayer => {
                (DemoResult::kills, [0, 1])
            }
            Split => (DemoResult::kills, [0, 2]),
            Lightning | Tail => (DemoResult::kills, [1, 2]),
            Pierce | Burst | Trident | Broadside => (DemoResult::kills, [1, 3]),
            Shrapnel | Fireball => (DemoResult::kills, [1, 4]),
            Thorns => (DemoResult::kills, [0, 3]),
            Frost => (DemoResult::frozen, [0, 3]),
            Welder => (DemoResult::pips, [2, 3]),
            Plate => (DemoResult::pips, [1, 2]),
            Kickback => (DemoResult::tiles_driven_right, [6, 4]),
            Snorkel => (DemoResult::tiles_driven_right, [2, 12]),
            Magnet => (DemoResult::special_shells, [0, 6]),
            Smoke => (DemoResult::hostile_shots_in_the_first_second, [1, 0]),
            Decoy => (DemoResult::decoys_hit, [0, 1]),
            Rail => (DemoResult::frozen, [0, 1]),
            evolution => unreachable!("{evolution:?} is no basic part"),
        };
        let without = measure(&play_demo(part.row().demo, &[]));
        let with = measure(&play_demo(part.row().demo, &[part]));
        assert_eq!([without, with], expected, "{part:?}");
    }
}

#[test]
fn a_railguns_shell_crosses_twenty_tiles_in_a_quarter_of_the_second() {
    for (parts, ticks) in [(PartSet::NONE, 60), (PartSet::NONE.with(Rail), 15)] {
        let mut scene = Scene::new(&[]).with_dummy(18.0, 9.0);
        scene.player().tank.parts = parts;
        scene.run(ticks - 1, FIRE);
        assert_eq!(scene.kills(), 0);
        scene.run(2, IDLE);
        assert_eq!(scene.kills(), 1);
    }
}

/// The kills of one shot with no part, with each part alone, and with both.
fn kills_of_a_pair(pair: [Part; 2], map: &'static str) -> [u32; 4] {
    let script = DemoScript {
        action: DemoAction::Fire,
        map,
    };
    let kills = |parts: &[Part]| play_demo(script, parts).kills();
    [
        kills(&[]),
        kills(&pair[..1]),
        kills(&pair[1..]),
        kills(&pair),
    ]
}

#[test]
fn ricochet_and_splitter_reach_round_two_corners() {
    assert_eq!(
        kills_of_a_pair([Bounce, Split], "....#../e....../@....#./e....../....#.."),
        [0, 0, 0, 2]
    );
}

#[test]
fn trident_and_lance_clear_three_files() {
    assert_eq!(
        kills_of_a_pair([Trident, Pierce], "......./...e.e./@..e.e./...e.e./......."),
        [1, 3, 2, 6]
    );
}

#[test]
fn drill_and_burst_empty_a_bunker() {
    assert_eq!(
        kills_of_a_pair([Drill, Burst], "..BB.../..BB..e/@.BB..e/..BB..e/..BB..."),
        [0, 1, 0, 3]
    );
}

#[test]
fn hammer_and_tail_gun_break_armour_at_both_ends() {
    assert_eq!(
        kills_of_a_pair([Hammer, Tail], "......./......./A..@..A/......./......."),
        [0, 1, 0, 2]
    );
}

#[test]
fn lance_and_lightning_strike_anew_from_each_tank() {
    assert_eq!(
        kills_of_a_pair(
            [Pierce, Lightning],
            "..e...e/......./@.e...e/......./......."
        ),
        [1, 2, 2, 4]
    );
}

#[test]
fn a_plate_stops_one_shell_from_the_front_and_is_back_in_three_seconds() {
    let mut scene = Scene::new(&[]);
    scene.player().tank.parts = PartSet::NONE.with(Plate);
    scene.player().tank.health = 5;
    for (from_y, direction, pips, rest) in [
        (35.0, Up, 4, 90),
        (27.0, Down, 4, 90),
        (27.0, Down, 3, 90),
        (27.0, Down, 3, 0),
    ] {
        scene = scene.with_hostile_shell(18.0, from_y, direction);
        scene.run(20 + rest, IDLE);
        assert_eq!(scene.player().tank.health, pips);
    }
}

#[test]
fn two_shells_at_once_take_one_pip_and_the_last_pip_takes_a_life_that_returns_whole() {
    let mut scene = Scene::new(&[])
        .with_hostile_shell(18.0, 28.0, Down)
        .with_hostile_shell(18.0, 34.0, Up);
    scene.player().armour = 4;
    scene.player().tank.health = 2;
    scene.run(120, IDLE);
    assert_eq!((scene.player().lives, scene.player().tank.health), (3, 1));
    scene = scene.with_hostile_shell(18.0, 28.0, Down);
    scene.run(120, IDLE);
    assert_eq!((scene.player().lives, scene.player().tank.health), (2, 4));
}

#[test]
fn water_mends_two_pips_a_fight() {
    let mut scene = Scene::new(&[('~', 16, 29, 4, 4)]);
    scene.player().tank.parts = PartSet::NONE.with(Snorkel);
    scene.player().armour = 4;
    scene.run(600, IDLE);
    assert!(
        scene.player().tank.health == 3
            && scene.battle.players[0].tank.is_hidden(&scene.battle.field)
    );
}

#[test]
fn a_rhinos_shell_falls_after_seven_tiles() {
    for (gap, kills) in [(6.5, 1), (8.0, 0)] {
        let mut scene = Scene::new(&[]).with_dummy(18.0, 29.0 - gap);
        scene.player().hull = Hull::Rhino;
        scene.shoot();
        assert_eq!(scene.kills(), kills);
    }
}

#[test]
fn a_shell_that_a_thick_brick_wall_stops_turns_in_front_of_it() {
    let mut scene = Scene::new(&[('B', 0, 20, 36, 2)]).with_dummy(28.0, 23.0);
    scene.player().tank.parts = PartSet::NONE.with(Part::Bounce);
    scene.shoot();
    assert_eq!(scene.kills(), 1);
}
