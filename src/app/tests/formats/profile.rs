//! An old profile keeps its settings, scores, progress and stages.

use super::{SaveFixture, imported, unmigrated_data};
use crate::app::tests::phone::*;
use crate::app::tests::storage::with_files;
use crate::games::{self, GAMES};
use crate::save::*;

fn level_record(profile: &Profile, game: &str, level: &str) -> LevelRecord {
    let level = level.parse().unwrap();
    for mode in games::find(game).unwrap().modes {
        if let Some(record) = profile.progress.record(game, mode.id, level) {
            return record.clone();
        }
    }
    LevelRecord::default()
}

/// Formats 1 and 2 kept each level's score and medals, and their totals, among the other stats.
fn stat_once_stored_as(key: &str, profile: &Profile) -> Value {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    match key.split('/').collect::<Vec<_>>()[..] {
        [game, "medals"] => json!(profile.progress.count_medals(game)),
        [game, "stages"] => json!(profile.progress.count_cleared(game)),
        [game, name] if name.starts_with("depth-") => {
            json!(level_record(profile, game, name.trim_start_matches("depth-")).depth)
        }
        [game, level, "score"] if is_number(level) => {
            json!(level_record(profile, game, level).score)
        }
        [game, level, medal] if is_number(level) => {
            let is_won = level_record(profile, game, level).medals.contains(medal);
            json!(u32::from(is_won))
        }
        _ => json!(profile.stats)[key].take(),
    }
}

fn count_learnt_hints(profile: &Value) -> usize {
    let Some(stats) = profile["feats"].as_object() else {
        return 0;
    };
    stats
        .keys()
        .filter(|key| key.starts_with("learnt/"))
        .count()
}

fn draft_texts(profile: &Value) -> Vec<&Value> {
    let drafts = profile["drafts"].as_array().into_iter().flatten();
    drafts
        .map(|draft| &draft["text"])
        .filter(|text| *text != "")
        .collect()
}

/// Format 2 kept most settings, and each bound key, under `dials`.
fn assert_keeps_dials(settings: &Value, dials: &Value, name: &str) {
    for (setting, old_value) in dials.as_object().unwrap() {
        let value = if setting.starts_with("key-") {
            &settings["keys"][setting]
        } else {
            &settings[setting]
        };
        assert_eq!(value, old_value, "{setting} of {name}");
    }
}

/// Compares what the app has understood, and not what it would merely pass on, with the export.
fn assert_keeps_profile(phone: &Phone, export: &str, name: &str) {
    let profile = &phone.app.services.saves.profile;
    assert_eq!(profile.unread, Value::Null, "{name}");
    let new = profile.to_json();
    let old = unmigrated_data(export)["profile"].take();
    for part in [
        "settings",
        "choices",
        "records",
        "best_times",
        "progress",
        "dailies",
        "days_played",
        "ghosts",
    ] {
        assert!(
            old[part].is_null() || holds(&new[part], &old[part]),
            "{part} of {name}"
        );
    }
    if export.contains(r#""version":2"#) {
        assert_keeps_dials(&new["settings"], &old["dials"], name);
    }
    assert_eq!(count_learnt_hints(&new), count_learnt_hints(&old), "{name}");
    for (key, figure) in old["feats"].as_object().into_iter().flatten() {
        if !key.starts_with("learnt/") {
            assert_eq!(
                stat_once_stored_as(key, profile),
                *figure,
                "{key} of {name}"
            );
        }
    }
    assert_eq!(draft_texts(&new), draft_texts(&old), "{name}");
}

#[test]
fn every_old_profile_opens_whole_from_storage_and_from_an_export() {
    let first_format = SaveFixture::read("format-1");
    let full_export = &first_format.files["full-export"];
    assert_keeps_profile(&imported(full_export), full_export, "the full export");

    let mut fixtures = SaveFixture::all_played();
    fixtures.push(first_format);
    for fixture in fixtures {
        let stored = with_files(&fixture.files);
        for phone in [stored.restarted(), stored, imported(fixture.export())] {
            assert_keeps_profile(&phone, fixture.export(), &fixture.name);
        }
    }
}

#[test]
fn the_first_formats_numbered_settings_keep_their_meanings() {
    let mut files = SaveFixture::read("format-1").files;
    let mut profile = unmigrated_data(&files["profile"]);
    profile["dials"] = json!({
        "music": 3, "hand": 1, "control-size": 0, "control-height": 2, "floating": 1, "speed": 1,
        "text-size": 1, "motion": 2, "orientation": 1, "frame-cap": 1, "key-fire": 106,
    });
    profile["choices"]["asteroids"] = json!({"steering": "buttons"});
    upgrade(&mut profile, Content::Profile, 1);
    files.insert("profile".to_owned(), envelope::seal(&profile));
    let phone = with_files(&files);
    let expected = Settings {
        music: 3,
        hand: Hand::Left,
        control_size: ControlSize::Small,
        control_height: ControlHeight::High,
        pad_floats: true,
        speed: Speed::ThreeQuarters,
        text_size: TextSize::Large,
        motion: Motion::Full,
        orientation: Orientation::Portrait,
        frame_cap: true,
        steering: Steering::Buttons,
        keys: [(Action::Fire, 'j')].into(),
        ..phone.app.services.settings().clone()
    };
    assert_eq!(*phone.app.services.settings(), expected);
}

