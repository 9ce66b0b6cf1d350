//! Each large boss in an empty arena, with no escort.

use super::scene::*;
use crate::games::tank::rules::boss::{Port, Step};

/// The player has no armour, so that any harm shows as a lost life.
fn facing(kind: BossKind) -> Scene {
    let mut scene = Scene::new(&[]);
    scene.battle.boss = Some(Boss {
        rest_ticks: 0,
        has_entered: true,
        ..Boss::new(kind)
    });
    scene.battle.stage.starts = vec![Cell::new(32, 33)];
    scene.player().tank.position = at(33.0, 34.0);
    scene
}

fn boss(scene: &Scene) -> Boss {
    scene.battle.boss.unwrap()
}

/// The scene as each step of each phase begins, played with a player who cannot be harmed.
fn at_each_step(kind: BossKind) -> Vec<Scene> {
    let mut scenes = Vec::new();
    let mut scene = facing(kind);
    for (phase, steps) in kind.row().phases.iter().enumerate() {
        if phase == 1 {
            scene.battle.boss.as_mut().unwrap().health = kind.row().health / 2;
        }
        for step in 0..steps.len() {
            assert_eq!((boss(&scene).phase(), boss(&scene).step), (phase, step));
            let mut battle = scene.battle.clone();
            battle.shells.clear();
            battle.bombs.clear();
            battle.pickup = None;
            battle.players[0].shield = 0;
            scenes.push(Scene::of(battle));
            while boss(&scene).step == step {
                scene.player().shield = 10;
                scene.run(1, IDLE);
            }
        }
    }
    scenes
}

fn with_player_at(scene: &Scene, place: Point) -> Scene {
    let mut scene = Scene::of(scene.battle.clone());
    scene.player().tank.position = place;
    scene
}

/// Where an attack will strike, and the way out of it.
struct Threat {
    place: Point,
    way_out: Direction,
}

fn threat_of(scene: &Scene) -> Option<Threat> {
    let boss = boss(scene);
    match boss.current_step()? {
        Step::Fire(guns) | Step::Open(_, guns) => {
            let has_room = |gun: &&Port| {
                scene
                    .battle
                    .field
                    .fits(boss.place_of(**gun).moved(gun.facing, 3 * TILE))
            };
            let gun = guns.iter().rfind(has_room)?;
            let from_centre = (boss.place_of(*gun) - boss.position).across(gun.facing);
            let [right, left] = gun.facing.sides();
            Some(Threat {
                place: boss.place_of(*gun).moved(gun.facing, 3 * TILE),
                way_out: if from_centre >= 0 { right } else { left },
            })
        }
        Step::Bombard(_) => Some(Threat {
            place: at(4.0, 33.0),
            way_out: Up,
        }),
        Step::Charge(_) => {
            let mut later = Scene::of(scene.battle.clone());
            later.run(1, IDLE);
            let destination = self::boss(&later).destination?;
            let way_out = if destination.x == boss.position.x {
                Left
            } else {
                Down
            };
            Some(Threat {
                place: destination,
                way_out,
            })
        }
        Step::Drive(_) => None,
    }
}

fn is_signalled(battle: &Battle) -> bool {
    let boss = battle.boss.unwrap();
    !boss.aiming_guns().is_empty() || boss.charge_path().is_some() || !battle.bombs.is_empty()
}

fn assert_attacks_are_signalled_and_avoidable(kind: BossKind) {
    let mut attacks = 0;
    for (number, start) in at_each_step(kind).iter().enumerate() {
        let Some(Threat { place, way_out }) = threat_of(start) else {
            continue;
        };
        let name = format!("step {number} of {kind:?}");
        let mut still = with_player_at(start, place);
        let mut warning_ticks = 0;
        while still.battle.lives_lost == 0 {
            assert!(still.battle.tick < start.battle.tick + 240, "{name} misses");
            still.run(1, IDLE);
            warning_ticks += u32::from(is_signalled(&still.battle));
        }
        assert!(
            warning_ticks >= 55,
            "{name} warns for {warning_ticks} ticks"
        );

        let mut dodging = with_player_at(start, place);
        while !is_signalled(&dodging.battle) {
            dodging.run(1, IDLE);
        }
        dodging.run(18, IDLE);
        dodging.run(50, go(way_out));
        dodging.run(
            still.battle.tick.saturating_sub(dodging.battle.tick) + 5,
            IDLE,
        );
        assert_eq!(dodging.battle.lives_lost, 0, "{name} cannot be avoided");
        attacks += 1;
    }
    assert!(attacks >= 6, "{kind:?}: {attacks}");
}

