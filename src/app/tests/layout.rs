//! Controls are large, apart and inside the safe area, and no text is clipped.

use super::languages::{MADE_UP, speak};
use super::phone::*;
use super::screen_tour::tour;
use crate::save::{ControlHeight, ControlSize, Hand, Settings, Stat, TextSize};
use crate::text::Locale;
use std::collections::BTreeSet;

/// Safe areas, in points, from the smallest up.
const SIZES: [Vec2; 9] = [
    vec2(320.0, 568.0),
    vec2(568.0, 320.0),
    vec2(360.0, 640.0),
    vec2(390.0, 664.0),
    PORTRAIT,
    LANDSCAPE,
    vec2(700.0, 800.0),
    vec2(1280.0, 800.0),
    vec2(2560.0, 1440.0),
];
const DENSITIES: [f32; 4] = [1.0, 2.0, 2.625, 3.0];
/// Insets at the left, top, right and bottom.
const NOTCHES: [f32; 4] = [47.0, 30.0, 11.0, 21.0];
/// At this frame rate, frames are laid out but no time passes.
const FROZEN_HERTZ: f64 = 1e9;

struct Display {
    size: Vec2,
    density: f32,
}

/// Displays of one density come together, since each change of density draws the fonts afresh.
fn displays(sizes: &[Vec2], densities: &[f32]) -> Vec<Display> {
    let mut displays = Vec::new();
    for &density in densities {
        for &size in sizes {
            displays.push(Display { size, density });
        }
    }
    displays
}

fn every_display() -> Vec<Display> {
    displays(&SIZES, &DENSITIES)
}

/// Text has the least room on these, and at a density of 1 it cannot step down in size.
fn smallest_displays() -> Vec<Display> {
    displays(&SIZES[..2], &[1.0])
}

fn every_language() -> Vec<&'static str> {
    Locale::all().map(Locale::code).chain([MADE_UP]).collect()
}

fn large_settings() -> Settings {
    Settings {
        text_size: TextSize::Large,
        control_size: ControlSize::Large,
        control_height: ControlHeight::High,
        hand: Hand::Left,
        ..Settings::default()
    }
}

/// Lays out the present moment on each display, and calls `check` with that display's safe area.
fn on_each(
    displays: &[Display],
    phone: &mut Phone,
    insets: [f32; 4],
    mut check: impl FnMut(&Phone, Rect),
) {
    let usual_size = phone.size;
    let usual_hertz = phone.hertz;
    phone.hertz = FROZEN_HERTZ;
    let [left, top, right, bottom] = insets;
    for &Display { size, density } in displays {
        let safe = Rect::from_min_size(pos2(left, top), size);
        phone.size = (safe.max.to_vec2() + vec2(right, bottom)) * density;
        phone.device.get().density = density;
        phone.device.get().insets = insets.map(|inset| inset * density);
        phone.frames(3);
        check(phone, safe);
    }
    phone.device.get().density = 1.0;
    phone.device.get().insets = [0.0; 4];
    phone.size = usual_size;
    phone.hertz = usual_hertz;
    phone.frames(2);
}

fn faults_of_controls(phone: &Phone, safe: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    let mut checked: Vec<Rect> = Vec::new();
    for (name, control) in phone.state()["controls"].as_object().unwrap() {
        let rect = Phone::rect(control);
        if rect.size().min_elem() < 47.9 {
            faults.push(format!("{name} is only {:?}", rect.size()));
        }
        if !safe.expand(0.1).contains_rect(rect) {
            faults.push(format!("{name} is outside the safe area"));
        }
        if checked
            .iter()
            .any(|other| other.shrink(0.1).intersects(rect))
        {
            faults.push(format!("{name} overlaps another"));
        }
        checked.push(rect);
    }
    faults
}

