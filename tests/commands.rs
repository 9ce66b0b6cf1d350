//! Runs the built program as a user of the command line would.

use serde_json::{Value, json};
use std::fs;
use std::process::{Command, Output};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pocket-arcade");
const OUTPOST: &str = include_str!("../assets/stages/01-outpost.txt");
const BAD_INPUT_EXIT_CODE: i32 = 2;

/// A temporary folder in which the program runs, with no display.
struct Sandbox {
    folder: TempDir,
}

impl Sandbox {
    fn new() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
        }
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(name), contents).unwrap();
    }

    fn run(&self, arguments: &str) -> Output {
        Command::new(PROGRAM)
            .args(arguments.split_whitespace())
            .current_dir(self.folder.path())
            .env("POCKET_ARCADE_DATA", self.folder.path().join("data"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap()
    }

    /// What a command prints. The command must succeed, and print no error.
    fn stdout(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {output:?}");
        assert!(output.stderr.is_empty(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn simulate_tank(&self, options: &str) -> Vec<Value> {
        parse_states(&self.stdout(&format!("simulate tank {options}")))
    }

    fn assert_refuses(&self, arguments: &str, cause: &str) {
        let output = self.run(arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            output.status.code(),
            Some(BAD_INPUT_EXIT_CODE),
            "{arguments}: {message}"
        );
        assert!(output.stdout.is_empty(), "{arguments}: {message}");
        assert!(message.contains(cause), "{arguments}: {message}");
        assert_eq!(message.lines().count(), 1, "{arguments}: {message}");
    }
}

fn parse_states(printed: &str) -> Vec<Value> {
    printed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// One field of each state, as a JSON array.
fn field_of_each(states: &[Value], field: &str) -> Value {
    states.iter().map(|state| state[field].clone()).collect()
}

fn assert_has_fields(object: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&object[field], value, "{field}");
    }
}

#[test]
fn help_and_version_work() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .stdout("simulate --help")
            .contains("check-stage FILE")
    );
    assert_eq!(
        sandbox.stdout("--version"),
        format!("pocket-arcade {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn tick_zero_has_the_documented_fields() {
    let sandbox = Sandbox::new();
    let state = &sandbox.simulate_tank("--ticks 0")[0];
    let rows = OUTPOST.lines().skip(1);
    let terrain: Vec<String> = rows.map(|row| row.replace(['@', 'E', '*'], ".")).collect();
    let expected = json!({
        "game": "tank", "seed": 0, "tick": 0, "outcome": "playing", "score": 0, "lives": 3,
        "level": 1, "enemies": [], "enemies_left": 5, "shells": [], "field": terrain,
    });
    assert_has_fields(state, expected);
    assert_has_fields(
        &state["player"],
        json!({"x": 18.0, "y": 33.0, "facing": "up", "shots": 0, "special": 0}),
    );
    assert!(state["checksum"].is_string());
    assert!(!sandbox.folder.path().join("data").exists());
}

#[test]
fn every_prints_tick_zero_each_nth_tick_and_the_last_once() {
    let ticks = |options: &str| field_of_each(&Sandbox::new().simulate_tank(options), "tick");
    assert_eq!(ticks("--ticks 25 --every 10"), json!([0, 10, 20, 25]));
    assert_eq!(ticks("--ticks=20 --every=10"), json!([0, 10, 20]));
}

#[test]
fn a_script_holds_its_keys_and_then_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "moves",
        "\u{feff}30 up\r\n\r\n1 FIRE\r\n10 none\r\n121 down + fire",
    );
    let states =
        sandbox.simulate_tank("--script moves --ticks 300 --every 30 --enemies 1 --seed 7");
    assert_eq!(states[1]["player"]["y"], 30.0);
    assert_eq!(states[2]["player"]["shots"], 1);
    assert_eq!(states[2]["shells"][0]["owner"], "player");
    assert_has_fields(&states[10]["player"], json!({"y": 35.0, "shots": 2}));
}

#[test]
fn orders_take_no_time_and_a_refused_one_is_reported_while_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "orders",
        "build arrow 4 2\nBuild Arrow 4 3\nwave\n60 none\nsell 4 3",
    );
    let output = sandbox.run("simulate defense --script orders --ticks 90 --every 30");
    assert!(output.status.success());
    let states = parse_states(&String::from_utf8_lossy(&output.stdout));
    assert_eq!(field_of_each(&states, "gold"), json!([100, 100, 130, 130]));
    let refusal = "line 1, \"build arrow 4 2\", was refused: You cannot build on the road";
    assert!(String::from_utf8_lossy(&output.stderr).contains(refusal));

    sandbox.write("typo", "build laser 1 1");
    sandbox.assert_refuses("simulate defense --script typo", "line 1: the orders are");
    sandbox.assert_refuses("simulate defense --map moon", "meadow, switchback, spiral");
}

