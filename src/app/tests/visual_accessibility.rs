//! Contrast, colour blindness and flashing.

use super::phone::*;
use super::screen_tour::tour;
use super::software_renderer::{linear, luminance, paint_sprites};
use crate::games::{GAMES, Game, Picture, entries_in_burrow};
use crate::gfx::sprites::{defense, effects, mamba, tank};
use crate::gfx::{Batch, Canvas};
use egui::Color32;
use image::{Rgb, RgbImage};
use std::collections::BTreeMap;

type ColourMatrix = [[f32; 3]; 3];

/// Greyscale, then Machado, Oliveira and Fernandes' (2009) protanopia, deuteranopia and tritanopia.
const COLOUR_VISIONS: [ColourMatrix; 4] = [
    [[0.2126, 0.7152, 0.0722]; 3],
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];

const BURROW_OF_EACH_PALETTE: [u32; 4] = [6, 12, 18, 24];
const MIN_CONTRAST: f32 = 4.5;
/// How far down the screen a notice can cover other text.
const NOTICE_BOTTOM: f32 = 140.0;

/// The WCAG contrast of a row of text, sampled at 21 points. The two worst are ignored as specks.
fn contrast(colour: Color32, row: Rect, background: &RgbImage) -> f32 {
    let text = luminance(&Rgb([colour.r(), colour.g(), colour.b()])) + 0.05;
    let mut ratios = Vec::new();
    for down in 0..=2 {
        for across in 0..=6 {
            let at = row.lerp_inside(vec2(across as f32 / 6.0, down as f32 / 2.0));
            let behind = luminance(background.get_pixel(at.x as u32, at.y as u32)) + 0.05;
            ratios.push((text / behind).max(behind / text));
        }
    }
    ratios.sort_by(f32::total_cmp);
    ratios[2]
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_to_one() {
    const SCALE: f32 = 0.5;
    let mut faint = BTreeMap::new();
    tour("en", &Default::default(), |phone| {
        let background = phone.photograph(SCALE, false);
        let state = phone.state();
        for text in &phone.app.output.texts {
            let notice_may_cover = state["notice"]
                .as_str()
                .is_some_and(|notice| !notice.contains(&text.words));
            for &row in &text.rows {
                let is_covered = notice_may_cover && row.top() < NOTICE_BOTTOM;
                if is_covered || !row.is_positive() || !text.colour.is_opaque() {
                    continue;
                }
                let ratio = contrast(text.colour, row * SCALE, &background);
                if ratio < MIN_CONTRAST {
                    faint.insert(format!("{} on {}", text.words, phone.screen()), ratio);
                }
            }
        }
    });
    assert_eq!(faint, BTreeMap::new());
}

/// The pixels of a picture on a plain background, as seen with one kind of colour vision.
fn as_seen(picture: &Picture, background: Rgb<u8>, vision: ColourMatrix) -> Vec<[u8; 3]> {
    let size = Vec2::splat(44.0);
    let mut batch = Batch::default();
    let mut canvas = Canvas::covering(&mut batch, Rect::from_min_size(Pos2::ZERO, size), size);
    for &(sprite, tint) in picture {
        canvas.centred(sprite, pos2(22.0, 22.0), tint);
    }
    let mut image = RgbImage::from_pixel(44, 44, background);
    paint_sprites(&mut image, &batch, 1.0);

    let transform = |[red, green, blue]: [f32; 3]| {
        vision.map(|row| {
            egui::ecolor::gamma_u8_from_linear_f32(row[0] * red + row[1] * green + row[2] * blue)
        })
    };
    image
        .pixels()
        .map(|pixel| transform(linear(pixel)))
        .collect()
}

/// Everything in a game's guide except terrain, and its shots, which the guide does not list.
fn things_to_tell_apart(game: &Game) -> Vec<(&'static str, Picture)> {
    let terrain = ["Brick", "Steel", "Water", "Mud", "Plot", "Trees", "Ice"];
    let mut things = Vec::new();
    for mut entry in (game.guide.entries)() {
        // A pane only stands for the ground.
        entry.picture.retain(|&(sprite, _)| sprite != mamba::PANE);
        let name = entry.name.translate(Default::default());
        if !terrain.contains(&name) {
            things.push((name, entry.picture));
        }
    }
    let shots = match game.id {
        "tank" => vec![
            tank::SPECIAL_SHELL,
            tank::HOSTILE_SPECIAL_SHELL,
            tank::BOMB,
            tank::MINE,
        ],
        "defense" => vec![
            defense::ARROW,
            defense::CRYSTAL,
            defense::DROPLET,
            defense::BALL,
            effects::FLASH,
        ],
        _ => Vec::new(),
    };
    for shot in shots {
        things.push(("a shot", vec![(shot.frame(0), Color32::WHITE)]));
    }
    things
}

/// Whether two pictures differ in at most a third of the pixels that either one covers.
fn look_alike(first: &[[u8; 3]], second: &[[u8; 3]], background: [u8; 3]) -> bool {
    let differ = |one: [u8; 3], other: [u8; 3]| {
        (0..3).any(|channel| one[channel].abs_diff(other[channel]) > 24)
    };
    let mut covered = 0;
    let mut different = 0;
    for (&one, &other) in first.iter().zip(second) {
        if differ(one, background) || differ(other, background) {
            covered += 1;
            if differ(one, other) {
                different += 1;
            }
        }
    }
    3 * different <= covered
}

fn pairs_that_look_alike(things: &[(&str, Picture)], ground: Rgb<u8>) -> Vec<String> {
    let mut alike = Vec::new();
    for vision in COLOUR_VISIONS {
        let background = as_seen(&Vec::new(), ground, vision)[0];
        let seen: Vec<_> = things
            .iter()
            .map(|(name, picture)| (name, as_seen(picture, ground, vision)))
            .collect();
        for (index, (name, pixels)) in seen.iter().enumerate() {
            for (other_name, other_pixels) in &seen[..index] {
                if look_alike(pixels, other_pixels, background) {
                    alike.push(format!("{name} and {other_name}"));
                }
            }
        }
    }
    alike
}

#[test]
fn in_greyscale_and_to_the_colour_blind_no_two_things_in_a_game_look_alike() {
    let mut alike = Vec::new();
    for game in GAMES {
        let ground = match game.id {
            "mamba" => Rgb([159, 176, 122]),
            _ => Rgb([68, 102, 71]),
        };
        alike.extend(pairs_that_look_alike(&things_to_tell_apart(game), ground));
    }
    assert!(alike.is_empty(), "{alike:#?}");
}

#[test]
fn in_no_palette_of_burrows_do_two_things_look_alike_to_the_colour_blind() {
    for level in BURROW_OF_EACH_PALETTE {
        let things: Vec<_> = entries_in_burrow(level)
            .into_iter()
            .map(|entry| (entry.name.translate(Default::default()), entry.picture))
            .collect();
        let (_, pane) = things[0].1[0];
        let alike = pairs_that_look_alike(&things, Rgb([pane.r(), pane.g(), pane.b()]));
        assert!(alike.is_empty(), "burrow {level}: {alike:#?}");
    }
}

/// As WCAG counts them, a flash is a rise and a fall of a tenth in luminance.
fn max_flashes_per_second(luminance_by_frame: &[f32]) -> usize {
    let mut reversals = Vec::new();
    let mut extreme = luminance_by_frame[0];
    let mut is_rising = true;
    for (frame, &luminance) in luminance_by_frame.iter().enumerate() {
        if (luminance > extreme) == is_rising {
            extreme = luminance;
        } else if (luminance - extreme).abs() >= 0.1 {
            extreme = luminance;
            is_rising = !is_rising;
            reversals.push(frame);
        }
    }
    let flashes_from = |start: usize| {
        let second = start..start + 60;
        reversals
            .iter()
            .filter(|frame| second.contains(frame))
            .count()
            / 2
    };
    reversals
        .iter()
        .map(|&start| flashes_from(start))
        .max()
        .unwrap_or(0)
}

const PATCH_SIDE: u32 = 24;

/// The mean luminance of a square of a frame, from every fifth pixel.
fn patch_luminance(frame: &RgbImage, left: u32, top: u32) -> f32 {
    let samples = (0..PATCH_SIDE * PATCH_SIDE).step_by(5);
    let count = samples.len() as f32;
    let sum: f32 = samples
        .map(|index| {
            luminance(frame.get_pixel(left + index % PATCH_SIDE, top + index / PATCH_SIDE))
        })
        .sum();
    sum / count
}

fn assert_no_flashing(scene: &str, seconds: u32) {
    let phone = Phone::in_a_busy_scene(scene, Headless::default());
    assert_no_flashing_on(phone, scene, seconds);
}

fn assert_no_flashing_on(mut phone: Phone, scene: &str, seconds: u32) {
    let mut frames = Vec::new();
    for _ in 0..60 * seconds {
        phone.frames(1);
        frames.push(phone.photograph(0.25, true));
    }
    for row in 0..16 {
        for column in 0..7 {
            let left = column * PATCH_SIDE / 2;
            let top = row * PATCH_SIDE / 2;
            let luminances: Vec<f32> = frames
                .iter()
                .map(|frame| patch_luminance(frame, left, top))
                .collect();
            assert!(
                max_flashes_per_second(&luminances) <= 3,
                "{scene} at {left}, {top}"
            );
        }
    }
}

#[test]
fn a_strobe_of_five_flashes_a_second_is_counted_as_five() {
    let strobe: Vec<f32> = (0..120).map(|frame| (frame / 6 % 2) as f32 * 0.2).collect();
    assert_eq!(max_flashes_per_second(&strobe), 5);
}

#[test]
fn no_part_of_a_busy_voyage_flashes_more_than_three_times_a_second() {
    assert_no_flashing("voyage", 3);
}

#[test]
#[ignore = "slow: paints two seconds of four burrows"]
fn no_palette_of_burrows_flashes_more_than_three_times_a_second() {
    for level in BURROW_OF_EACH_PALETTE {
        let level = level.to_string();
        let mut phone = super::burrows::in_burrow(Headless::default(), &level);
        phone.tap("left");
        assert_no_flashing_on(phone, &level, 2);
    }
}

#[test]
#[ignore = "slow: paints ten seconds of every game"]
fn no_part_of_the_busiest_scenes_flashes_more_than_three_times_a_second() {
    for game in GAMES {
        assert_no_flashing(game.id, 10);
    }
    assert_no_flashing("voyage", 10);
}
