//! What a later release may add to a save.

use super::{SaveFixture, imported};
use crate::app::tests::phone::*;
use crate::app::tests::storage::{data_in, resealed, with_files};
use crate::save::holds;

fn record(game: &str, board: &str, difficulty: &str) -> Value {
    json!({
        "run": board, "game": game, "difficulty": difficulty, "board": board,
        "revived": false, "score": 7, "level": 1, "date": "2027-01-01", "setup": {},
    })
}

#[test]
fn what_this_release_does_not_understand_is_passed_over_kept_and_written_back() {
    let unknown_records = [
        record("chess", "a", "easy"),
        record("defense", "moon", "easy"),
        record("tank", "b", "brutal"),
    ];
    let unknown_fields = json!({
        "choices": {
            "chess": {"side": "black"},
            "defense": {"map": "moon", "difficulty": "hard"},
            "mamba": {"pets": [1]},
        },
        "feats": {"tank/1/flawless": 1, "chess/runs": 4, "tank/title": "Sir"},
        "settings": {"subtitles": true, "language": "tlh", "gamma": 3, "motion": "wild"},
        "progress": {"chess/ladder": {"2": {"score": 5, "medals": ["mate"], "depth": 0}}},
        "pets": [{"name": "Ada"}],
    });
    let mut migrated = with_files(&SaveFixture::read("format-1/played/tank-tally").files);
    migrated.press(Key::Mute);
    let mut files = migrated.device.get().files.clone();
    let extended = resealed(&files["profile"], |profile| {
        profile["records"]
            .as_array_mut()
            .unwrap()
            .extend(unknown_records.clone());
        profile["pets"] = unknown_fields["pets"].clone();
        for part in ["choices", "feats", "settings", "progress"] {
            let fields = unknown_fields[part].as_object().unwrap().clone();
            profile[part].as_object_mut().unwrap().extend(fields);
        }
    });
    files.insert("profile".to_owned(), extended);

    let mut phone = with_files(&files);
    assert!(phone.state()["notice"].is_null());
    assert!(phone.can_continue());
    assert_eq!(phone.state()["muted"], true);
    phone.taps(&[
        "settings",
        "audio",
        "sound",
        "back",
        "defense",
        "mode-plain",
    ]);
    phone.until(|state| state["game"]["tick"] == 30);
    phone.send(Event::Hidden);

    let stored = data_in(&phone.device.get().files["profile"]);
    let transferred = data_in(&imported(&phone.export()).export())["profile"].take();
    for profile in [stored, transferred] {
        assert!(holds(&profile, &unknown_fields), "{profile}");
        assert_eq!(profile["settings"]["muted"], false);
        let records = profile["records"].as_array().unwrap();
        assert_eq!(records.len(), 4, "{records:?}");
        for unknown in &unknown_records {
            assert!(records.contains(unknown), "{records:?}");
        }
    }
}
