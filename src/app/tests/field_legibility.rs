//! Whether the field can be read on a phone.

use super::phone::*;
use super::software_renderer::luminance;

use crate::sim::Options;
use image::RgbImage;

fn place_of(phone: &Phone, thing: &Value) -> Pos2 {
    let tiles = ["x", "y"].map(|axis| thing[axis].as_f64().unwrap() as f32);
    phone.on_screen(Rect::from_pos(tiles.into())).min
}

/// The highest blurred luminance within three points of `at`.
fn glow(picture: &RgbImage, at: Pos2, radius: i32) -> f32 {
    let mut brightest: f32 = 0.0;
    for down in -3..=3 {
        for across in -3..=3 {
            let blurred = box_blur(picture, at.x as i32 + across, at.y as i32 + down, radius);
            brightest = brightest.max(blurred);
        }
    }
    brightest
}

fn box_blur(picture: &RgbImage, centre_x: i32, centre_y: i32, radius: i32) -> f32 {
    let mut sum = 0.0;
    let mut count = 0.0;
    for y in centre_y - radius..=centre_y + radius {
        for x in centre_x - radius..=centre_x + radius {
            if let Some(pixel) = picture.get_pixel_checked(x as u32, y as u32) {
                sum += luminance(pixel);
                count += 1.0;
            }
        }
    }
    sum / count
}

#[test]
fn blurred_and_in_greyscale_the_player_and_each_threat_are_brighter_than_any_wall() {
    for level in [6, 15, 24, 33] {
        let mut phone = Phone::opening(
            Headless::default(),
            &[
                ("level", &level.to_string()),
                ("enemies", "12"),
                ("seed", "1"),
            ],
        );
        phone.until_screen("play");
        let bare = phone.photograph(1.0, false);
        let field = phone.game()["field"].clone();
        let is_a_wall =
            |&(x, y): &(usize, usize)| b"B#".contains(&field[y].as_str().unwrap().as_bytes()[x]);
        let walls = (5..26)
            .flat_map(|y| (0..36).map(move |x| (x, y)))
            .filter(is_a_wall)
            .step_by(3);
        let first_crate = place_of(&phone, &phone.game()["crates"][0]);
        let wall = walls
            .map(|(x, y)| place_of(&phone, &json!({"x": x as f32 + 0.5, "y": y as f32 + 0.3})))
            .filter(|place| place.distance(first_crate) > 24.0)
            .map(|place| glow(&bare, place, 4))
            .fold(0.0, f32::max);
        phone.until(|state| {
            state["game"]["enemies"][11].is_object() && state["game"]["shells"][0].is_object()
        });
        phone.frames(8);
        let picture = phone.photograph(1.0, false);
        let game = phone.game();
        for (things, radius) in [("players", 9), ("enemies", 9), ("shells", 4)] {
            for thing in game[things]
                .as_array()
                .unwrap()
                .iter()
                .filter(|thing| thing["alive"] != false)
            {
                let light = glow(&picture, place_of(&phone, thing) - vec2(0.0, 2.0), radius);
                assert!(
                    light > 1.3 * wall,
                    "level {level}: {thing} has {light}, and a wall {wall}"
                );
            }
        }
    }
}

#[test]
fn a_player_painted_as_an_enemy_has_a_white_ring_that_no_enemy_has() {
    let options = [
        ("stage", &*corridor()),
        ("enemies", "1"),
        ("colour", "ff4354"),
    ];
    let mut phone = Phone::opening(Headless::default(), &options);
    phone.until(|state| state["game"]["enemies"][0].is_object());
    phone.frames(30);
    let picture = phone.photograph(1.0, false);
    let game = phone.game();
    let has_a_ring = |tank: &Value| {
        let below = place_of(&phone, tank) + vec2(0.0, 16.0);
        (-2..=2).any(|down| {
            let pixel = picture.get_pixel(below.x as u32, (below.y as i32 + down) as u32);
            (0..3).all(|channel| pixel[channel] > 230)
        })
    };
    assert!(has_a_ring(&game["player"]));
    assert!(!has_a_ring(&game["enemies"][0]));
}

#[test]
fn fire_when_lined_up_presses_fire_only_at_an_enemy_and_a_recording_has_the_press() {
    for (stage, shots) in [(open_field(), 0), (corridor(), 1)] {
        let mut phone = Phone::playing(&stage);
        phone.run().session.recorder().record();
        phone.taps(&[
            "pause",
            "settings",
            "controls",
            "auto-fire",
            "back",
            "resume",
        ]);
        phone.wait(5.0);
        let recording = phone
            .run()
            .session
            .recorder()
            .recording(Options::default())
            .unwrap();
        assert_eq!(phone.player("shots"), json!(shots));
        assert_eq!(recording.contains(r#""fire":true"#), shots > 0);
    }
}
