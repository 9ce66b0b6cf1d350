//! The README's moving picture: the real app, played by touch and painted in software.

use super::phone::*;
use image::{Rgb, RgbImage, imageops};
use std::collections::HashMap;
use std::path::Path;

const SCREEN: Vec2 = vec2(360.0, 700.0);
const GAP: u32 = 12;
const FRAMES: usize = 75;
const TICKS_A_FRAME: u32 = 4;
const UNCHANGED: u8 = 255;

pub fn shoot(file: &Path) {
    let mut phones: Vec<Phone> = crate::games::GAMES
        .iter()
        .zip(["en", "ko"].iter().cycle())
        .map(|(game, language)| {
            let device = Headless::default();
            device.get().locale = language.to_string();
            let mut phone = Phone::in_a_busy_scene(game.id, device);
            phone.size = SCREEN;
            phone.frames(2);
            if game.id == "tank" {
                phone.touch(1, Phase::Began, phone.control("up").center());
            }
            phone.wait(if game.id == "mamba" { 0.5 } else { 3.0 });
            phone
        })
        .collect();
    let stride = SCREEN.x as u32 + GAP;
    let frame = |number: usize| {
        let mut strip = RgbImage::new(stride * phones.len() as u32 - GAP, SCREEN.y as u32);
        for (phone, place) in phones.iter_mut().zip(0..) {
            play_a_little(phone, number);
            imageops::replace(&mut strip, &phone.photograph(1.0, true), i64::from(stride * place), 0);
        }
        strip
    };
    write_gif(file, &(0..FRAMES).map(frame).collect::<Vec<RgbImage>>());
}

fn play_a_little(phone: &mut Phone, frame: usize) {
    let game = phone.state()["game"].clone();
    let place = |it: &Value| {
        vec2(
            it.get("x").unwrap_or(&it[0]).as_f64().unwrap() as f32,
            it.get("y").unwrap_or(&it[1]).as_f64().unwrap() as f32,
        )
    };
    let nearest = |things: &Value, from: &Value| {
        let offsets = things.as_array().unwrap().iter().map(|thing| place(thing) - place(from));
        offsets.min_by_key(|offset| offset.length() as u32)
    };
    let aim = match game["game"].as_str().unwrap() {
        "tank" => nearest(&game["enemies"], &game["player"]).map(|offset| line_up_and_fire(phone, offset)),
        "asteroids" => nearest(&game["rocks"], &game["ship"]),
        "mamba" => Some(place(&game["gem"]) - place(&game["player"])),
        _ => None,
    };
    if let Some(aim) = aim.filter(|_| frame.is_multiple_of(3) && phone.screen() == "play") {
        let pad = phone.control("left").union(phone.control("right"));
        let thumb = pad.center() + aim.normalized() * pad.width() / 5.0;
        phone.touch(1, if frame == 0 { Phase::Began } else { Phase::Moved }, thumb);
    }
    phone.frames(TICKS_A_FRAME);
}

fn line_up_and_fire(phone: &mut Phone, enemy: Vec2) -> Vec2 {
    let is_lined_up = enemy.abs().min_elem() < 1.2;
    phone.touch(0, if is_lined_up { Phase::Began } else { Phase::Ended }, phone.control("fire").center());
    if is_lined_up {
        enemy
    } else if enemy.x.abs() < enemy.y.abs() {
        enemy * Vec2::X
    } else {
        enemy * Vec2::Y
    }
}

fn distance(first: Rgb<u8>, second: Rgb<u8>) -> u32 {
    (0..3).map(|channel| u32::from(first[channel].abs_diff(second[channel])).pow(2)).sum()
}

/// Takes the colour that would otherwise be missed most, again and again, which keeps pixel art exact.
fn palette_for(frames: &[RgbImage]) -> Vec<Rgb<u8>> {
    let mut counts: HashMap<Rgb<u8>, u32> = HashMap::new();
    frames.iter().step_by(5).flat_map(|frame| frame.pixels()).for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
    let mut colours: Vec<(Rgb<u8>, u64, u32)> =
        counts.into_iter().map(|(colour, count)| (colour, count.into(), u32::MAX)).collect();
    let choose = |_| {
        let chosen =
            colours.iter().max_by_key(|&&(colour, count, error)| (count * u64::from(error), colour.0)).unwrap().0;
        colours.iter_mut().for_each(|(colour, _, error)| *error = distance(*colour, chosen).min(*error));
        chosen
    };
    (0..UNCHANGED).map(choose).collect()
}

fn write_gif(file: &Path, frames: &[RgbImage]) {
    let (palette, width, height) = (palette_for(frames), frames[0].width() as u16, frames[0].height() as u16);
    let table: Vec<u8> = palette.iter().flat_map(|colour| colour.0).collect();
    let mut encoder = gif::Encoder::new(std::fs::File::create(file).unwrap(), width, height, &table).unwrap();
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    let (mut indices, mut shown) = (HashMap::new(), vec![UNCHANGED; frames[0].pixels().len()]);
    for frame in frames {
        let changes = frame.pixels().zip(&mut shown).map(|(&pixel, shown)| {
            let closest = || (0..UNCHANGED).min_by_key(|&index| distance(palette[index as usize], pixel)).unwrap();
            let index = *indices.entry(pixel).or_insert_with(closest);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let mut frame = gif::Frame::from_indexed_pixels(width, height, changes.collect::<Vec<u8>>(), Some(UNCHANGED));
        frame.delay = (100 * TICKS_A_FRAME).div_ceil(60) as u16;
        encoder.write_frame(&frame).unwrap();
    }
}
