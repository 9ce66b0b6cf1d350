//! The music, and the sound and vibration of each event in both modes.

use super::burrows::content::BURROWS_PER_PAGE;
use super::rules::burrow::{self, Burrow, Tile};
use super::rules::tuning::SIZE;
use super::rules::{Event, Pit};
use crate::audio::Wave::{Noise, Square};
use crate::audio::music::{Music, Tune};
use crate::audio::{Cue, Feedback, Intensity, Note, Sound};
use crate::sim::{Cell, TICKS_PER_SECOND};

static TUNE: Tune = Tune(include_str!("../../../assets/music/mamba.txt"));
static BOSS_TUNE: Tune = Tune(include_str!("../../../assets/music/mamba-boss.txt"));

const HURRY_SECONDS: u32 = 10;
/// The distances from the mouse, in cells, at which a snake adds voices to the music.
const ACTION_CELLS: i32 = 10;
const DANGER_CELLS: i32 = 4;

const fn chime(hertz: u16) -> [Note; 2] {
    [
        Note::steady(Square, 0, 70, hertz, 13),
        Note::steady(Square, 70, 200, hertz * 3 / 2, 13),
    ]
}

static GEMS: [Sound; 7] = [
    Sound(&chime(523)),
    Sound(&chime(587)),
    Sound(&chime(659)),
    Sound(&chime(698)),
    Sound(&chime(784)),
    Sound(&chime(880)),
    Sound(&chime(1047)),
];
static STEP: Sound = Sound(&[Note::steady(Square, 0, 18, 1760, 6)]);
static HISS: Sound = Sound(&[Note::slide(Noise, 220, 420, [9000, 16000], 10)]);
static BURROW: Sound = Sound(&[Note::slide(Noise, 0, 220, [1200, 300], 14)]);
static BITE: Sound = Sound(&[
    Note::slide(Noise, 0, 120, [14000, 3000], 26),
    Note::slide(Square, 60, 380, [700, 70], 20),
]);
static HURRY: Sound = Sound(&[Note::steady(Square, 0, 60, 1397, 11)]);

static KEY: Sound = Sound(&[
    Note::steady(Square, 0, 40, 1976, 9),
    Note::steady(Square, 50, 90, 2637, 9),
]);
static DOOR: Sound = Sound(&[
    Note::steady(Noise, 0, 40, 3000, 14),
    Note::slide(Square, 50, 160, [160, 260], 12),
]);
static SPOTTED: Sound = Sound(&[Note::slide(Square, 0, 110, [700, 1500], 11)]);

pub fn pit_music(pit: &Pit) -> Music {
    if pit.ticks_left() <= HURRY_SECONDS * TICKS_PER_SECOND {
        return TUNE.at(Intensity::Danger);
    }
    TUNE.at(intensity(
        pit.player,
        pit.snakes.iter().filter_map(|snake| snake.body.first()),
    ))
}

pub fn burrow_music(burrow: &Burrow) -> Music {
    let is_last_of_its_page = burrow.level.is_multiple_of(BURROWS_PER_PAGE);
    let tune = if is_last_of_its_page {
        &BOSS_TUNE
    } else {
        &TUNE
    };
    let awake = burrow.snakes.iter().filter(|snake| !snake.is_asleep());
    tune.at(intensity(
        burrow.player,
        awake.filter_map(|snake| snake.body.first()),
    ))
}

fn intensity<'a>(mouse: Cell, heads: impl Iterator<Item = &'a Cell>) -> Intensity {
    match heads.map(|head| head.manhattan_distance(mouse)).min() {
        Some(..=DANGER_CELLS) => Intensity::Danger,
        Some(..=ACTION_CELLS) => Intensity::Action,
        _ => Intensity::Calm,
    }
}

fn cue_at(sound: &'static Sound, cell: Cell) -> Cue {
    Cue::on_field(sound, cell.x as f32 / SIZE as f32)
}

/// Each gem rings a note higher than the last, up to an octave.
fn gem_sound(gems_taken: u32) -> &'static Sound {
    &GEMS[gems_taken.saturating_sub(1) as usize % GEMS.len()]
}

pub fn react_in_burrow(event: burrow::Event, burrow: &Burrow, feedback: &mut Feedback) {
    let (cue, vibration) = match event {
        burrow::Event::Stepped => (cue_at(&STEP, burrow.player), 0),
        burrow::Event::Took(Tile::Key) => (Cue::exact(&KEY), 15),
        burrow::Event::Took(Tile::Door) => (Cue::exact(&DOOR), 25),
        burrow::Event::Took(_) => (Cue::exact(gem_sound(burrow.gems)), 25),
        burrow::Event::Crumbled(cell) => (cue_at(&BURROW, cell), 0),
        burrow::Event::Spotted => (Cue::exact(&SPOTTED), 0),
        burrow::Event::Woke => (Cue::exact(&HISS), 20),
        burrow::Event::Bitten => (Cue::exact(&BITE), 160),
    };
    feedback.play_cue(cue);
    feedback.vibrate(vibration);
}

pub fn react(event: Event, pit: &Pit, feedback: &mut Feedback) {
    let (cue, vibration) = match event {
        Event::Stepped(_) => (cue_at(&STEP, pit.player), 0),
        Event::GemTaken(_) => (Cue::exact(gem_sound(pit.gems)), 25),
        Event::SnakeAnnounced => (Cue::exact(&HISS), 0),
        Event::SnakeBurrowed(cell) => (cue_at(&BURROW, cell), 0),
        Event::Bitten => (Cue::exact(&BITE), 160),
        Event::SecondPassed {
            left: 1..=HURRY_SECONDS,
        } => (Cue::exact(&HURRY), 0),
        Event::SecondPassed { .. } => return,
    };
    feedback.play_cue(cue);
    feedback.vibrate(vibration);
}
