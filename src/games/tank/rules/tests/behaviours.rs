use super::scene::*;
use Behaviour::{Aggressive, Defensive, Patrol};

fn distance(scene: &mut Scene) -> f64 {
    let (x, y) = tiles(scene.newest().tank.position - scene.player().tank.position);
    x.hypot(y)
}

fn trail(scene: &mut Scene, ticks: u32) -> Vec<Point> {
    let mut positions = Vec::new();
    for _ in 0..ticks {
        scene.run(1, IDLE);
        positions.push(scene.newest().tank.position);
    }
    positions
}

fn has_enemy_fired(events: &[Event]) -> bool {
    events.iter().any(|event| {
        matches!(
            event,
            Event::Fired {
                side: Side::Enemy,
                ..
            }
        )
    })
}

/// Runs until a tick's events pass a test, and returns the ticks that it took.
fn ticks_until(scene: &mut Scene, command: Command, is_done: fn(&[Event]) -> bool) -> Option<u32> {
    for tick in 1..200 {
        let events = scene.run(1, command);
        if is_done(&events) {
            return Some(tick);
        }
    }
    None
}

#[test]
fn only_an_aggressive_tank_digs_through_bricks_to_a_hidden_player() {
    let dug_in = Behaviour::ALL.map(|behaviour| {
        let mut scene = Scene::new(&[('B', 0, 24, 36, 4)]).with_enemy(behaviour, 8.0, 6.0);
        scene.run(30 * 60, IDLE);
        scene.player().lives < 3
    });
    assert_eq!(dug_in, [false, false, true]);
}

#[test]
fn only_a_defensive_tank_backs_away_from_a_near_player() {
    let backed_away = Behaviour::ALL.map(|behaviour| {
        let mut scene = Scene::new(&[]).with_enemy(behaviour, 18.0, 26.0).disarmed();
        scene.run(4 * 60, IDLE);
        distance(&mut scene) > 10.0
    });
    assert_eq!(backed_away, [false, true, false]);
}

#[test]
fn only_a_patrol_keeps_driving_the_same_loop_while_the_player_is_out_of_sight() {
    let loops = Behaviour::ALL.map(|behaviour| {
        let mut scene = Scene::new(&[('#', 0, 28, 36, 1)]).with_enemy(behaviour, 6.0, 5.0);
        let trail = trail(&mut scene, 90 * 60);
        let (early, late) = trail.split_at(60 * 60);
        let moving = late.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let retraced = late.iter().all(|&place| {
            early
                .iter()
                .any(|&before| (place - before).chebyshev_length() < TILE)
        });
        let ranges_widely = late
            .iter()
            .any(|&place| (place - late[0]).chebyshev_length() > 8 * TILE);
        moving > late.len() * 8 / 10 && retraced && ranges_widely
    });
    assert_eq!(loops, [true, false, false]);
}

#[test]
fn a_patrol_turns_to_fight_on_sight_and_goes_back_to_its_route() {
    let mut scene =
        Scene::new(&[('#', 32, 32, 4, 1), ('#', 32, 32, 1, 4)]).with_enemy(Patrol, 14.0, 23.0);
    assert!(has_enemy_fired(&scene.run(150, IDLE)));
    scene.battle.players[0] = Player {
        tank: Tank {
            position: at(35.0, 35.0),
            ..Player::default().tank
        },
        ..Player::default()
    };
    let trail = trail(&mut scene, 20 * 60);
    assert!(
        trail
            .iter()
            .any(|&place| (place - trail[0]).chebyshev_length() > 8 * TILE)
    );
}

#[test]
fn a_defensive_tank_steps_out_to_fire_and_withdraws_to_reload() {
    let mut scene = Scene::new(&[('#', 20, 17, 3, 1)]).with_enemy(Defensive, 21.0, 16.0);
    while !has_enemy_fired(&scene.run(1, IDLE)) {
        assert!(scene.battle.tick < 300);
    }
    assert_eq!(scene.newest().tank.position.y, 16 * TILE);
    scene.player().shield = 1000;
    scene.run(75, IDLE);
    assert!(
        scene.newest().tank.position.x >= 20 * TILE,
        "{:?}",
        tiles(scene.newest().tank.position)
    );
}

