//! A piece of music, which is rendered one beat at a time.

use super::{SAMPLE_RATE, Sound, Wave};

pub const BEATS_PER_BAR: usize = 4;
/// Twelve, so that a beat divides into both triplets and sixteenths.
pub const TICKS_PER_BEAT: usize = 12;

/// How much danger the player is in, which decides the voices that play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intensity {
    Calm,
    #[default]
    Action,
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Lead,
    Harmony,
    Arpeggio,
    Bass,
    Drums,
}

impl Voice {
    pub const ALL: [Self; 5] = [
        Self::Lead,
        Self::Harmony,
        Self::Arpeggio,
        Self::Bass,
        Self::Drums,
    ];

    const fn joins_at(self) -> Intensity {
        match self {
            Self::Lead | Self::Bass => Intensity::Calm,
            Self::Harmony | Self::Drums => Intensity::Action,
            Self::Arpeggio => Intensity::Danger,
        }
    }
}

/// Keys are MIDI's note numbers, in which 60 is middle C.
#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Pitched { key: u8, slides_from: u8 },
    Drum(&'static Sound),
}

#[derive(Clone, Copy, Debug)]
pub struct WrittenNote {
    pub voice: Voice,
    pub tone: Tone,
    /// Counted from the start of the section.
    pub start_tick: usize,
    pub ticks: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Section {
    pub name: String,
    pub beats: usize,
    pub notes: Vec<WrittenNote>,
}

#[derive(Debug)]
pub struct Score {
    pub beats_per_minute: usize,
    pub volume_percent: usize,
    pub lead: Wave,
    pub harmony: Wave,
    /// In the order in which they are played.
    pub sections: Vec<Section>,
    /// The index of the section that follows the last. Without one, the piece plays once.
    pub repeats_from: Option<usize>,
}

impl Score {
    pub const fn samples_per_beat(&self) -> usize {
        60 * SAMPLE_RATE as usize / self.beats_per_minute
    }

    /// Renders the notes that start in this beat. They ring on past its end, and start and end in silence.
    pub fn render_beat(&self, section: &Section, beat: usize, intensity: Intensity) -> Vec<f32> {
        let mut samples = vec![0.0; self.samples_per_beat()];
        for note in &section.notes {
            if note.start_tick / TICKS_PER_BEAT == beat && note.voice.joins_at() <= intensity {
                let start = self.sample_count(note.start_tick % TICKS_PER_BEAT);
                add_at(
                    &mut samples,
                    start,
                    &self.render_note(note),
                    self.volume_percent as f32 / 100.0,
                );
            }
        }
        samples
    }

    /// Renders the piece once through, with all its voices.
    #[allow(dead_code, reason = "the tests and `cargo xtask music` use it")]
    pub fn render(&self) -> Vec<f32> {
        let mut samples = Vec::new();
        let mut start = 0;
        for section in &self.sections {
            for beat in 0..section.beats {
                add_at(
                    &mut samples,
                    start,
                    &self.render_beat(section, beat, Intensity::Danger),
                    1.0,
                );
                start += self.samples_per_beat();
            }
        }
        samples
    }

    pub(super) const fn sample_count(&self, ticks: usize) -> usize {
        ticks * self.samples_per_beat() / TICKS_PER_BEAT
    }
}

/// Mixes `added` into `samples`, which grows if it is too short.
pub fn add_at(samples: &mut Vec<f32>, start: usize, added: &[f32], volume: f32) {
    samples.resize(samples.len().max(start + added.len()), 0.0);
    for (sample, added) in samples[start..].iter_mut().zip(added) {
        *sample += added * volume;
    }
}
