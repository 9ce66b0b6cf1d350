//! No part switches another off. Each has a scene that measures its effect, and the gun is fired in all of them.

use super::scene::*;
use crate::games::tank::rules::Part::*;

const TARGET_HEALTH: u32 = 50;
const WATER_ON_BOTH_FLANKS: [Patch; 2] = [('~', 15, 29, 2, 4), ('~', 19, 29, 2, 4)];

/// The player has lost armour, and faces up from (18, 31). Each target outlasts the scene.
fn armed(parts: PartSet, patches: &[Patch], targets: &[(f64, f64)]) -> Scene {
    let mut scene = Scene::new(patches);
    for &(x, y) in targets {
        scene = scene.with_dummy(x, y);
        scene.newest().tank.health = TARGET_HEALTH;
        scene.newest().tank.extra_health = TARGET_HEALTH - 1;
    }
    let player = scene.player();
    player.tank.parts = parts;
    player.armour = 4;
    player.tank.health = 2;
    player.wrecks_welded = tuning::WRECKS_PER_PIP - 1;
    scene
}

fn damage_to(scene: &Scene, target: usize) -> usize {
    (TARGET_HEALTH - scene.battle.enemies[1 + target].tank.health) as usize
}

/// The damage that one shot does to the first target.
fn damage_of_shot(mut scene: Scene) -> usize {
    scene.shoot();
    damage_to(&scene, 0)
}

/// The ticks after one shot in which something holds.
fn ticks_with(mut scene: Scene, ticks: u32, holds: fn(&Battle) -> bool) -> usize {
    scene.run(1, FIRE);
    let mut count = 0;
    for _ in 0..ticks {
        scene.run(1, IDLE);
        count += usize::from(holds(&scene.battle));
    }
    count
}

fn is_first_target_stunned(battle: &Battle) -> bool {
    battle.enemies[1].tank.stunned_for > 0
}

fn fire_and_drive(mut scene: Scene) -> Scene {
    scene.run(1, FIRE);
    scene.run(10, IDLE);
    scene.run(55, go(Up));
    scene
}

fn fire_and_be_shot(scene: &mut Scene) -> Vec<Event> {
    scene.run(1, FIRE);
    scene.run(12, IDLE);
    let (x, y) = scene.place();
    let shell = Shell::new(at(x, y - 1.5), Down, Side::Enemy);
    scene.battle.shells.push(shell);
    scene.run(100, IDLE)
}

fn effect_of(part: Part, held: PartSet) -> usize {
    let facing = |targets: &[(f64, f64)]| armed(held, &[], targets);
    match part {
        Bounce | Split => {
            let mut scene = armed(held, &[('#', 17, 20, 2, 1)], &[]);
            let events = [scene.shoot(), scene.run(120, IDLE)].concat();
            count_events(&events, |event| matches!(event, Event::ShellStopped { .. }))
        }
        Pierce => damage_of_shot(facing(&[(18.0, 14.0), (18.0, 24.0)])),
        Drill => damage_of_shot(armed(held, &[('B', 14, 22, 8, 4)], &[(18.0, 14.0)])),
        Frost => ticks_with(
            facing(&[(21.0, 19.0), (18.0, 20.0)]),
            60,
            is_first_target_stunned,
        ),
        Rail => ticks_with(facing(&[(18.0, 9.0)]), 20, is_first_target_stunned),
        Burst => damage_of_shot(facing(&[(21.0, 19.0), (18.0, 20.0)])),
        Fuse => damage_of_shot(facing(&[(20.5, 20.0)])),
        Hammer => damage_of_shot(facing(&[(18.0, 20.0)])),
        Lightning => damage_of_shot(facing(&[(23.0, 17.0), (18.0, 20.0)])),
        Trident => damage_of_shot(armed(held, &WATER_ON_BOTH_FLANKS, &[(15.0, 20.0)])),
        Tail => damage_of_shot(facing(&[(18.0, 35.0)])),
        Broadside => damage_of_shot(facing(&[(10.0, 31.0)])),
        Broom => ticks_with(
            facing(&[]).with_hostile_shell(25.0, 25.0, Up),
            5,
            |battle| battle.shells.iter().all(|shell| shell.owner != Side::Enemy),
        ),
        Kickback => ticks_with(facing(&[]), 20, |battle| {
            battle.players[0].tank.position.y > 32 * TILE
        }),
        Smoke => ticks_with(facing(&[]), 20, |battle| {
            battle.players[0].tank.is_hidden(&battle.field)
        }),
        Decoy => ticks_with(facing(&[(18.0, 20.0)]), 60, |battle| battle.decoy.is_some()),
        Shrapnel => damage_of_shot(facing(&[(26.0, 20.0)]).with_dummy(18.0, 20.0)),
        Fireball => damage_of_shot(facing(&[(21.0, 19.0)]).with_dummy(18.0, 20.0)),
        Welder => ticks_with(facing(&[]).with_dummy(18.0, 20.0), 60, |battle| {
            battle.players[0].tank.health > 2
        }),
        Snorkel => {
            let mut scene = fire_and_drive(armed(held, &[('~', 14, 20, 8, 10)], &[]));
            scene.run(100, IDLE);
            scene.player().tank.health as usize
        }
        Plough => damage_to(&fire_and_drive(facing(&[(18.0, 27.0)])), 0),
        Plate => {
            let mut scene = facing(&[(18.0, 10.0)]);
            fire_and_be_shot(&mut scene);
            damage_to(&scene, 0)
        }
        Thorns => count_events(&fire_and_be_shot(&mut facing(&[])), |event| {
            matches!(event, Event::Scattered { .. })
        }),
        Minelayer => fire_and_drive(facing(&[])).battle.mines.len(),
        Magnet => {
            let mut scene = facing(&[]);
            scene.battle.crates.push(Cell::new(10, 31));
            scene.shoot();
            scene.player().tank.special as usize
        }
        evolution => unreachable!("{evolution:?} is no basic part"),
    }
}

