//! The music, and the sound and vibration of each event in both modes.

use super::rules::tuning::SIDE;
use super::rules::voyage::tuning::FIELD;
use super::rules::voyage::{self, Role, Voyage};
use super::rules::{Event, RockSize, Space};
use crate::audio::Wave::{Noise, Pulse, Square, Triangle};
use crate::audio::music::{Music, Tune};
use crate::audio::{Cue, Feedback, Intensity, KillChain, Note, Sound};
use crate::sim::Point;

/// A combo runs to dozens of kills, so its pitch rises only this often.
const KILLS_PER_RISE: u32 = 4;

static TUNE: Tune = Tune(include_str!("../../../assets/music/asteroids.txt"));
static BOSS_TUNE: Tune = Tune(include_str!("../../../assets/music/asteroids-boss.txt"));

static LASER: Sound = Sound(&[Note::slide(Pulse, 0, 110, [1700, 420], 15)]);
static ENGINE: Sound = Sound(&[Note::slide(Noise, 0, 150, [700, 500], 12)]);

static SHIP_LOST: Sound = Sound(&[
    Note::slide(Noise, 0, 850, [3600, 90], 36),
    Note::slide(Pulse, 0, 700, [660, 50], 22),
]);
static EXTRA_LIFE: Sound = Sound(&[
    Note::steady(Square, 0, 90, 784, 13),
    Note::steady(Square, 90, 90, 1047, 13),
    Note::steady(Square, 180, 90, 1319, 13),
    Note::steady(Square, 270, 280, 2093, 13),
]);
pub static CLEARED: Sound = Sound(&[
    Note::steady(Pulse, 200, 140, 659, 18),
    Note::steady(Pulse, 330, 140, 831, 18),
    Note::steady(Pulse, 460, 420, 1245, 18),
]);
static WARBLE: Sound = Sound(&[
    Note::slide(Triangle, 0, 160, [620, 930], 16),
    Note::slide(Triangle, 150, 160, [930, 620], 16),
]);
static SAUCER_SHOT: Sound = Sound(&[Note::slide(Square, 0, 180, [300, 1100], 11)]);
static SAUCER_DOWN: Sound = Sound(&[
    Note::slide(Noise, 0, 420, [4200, 300], 28),
    Note::slide(Square, 0, 420, [1400, 180], 13),
]);

pub fn space_music(space: &Space) -> Music {
    if space.saucer.is_some() {
        TUNE.at(Intensity::Danger)
    } else {
        TUNE.at(intensity(space.rocks.len()))
    }
}

pub fn voyage_music(voyage: &Voyage) -> Music {
    let intensity = intensity(voyage.entities.len());
    if voyage.boss().is_some() {
        BOSS_TUNE.at(intensity.max(Intensity::Action))
    } else {
        TUNE.at(intensity)
    }
}

const fn intensity(objects_on_the_field: usize) -> Intensity {
    match objects_on_the_field {
        ..4 => Intensity::Calm,
        4..14 => Intensity::Action,
        14.. => Intensity::Danger,
    }
}

pub fn react(space: &Space, events: &[Event], chain: &mut KillChain, feedback: &mut Feedback) {
    chain.tick();
    for &event in events {
        let (sound, vibration) = match event {
            Event::Fired => (&LASER, 0),
            Event::RockBroke { size, .. } => {
                (&size.row().look.breaking, size.row().look.vibration_ms)
            }
            Event::ShipLost { .. } => (&SHIP_LOST, 160),
            Event::ExtraLife => (&EXTRA_LIFE, 40),
            Event::FieldCleared => (&CLEARED, 0),
            Event::SaucerArrived => (&WARBLE, 0),
            Event::SaucerFired => (&SAUCER_SHOT, 0),
            Event::SaucerDown { .. } => (&SAUCER_DOWN, 40),
        };
        let place = match event {
            Event::RockBroke { at, .. } | Event::SaucerDown { at, .. } => at,
            _ => space.ship.body.position,
        };
        let mut cue = Cue::on_field(sound, place.x as f32 / SIDE as f32);
        if let Event::RockBroke { .. } | Event::SaucerDown { .. } = event {
            chain.add_kill();
            cue = cue.in_chain(chain.kills());
        }
        feedback.play_cue(cue);
        feedback.vibrate(vibration);
    }
    if space.lives > 0 && space.ship.thrusting && space.tick.is_multiple_of(6) {
        feedback.play(&ENGINE);
    }
    if space.lives > 0 && space.saucer.is_some_and(|saucer| saucer.age % 45 == 22) {
        feedback.play(&WARBLE);
    }
}

