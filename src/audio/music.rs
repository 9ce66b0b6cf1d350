//! The pieces that the whole app shares, and the sequencer that plays any piece.

use super::synth::{BEATS_PER_BAR, Intensity, Score};
use std::collections::HashMap;

/// Voices leave only this often, so that they do not flicker when danger comes and goes.
const BEATS_PER_PHRASE: usize = 2 * BEATS_PER_BAR;

pub static HOME: Tune = Tune(include_str!("../../assets/music/home.txt"));
pub static VICTORY: Tune = Tune(include_str!("../../assets/music/victory.txt"));
pub static ENDING: Tune = Tune(include_str!("../../assets/music/ending.txt"));

/// The text of a file in `assets/music`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Tune(pub &'static str);

impl Tune {
    pub const fn at(&'static self, intensity: Intensity) -> Music {
        Music {
            tune: self,
            intensity,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    pub tune: &'static Tune,
    pub intensity: Intensity,
}

/// The music that should be playing, and the volumes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    pub music: Option<Music>,
    pub music_volume: f32,
    pub effects_volume: f32,
}

pub struct Beat {
    /// Its last notes ring on into the beats that follow.
    pub samples: Vec<f32>,
    /// The number of samples until the next beat starts.
    pub length: usize,
}

/// Hands out the music a beat at a time, so that nothing waits for a whole piece and voices change on the beat.
#[derive(Default)]
pub struct Sequencer {
    wanted: Option<Music>,
    score: Option<Score>,
    section: usize,
    beat: usize,
    intensity: Intensity,
    /// A piece goes on from the section in which it stopped, or short fights would hear only its opening.
    last_sections: HashMap<&'static Tune, usize>,
}

impl Sequencer {
    /// Returns whether the piece has changed, so that the beats already handed out should be cut off.
    pub fn set_music(&mut self, music: Option<Music>) -> bool {
        let old_tune = self.wanted.map(|music| music.tune);
        let new_tune = music.map(|music| music.tune);
        self.wanted = music;
        if new_tune == old_tune {
            return false;
        }
        let was_repeating = self
            .score
            .as_ref()
            .is_some_and(|score| score.repeats_from.is_some());
        if was_repeating && let Some(tune) = old_tune {
            self.last_sections.insert(tune, self.section);
        }
        self.score = new_tune.and_then(|tune| tune.0.parse().ok());
        self.section = new_tune
            .and_then(|tune| self.last_sections.get(tune).copied())
            .unwrap_or(0);
        self.beat = 0;
        true
    }

    /// Returns `None` if no piece is playing, or if it has ended.
    pub fn next_beat(&mut self) -> Option<Beat> {
        let wanted = self.wanted?.intensity;
        let score = self.score.as_ref()?;
        let section = score.sections.get(self.section)?;
        if wanted > self.intensity || self.beat.is_multiple_of(BEATS_PER_PHRASE) {
            self.intensity = wanted;
        }
        let samples = score.render_beat(section, self.beat, self.intensity);
        self.beat += 1;
        if self.beat == section.beats {
            self.beat = 0;
            self.section += 1;
        }
        if self.section == score.sections.len()
            && let Some(start) = score.repeats_from
        {
            self.section = start;
        }
        Some(Beat {
            samples,
            length: score.samples_per_beat(),
        })
    }
}