fn shooting_at(start: &Scene, port: Port, aside: i32, parts: PartSet) -> Scene {
    let place = boss(start).place_of(port).moved(port.facing, 3 * TILE);
    let mut scene = with_player_at(start, place.moved(port.facing.clockwise(), aside * TILE));
    let player = scene.player();
    player.tank.facing = port.facing.opposite();
    player.tank.parts = parts;
    player.tank.reload = 0;
    scene.run(1, FIRE);
    scene.run(20, IDLE);
    scene
}

fn assert_only_an_open_hatch_is_harmed_and_once_a_volley(kind: BossKind) {
    let every_part: PartSet = Part::ALL.into_iter().collect();
    let mut hatches = 0;
    for start in at_each_step(kind) {
        let Some(hatch) = boss(&start).open_hatch() else {
            continue;
        };
        let damage = |scene: Scene| boss(&start).health - boss(&scene).health;
        assert_eq!(damage(shooting_at(&start, hatch, 0, PartSet::NONE)), 1);
        assert_eq!(damage(shooting_at(&start, hatch, 2, PartSet::NONE)), 0);
        assert_eq!(damage(shooting_at(&start, hatch, 0, every_part)), 1);
        let mut shut = Scene::of(start.battle.clone());
        shut.battle.boss.as_mut().unwrap().rest_ticks = 60;
        assert_eq!(damage(shooting_at(&shut, hatch, 0, PartSet::NONE)), 0);
        hatches += 1;
    }
    assert!(hatches >= 4, "{kind:?}: {hatches}");
}

fn assert_is_a_fair_boss(kind: BossKind) {
    let design = kind.row();
    assert!(design.size.x.min(design.size.y) >= 4 && design.health <= 10);
    assert_attacks_are_signalled_and_avoidable(kind);
    assert_only_an_open_hatch_is_harmed_and_once_a_volley(kind);
}

#[test]
fn the_train_signals_attacks_that_can_be_avoided_and_is_hit_in_its_hatches() {
    assert_is_a_fair_boss(BossKind::Train);
}

#[test]
fn the_fortress_signals_attacks_that_can_be_avoided_and_is_hit_in_its_hatches() {
    assert_is_a_fair_boss(BossKind::Fortress);
}

#[test]
fn the_ship_signals_attacks_that_can_be_avoided_and_is_hit_in_its_hatches() {
    assert_is_a_fair_boss(BossKind::Ship);
}

#[test]
fn the_colossus_signals_attacks_that_can_be_avoided_and_is_hit_in_its_hatches() {
    assert_is_a_fair_boss(BossKind::Colossus);
}

#[test]
fn a_bosss_volleys_are_at_least_120_ticks_apart_and_its_hull_never_covers_a_tank() {
    for (kind, halves) in BossKind::ALL
        .into_iter()
        .flat_map(|kind| [(kind, 2), (kind, 1)])
    {
        let mut scene = facing(kind);
        scene.battle.boss.as_mut().unwrap().health = kind.row().health * halves / 2;
        let mut keys = Random::new(1);
        let mut command = IDLE;
        let mut volleys = Vec::new();
        for tick in 0..4000 {
            if tick % 40 == 0 {
                let to_boss = (boss(&scene).position - scene.player().tank.position).heading();
                command = go(keys
                    .pick(&[to_boss, to_boss, Up, Down, Left, Right])
                    .unwrap());
            }
            scene.player().shield = 10;
            let events = scene.run(1, command);
            if count_events(&events, |event| matches!(event, Event::Fired { .. })) > 0 {
                volleys.push(tick);
            }
            let place = scene.player().tank.position;
            assert!(!boss(&scene).hull().overlaps_tank(place), "{kind:?}");
        }
        assert!(volleys.len() >= 3, "{kind:?}");
        assert!(
            volleys.windows(2).all(|pair| pair[1] - pair[0] >= 120),
            "{kind:?}"
        );
    }
}