#[test]
fn a_defensive_tank_sidesteps_a_shell_that_kills_a_charging_one() {
    let kills = [Defensive, Aggressive].map(|behaviour| {
        let mut scene = Scene::new(&[]).with_enemy(behaviour, 18.0, 12.0);
        scene.battle.plan.difficulty = Difficulty::Easy;
        scene.shoot();
        scene.kills()
    });
    assert_eq!(kills, [0, 1]);
}

#[test]
fn an_aggressive_tank_drives_round_mud_when_that_is_quicker() {
    let mut scene = Scene::new(&[('%', 15, 6, 6, 14)])
        .with_enemy(Aggressive, 18.0, 3.0)
        .disarmed();
    let trail = trail(&mut scene, 10 * 60);
    assert_eq!(
        trail
            .iter()
            .filter(|&&place| scene.battle.field.slows(place))
            .count(),
        0
    );
    assert!(distance(&mut scene) < 8.0);
}

#[test]
fn two_aggressive_tanks_come_from_different_sides() {
    let mut scene = Scene::new(&[])
        .with_enemy(Aggressive, 18.0, 3.0)
        .disarmed()
        .with_enemy(Aggressive, 18.0, 6.0)
        .disarmed();
    scene.run(15 * 60, IDLE);
    let sides =
        [1, 2].map(|index| (scene.battle.enemies[index].tank.position - at(18.0, 31.0)).heading());
    assert_ne!(sides[0], sides[1]);
}

#[test]
fn the_last_enemy_comes_looking_for_the_player_whatever_its_behaviour() {
    for behaviour in Behaviour::ALL {
        let mut scene = Scene::new(&[('#', 5, 26, 31, 1)]).with_enemy(behaviour, 30.0, 3.0);
        scene.battle.enemies.remove(0);
        scene.run(30 * 60, IDLE);
        assert!(scene.player().lives < 3, "{behaviour:?}");
    }
}

#[test]
fn enemies_aim_for_as_long_as_the_difficulty_says() {
    let aim_ticks = Difficulty::ALL.map(|difficulty| {
        let mut scene = Scene::new(&[]).with_enemy(Aggressive, 18.0, 19.0);
        scene.battle.plan.difficulty = difficulty;
        assert!(matches!(
            scene.run(1, IDLE)[..],
            [Event::EnemyAiming { .. }]
        ));
        ticks_until(&mut scene, IDLE, has_enemy_fired)
    });
    assert_eq!(aim_ticks, [Some(54), Some(30), Some(15)]);
}

#[test]
fn aim_and_flight_leave_half_a_second_even_to_a_player_who_drives_at_the_gun() {
    for (gap, special, command) in
        (2..12).flat_map(|gap| [(gap, 0, IDLE), (gap, 0, go(Up)), (gap, 3, go(Up))])
    {
        let mut scene = Scene::new(&[]).with_enemy(Aggressive, 18.0, 31.0 - f64::from(gap));
        scene.battle.plan.difficulty = Difficulty::Hard;
        scene.newest().tank.special = special;
        assert!(matches!(
            scene.run(1, IDLE)[..],
            [Event::EnemyAiming { .. }]
        ));
        let hit_after = ticks_until(&mut scene, command, |events| {
            events
                .iter()
                .any(|event| matches!(event, Event::PlayerDestroyed { .. }))
        });
        assert!(hit_after >= Some(30), "{gap}: {hit_after:?}");
    }
}

#[test]
fn on_hard_they_lead_a_moving_target() {
    let lives = [Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut scene = Scene::new(&[]).with_enemy(Aggressive, 28.0, 21.0);
        scene.battle.plan.difficulty = difficulty;
        scene.newest().tank.speed = 0;
        scene.run(160, go(Right));
        scene.player().lives
    });
    assert_eq!(lives, [3, 2]);
}
