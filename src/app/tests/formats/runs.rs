//! An old suspended run comes back as it was left, and plays on.

use super::{SaveFixture, imported, unmigrated_data};
use crate::app::Navigation;
use crate::app::tests::phone::*;
use crate::app::tests::storage::with_files;
use crate::games;
use crate::save::{Backup, RunKey, SuspendedRun, holds};

/// The fields of the published state that no balance figure changes.
const STABLE_FIELDS: [&str; 23] = [
    "game", "mode", "seed", "tick", "score", "lives", "level", "outcome", "player", "players",
    "field", "towers", "gold", "wave", "ship", "snakes", "parts", "offer", "goal", "hull", "rank",
    "wins", "seats",
];
const BOT_TICKS: u32 = 300;

fn runs_in(export: &str) -> Vec<SuspendedRun> {
    let runs = Backup::from_text(export).unwrap().runs;
    runs.into_iter().map(|run| run.read().unwrap()).collect()
}

fn assert_keeps_runs(phone: &mut Phone, export: &str, name: &str) {
    let saves = &mut phone.app.services.saves;
    let runs = runs_in(&saves.export().text);
    let old_runs = unmigrated_data(export)["games"].take();
    let old_runs = old_runs.as_array().unwrap();
    assert_eq!(runs.len(), old_runs.len(), "{name}");
    assert_eq!(saves.games().len(), old_runs.len(), "{name}");
    for saved in saves.games() {
        assert_eq!(saved.run.tick, saved.status.tick, "{name}");
    }

    for old in old_runs {
        let run = runs
            .iter()
            .find(|run| old["run"] == run.id && old["game"] == run.game)
            .unwrap();
        let setup = games::find(&run.game).unwrap().setup(&run.setup).unwrap();
        let snapshot = setup.resume(&run.snapshot).unwrap().state().snapshot();
        assert!(holds(&snapshot, &old["snapshot"]), "{} of {name}", run.id);
        assert_eq!(json!(run.track), old["track"], "{} of {name}", run.id);
    }
}

#[test]
fn every_old_run_opens_whole_from_storage_and_from_an_export() {
    let first_format = SaveFixture::read("format-1");
    let full_export = &first_format.files["full-export"];
    assert_keeps_runs(&mut imported(full_export), full_export, "the full export");

    let mut fixtures = SaveFixture::all_played();
    fixtures.push(first_format);
    for fixture in fixtures {
        let stored = with_files(&fixture.files);
        for mut phone in [stored.restarted(), stored, imported(fixture.export())] {
            assert_keeps_runs(&mut phone, fixture.export(), &fixture.name);
        }
    }
}

fn continue_run(phone: &mut Phone, run: &SuspendedRun) {
    let key = RunKey::new(&run.game, &run.id);
    let play = phone.app.services.continue_game(&key).unwrap();
    phone.app.navigate(Some(Navigation::Push(play)));
    phone.frames(4);
}

/// A published state, without what differs from one release or balance to the next.
fn comparable(mut state: Value) -> Value {
    for tower in state["towers"].as_array_mut().into_iter().flatten() {
        // The first release had no specialities.
        if tower.get("speciality").is_none() {
            tower["speciality"] = Value::Null;
        }
    }
    // How long smoke hides a tank is a balance figure.
    for player in state["players"].as_array_mut().into_iter().flatten() {
        player.as_object_mut().unwrap().remove("hidden");
    }
    if let Some(player) = state.get_mut("player").and_then(Value::as_object_mut) {
        player.remove("hidden");
    }
    state
}

fn assert_is_as_it_was_left(phone: &Phone, old_state: Value, name: &str) {
    let state = comparable(phone.state()["game"].take());
    let old_state = comparable(old_state);
    for field in STABLE_FIELDS {
        if let Some(old_value) = old_state.get(field) {
            assert_eq!(state[field], *old_value, "{field} of {name}");
        }
    }
}

fn assert_plays_on(phone: &mut Phone, name: &str) {
    let first_tick = phone.tick();
    let buttons = ["resume", "pick-1", "carry-on", "next", "revive"];
    let Some(button) = buttons.into_iter().find(|button| phone.offers(button)) else {
        panic!("nothing continues {name}: {:?}", phone.words());
    };
    phone.tap(button);
    phone.hertz = 10.0;
    phone.wait(6.0);
    assert!(phone.tick() > first_tick, "{name}");

    let run = phone.run();
    for _ in 0..BOT_TICKS {
        run.session.driver().tick_by_bot();
    }
    assert!(
        run.setup.resume(&run.session.state().snapshot()).is_some(),
        "{name}"
    );
}

#[test]
fn every_kept_run_continues_with_its_score_and_plays_on() {
    for fixture in SaveFixture::all_played() {
        let mut old_states = fixture.files["states"].lines();
        for run in runs_in(fixture.export()) {
            let name = format!("{} of {}", run.id, fixture.name);
            let old_state = serde_json::from_str(old_states.next().unwrap()).unwrap();
            let mut playing = with_files(&fixture.files);
            continue_run(&mut playing, &run);
            assert_is_as_it_was_left(&playing, old_state, &name);
            assert_plays_on(&mut playing, &name);
        }
    }
}
