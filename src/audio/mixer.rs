use super::music::{Ambience, Beat};
use super::{Cue, SAMPLE_RATE};
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

/// Left and right, whose samples alternate in a stream.
pub const CHANNELS: usize = 2;
const MAX_VOICES: usize = 16;
const MUSIC_LOOKAHEAD_SAMPLES: usize = SAMPLE_RATE as usize * 3 / 10;

struct Voice {
    samples: Arc<[f32]>,
    position: f32,
    playback_rate: f32,
    /// For the left and the right.
    volumes: [f32; CHANNELS],
}

/// Mixes the music and the sound effects into one stream, on systems that have no mixer of their own.
#[derive(Default)]
pub struct Mixer {
    music_volume: f32,
    effects_volume: f32,
    music: VecDeque<f32>,
    samples_until_next_beat: usize,
    rendered: HashMap<usize, Arc<[f32]>>,
    voices: Vec<Voice>,
}

impl Mixer {
    pub fn start(&mut self, cue: Cue) {
        let samples = self
            .rendered
            .entry(cue.sound.id())
            .or_insert_with(|| cue.sound.render().into())
            .clone();
        if self.voices.len() == MAX_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(Voice {
            samples,
            position: 0.0,
            playback_rate: cue.playback_rate(),
            volumes: [(1.0 - cue.pan).min(1.0), (1.0 + cue.pan).min(1.0)],
        });
    }

    pub const fn set_volumes(&mut self, ambience: Ambience) {
        self.music_volume = ambience.music_volume;
        self.effects_volume = ambience.effects_volume;
    }

    pub const fn needs_a_beat(&self) -> bool {
        self.samples_until_next_beat < MUSIC_LOOKAHEAD_SAMPLES
    }

    pub fn queue_beat(&mut self, beat: &Beat) {
        let start = self.samples_until_next_beat;
        self.music
            .resize(self.music.len().max(start + beat.samples.len()), 0.0);
        for (queued, sample) in self.music.range_mut(start..).zip(&beat.samples) {
            *queued += sample;
        }
        self.samples_until_next_beat += beat.length;
    }

    pub fn stop_music(&mut self) {
        self.music.clear();
        self.samples_until_next_beat = 0;
    }

    pub fn is_sounding(&self) -> bool {
        !self.voices.is_empty() || !self.music.is_empty()
    }

    pub fn silence(&mut self) {
        self.voices.clear();
    }

    pub fn fill(&mut self, out: &mut [f32]) {
        self.mix(out);
        for sample in out {
            *sample = sample.tanh();
        }
    }

    /// The plain sum, before the limiter.
    pub fn mix(&mut self, out: &mut [f32]) {
        let (frames, _) = out.as_chunks_mut::<CHANNELS>();
        for frame in &mut *frames {
            frame.fill(self.music.pop_front().unwrap_or(0.0) * self.music_volume);
        }
        self.samples_until_next_beat = self.samples_until_next_beat.saturating_sub(frames.len());
        for voice in &mut self.voices {
            voice.add_to(frames, self.effects_volume);
        }
        self.voices
            .retain(|voice| (voice.position as usize) < voice.samples.len());
    }
}

impl Voice {
    fn add_to(&mut self, frames: &mut [[f32; CHANNELS]], volume: f32) {
        for frame in frames {
            let Some(sample) = self.samples.get(self.position as usize) else {
                return;
            };
            for (mixed, side) in frame.iter_mut().zip(self.volumes) {
                *mixed += sample * side * volume;
            }
            self.position += self.playback_rate;
        }
    }
}
