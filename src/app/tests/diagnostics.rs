use super::phone::*;

fn with_diagnostics() -> Phone {
    let mut phone = Phone::new();
    phone.taps(&["settings", "about", "diagnostics"]);
    phone
}

fn report_line(phone: &mut Phone, start: &str) -> String {
    phone.tap("copy-report");
    let report = phone.device.get().clipboard.clone();
    report
        .lines()
        .find(|line| line.starts_with(start))
        .expect(&report)
        .to_owned()
}

#[test]
fn the_switch_starts_off_and_is_remembered() {
    let mut phone = Phone::new();
    phone.taps(&["settings", "about"]);
    assert!(!phone.says(" fps"));
    assert!(!phone.offers("copy-report"));
    phone.tap("diagnostics");
    assert!(phone.says(" fps"));
    assert!(phone.restarted().says(" fps"));
    phone.tap("diagnostics");
    assert!(!phone.says(" fps"));
    assert!(!phone.restarted().says(" fps"));
}

#[test]
fn the_delay_counts_from_when_the_system_saw_the_oldest_touch() {
    let mut phone = with_diagnostics();
    phone.hertz = 50.0;
    for _ in 0..100 {
        phone.app.measure_touch(phone.now - 0.3);
        phone.app.measure_touch(phone.now);
        phone.frames(1);
    }
    assert!(
        phone.says("Frame 2.0 ms · Touch 322.0 ms"),
        "{:?}",
        phone.words()
    );
    assert_eq!(
        report_line(&mut phone, "Touch"),
        "Touch-to-frame delay: median 322.0 ms, 99th percentile 322.0 ms, worst 322.0 ms (samples: 100)"
    );
}

#[test]
fn the_report_names_the_version_the_device_and_the_screen() {
    let mut phone = with_diagnostics();
    phone.device.get().density = 2.625;
    phone.size = vec2(1080.0, 2400.0);
    phone.frames(3);
    phone.tap("copy-report");
    let report = phone.device.get().clipboard.clone();
    let lines: Vec<&str> = report.lines().collect();
    assert_eq!(
        lines[0],
        concat!("Pocket Arcade ", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(lines[1], "Device: Headless");
    assert_eq!(lines[2], "Screen: 1080 x 2400 pixels, density 2.625");
    assert_eq!(lines[4], "Frame rate: 60 a second");
    assert_eq!(lines[7], "Touch-to-frame delay: not measured yet");
    assert!(phone.says("Copied"));
}

#[test]
fn an_idle_menu_stops_drawing_and_its_rest_is_no_slow_frame() {
    let mut phone = with_diagnostics();
    phone.wait(2.0);
    assert!(!phone.app.wants_another_frame());
    phone.now += 30.0;
    phone.frames(1);
    assert!(report_line(&mut phone, "Time between frames").contains("worst 16.7 ms"));
}

#[test]
fn time_in_the_background_is_neither_a_slow_frame_nor_a_delay() {
    let mut phone = with_diagnostics();
    phone.press(Key::Tab);
    phone.send(Event::Shown);
    phone.frames(1);
    phone.app.measure_touch(phone.now);
    phone.send(Event::Hidden);
    phone.app.measure_touch(phone.now);
    phone.now += 30.0;
    phone.send(Event::Shown);
    phone.frames(1);
    assert!(report_line(&mut phone, "Time between frames").contains("worst 16.7 ms"));
    assert!(report_line(&mut phone, "Touch").ends_with("not measured yet"));
}

#[test]
fn a_stall_in_play_is_reported_in_full() {
    let mut phone = with_diagnostics();
    phone.taps(&["back", "back", "tank", "mode-plain"]);
    phone.now += 3.0;
    phone.until_screen("play");
    phone.taps(&["pause", "settings", "about"]);
    assert!(report_line(&mut phone, "Time between frames").contains("worst 3016.7 ms"));
}
