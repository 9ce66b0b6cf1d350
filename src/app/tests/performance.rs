use super::phone::*;

#[test]
fn a_stopped_clock_a_picker_and_an_unbegun_burrow_come_to_rest_like_a_menu_and_wake_at_a_touch() {
    let mut stopped = Phone::opening_game(Headless::default(), "defense", &[]);
    stopped.begin();
    stopped.taps(&["wave", "clock"]);
    let picker = Phone::opening(Headless::default(), &[("mode", "expedition")]);
    let burrow = Phone::opening_game(Headless::default(), "mamba", &[("mode", "burrows")]);
    for (mut phone, waking) in [(stopped, "clock"), (picker, "pick-1"), (burrow, "up")] {
        phone.wait(10.0);
        assert!(!phone.app.wants_another_frame(), "{waking}");
        phone.tap(waking);
        phone.wait(2.5);
        assert!(phone.tick() > 20, "{waking}");
    }
}

#[test]
fn a_tap_on_play_while_loading_starts_the_first_fight_or_takes_up_the_one_that_waits() {
    let launch = || crate::app::Launch {
        starts_playing: true,
        ..Default::default()
    };
    let mut phone = Phone::launch(Headless::default(), launch());
    assert_eq!(phone.screen(), "scene");
    phone.begin();
    phone.wait(1.0);
    phone.send(Event::Hidden);
    assert_eq!(
        Phone::launch(phone.device.clone(), launch()).state()["game"],
        phone.state()["game"]
    );
}
