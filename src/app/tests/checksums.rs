//! Holds every mode and daily to the checksums in its game's `checksums.json`, which `cargo xtask checksums` renews.

use super::phone::*;
use crate::app::Launch;
use crate::games::{GAMES, Game, Mode, RunSetup};
use crate::sim::{self, Options, Outcome, RULES_VERSION};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The seed needs more than 32 bits, so that a build which cuts it short gives other checksums.
const SEED: u64 = (1 << 32) + 5;
const DAYS: [&str; 2] = ["2026-03-14", "2026-11-02"];
const MAX_START_LEVEL: u32 = 30;
const MAX_BOT_TICKS: u32 = 9000;
const TICKS_PER_SAMPLE: u32 = 600;
const IDLE_TICKS: u32 = 480;

#[derive(Default, Serialize, Deserialize)]
struct ChecksumFile {
    rules_version: u64,
    /// Each mode and daily, under the name of its save slot.
    modes: BTreeMap<String, ModeChecksums>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct ModeChecksums {
    /// Of states all through the bot's runs.
    bot: String,
    idle: IdleRun,
}

/// The first seconds of a run with no player. The web build has no bots, so its tests repeat this run.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct IdleRun {
    query: String,
    /// The controls that set the run going. They are tapped while the clock stands still.
    taps: Vec<String>,
    tick: u32,
    checksum: String,
}

/// An easy start, a later level, and a hard level with the most players.
fn mode_setups(mode: &Mode) -> Vec<Options> {
    let last_level = mode.last_level.min(MAX_START_LEVEL);
    let options = Options::default().with("mode", mode.id).with("seed", SEED);
    vec![
        options.clone().with("difficulty", "easy"),
        options.clone().with("level", last_level.div_ceil(2)),
        options
            .with("difficulty", "hard")
            .with("level", last_level)
            .with("players", mode.players.end()),
    ]
}

fn daily_setups(mode: &Mode) -> Vec<Options> {
    DAYS.iter()
        .map(|day| Options::default().with("mode", mode.id).with("daily", day))
        .collect()
}

fn bot_checksum(game: &'static Game, setups: &[Options]) -> String {
    let mut samples = Vec::new();
    for options in setups {
        let mut session = game.setup(options).unwrap().start(0);
        for tick in 0..MAX_BOT_TICKS {
            if session.state().status().outcome != Outcome::Playing {
                session.continue_run(&mut Default::default());
            }
            if session.state().status().outcome != Outcome::Playing {
                break;
            }
            if tick % TICKS_PER_SAMPLE == 0 {
                samples.push(session.state().to_json());
            }
            session.driver().tick_by_bot();
        }
        samples.push(session.state().to_json());
    }
    sim::checksum_of(&samples)
}

fn query(game: &Game, options: &Options) -> String {
    let mut query = format!("game={}", game.id);
    for (name, value) in json!(options).as_object().unwrap() {
        query += &format!("&{name}={}", value.as_str().unwrap());
    }
    query
}

fn idle_run(game: &Game, options: &Options) -> IdleRun {
    let query = query(game, options);
    let mut phone = Phone::launch(Headless::default(), Launch::from_query(&query));
    let mut controls = vec!["start", "pick-1", "wave"];
    if phone.run().setup.mode.starts_on_first_move {
        controls.push("up");
    }

    let running_hertz = phone.hertz;
    phone.hertz = f64::INFINITY;
    let mut taps = Vec::new();
    for control in controls {
        if phone.offers(control) {
            phone.tap(control);
            taps.push(control.to_owned());
        }
    }

    phone.hertz = running_hertz;
    let deadline = phone.now + 60.0;
    while phone.run().is_in_play() && phone.run().status().tick < IDLE_TICKS {
        assert!(
            phone.now < deadline,
            "{query} does not start after {taps:?}"
        );
        phone.frames(1);
    }
    let tick = phone.run().status().tick;
    assert!(tick > 0, "{query} does not start after {taps:?}");
    let checksum = phone.state()["game"]["checksum"]
        .as_str()
        .unwrap()
        .to_owned();
    IdleRun {
        query,
        taps,
        tick,
        checksum,
    }
}

fn entry_name(setup: &RunSetup) -> String {
    match setup.common.day() {
        None => setup.mode.id.to_owned(),
        Some(_) if setup.is_default_mode() => "daily".to_owned(),
        Some(_) => format!("daily-{}", setup.mode.id),
    }
}

