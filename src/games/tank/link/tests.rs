use super::*;
use crate::games::code::DIGITS;
use crate::games::tank::GAME;
use crate::games::tank::battle_choices::battle_from;
use crate::games::tank::rules::{campaign, levels};
use crate::sim::Random;

/// How many letters of a code come before its body, and how many after.
const HEAD: usize = 5;
const CHECK: usize = 6;

fn challenge(stage: impl ToString) -> Options {
    Options::default()
        .with("mode", "challenge")
        .with("seed", u64::MAX)
        .with("beat", 4200)
        .with("level", 200)
        .with("difficulty", "hard")
        .with("enemies", 20)
        .with("players", 2)
        .with("stage", stage)
}

fn code_of(options: &Options) -> String {
    let setup = GAME.setup(options).unwrap();
    setup
        .choices
        .stage_link(&setup.common, Default::default())
        .unwrap()
        .code
}

fn random_sheet(seed: u64, letters: &[u8]) -> Sheet {
    let mut random = Random::new(seed);
    let mut letters: Vec<u8> = (0..36 * 36)
        .map(|_| random.pick(letters).unwrap())
        .collect();
    letters[..4].copy_from_slice(b"@.E.");
    letters[36..40].fill(b'.');
    Sheet {
        mission: Default::default(),
        name: Some("힣".repeat(32)),
        author: None,
        tiles: Tiles::Foundry,
        letters,
    }
}

#[test]
fn any_stage_and_its_setup_come_back_whole_from_letters_and_digits() {
    let mut stages: Vec<String> = (1..=60)
        .map(|level| levels::stage(level).to_string())
        .collect();
    for letters in [".#B~%*TIO", ".#B~%*", "*%"] {
        stages.extend((0..20).map(|seed| random_sheet(seed, letters.as_bytes()).to_string()));
    }
    stages.extend((1..=36).map(|level| campaign::stage(level).unwrap().to_string()));
    let longest_roster = "phantom+plate glacier+shrapnel ".repeat(30);
    let crowded = format!(
        "enemies: {longest_roster}\n{}",
        random_sheet(0, b".#B~%*TIO")
    );
    stages.push(crowded.parse::<Stage>().unwrap().to_string());
    for stage in stages {
        let code = code_of(&challenge(&stage));
        assert!(code.starts_with("PA3") && code.len() < 1300, "{code}");
        assert!(code.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        assert_eq!(read(&code), Ok(challenge(stage)));
    }
}

#[test]
fn a_link_survives_a_chat_message() {
    let code = code_of(&challenge(levels::stage(2)));
    let broken = |gap: &str| {
        code.as_bytes()
            .chunks(37)
            .map(|part| str::from_utf8(part).unwrap())
            .collect::<Vec<_>>()
            .join(gap)
    };
    for message in [
        format!("PA1 is mine! https://example.org/PA2/#{code})."),
        format!("<{code}>, 100% 해 봐!! #fun"),
        broken(" "),
        broken("\r\n> "),
        broken("%20"),
        broken("\u{200b}"),
    ] {
        assert_eq!(read(&message), Ok(challenge(levels::stage(2))), "{message}");
    }
}

#[test]
fn every_cut_and_every_changed_letter_is_refused() {
    let code = code_of(&challenge(levels::stage(1)));
    for place in 3..code.len() {
        assert_eq!(read(&code[..place]), Err(LinkError::Cut));
        let mut altered = code.clone();
        let other_letter = if &code[place..=place] == "x" {
            "y"
        } else {
            "x"
        };
        altered.replace_range(place..=place, other_letter);
        let fault = read(&altered).unwrap_err();
        assert!(place < HEAD || fault == LinkError::Altered, "{altered}");
    }
    assert_eq!(read(&code.replacen('3', "4", 1)), Err(LinkError::Newer));
    assert_eq!(
        read(&(code + &" ".repeat(65_536))),
        Err(LinkError::TooLarge)
    );
    assert_eq!(read("hello PAL"), Err(LinkError::NoLink));
}

#[test]
fn a_soundly_sealed_body_of_nonsense_is_refused_or_plays() {
    const TRIES: usize = 1500;
    let code = code_of(&challenge(levels::stage(3)));
    let mut random = Random::new(1);
    let mut accepted = 0;
    for _ in 0..TRIES {
        let mut body = code.as_bytes()[HEAD..code.len() - CHECK].to_vec();
        let place = random.below(body.len() as u32) as usize;
        body[place] = random.pick(DIGITS).unwrap();
        let version = random.pick(b"12").unwrap();
        if let Ok(options) = read(&sealed(version, str::from_utf8(&body).unwrap())) {
            battle_from(&options);
            accepted += 1;
        }
    }
    assert!(accepted > 0 && accepted < TRIES);
}

#[test]
fn the_first_format_still_opens() {
    let fixture = |name: &str| {
        std::fs::read_to_string(format!(
            "{}/tests/fixtures/link-1/{name}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
    };
    for name in ["guessed", "listed"] {
        assert_eq!(
            read(&fixture(&format!("{name}.link"))),
            Ok(challenge(fixture(&format!("{name}.txt"))))
        );
    }
}

#[test]
fn a_name_that_ends_in_an_emoji_keeps_it() {
    let name = "a".repeat(31) + "🙂";
    let stage = Stage {
        name: Some(name.clone()),
        ..levels::stage(1)
    };
    let setup = GAME.lenient_setup(&Default::default()).common;
    let options = serde_json::json!(read(&write(&setup, 5, &stage)).unwrap());
    let text = options["stage"].as_str().unwrap();
    assert!(text.starts_with(&format!("name: {name}\n")));
}