fn check_layout(languages: &[&str], settings: &Settings, displays: &[Display]) {
    let mut faults = BTreeSet::new();
    for language in languages {
        tour(language, settings, |phone| {
            on_each(displays, phone, NOTCHES, |phone, safe| {
                let place = format!("{language}: {} at {:?}", phone.screen_name(), safe.size());
                for text in &phone.app.output.texts {
                    if !text.fits {
                        faults.insert(format!("{place}: {}", text.words));
                    }
                }
                assert_eq!(phone.app.output.missing_letters, "", "{place}");
                for fault in faults_of_controls(phone, safe) {
                    faults.insert(format!("{place}: {fault}"));
                }
            });
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_screen_fits_the_smallest_phone_in_a_language_40_percent_longer_than_english() {
    check_layout(&[MADE_UP], &Settings::default(), &smallest_displays());
}

#[test]
fn every_screen_fits_in_korean_with_large_text_and_large_raised_left_handed_controls() {
    let mut displays = smallest_displays();
    displays.push(Display {
        size: vec2(1280.0, 800.0),
        density: 2.625,
    });
    check_layout(&["ko"], &large_settings(), &displays);
}

#[test]
#[ignore = "slow: every language on every display"]
fn every_screen_fits_every_display_in_every_language() {
    check_layout(&every_language(), &Settings::default(), &every_display());
}

#[test]
#[ignore = "slow: every language on the small phones"]
fn every_screen_fits_the_small_phones_in_every_language_with_large_text() {
    check_layout(
        &every_language(),
        &large_settings(),
        &displays(&SIZES[..3], &DENSITIES),
    );
}

#[test]
fn the_longest_goal_fits_a_result_on_every_display() {
    for language in ["ja", "ko", MADE_UP] {
        let device = Headless::default();
        speak(&device, language);
        let mut earlier = Phone::launch(device.clone(), Default::default());
        earlier
            .profile_mut()
            .stats
            .raise("tank", Stat::Own("kills"), 100);
        earlier
            .profile_mut()
            .stats
            .raise("tank", Stat::Own("cancels"), 10);
        earlier.frames(1);
        let mut phone = Phone::opening(device, &[("daily", "2026-12-25")]);
        phone.finish_by_bot();
        let goal = crate::text::common::streak_help(phone.app.services.language(), 7);
        let mut times_shown = 0;
        on_each(&every_display(), &mut phone, NOTCHES, |phone, safe| {
            times_shown += usize::from(phone.says(&goal));
            for text in &phone.app.output.texts {
                assert!(text.fits, "{} at {:?}", text.words, safe.size());
            }
        });
        assert!(times_shown > 0, "{language}");
    }
}

#[test]
fn every_parts_card_fits_the_smallest_phone_in_every_language() {
    const TANK_PARTS: usize = 26 + 9;
    let mut seen = BTreeSet::new();
    let mut clipped = BTreeSet::new();
    for seed in 0..300 {
        let seed = seed.to_string();
        let options = [
            ("mode", "expedition"),
            ("level", "12"),
            ("seed", seed.as_str()),
        ];
        let offer = Phone::opening(Headless::default(), &options).game()["offer"].take();
        let seen_before = seen.len();
        seen.extend(offer.as_array().unwrap().iter().map(Value::to_string));
        if seen.len() == seen_before {
            continue;
        }
        for language in Locale::all().map(Locale::code) {
            let device = Headless::default();
            speak(&device, language);
            let mut phone = Phone::opening(device, &options);
            on_each(&smallest_displays(), &mut phone, NOTCHES, |phone, safe| {
                assert_eq!(phone.screen(), "picker");
                for text in &phone.app.output.texts {
                    if !text.fits {
                        clipped.insert(format!("{language} at {:?}: {}", safe.size(), text.words));
                    }
                }
            });
        }
        if seen.len() == TANK_PARTS {
            break;
        }
    }
    assert_eq!(seen.len(), TANK_PARTS);
    assert!(clipped.is_empty(), "{clipped:#?}");
}

fn check_diagnostics_readout(phone: &mut Phone) {
    phone.profile_mut().settings.diagnostics = true;
    on_each(&displays(&SIZES, &[2.0]), phone, NOTCHES, |phone, safe| {
        let place = format!("{} at {:?}", phone.screen_name(), safe.size());
        let output = &phone.app.output;
        let readout = output
            .texts
            .iter()
            .find(|text| text.words.contains(" fps"))
            .expect(&place);
        assert!(readout.fits, "{place}");
        assert_eq!(readout.rows.len(), 1, "{place}");
        let line = readout.rows[0];
        let scale = phone.app.viewport().pixels_per_point() / phone.app.viewport().density;
        assert!(safe.contains_rect(line * scale), "{line:?} on {place}");
        for control in &output.controls {
            assert!(
                control.rect.top() >= line.bottom(),
                "{} on {place}",
                control.name
            );
        }
        // The readout leaves the smallest displays too little room for controls of the full size.
        if safe.size().min_elem() > 320.0 {
            assert_eq!(faults_of_controls(phone, safe), [""; 0], "{place}");
        }
    });
}

#[test]
fn the_diagnostics_readout_is_whole_and_covers_no_control_at_home_or_in_play() {
    check_diagnostics_readout(&mut Phone::new());
    check_diagnostics_readout(&mut Phone::playing(&open_field()));
}

#[test]
#[ignore = "slow: every screen at every size"]
fn the_diagnostics_readout_is_whole_and_covers_no_control_on_any_screen() {
    tour("en", &Settings::default(), check_diagnostics_readout);
}

fn check_import_offer_with_readout(displays: &[Display]) {
    for language in every_language() {
        let mut phone = Phone::new();
        speak(&phone.device, language);
        phone.device.get().has_separate_saves_from_browser = true;
        phone = phone.restarted();
        phone.profile_mut().settings.diagnostics = true;
        phone.wait(1.0);
        on_each(displays, &mut phone, NOTCHES, |phone, safe| {
            let place = format!("{language} at {:?}", safe.size());
            let offer = phone.control("import-progress");
            assert!(safe.contains_rect(offer), "{place}");
            for (name, control) in phone.state()["controls"].as_object().unwrap() {
                if name != "import-progress" {
                    assert!(
                        Phone::rect(control).top() >= offer.bottom(),
                        "{name} on {place}"
                    );
                }
            }
            for text in &phone.app.output.texts {
                assert!(text.fits, "{} on {place}", text.words);
            }
        });
    }
}

#[test]
fn the_readout_and_the_offer_to_import_fit_the_smallest_phone_in_every_language() {
    check_import_offer_with_readout(&smallest_displays());
}

#[test]
#[ignore = "slow: every language on every display"]
fn the_readout_and_the_offer_to_import_fit_every_display_in_every_language() {
    check_import_offer_with_readout(&every_display());
}

fn control_names_at(phone: &mut Phone, size: Vec2) -> Vec<String> {
    phone.size = size;
    phone.frames(2);
    phone.state()["controls"]
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect()
}

fn check_result_keeps_its_buttons(phone: &mut Phone) {
    if phone.screen_name() == "result" {
        let upright = control_names_at(phone, PORTRAIT);
        assert_eq!(control_names_at(phone, vec2(568.0, 320.0)), upright);
        phone.size = PORTRAIT;
        phone.frames(2);
    }
}

#[test]
fn a_win_keeps_every_button_on_the_smallest_phone_on_its_side() {
    let mut phone = Phone::at_a_win();
    assert_eq!(phone.screen(), "result");
    check_result_keeps_its_buttons(&mut phone);
}

#[test]
#[ignore = "slow: the result of every mode"]
fn every_result_keeps_every_button_on_the_smallest_phone_on_its_side() {
    tour("en", &Settings::default(), check_result_keeps_its_buttons);
}

#[test]
fn the_hud_the_hints_and_the_names_of_keys_fit_every_mode_in_every_language() {
    let runs: [(&str, &[(&str, &str)]); 8] = [
        ("tank", &[("players", "2")]),
        ("tank", &[("mode", "campaign")]),
        ("tank", &[("mode", "expedition")]),
        (
            "tank",
            &[("mode", "versus"), ("seats", "person,person,easy,easy")],
        ),
        ("asteroids", &[]),
        ("asteroids", &[("mode", "voyage")]),
        ("mamba", &[]),
        ("mamba", &[("mode", "burrows")]),
    ];
    let mut clipped = BTreeSet::new();
    for language in every_language() {
        for (game, options) in runs {
            for is_desktop in [false, true] {
                let device = Headless::default();
                device.get().is_desktop = is_desktop;
                speak(&device, language);
                let mut phone = Phone::opening_game(device, game, options);
                phone.hertz = 10.0;
                phone.begin();
                on_each(
                    &displays(&SIZES[..4], &[1.0]),
                    &mut phone,
                    NOTCHES,
                    |phone, safe| {
                        let place = format!("{language}: {game} {options:?} at {:?}", safe.size());
                        assert_eq!(faults_of_controls(phone, safe), [""; 0], "{place}");
                        for text in &phone.app.output.texts {
                            if !text.fits {
                                clipped.insert(format!("{place}: {}", text.words));
                            }
                        }
                    },
                );
            }
        }
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}

#[test]
fn the_view_of_the_whole_field_is_square_safe_and_clear_of_every_control() {
    let mut phone = Phone::playing(&open_field());
    phone.tap("zoom");
    phone.wait(0.8);
    let insets = [0.0, 44.0, 0.0, 34.0];
    on_each(&every_display(), &mut phone, insets, |phone, safe| {
        let field = phone.on_screen(Rect::from_min_size(Pos2::ZERO, Vec2::splat(36.0)));
        assert!(safe.expand(0.1).contains_rect(field), "{safe:?}");
        assert!((field.aspect_ratio() - 1.0).abs() < 1e-3, "{safe:?}");
        if safe.size() != vec2(700.0, 800.0) {
            assert!(field.width() > 0.98 * safe.size().min_elem(), "{safe:?}");
        }
        for name in ["up", "down", "left", "right", "fire", "pause", "zoom"] {
            assert!(
                !phone.control(name).intersects(field.shrink(0.1)),
                "{name} on {safe:?}"
            );
        }
    });
}

#[test]
fn every_screen_survives_a_window_of_no_size_and_the_game_is_unchanged() {
    let settings = Settings {
        control_size: ControlSize::Small,
        control_height: ControlHeight::Low,
        pad_floats: true,
        ..Settings::default()
    };
    tour("ko", &settings, |phone| {
        let usual_size = phone.size;
        let game = phone.game();
        phone.hertz = FROZEN_HERTZ;
        for size in [
            vec2(0.0, 0.0),
            vec2(1.0, 900.0),
            vec2(900.0, 1.0),
            vec2(90.0, 90.0),
            usual_size,
        ] {
            phone.size = size;
            phone.frames(2);
            for batch in phone.app.sprites() {
                assert!(
                    batch
                        .vertices()
                        .iter()
                        .all(|vertex| vertex.position.is_finite())
                );
            }
        }
        phone.hertz = 60.0;
        assert_eq!(phone.game(), game);
    });
}

#[test]
fn every_stages_name_fits_the_tank_campaigns_map_in_every_language() {
    let mut clipped = BTreeSet::new();
    for language in Locale::all().map(Locale::code) {
        let device = Headless::default();
        speak(&device, language);
        let mut phone = Phone::launch(device, Default::default());
        phone.taps(&["tank", "mode-campaign"]);
        for _ in 2..=4 {
            phone.tap("later");
            on_each(
                &displays(&SIZES[..2], &[1.0, 2.0]),
                &mut phone,
                NOTCHES,
                |phone, _| {
                    for text in phone.app.output.texts.iter().filter(|text| !text.fits) {
                        clipped.insert(format!("{language}: {}", text.words));
                    }
                },
            );
        }
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}
