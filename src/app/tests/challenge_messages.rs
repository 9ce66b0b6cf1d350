//! What a challenge tells its sender and its reader.

use super::burrows::in_burrow;
use super::phone::*;
use crate::games::{GAMES, challenge};
use crate::sim::{Options, Setup};
use crate::text::{Locale, figures};

fn link_to(game: &str, mode: &str, score_to_beat: u32) -> String {
    let options = Options::default().with("mode", mode).with("seed", 1);
    let setup = crate::games::find(game).unwrap().setup(&options).unwrap();
    let setup = setup.with(Setup {
        score_to_beat,
        ..setup.common
    });
    challenge::write(&setup, None, usize::MAX)
}

fn opened(link: &str) -> Phone {
    Phone::opening_link(Headless::default(), link)
}

fn message_from(phone: &mut Phone) -> String {
    phone.tap("share");
    phone.device.get().clipboard.clone()
}

fn assert_says(phone: &Phone, words: &str) {
    assert!(phone.says(words), "no {words} in {:?}", phone.words());
}

#[test]
fn every_mode_shows_its_target_before_play() {
    for game in GAMES {
        for mode in game.modes.iter().filter(|mode| mode.id != "versus") {
            let mut phone = opened(&link_to(game.id, mode.id, 4321));
            if phone.offers("pick-1") {
                phone.tap("pick-1");
            }
            phone.wait(0.5);
            assert!(phone.says("To beat 4,321"), "{} {}", game.id, mode.id);
        }
    }
}

#[test]
fn an_answer_says_who_won() {
    let answer_to = |target| {
        let mut phone = opened(&link_to("tank", "campaign", target));
        phone.finish_by_bot();
        (phone.score(), message_from(&mut phone))
    };
    let (score, won) = answer_to(1);
    let mine = figures::grouped(score, Default::default());
    assert!(
        won.contains(&format!("I win! Me: {mine}. You: 1.")),
        "{won}"
    );
    let (_, tied) = answer_to(score);
    assert!(tied.contains("A tie!"), "{tied}");
    let (_, lost) = answer_to(score + 1);
    assert!(lost.contains("You win!"), "{lost}");
}

#[test]
fn a_message_names_the_level_that_was_reached_and_its_link_starts_at_the_first() {
    let options = [("mode", "voyage"), ("seed", "1")];
    let mut phone = Phone::opening_game(Headless::default(), "asteroids", &options);
    phone.finish_by_bot();
    let sector = phone.run().status().level;
    let message = message_from(&mut phone);
    assert!(sector > 1);
    assert!(message.contains(&format!("Sector {sector}:")), "{message}");
    assert_eq!(opened(&message).game()["level"], 1);
}

#[test]
fn a_slowed_run_is_marked_on_its_result_in_its_message_and_for_its_reader() {
    let mut phone = opened(&link_to("tank", "campaign", 1));
    phone.run().setup.common.slowest_speed_percent = 50;
    phone.finish_by_bot();
    assert_says(&phone, "Beaten!");
    assert_says(&phone, "50% speed");
    let message = message_from(&mut phone);
    assert!(message.contains("50% speed"), "{message}");

    let mut reader = opened(&message);
    reader.wait(0.5);
    assert_says(&reader, "50% speed");
    reader.finish_by_bot();
    assert_says(&reader, "50% speed");
    let mut next_reader = opened(&message_from(&mut reader));
    next_reader.wait(0.5);
    assert!(!next_reader.says("speed"));
}

#[test]
fn a_slowed_run_is_marked_in_a_first_challenge_and_in_a_daily() {
    for option in [("mode", "campaign"), ("daily", "2026-12-25")] {
        let mut phone = Phone::opening(Headless::default(), &[option]);
        phone.run().setup.common.slowest_speed_percent = 75;
        phone.finish_by_bot();
        let message = message_from(&mut phone);
        assert!(message.contains("75% speed"), "{message}");
    }
}

#[test]
fn a_burrow_is_raced_in_seconds() {
    let mut sender = in_burrow(Headless::default(), "1");
    sender.finish_by_bot();
    let time = figures::stopwatch(sender.tick() as u32, Default::default());
    let message = message_from(&mut sender);
    assert!(message.contains(&format!("in {time}")), "{message}");

    let mut reader = opened(&message);
    reader.wait(0.5);
    assert_says(&reader, &format!("To beat {time}"));

    reader.finish_by_bot();
    let answer = message_from(&mut reader);
    let tie = format!("A tie! Me: {time}. You: {time}.");
    assert!(answer.contains(&tie), "{answer}");
}

#[test]
fn a_slowed_race_fits_the_smallest_screen_in_every_language() {
    let mut sender = in_burrow(Headless::default(), "1");
    sender.run().setup.common.slowest_speed_percent = 50;
    sender.finish_by_bot();
    let mut reader = opened(&message_from(&mut sender));
    reader.size = vec2(320.0, 568.0);
    reader.run().setup.common.slowest_speed_percent = 50;
    reader.finish_by_bot();
    for locale in Locale::all() {
        reader.app.services.languages.asked = Some(locale);
        reader.frames(3);
        for text in &reader.app.output.texts {
            assert!(text.fits, "{}: {}", locale.code(), text.words);
        }
    }
}
