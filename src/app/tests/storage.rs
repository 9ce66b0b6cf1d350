use super::phone::*;

fn best_scores(phone: &Phone) -> Vec<u32> {
    let restarted = phone.restarted();
    restarted
        .app
        .shell
        .profile
        .records
        .table("tank", crate::sim::Difficulty::Normal)
        .map(|record| record.score)
        .collect()
}

fn score(phone: &Phone) -> u32 {
    phone.state()["game"]["score"].as_u64().unwrap() as u32
}

#[test]
fn a_run_is_recorded_once_at_its_highest_score() {
    let mut phone = Phone::at_a_win();
    assert_eq!(best_scores(&phone), [score(&phone)]);
    phone.tap("next");
    phone.win();
    assert_eq!(best_scores(&phone), [score(&phone)]);
}

#[test]
fn records_set_in_two_windows_both_survive() {
    let mut first = Phone::playing(&corridor());
    let mut second = Phone::opening(first.device.clone(), &[("stage", &corridor()), ("enemies", "1")]);
    first.win();
    second.wait(3.5);
    second.win();
    assert_eq!(best_scores(&first), [score(&first), score(&second)]);
}

#[test]
fn a_damaged_save_never_stops_the_game() {
    let phone = Phone::at_a_win();
    phone.device.0.borrow_mut().files.values_mut().for_each(|text| text.truncate(20));
    let mut phone = phone.restarted();
    assert!(phone.says("damaged"));
    phone.tap("play");
    phone.until(|state| state["game"]["tick"] == 30);
}

#[test]
fn full_storage_is_mentioned_once_and_the_game_plays_on() {
    let mut phone = Phone::playing(&corridor());
    phone.device.0.borrow_mut().is_full = true;
    phone.win();
    assert!(phone.says("cannot be saved"));
    phone.wait(7.0);
    phone.tap("next");
    phone.win();
    assert!(!phone.says("cannot be saved"));
}