/// The well-used profile, on the last day of its streak.
fn well_used_phone() -> Phone {
    let device = Headless::default();
    device.get().files = SaveFixture::read("format-2/modes/well-used").files;
    device.get().days_elapsed = 6;
    Phone::launch(device, Default::default())
}

#[test]
fn a_well_used_profile_keeps_its_totals_and_hears_of_no_award_again() {
    let mut phone = well_used_phone();
    phone.wait(1.0);
    assert_eq!(phone.state()["notice"], Value::Null);
    let services = &phone.app.services;
    assert_eq!(phone.medals(), 69);
    let stats = &phone.profile().stats;
    let feats = (GAMES[0].guide.feats)();
    let is_open = |name| stats.get("tank", crate::save::Stat::Found(name)) > 0;
    assert!(feats[..8].iter().all(|feat| is_open(feat.reward.name)));
    for prize in crate::save::Cosmetics::prizes() {
        let took_over_69_medals = ["stars", "rainbow"].contains(&prize.name);
        assert_eq!(prize.xp_needed > stats.total_xp(), took_over_69_medals);
    }
    assert_eq!(services.saves.profile.streak(services.today()), 6);
    let awards = GAMES.map(|game| services.count_awards(&[game]));
    assert_eq!(awards[..4], [(3, 9), (5, 9), (5, 9), (3, 9)]);
}

#[test]
fn a_well_used_profile_shows_the_progress_that_it_showed_before() {
    let screens: [(&[&str], &[&str]); 9] = [
        (&["tank", "mode-campaign"], &["4 of 27 medals"]),
        (&["tank", "mode-campaign", "earlier"], &["23 of 27 medals"]),
        (
            &["defense", "mode-campaign"],
            &["3 of 12 stars", "Best wave 37"],
        ),
        (
            &["defense", "mode-campaign", "earlier"],
            &["12 of 12 stars", "8,042"],
        ),
        (&["mamba", "mode-burrows"], &["6 of 18 medals"]),
        (&["asteroids", "mode-voyage"], &["sector 12", "89,789"]),
        (&["tank", "mode-expedition"], &["111,420", "Corporal"]),
        (
            &["tank", "mode-expedition", "collection"],
            &["0 of 9 evolutions"],
        ),
        (&["daily"], &["Streak: 6", "Today's best"]),
    ];
    for (taps, phrases) in screens {
        let mut phone = well_used_phone();
        phone.taps(taps);
        for phrase in phrases {
            assert!(
                phone.says(phrase),
                "no {phrase} after {taps:?}: {:?}",
                phone.words()
            );
        }
    }
}

#[test]
fn a_well_used_profile_opens_the_same_levels_and_races_its_ghosts() {
    let campaigns: [(&[&str], u32); 3] = [
        (&["tank", "mode-campaign"], 3),
        (&["defense", "mode-campaign"], 2),
        (&["mamba", "mode-burrows"], 3),
    ];
    for (taps, last_open_card) in campaigns {
        let mut phone = well_used_phone();
        phone.taps(taps);
        assert!(phone.offers(&format!("card-{last_open_card}")), "{taps:?}");
        assert!(
            !phone.offers(&format!("card-{}", last_open_card + 1)),
            "{taps:?}"
        );
    }
    for taps in [
        &["tank", "mode-campaign", "former-levels", "card-1"][..],
        &["mamba", "mode-burrows", "card-1"],
    ] {
        let mut phone = well_used_phone();
        phone.taps(taps);
        assert!(phone.state()["ghost"].is_object(), "{taps:?}");
    }
}

#[test]
fn each_mode_of_a_well_used_profile_starts_with_what_was_last_chosen() {
    let phone = well_used_phone();
    for (game, mode, chosen) in [
        (
            "tank",
            "plain",
            json!({"difficulty": "hard", "enemies": "11", "colour": "4cb8ff"}),
        ),
        ("tank", "campaign", json!({"colour": "4cb8ff"})),
        (
            "tank",
            "expedition",
            json!({"hull": "rhino", "rank": "1", "colour": "4cb8ff"}),
        ),
        (
            "defense",
            "plain",
            json!({"difficulty": "hard", "map": "switchback"}),
        ),
        ("defense", "campaign", json!({"difficulty": "hard"})),
        ("asteroids", "voyage", json!({"difficulty": "normal"})),
        ("mamba", "plain", json!({"difficulty": "hard"})),
    ] {
        let game = games::find(game).unwrap();
        let mode = game.modes.iter().find(|known| known.id == mode).unwrap();
        let options = json!(
            game.remembered_setup(mode, &phone.app.services.saves.profile)
                .options()
        );
        assert!(
            holds(&options, &chosen),
            "{} {}: {options}",
            game.id,
            mode.id
        );
    }

    let mut phone = well_used_phone();
    phone.taps(&["tank", "mode-versus", "play"]);
    assert_eq!(
        phone.state()["game"]["seats"],
        json!(["person", "normal", "person"])
    );
    assert_eq!(phone.state()["stage"], "Moat");
}