#[test]
fn every_part_adds_its_effect_to_every_other_part() {
    let mut faults = Vec::new();
    for part in PartSet::BASIC.iter() {
        for other in PartSet::BASIC.iter() {
            let without = PartSet::NONE.with(other).without(part);
            if effect_of(part, without.with(part)) <= effect_of(part, without) {
                faults.push(format!("{part:?} with {other:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "no effect: {faults:?}");
}

#[test]
fn a_drill_bores_an_oncoming_shell_at_any_distance_with_every_other_part() {
    for other in PartSet::BASIC.iter() {
        for thirds in 0..6 {
            let y = 14.0 + f64::from(thirds) / 3.0;
            let parts = PartSet::NONE.with(Drill).with(other);
            let mut scene = armed(parts, &[], &[(18.0, 5.0)]).with_hostile_shell(18.0, y, Down);
            let cancelled = count_events(&scene.shoot(), |event| {
                matches!(event, Event::ShellsCancelled { .. })
            });
            assert_eq!(cancelled, 1, "{other:?} from {y}");
            assert!(damage_to(&scene, 0) >= 2, "{other:?} from {y}");
        }
    }
}

#[test]
fn a_plough_hurts_once_a_second_whatever_holds_the_enemy_still_and_shortens_no_stun() {
    for (stun_ticks, freeze_ticks) in [(0, 0), (300, 0), (0, 300)] {
        let mut scene = armed(PartSet::NONE.with(Plough), &[], &[(18.0, 29.0)]);
        scene.newest().tank.stunned_for = stun_ticks;
        scene.battle.freeze_ticks = freeze_ticks;
        scene.run(150, go(Up));
        assert_eq!(damage_to(&scene, 0), 3, "{stun_ticks}, {freeze_ticks}");
        assert!(scene.newest().tank.stunned_for + 150 >= stun_ticks);
    }
}

#[test]
fn a_trident_fires_three_shells_unless_a_wall_stops_one() {
    let shells_beside = |patches: &[Patch], x: f64| {
        let mut scene = armed(PartSet::NONE.with(Trident), patches, &[]);
        scene.player().tank.position = at(x, 31.0);
        scene.run(1, FIRE);
        scene.run(15, IDLE);
        scene.battle.shells.len()
    };
    assert_eq!(shells_beside(&WATER_ON_BOTH_FLANKS, 18.0), 3);
    assert_eq!(shells_beside(&[('#', 19, 31, 2, 1)], 18.0), 3, "behind");
    assert_eq!(shells_beside(&[('B', 19, 30, 2, 1)], 18.0), 3, "one layer");
    assert_eq!(shells_beside(&[('B', 19, 29, 2, 2)], 18.0), 2, "two layers");
    assert_eq!(shells_beside(&[('#', 19, 30, 1, 1)], 18.0), 2, "steel");
    assert_eq!(shells_beside(&[], 1.0), 2, "the field's edge");
}
