//! An old link opens the stage, challenge or daily that it opened before.

use super::{paths_in, read_fixture, stem};
use crate::app::tests::phone::*;
use crate::app::tests::safekeeping::open_link;
use crate::sim::Origin;
use crate::text::figures;

/// The fields of a first state that the link alone settles.
const SETUP_FIELDS: [&str; 10] = [
    "game", "mode", "seed", "level", "tick", "score", "hull", "rank", "road", "twist",
];

fn opened(link: &str) -> Phone {
    open_link(&Headless::default(), link)
}

/// The links in a folder that have an `.expected` file of what they open, each without its extension.
fn described_links(folder: &str) -> Vec<String> {
    let mut paths = paths_in(folder);
    paths.retain(|path| path.extension().unwrap() == "expected");
    paths
        .iter()
        .map(|path| format!("{folder}/{}", stem(path)))
        .collect()
}

fn assert_opens_as_described(phone: &mut Phone, name: &str) {
    let expected: Value = serde_json::from_str(&read_fixture(&format!("{name}.expected"))).unwrap();
    let state = phone.state();
    for field in SETUP_FIELDS {
        assert_eq!(
            state["game"][field], expected["state"][field],
            "{field} of {name}"
        );
    }
    // Only a run with a ghost is on a drawn stage. The rules generate the others.
    if expected["has_ghost"] == true {
        assert_eq!(state["game"]["field"], expected["state"]["field"], "{name}");
    }
    assert_eq!(expected["has_ghost"], state["ghost"].is_object(), "{name}");
    let setup = phone.run().setup.common;
    assert_eq!(expected["score_to_beat"], setup.score_to_beat, "{name}");
    assert_eq!(expected["difficulty"], setup.difficulty.name(), "{name}");
}

fn assert_plays(phone: &mut Phone, name: &str) {
    phone.hertz = 10.0;
    phone.begin();
    phone.press(Key::Arrow(Up));
    phone.wait(1.0);
    assert!(phone.tick() > 30, "{name}");
}

/// The published rows of a stage leave out its start marks and numbers, and give its base all four tiles.
fn published_field(stage: &str) -> Vec<String> {
    let mut rows = Vec::new();
    for line in stage.lines() {
        if !line.contains(':') {
            rows.push(line.replace(['@', 'E', '*', '1', '2', '3'], "."));
        }
    }
    if let Some(top) = rows.iter().position(|row| row.contains('H')) {
        let left = rows[top].find('H').unwrap();
        for row in &mut rows[top..top + 2] {
            row.replace_range(left..left + 2, "HH");
        }
    }
    rows
}

#[test]
fn every_old_stage_link_opens_its_stage_and_plays() {
    for name in [
        "link-1/guessed",
        "link-1/listed",
        "link-1/moat",
        "link-2/depot",
        "link-2/river",
        "link-3/rings",
    ] {
        let mut phone = opened(&read_fixture(&format!("{name}.link")));
        let stage = read_fixture(&format!("{name}.txt"));
        assert_eq!(
            phone.state()["game"]["field"],
            json!(published_field(&stage)),
            "{name}"
        );
        assert_plays(&mut phone, name);
    }
}

#[test]
fn a_stage_link_of_version_3_keeps_its_goal_its_rings_and_its_part() {
    let game = opened(&read_fixture("link-3/rings.link")).game();
    assert_eq!(game["goal"], "hold");
    assert_eq!(game["parts"], json!(["trident"]));
    let rings = json!([{"x": 7.0, "y": 15.0}, {"x": 27.0, "y": 21.0}, {"x": 13.0, "y": 21.0}]);
    assert_eq!(game["points"], rings);
}

#[test]
fn an_old_challenge_link_of_each_mode_opens_its_run_with_the_score_to_beat() {
    let mut names = described_links("challenge-1");
    names.extend(described_links("challenge-2"));
    assert_eq!(names.len(), 10 + 10);
    for name in names {
        let mut phone = opened(&read_fixture(&format!("{name}.race")));
        assert_opens_as_described(&mut phone, &name);
        assert_eq!(phone.run().setup.common.origin, Origin::Link, "{name}");
        assert_plays(&mut phone, &name);
    }
}

#[test]
fn an_old_link_to_each_daily_opens_that_daily() {
    let names = described_links("daily-link");
    assert_eq!(names.len(), 6);
    for name in names {
        let mut phone = opened(&read_fixture(&format!("{name}.link")));
        assert_opens_as_described(&mut phone, &name);
        let today = phone.app.services.today();
        assert_eq!(phone.run().setup.common.day(), Some(today), "{name}");
        assert_plays(&mut phone, &name);
    }
}

#[test]
fn the_ghost_of_an_old_challenge_link_passes_the_start_and_every_gem() {
    let link = read_fixture("challenge-1/burrow.race");
    let mut phone = opened(&link);
    let setup = phone.run().setup.clone();
    let game = phone.state()["game"].take();
    assert!(link.contains(&figures::grouped(
        setup.common.score_to_beat,
        Default::default()
    )));
    assert_eq!(game["level"], 2);

    let ghost = setup.ghost.unwrap();
    let places = (0..7200).filter_map(|tick| ghost.place_at(tick as f32));
    let cells: Vec<Value> = places
        .map(|place| json!([place.x.round() as u32, place.y.round() as u32]))
        .collect();
    assert!(cells.contains(&game["player"]));
    for gem in game["gems_left"].as_array().unwrap() {
        assert!(cells.contains(gem), "{gem}");
    }
}
