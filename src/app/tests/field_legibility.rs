//! Whether the field can be read on a phone.

use super::phone::*;
use super::software_renderer::luminance;
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Sprite, Vertex};
use crate::sim::Options;
use image::{Rgb, RgbImage};

const REGIONS: [&str; 4] = ["meadow", "dunes", "snow", "foundry"];

impl Phone {
    /// The quads under the UI that show this frame of a sprite.
    pub fn quads_of(&self, sprite: Sprite) -> Vec<[Vertex; 4]> {
        let (quads, _) = self.app.output.below.vertices().as_chunks::<4>();
        let shows_sprite = |quad: &&[Vertex; 4]| quad[0].texel == sprite.texels().min;
        quads.iter().filter(shows_sprite).copied().collect()
    }
}

/// The pixels of the 2×2 tiles around this point of the field.
fn pixels_around(phone: &Phone, picture: &RgbImage, centre: Pos2) -> Vec<Rgb<u8>> {
    let area = phone.on_screen(Rect::from_center_size(centre, Vec2::splat(2.0)));
    let mut pixels = Vec::new();
    for y in area.top() as u32..area.bottom() as u32 {
        for x in area.left() as u32..area.right() as u32 {
            pixels.push(*picture.get_pixel(x, y));
        }
    }
    pixels
}

fn mean(pixels: &[Rgb<u8>], measure: impl Fn(&Rgb<u8>) -> f32) -> f32 {
    pixels.iter().map(measure).sum::<f32>() / pixels.len() as f32
}

fn warmth(Rgb([red, _, blue]): &Rgb<u8>) -> f32 {
    f32::from(*red) - f32::from(*blue)
}

fn centre_of(tank: &Value) -> Pos2 {
    ["x", "y"]
        .map(|axis| tank[axis].as_f64().unwrap() as f32)
        .into()
}

/// Bricks, steel and open ground side by side, with an enemy above them and the player below.
fn in_region(region: &str, colour: &str) -> Phone {
    let field = stage(|x, y| match (x, y) {
        (17, 12) => 'E',
        (17, 26) => '@',
        (0, 0) => '*',
        (9..13, 18..22) => 'B',
        (23..27, 18..22) => '#',
        _ => '.',
    });
    let stage = format!("tiles: {region}\n{field}");
    let options = [("stage", &*stage), ("enemies", "1"), ("colour", colour)];
    let mut phone = Phone::opening(Headless::default(), &options);
    phone.until(|state| state["game"]["enemies"][0].is_object());
    phone.frames(20);
    phone
}

#[test]
fn in_every_region_the_ground_is_bright_bricks_are_warm_and_steel_is_cold() {
    for (region, min_luminance) in REGIONS.into_iter().zip([0.4, 0.5, 0.75, 0.2]) {
        let phone = in_region(region, "38c4ff");
        let picture = phone.photograph(1.0, false);
        let around = |x: f32, y: f32| pixels_around(&phone, &picture, pos2(x, y));
        assert!(
            mean(&around(12.0, 25.0), luminance) > min_luminance,
            "{region}"
        );
        assert!(mean(&around(11.0, 19.5), warmth) > 100.0, "{region}");
        assert!(mean(&around(25.0, 19.5), warmth) < -30.0, "{region}");
    }
}

#[test]
fn in_greyscale_a_third_of_every_tank_has_three_to_one_contrast_with_the_ground() {
    for region in REGIONS {
        let phone = in_region(region, "38c4ff");
        let picture = phone.photograph(1.0, false);
        let ground = mean(
            &pixels_around(&phone, &picture, pos2(12.0, 25.0)),
            luminance,
        ) + 0.05;
        let stands_out = |pixel: &Rgb<u8>| {
            let light = luminance(pixel) + 0.05;
            f32::from((light / ground).max(ground / light) >= 3.0)
        };
        let game = phone.game();
        for tank in [&game["player"], &game["enemies"][0]] {
            let share = mean(
                &pixels_around(&phone, &picture, centre_of(tank)),
                stands_out,
            );
            assert!(share > 1.0 / 3.0, "{region}: {share} of {tank}");
        }
    }
}

#[test]
fn a_player_painted_as_an_enemy_has_a_star_that_no_enemy_has() {
    let phone = in_region("meadow", "ff4354");
    let tank = Rect::from_center_size(centre_of(&phone.game()["player"]), Vec2::splat(2.0));
    let stars = phone.quads_of(sprites::STAR);
    assert_eq!(stars.len(), 1);
    assert!(phone.on_screen(tank).contains(stars[0][0].position));
}

#[test]
fn the_aim_line_is_lit_only_while_the_gun_is_loaded() {
    let mut phone = Phone::playing(&open_field());
    let is_lit = |phone: &Phone| {
        let dots = phone.quads_of(sprites::AIM_DOT.frame(Up as u32));
        dots.iter().any(|dot| dot[0].colour.is_opaque())
    };
    assert!(is_lit(&phone));
    phone.tap("fire");
    for _ in 0..125 {
        assert_eq!(is_lit(&phone), phone.player("reload") == 0);
        phone.frames(1);
    }
    assert!(is_lit(&phone));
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
