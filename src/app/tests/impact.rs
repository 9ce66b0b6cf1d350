//! Hit-stop, slow motion and lasting marks, none of which may change a rule.

use super::phone::*;
use crate::gfx::sprites::tank as sprites;

/// Plays until the player's one shot has destroyed the first enemy in a corridor.
fn at_a_kill(enemies: &str, is_motion_reduced: bool) -> Phone {
    let device = Headless::default();
    device.get().prefers_reduced_motion = is_motion_reduced;
    let options = [("stage", &*corridor()), ("enemies", enemies), ("seed", "1")];
    let mut phone = Phone::opening(device, &options);
    phone.until(|state| state["game"]["enemies"][0].is_object());
    phone.press(Key::Space);
    phone.until(|state| state["game"]["score"] != 0);
    phone
}

fn frames_until(phone: &mut Phone, holds: impl Fn(&Value) -> bool) -> u32 {
    let start = phone.now;
    phone.until(holds);
    ((phone.now - start) * phone.hertz).round() as u32
}

#[test]
fn a_kill_delays_ticks_by_a_few_frames_unless_motion_is_reduced_and_the_game_stays_the_same() {
    let mut games = Vec::new();
    for (is_motion_reduced, delay) in [(false, 3..=6), (true, 0..=0)] {
        let mut phone = at_a_kill("2", is_motion_reduced);
        let later = phone.tick() + 60;
        let frames = frames_until(&mut phone, |state| state["game"]["tick"] == later);
        assert!(delay.contains(&(frames - 60)), "{frames}");
        games.push(phone.game());
    }
    assert_eq!(games[0], games[1]);
}

#[test]
fn the_last_kill_plays_in_slow_motion_unless_motion_is_reduced() {
    let [slowed, plain] = [false, true].map(|is_motion_reduced| {
        frames_until(&mut at_a_kill("1", is_motion_reduced), |state| {
            state["screen"] == "result"
        })
    });
    assert!((30..45).contains(&(slowed - plain)), "{slowed} and {plain}");
}

#[test]
fn a_wreck_and_its_tracks_stay_for_the_level_and_not_for_the_next() {
    let mut phone = at_a_kill("1", true);
    phone.hertz = 10.0;
    phone.wait(20.0);
    assert_eq!(phone.quads_of(sprites::WRECK).len(), 1);
    assert!(!phone.quads_of(sprites::TRACKS.frame(0)).is_empty());
    phone.tap("next");
    assert!(phone.quads_of(sprites::WRECK).is_empty());
}