#[test]
fn simulate_stops_at_the_first_outcome() {
    let outcome = |options: &str| Sandbox::new().simulate_tank(options)[0]["outcome"].clone();
    assert_eq!(outcome(""), "lost");
    assert_eq!(
        outcome("--bot --difficulty easy --enemies 1 --players 2"),
        "won"
    );
}

fn outpost_named(name: &[u8]) -> Vec<u8> {
    let rows = OUTPOST.strip_prefix("name: Outpost").unwrap();
    [b"name: ", name, rows.as_bytes()].concat()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_stage_reads_the_same_in_each_encoding() {
    let stage = OUTPOST.replace("Outpost", "전초 기지");
    let with_byte_order_mark = format!("\u{feff}{}", stage.replace('\n', "\r\n"));
    let in_korean_code_page = outpost_named(b"\xc0\xfc\xc3\xca \xb1\xe2\xc1\xf6");
    let sandbox = Sandbox::new();
    let outpost = &sandbox.simulate_tank("--ticks 0")[0];
    for bytes in [
        in_korean_code_page,
        with_byte_order_mark.clone().into_bytes(),
        utf16(&with_byte_order_mark, u16::to_le_bytes),
        utf16(&with_byte_order_mark, u16::to_be_bytes),
    ] {
        sandbox.write("stage", bytes);
        assert_eq!(sandbox.stdout("check-stage stage"), stage);
        let state = &sandbox.simulate_tank("--stage stage --level 2 --ticks 0")[0];
        assert_eq!(state["field"], outpost["field"]);
    }
}

#[test]
fn utf16_with_no_byte_order_mark_is_refused() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let sandbox = Sandbox::new();
        sandbox.write("stage", utf16(OUTPOST, to_bytes));
        sandbox.assert_refuses("check-stage stage", "no byte order mark");
    }
}

#[test]
fn a_name_saved_by_western_windows_keeps_its_accents() {
    let sandbox = Sandbox::new();
    sandbox.write("stage", outpost_named(b"Caf\xe9 du march\xe9"));
    assert!(
        sandbox
            .stdout("check-stage stage")
            .starts_with("name: Café du marché\n")
    );
}

#[test]
fn a_stage_in_a_markdown_fence_opens() {
    let sandbox = Sandbox::new();
    sandbox.write("fenced", format!("```text\n{OUTPOST}```\n"));
    assert_eq!(sandbox.stdout("check-stage fenced"), OUTPOST);
}

