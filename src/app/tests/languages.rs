use super::phone::*;
use crate::app::Launch;
use crate::system::Download;
use crate::text::Locale;
use crate::text::tests::edited_pack;
use std::sync::LazyLock;

/// The code of a made-up language, which reaches the app as a download of German.
pub const MADE_UP: &str = "made-up";

/// English with each word 40% longer.
static MADE_UP_PACK: LazyLock<&[u8]> = LazyLock::new(|| {
    let longer = |word: &str| {
        if !word.starts_with(char::is_alphabetic) {
            return word.to_owned();
        }
        let prefix: String = word.chars().take((2 * word.len()).div_ceil(5)).collect();
        prefix + word
    };
    let line = |line: &str| match line.split_once(" = ") {
        Some((key, words)) => format!(
            "{key} = {}\n",
            words.split(' ').map(longer).collect::<Vec<_>>().join(" ")
        ),
        None => format!("{line}\n"),
    };
    edited_pack("en", |_, text| text.lines().map(line).collect()).unwrap()
});

pub fn speak(device: &Headless, code: &str) {
    let mut device = device.get();
    if code == MADE_UP {
        device.locale = "de".to_owned();
        device.download_override = Some(Download::Done(*MADE_UP_PACK));
    } else {
        device.locale = code.to_owned();
        device.download_override = None;
    }
}

fn device_in(locale: &str, download: Option<Download>) -> Headless {
    let device = Headless::default();
    device.get().locale = locale.to_owned();
    device.get().download_override = download;
    device
}

#[test]
fn the_language_follows_the_system_until_one_is_picked_from_the_list() {
    let mut phone = Phone::launch(device_in("ko-KR", None), Launch::default());
    assert!(phone.says("탱크 배틀"));
    phone.tap("language");
    assert!(
        ["English", "Русский", "日本語", "简体中文", "모델이 번역"]
            .iter()
            .all(|words| phone.says(words))
    );
    phone.tap("language-en");
    assert_eq!(phone.screen(), "home");
    assert!(phone.restarted().says("Tank Battle"));
}

#[test]
fn an_address_takes_every_code_for_that_visit_alone() {
    for code in Locale::all().map(Locale::code) {
        let phone = Phone::launch(
            device_in("tr", None),
            Launch::from_query(&format!("lang={code}")),
        );
        assert_eq!(phone.state()["language"], code);
        assert_eq!(phone.restarted().state()["language"], "tr");
    }
}

#[test]
fn a_language_that_cannot_be_fetched_changes_nothing_and_can_be_tried_again() {
    let mut phone = Phone::launch(device_in("en", Some(Download::Pending)), Launch::default());
    phone.taps(&["language", "language-de"]);
    assert_eq!(phone.screen(), "languages");
    assert!(!phone.says("Deutsch"));
    phone.device.get().download_override = Some(Download::Failed);
    phone.frames(2);
    assert!(phone.says("Deutsch could not be downloaded"));
    assert!(phone.app.services.settings().language.is_none());
    phone.device.get().download_override = None;
    phone.wait(10.0);
    phone.tap("language-de");
    assert_eq!(phone.screen(), "home");
    assert_eq!(phone.restarted().state()["language"], "de");
}

#[test]
fn the_app_opens_in_english_when_the_systems_language_arrives_damaged() {
    let phone = Phone::launch(
        device_in("de", Some(Download::Done(b"<html>"))),
        Launch::default(),
    );
    assert!(phone.says("Tank Battle"));
    assert!(phone.says("Deutsch could not be downloaded"));
}

#[test]
fn a_file_that_is_half_deleted_leaves_english_for_the_rest() {
    let first_half = |text: String| {
        text.split_inclusive('\n')
            .take(text.lines().count() / 2)
            .collect()
    };
    let pack = edited_pack("de", |file, text| {
        if file == "common.ftl" {
            first_half(text)
        } else {
            text
        }
    });
    let mut phone = Phone::launch(
        device_in("de", Some(Download::Done(pack.unwrap()))),
        Launch::default(),
    );
    phone.tap("settings");
    assert!(phone.says("Sprache"));
    assert!(phone.says("Reset progress"));
}

#[test]
fn the_list_pauses_a_game() {
    let mut phone = Phone::opening_game(Headless::default(), "defense", &[]);
    phone.size = vec2(1280.0, 800.0);
    phone.begin();
    phone.taps(&["language", "language-fr"]);
    assert!(phone.state()["paused"] == true);
    assert_eq!(phone.state()["language"], "fr");
}

#[test]
fn a_bad_stage_in_an_address_is_answered_in_the_players_language() {
    let notice = |language: &str, rows: usize| {
        let stage = format!("{}%0A", ".".repeat(36)).repeat(rows);
        let launch = Launch::from_query(&format!("game=tank&lang={language}&stage={stage}"));
        let state = Phone::launch(Headless::default(), launch).state();
        state["notice"].as_str().unwrap().to_owned()
    };
    assert!(
        notice("en", 1).contains("has 1 row of"),
        "{}",
        notice("en", 1)
    );
    assert!(notice("en", 2).contains("has 2 rows of"));
    for code in Locale::all().map(Locale::code) {
        let language = crate::text::tests::spoken(code);
        assert_eq!(
            notice(code, 1),
            crate::text::tank::too_few_rows(language, 1)
        );
        assert_eq!(
            notice(code, 36),
            crate::text::tank::NO_START.translate(language)
        );
    }
}

#[test]
fn a_language_that_a_release_has_replaced_is_kept_for_the_update_and_blames_no_connection() {
    let mut phone = Phone::launch(device_in("en", Some(Download::Outdated)), Launch::default());
    phone.taps(&["language", "language-de"]);
    assert!(phone.says("new version"), "{:?}", phone.words());
    assert!(!phone.says("connection"));
    phone.device.get().download_override = None;
    assert_eq!(phone.restarted().state()["language"], "de");
}
