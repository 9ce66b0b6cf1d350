use super::scene::*;

#[test]
fn a_turn_lines_the_tank_up_with_the_grid() {
    for (ticks_up, lane) in [(3, 31.0), (7, 30.0), (14, 30.0)] {
        let mut scene = Scene::new(&[]);
        scene.run(ticks_up, go(Up));
        scene.run(10, go(Left));
        let (_, y) = scene.place();
        assert_eq!(y, lane);
    }
}

#[test]
fn a_tank_enters_a_corridor_of_its_own_width_from_each_offset_up_to_a_tile() {
    for tenths in -10..=10 {
        let mut scene = Scene::new(&[('#', 0, 20, 17, 10), ('B', 19, 20, 17, 10)]);
        scene.player().tank.position = at(18.0 + f64::from(tenths) / 10.0, 31.0);
        scene.player().tank.facing = Right;
        scene.run(60, go(Up));
        let (x, y) = scene.place();
        assert!(x == 18.0 && y < 27.0, "{tenths}: {x}, {y}");
    }
}

#[test]
fn an_opening_two_tiles_off_does_not_pull_the_tank() {
    let mut scene = Scene::new(&[('#', 0, 20, 19, 10), ('#', 21, 20, 15, 10)]);
    scene.run(60, go(Up));
    assert_eq!(scene.place(), (18.0, 31.0));
}

#[test]
fn a_brief_press_turns_the_tank_without_moving_it_far() {
    let mut scene = Scene::new(&[]);
    scene.run(5, go(Left));
    scene.run(30, IDLE);
    assert_eq!(scene.player().tank.facing, Left);
    let (x, _) = scene.place();
    assert!((17.75..=18.0).contains(&x), "{x}");
}

#[test]
fn a_tank_stops_flush_against_another() {
    let mut scene = Scene::new(&[]).with_dummy(19.0, 24.25);
    scene.run(120, go(Up));
    assert_eq!(scene.place(), (18.0, 26.25));
}

#[test]
fn a_tank_that_turns_halfway_between_lanes_joins_the_one_that_its_gun_aims_along() {
    for direction in Direction::ALL {
        let mut scene = Scene::new(&[]);
        let halfway = at(18.0, 18.0).moved(direction.clockwise(), TILE / 2);
        scene.player().tank.position = halfway;
        scene.run(20, go(direction));
        let lane = grid::onto_lane(halfway, direction);
        let off_lane = (scene.player().tank.position - lane).across(direction);
        assert_eq!(off_lane, 0, "{direction:?}");
    }
}