#[test]
fn bad_input_gets_one_message_that_names_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("typo", OUTPOST.replacen(".E.", ".X.", 1));
    sandbox.write("huge", ".".repeat(70_000));
    sandbox.write("numbers", "[0,1,2,0,0,0,1,1,0,0,2,2,0],\n".repeat(13));
    sandbox.write("moves", "5 up\n5 jump");
    sandbox.write("picks", "pick one");
    for (arguments, cause) in [
        ("dance", "unknown command 'dance'"),
        ("join", "needs the LINK"),
        ("play", "name a game"),
        ("play chess", "unknown game 'chess'"),
        ("play tank --bot", "unknown option '--bot'"),
        (
            "play tank --enemies 21",
            "--enemies must be a whole number from 1 to 20, not '21'",
        ),
        ("simulate tank --level 0", "--level must be"),
        ("simulate tank --seed -1", "--seed must be"),
        ("simulate tank --every 0", "--every must be"),
        ("simulate tank --ticks", "--ticks"),
        ("simulate tank --difficulty brutal", "easy, normal, hard"),
        (
            "simulate Tank --daily 2026-02-30",
            "there is no date '2026-02-30'",
        ),
        ("simulate tank --bot --script moves", "not both"),
        (
            "simulate tank --script moves",
            "moves: line 2: unknown key \"jump\"",
        ),
        ("simulate tank --stage typo", "typo: row 1, column 18"),
        (
            "simulate tank --record no/folder",
            "no/folder: cannot write it",
        ),
        (
            "simulate tank --script picks --mode expedition",
            "line 1: write pick 1",
        ),
        ("simulate tank --mode expedition --level 13", "from 1 to 12"),
        ("simulate tank --mode expedition --rank 6", "from 0 to 5"),
        (
            "simulate tank --mode expedition --hull boat",
            "ranger, wasp, rhino",
        ),
        ("simulate tank --mode versus --level 9", "1 to 8"),
        ("check-stage absent", "absent: cannot read it"),
        ("check-stage huge", "64 KB"),
        ("check-stage numbers", "36 lines of 36 of the letters"),
    ] {
        sandbox.assert_refuses(arguments, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_display_is_named() {
    Sandbox::new().assert_refuses("play tank", "there is no display");
}

#[cfg(target_os = "linux")]
#[test]
fn a_complaint_that_cannot_be_written_still_exits_with_two() {
    let full_disk = fs::File::create("/dev/full").unwrap();
    let status = Command::new(PROGRAM)
        .args(["simulate", "nope"])
        .stderr(full_disk)
        .status()
        .unwrap();
    assert_eq!(status.code(), Some(BAD_INPUT_EXIT_CODE));
}

#[test]
fn replay_prints_what_simulate_printed() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "orders",
        "build arrow 4 3\nwave\n60 none\nupgrade 4 3\n60 none\nsell 4 3",
    );
    sandbox.write("keys", "9 up\n40 left+fire");
    sandbox.write("stage", OUTPOST);
    for run in [
        "tank --bot --players 2",
        "tank --script keys --stage stage",
        "defense --script orders --ticks 120",
        "defense --bot --ticks 999",
        "asteroids --bot --ticks 999",
        "mamba --script keys",
        "mamba --ticks 0",
    ] {
        for every in ["", "--every 60"] {
            let simulated = sandbox.stdout(&format!("simulate {run} {every} --record run"));
            let replayed = sandbox.stdout(&format!("replay run {every}"));
            assert_eq!(simulated, replayed, "{run}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_hour_of_changing_input_is_recorded_and_replayed_in_a_few_times_the_files_size() {
    const MAX_MEMORY_KB: u64 = 64 * 1024;
    let sandbox = Sandbox::new();
    sandbox.write("keys", "1 left\n1 right\n".repeat(108_000));
    let run_in_limited_memory = |arguments: &str| {
        let script = format!("ulimit -d {MAX_MEMORY_KB} && exec \"$0\" {arguments}");
        let output = Command::new("sh")
            .args(["-c", &script, PROGRAM])
            .current_dir(sandbox.folder.path())
            .output()
            .unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let simulated =
        run_in_limited_memory("simulate tank --mode expedition --script keys --record run");
    let file = fs::metadata(sandbox.folder.path().join("run")).unwrap();
    assert!(file.len() > MAX_MEMORY_KB * 1024 / 4);
    assert_eq!(run_in_limited_memory("replay run"), simulated);
}

#[test]
fn a_recording_replays_whatever_its_spacing_and_the_order_of_its_fields() {
    let sandbox = Sandbox::new();
    let simulated = sandbox.stdout("simulate tank --bot --ticks 200 --record run");
    let recording = fs::read(sandbox.folder.path().join("run")).unwrap();
    let sorted: Value = serde_json::from_slice(&recording).unwrap();
    sandbox.write("run", format!("{sorted:#}"));
    assert_eq!(sandbox.stdout("replay run"), simulated);
}

#[test]
fn a_recording_that_is_cut_altered_or_of_other_rules_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.stdout("simulate tank --bot --ticks 200 --record run");
    let recording = fs::read_to_string(sandbox.folder.path().join("run")).unwrap();
    for (text, cause) in [
        (recording[..recording.len() - 9].to_owned(), "cut short"),
        (recording.replace("\"up\"", "\"down\""), "altered"),
        (
            recording.replace("\"rules\":", "\"rules\":9"),
            "of the rules",
        ),
    ] {
        sandbox.write("run", text);
        sandbox.assert_refuses("replay run --every 1", cause);
    }
}

/// A stage of solid steel, apart from these rows in its top left corner.
fn walled_in(ground: &[&str]) -> String {
    (0..36)
        .map(|row| format!("{:#<36}\n", ground.get(row).unwrap_or(&"")))
        .collect()
}

#[test]
fn a_stage_with_hardly_any_ground_is_played_to_its_end() {
    let square = walled_in(&["@.....", "......", "......", "......", "....E.", "......"]);
    let sliver = walled_in(&["@E.", "..."]);
    let sandbox = Sandbox::new();
    for (stage, enemies) in [(square, 10), (sliver, 3)] {
        sandbox.write("stage", &stage);
        let end = &sandbox.simulate_tank(&format!("--stage stage --bot --enemies {enemies}"))[0];
        assert_ne!(end["outcome"], "playing", "{stage}");
    }
}

#[test]
fn a_script_picks_the_cards_of_an_expedition() {
    let sandbox = Sandbox::new();
    sandbox.write("picks", "5 none\nPick 2\n30 up");
    let setup = "--mode expedition --level 4 --hull Rhino --rank 5";
    let states = sandbox.simulate_tank(&format!("{setup} --script picks --ticks 35 --every 35"));
    let second_card = &states[0]["offer"][1];
    let parts = states[1]["parts"].as_array().unwrap();
    assert_eq!(parts.len(), 5);
    assert!(parts.contains(second_card));
    assert!(parts.contains(&json!("plough")));
    assert_has_fields(&states[1], json!({"level": 4, "offer": []}));
    assert_eq!(states[1]["player"]["armour"], 3);
}

#[test]
fn an_expedition_is_played_to_its_end_by_the_bot_and_replays() {
    let sandbox = Sandbox::new();
    let printed = sandbox.stdout("simulate tank --mode expedition --bot --every 1000 --record run");
    assert_ne!(parse_states(&printed).last().unwrap()["outcome"], "playing");
    assert_eq!(sandbox.stdout("replay run --every 1000"), printed);
}

#[test]
fn a_versus_match_is_played_to_three_rounds_and_replays() {
    let sandbox = Sandbox::new();
    let printed =
        sandbox.stdout("simulate tank --mode versus --players 3 --level 2 --bot --record match");
    let end: Value = serde_json::from_str(&printed).unwrap();
    assert_has_fields(&end, json!({"mode": "versus", "level": 2}));
    let wins: Vec<u64> = serde_json::from_value(end["wins"].clone()).unwrap();
    assert_eq!(wins.len(), 3);
    assert_eq!(wins.iter().max(), Some(&3));
    assert_eq!(end["outcome"] == "won", wins[0] == 3);
    assert_eq!(sandbox.stdout("replay match"), printed);
}