static PATTER: Sound = Sound(&[Note::slide(Pulse, 0, 60, [1500, 600], 6)]);
static BEAM: Sound = Sound(&[Note::slide(Square, 0, 220, [1900, 1300], 7)]);
static CLINK: Sound = Sound(&[Note::steady(Triangle, 0, 50, 2349, 9)]);
static THUD: Sound = Sound(&[Note::steady(Noise, 0, 35, 2400, 7)]);
static BLAST: Sound = Sound(&[Note::slide(Noise, 0, 380, [1200, 120], 20)]);
static ORE: Sound = Sound(&[
    Note::steady(Square, 0, 45, 1319, 8),
    Note::steady(Square, 45, 80, 1976, 8),
]);
static SHIELD: Sound = Sound(&[Note::slide(Triangle, 0, 300, [220, 880], 20)]);
static ALARM: Sound = Sound(&[
    Note::steady(Square, 0, 90, 988, 9),
    Note::steady(Square, 160, 90, 988, 9),
]);
static MULTIPLIED: Sound = Sound(&[Note::slide(Pulse, 0, 140, [784, 1568], 10)]);

pub fn react_in_voyage(
    voyage: &Voyage,
    events: &[voyage::Event],
    is_field_wide: bool,
    feedback: &mut Feedback,
) {
    use voyage::Event;
    for &event in events {
        let (sound, vibration) = match event {
            Event::Fired => (&PATTER, 0),
            Event::Beamed => (&BEAM, 0),
            Event::Hit { .. } => (&THUD, 0),
            Event::Deflected { .. } => (&CLINK, 0),
            Event::Destroyed { kind, .. } if kind.row().role == Role::Boss => (&SHIP_LOST, 200),
            Event::Destroyed { kind, .. } if kind.row().radius > 10 => {
                (&RockSize::Medium.row().look.breaking, 15)
            }
            Event::Destroyed { .. } => (&RockSize::Small.row().look.breaking, 0),
            Event::Blast { .. } => (&BLAST, 40),
            Event::Gathered { .. } => (&ORE, 0),
            Event::Shielded => (&SHIELD, 20),
            Event::PlatingBroke => (&SAUCER_DOWN, 80),
            Event::ShipLost => (&SHIP_LOST, 160),
            Event::Warned => (&ALARM, 0),
            Event::FoeFired => (&SAUCER_SHOT, 0),
            Event::Multiplied => (&MULTIPLIED, 0),
        };
        let place = match event {
            Event::Hit { at }
            | Event::Deflected { at }
            | Event::Destroyed { at, .. }
            | Event::Blast { at, .. } => at,
            _ => voyage.ship.body.position,
        };
        let mut cue = Cue::on_field(sound, across_the_screen(place, is_field_wide));
        if let Event::Destroyed { .. } = event {
            cue = cue.in_chain(voyage.chain / KILLS_PER_RISE);
        }
        feedback.play_cue(cue);
        feedback.vibrate(vibration);
    }
    if voyage.is_flying() && voyage.ship.thrusting && voyage.tick.is_multiple_of(6) {
        feedback.play(&ENGINE);
    }
}

/// On a wide screen the field is turned, and its top is on the left.
fn across_the_screen(place: Point, is_field_wide: bool) -> f32 {
    if is_field_wide {
        place.y as f32 / FIELD.height as f32
    } else {
        place.x as f32 / FIELD.width as f32
    }
}
