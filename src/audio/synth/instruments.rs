//! How each voice of a piece sounds.

use super::Wave::{Noise, Pulse, Saw, Square, ThinPulse, Triangle};
use super::oscillator::Oscillator;
use super::score::{Score, Tone, Voice, WrittenNote, add_at};
use super::{Note, SAMPLE_RATE, Sound, Wave};

const ATTACK_SECONDS: f32 = 0.003;
const DECAY_SECONDS: f32 = 0.16;
const RELEASE_SECONDS: f32 = 0.025;
const SLIDE_SECONDS: f32 = 0.08;
const VIBRATO_DELAY_SECONDS: f32 = 0.2;
const VIBRATO_HERTZ: f32 = 5.5;
/// As a share of the note's frequency: about a fifth of a semitone.
const VIBRATO_DEPTH: f32 = 0.012;
/// A dotted eighth.
const ECHO_TICKS: usize = 9;
const ECHO_VOLUMES: [f32; 2] = [0.26, 0.08];

/// A phone's speaker plays little below 200 Hz, so the kick starts above that, with a click.
pub static KICK: Sound = Sound(&[
    Note::slide(Triangle, 0, 95, [330, 45], 20),
    Note::steady(Noise, 0, 10, 4000, 7),
]);
pub static SNARE: Sound = Sound(&[
    Note::slide(Noise, 0, 110, [9000, 4000], 9),
    Note::slide(Triangle, 0, 50, [330, 220], 9),
]);
pub static CLOSED_HAT: Sound = Sound(&[Note::steady(Noise, 0, 25, 24_000, 4)]);
pub static OPEN_HAT: Sound = Sound(&[Note::steady(Noise, 0, 130, 24_000, 4)]);
pub static TOM: Sound = Sound(&[Note::slide(Triangle, 0, 130, [400, 210], 17)]);

#[derive(Clone, Copy)]
struct Instrument {
    wave: Wave,
    volume: f32,
    /// The share of its volume that a note keeps after its decay.
    sustain: f32,
    has_vibrato: bool,
}

const ARPEGGIO: Instrument = Instrument {
    wave: ThinPulse,
    volume: 0.11,
    sustain: 0.2,
    has_vibrato: false,
};
const BASS: Instrument = Instrument {
    wave: Triangle,
    volume: 0.1,
    sustain: 0.7,
    has_vibrato: false,
};
/// Overtones that carry the bass line through a phone's speaker.
const BASS_OVERTONES: Instrument = Instrument {
    wave: Pulse,
    volume: 0.07,
    sustain: 0.5,
    has_vibrato: false,
};

impl Instrument {
    /// Each wave has the volume at which it sounds about as loud as the others.
    const fn melodic(wave: Wave, share: f32) -> Self {
        let volume = match wave {
            Square | Noise => 0.07,
            Pulse => 0.12,
            ThinPulse => 0.17,
            Triangle => 0.15,
            Saw => 0.12,
        };
        Self {
            wave,
            volume: volume * share,
            sustain: 0.65,
            has_vibrato: true,
        }
    }

    fn play(self, from_hertz: f32, to_hertz: f32, length: usize) -> Vec<f32> {
        let length_seconds = length as f32 / SAMPLE_RATE as f32;
        let mut oscillator = Oscillator::new();
        let mut samples = Vec::with_capacity(length);
        for index in 0..length {
            let seconds = index as f32 / SAMPLE_RATE as f32;
            let mut hertz =
                from_hertz + (to_hertz - from_hertz) * (seconds / SLIDE_SECONDS).min(1.0);
            if self.has_vibrato {
                hertz *= vibrato(seconds);
            }
            let level = oscillator.next(self.wave, hertz);
            samples.push(level * self.volume * self.envelope(seconds, length_seconds));
        }
        samples
    }

    fn envelope(self, seconds: f32, length_seconds: f32) -> f32 {
        let attack = (seconds / ATTACK_SECONDS).min(1.0);
        let decay = 1.0 - (1.0 - self.sustain) * (seconds / DECAY_SECONDS).min(1.0);
        let release = ((length_seconds - seconds) / RELEASE_SECONDS).min(1.0);
        attack * decay * release
    }
}

/// The factor by which a held note's frequency wavers, along a triangle wave.
fn vibrato(seconds: f32) -> f32 {
    let cycles = (seconds - VIBRATO_DELAY_SECONDS).max(0.0) * VIBRATO_HERTZ;
    let swing = ((cycles + 0.25).fract() - 0.5).abs() * 4.0 - 1.0;
    1.0 + VIBRATO_DEPTH * swing
}

fn hertz(key: u8) -> f32 {
    const CONCERT_A_KEY: f32 = 69.0;
    440.0 * ((f32::from(key) - CONCERT_A_KEY) / 12.0).exp2()
}

impl Score {
    pub(super) fn render_note(&self, note: &WrittenNote) -> Vec<f32> {
        let (from, to) = match note.tone {
            Tone::Drum(drum) => return drum.render(),
            Tone::Pitched { key, slides_from } => (hertz(slides_from), hertz(key)),
        };
        let play =
            |instrument: Instrument| instrument.play(from, to, self.sample_count(note.ticks));
        match note.voice {
            Voice::Lead => self.with_echo(&play(Instrument::melodic(self.lead, 1.0))),
            Voice::Harmony => play(Instrument::melodic(self.harmony, 0.55)),
            Voice::Arpeggio | Voice::Drums => play(ARPEGGIO),
            Voice::Bass => {
                let mut samples = play(BASS);
                add_at(&mut samples, 0, &play(BASS_OVERTONES), 1.0);
                samples
            }
        }
    }

    fn with_echo(&self, dry: &[f32]) -> Vec<f32> {
        let mut samples = dry.to_vec();
        for (repeat, volume) in (1..).zip(ECHO_VOLUMES) {
            add_at(
                &mut samples,
                self.sample_count(repeat * ECHO_TICKS),
                dry,
                volume,
            );
        }
        samples
    }
}