fn measure(game: &'static Game) -> ChecksumFile {
    let of_modes = game.modes.iter().map(|mode| mode_setups(mode));
    let of_dailies = game.daily_modes().map(daily_setups);
    let mut modes = BTreeMap::new();
    for setups in of_modes.chain(of_dailies) {
        modes.insert(
            entry_name(&game.setup(&setups[0]).unwrap()),
            ModeChecksums {
                bot: bot_checksum(game, &setups),
                idle: idle_run(game, &setups[1]),
            },
        );
    }
    ChecksumFile {
        rules_version: RULES_VERSION,
        modes,
    }
}

fn file_path(game: &Game) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/games/{}/checksums.json", game.id))
}

fn read_file(game: &Game) -> ChecksumFile {
    let path = file_path(game);
    if !path.exists() {
        return ChecksumFile::default();
    }
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

#[derive(Debug, PartialEq)]
enum Verdict {
    UpToDate,
    /// Only the list of modes differs, or `RULES_VERSION` has been raised.
    NeedsRenewal,
    /// These modes play differently, although `RULES_VERSION` has not been raised.
    RulesChanged(Vec<String>),
}

fn compare(stored: &ChecksumFile, measured: &ChecksumFile) -> Verdict {
    if measured.rules_version > stored.rules_version {
        return Verdict::NeedsRenewal;
    }
    let mut changed = Vec::new();
    for (name, checksums) in &measured.modes {
        if stored.modes.get(name).is_some_and(|old| old != checksums) {
            changed.push(name.clone());
        }
    }
    if !changed.is_empty() {
        Verdict::RulesChanged(changed)
    } else if stored.rules_version == measured.rules_version && stored.modes == measured.modes {
        Verdict::UpToDate
    } else {
        Verdict::NeedsRenewal
    }
}

#[test]
fn every_mode_and_daily_gives_its_stored_checksums() {
    let is_renewing = std::env::var_os("RENEW_CHECKSUMS").is_some();
    let mut faults = Vec::new();
    let mut renewals = Vec::new();
    for game in GAMES {
        let measured = measure(game);
        match compare(&read_file(game), &measured) {
            Verdict::UpToDate => {}
            Verdict::NeedsRenewal if is_renewing => renewals.push((file_path(game), measured)),
            Verdict::NeedsRenewal => faults.push(format!(
                "The checksums of {} are not for today's modes and RULES_VERSION. Run `cargo xtask checksums`.",
                game.id
            )),
            Verdict::RulesChanged(modes) => faults.push(format!(
                "In {}, {modes:?} no longer play as stored. If that is meant, raise RULES_VERSION in \
                 src/sim/rules.rs and run `cargo xtask checksums`.",
                game.id
            )),
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    for (path, file) in renewals {
        fs::write(path, serde_json::to_string_pretty(&file).unwrap() + "\n").unwrap();
    }
}

#[test]
fn a_stored_checksum_may_change_only_with_a_higher_rules_version_but_a_mode_may_be_added() {
    let file = |rules_version: u64, checksums: &[(&str, &str)]| {
        let idle = IdleRun {
            query: String::new(),
            taps: Vec::new(),
            tick: 1,
            checksum: String::new(),
        };
        let mut modes = BTreeMap::new();
        for &(name, bot) in checksums {
            modes.insert(
                name.to_owned(),
                ModeChecksums {
                    bot: bot.to_owned(),
                    idle: idle.clone(),
                },
            );
        }
        ChecksumFile {
            rules_version,
            modes,
        }
    };
    let stored = file(3, &[("old", "a")]);
    let refused = Verdict::RulesChanged(vec!["old".to_owned()]);
    assert_eq!(
        compare(&stored, &file(3, &[("old", "a")])),
        Verdict::UpToDate
    );
    assert_eq!(
        compare(&stored, &file(3, &[("old", "a"), ("new", "b")])),
        Verdict::NeedsRenewal
    );
    assert_eq!(
        compare(&stored, &file(4, &[("old", "a")])),
        Verdict::NeedsRenewal
    );
    assert_eq!(
        compare(&stored, &file(4, &[("old", "c")])),
        Verdict::NeedsRenewal
    );
    assert_eq!(
        compare(&stored, &file(3, &[("old", "c"), ("new", "b")])),
        refused
    );
    assert_eq!(compare(&stored, &file(2, &[("old", "c")])), refused);
}
