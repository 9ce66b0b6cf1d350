use super::scene::*;

fn arrived_enemies(level: u32, enemies: u32) -> Vec<Enemy> {
    let mut scene = designed(1, Difficulty::Normal, enemies, level);
    scene.player().shield = 1000;
    scene.run(4 * 60, IDLE);
    scene.battle.enemies
}

fn until_it_fires(scene: &mut Scene) {
    let shots = scene.newest().tank.shots;
    for _ in 0..600 {
        let events = scene.run(1, IDLE);
        if !events.is_empty() && scene.newest().tank.shots > shots {
            return;
        }
    }
    panic!("the enemy never fired");
}

#[test]
fn kinds_come_one_at_a_time_among_the_chosen_number_and_level_one_is_plain() {
    let mut known = vec![Kind::Standard];
    for level in 1..=36 {
        let arrived = arrived_enemies(level, 6);
        let mut new: Vec<Kind> = arrived
            .iter()
            .map(|enemy| enemy.tank.kind)
            .filter(|kind| !known.contains(kind))
            .collect();
        new.dedup();
        assert!(
            arrived.len() == 6 && new.len() <= usize::from(level > 1),
            "level {level}"
        );
        assert_eq!(
            arrived
                .iter()
                .filter(|enemy| enemy.tank.kind.row().is_boss)
                .count(),
            usize::from(level % 9 == 0)
        );
        assert!(
            Behaviour::ALL
                .iter()
                .all(|behaviour| arrived.iter().any(|enemy| enemy.behaviour == *behaviour))
        );
        known.extend(new);
    }
    assert_eq!(known.len(), 8);
}

#[test]
fn a_scout_is_half_as_fast_again_and_an_armoured_tank_slower() {
    let enemies = arrived_enemies(5, 6);
    let speed = |kind: Kind| {
        let enemy = enemies
            .iter()
            .find(|enemy| enemy.tank.kind == kind)
            .unwrap();
        f64::from(enemy.tank.speed)
    };
    assert!(
        (speed(Kind::Scout) / speed(Kind::Standard) - 1.5).abs() < 0.001
            && speed(Kind::Armoured) < speed(Kind::Standard)
    );
}

#[test]
fn an_armoured_tank_takes_three_shells_or_one_blast_and_pays_a_bounty() {
    for (special, expected) in [(0, vec![0, 0, 1]), (1, vec![1, 1, 1])] {
        let mut scene = Scene::new(&[])
            .with_kind(Kind::Armoured, 18.0, 25.0)
            .rooted()
            .disarmed();
        scene.player().tank.special = special;
        let mut kills = Vec::new();
        for _ in 0..3 {
            scene.shoot();
            kills.push(scene.kills());
        }
        assert_eq!(
            (kills, scene.battle.score.total),
            (expected, (100 + 150) * 3 / 2)
        );
    }
}

#[test]
fn a_mortars_bomb_clears_walls_lands_after_a_second_and_a_half_and_can_be_outrun_even_in_mud() {
    for (answer, lives) in [(IDLE, 2), (go(Left), 3)] {
        let mut scene = Scene::new(&[('#', 0, 20, 36, 2), ('%', 0, 26, 36, 10)])
            .with_kind(Kind::Mortar, 18.0, 14.0)
            .rooted();
        until_it_fires(&mut scene);
        scene.run(20, IDLE);
        scene.run(68, answer);
        assert_eq!((scene.player().lives, scene.battle.bombs.len()), (3, 1));
        scene.run(1, answer);
        assert_eq!((scene.player().lives, scene.battle.bombs.len()), (lives, 0));
    }
}

#[test]
fn the_ram_charges_through_bricks_hurts_what_it_hits_and_is_dazed() {
    let mut scene = Scene::new(&[('B', 17, 24, 2, 1)])
        .with_kind(Kind::Ram, 18.0, 18.0)
        .rooted();
    until_it_fires(&mut scene);
    scene.run(50, IDLE);
    assert_eq!(
        (
            scene.battle.shells.len(),
            scene.terrain(17, 24),
            scene.player().lives
        ),
        (0, Terrain::Open, 2)
    );
    assert!(scene.newest().is_dazed() && tiles(scene.newest().tank.position) == (18.0, 29.0));
}

#[test]
fn other_enemies_go_on_planning_while_the_ram_charges() {
    let mut scene = Scene::new(&[]).with_kind(Kind::Ram, 18.0, 18.0).rooted();
    until_it_fires(&mut scene);
    scene = scene.with_enemy(Behaviour::Patrol, 30.0, 5.0);
    scene.run(20, IDLE);
    assert!(scene.battle.enemies[1].special_attack_ticks > tuning::DAZE_TICKS);
    assert_ne!(tiles(scene.newest().tank.position), (30.0, 5.0));
}

#[test]
fn the_ram_shoots_across_water() {
    let mut scene = Scene::new(&[('~', 0, 24, 36, 2)])
        .with_kind(Kind::Ram, 18.0, 18.0)
        .rooted();
    until_it_fires(&mut scene);
    assert_eq!(scene.battle.shells.len(), 1);
}

#[test]
fn one_shot_is_four_ways_for_the_windmill_three_abreast_for_the_warlord_and_five_bombs_for_the_hailstorm()
 {
    let after_a_shot = |kind: Kind| {
        let mut scene = Scene::new(&[]).with_kind(kind, 18.0, 18.0).rooted();
        until_it_fires(&mut scene);
        assert_eq!(scene.newest().tank.reload, 120);
        (
            scene
                .battle
                .shells
                .iter()
                .map(|shell| shell.direction)
                .collect::<Vec<_>>(),
            scene.battle.bombs.len(),
        )
    };
    assert_eq!(
        after_a_shot(Kind::Windmill),
        (vec![Up, Right, Down, Left], 0)
    );
    assert_eq!(after_a_shot(Kind::Warlord), (vec![Down; 3], 0));
    assert_eq!(after_a_shot(Kind::Hailstorm), (vec![], 5));
}

#[test]
fn the_warlord_can_be_hurt_only_soon_after_it_has_fired() {
    for (reload, harm) in [(0, 0), (119, 1)] {
        let mut scene = Scene::new(&[])
            .with_kind(Kind::Warlord, 18.0, 27.0)
            .rooted();
        scene.newest().tank.reload = reload;
        scene.player().shield = 1000;
        scene.run(20, FIRE);
        assert_eq!(
            Kind::Warlord.row().health - scene.newest().tank.health,
            harm
        );
    }
}

#[test]
fn a_result_names_a_boss_and_a_specialist_as_what_they_are() {
    for (kind, name, points) in [
        (Kind::Ram, "The Ram", 200 + 800),
        (Kind::Scout, "Scout", 200 + 50),
    ] {
        let mut scene = Scene::new(&[])
            .with_kind(kind, 18.0, 25.0)
            .rooted()
            .disarmed();
        scene.newest().tank.health = 1;
        scene.shoot();
        let rows = crate::games::tank::tally::tally(&scene.battle);
        assert_eq!(rows[0].name.translate(Default::default()), name);
        assert_eq!(rows[0].points, points * 3 / 2);
    }
}
