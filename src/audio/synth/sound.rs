//! A sound effect, as a list of notes.

use super::oscillator::Oscillator;
use super::{SAMPLE_RATE, Wave};

const ATTACK_SAMPLES: f32 = 64.0;

#[derive(Clone, Copy, Debug)]
pub struct Note {
    wave: Wave,
    start_ms: u16,
    length_ms: u16,
    /// The pitch at the note's start and at its end.
    hertz: [u16; 2],
    volume_percent: u8,
}

impl Note {
    pub const fn slide(
        wave: Wave,
        start_ms: u16,
        length_ms: u16,
        hertz: [u16; 2],
        volume_percent: u8,
    ) -> Self {
        Self {
            wave,
            start_ms,
            length_ms,
            hertz,
            volume_percent,
        }
    }

    pub const fn steady(
        wave: Wave,
        start_ms: u16,
        length_ms: u16,
        hertz: u16,
        volume_percent: u8,
    ) -> Self {
        Self::slide(wave, start_ms, length_ms, [hertz; 2], volume_percent)
    }

    pub(super) fn add_to(&self, samples: &mut [f32]) {
        let length = sample_count(self.length_ms);
        let [from, to] = self.hertz.map(f32::from);
        let mut oscillator = Oscillator::new();
        let from_start = samples.iter_mut().skip(sample_count(self.start_ms));
        for (index, sample) in from_start.take(length).enumerate() {
            let progress = index as f32 / length as f32;
            let envelope = (index as f32 / ATTACK_SAMPLES).min(1.0) * (1.0 - progress);
            let level = oscillator.next(self.wave, from + (to - from) * progress);
            *sample += level * envelope * f32::from(self.volume_percent) / 100.0;
        }
    }
}

#[derive(Debug)]
pub struct Sound(pub &'static [Note]);

impl Sound {
    pub fn id(&'static self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    pub fn render(&self) -> Vec<f32> {
        let end = self
            .0
            .iter()
            .map(|note| sample_count(note.start_ms) + sample_count(note.length_ms))
            .max();
        let mut samples = vec![0.0; end.unwrap_or(0)];
        for note in self.0 {
            note.add_to(&mut samples);
        }
        samples
    }
}

const fn sample_count(milliseconds: u16) -> usize {
    (milliseconds as u32 * SAMPLE_RATE / 1000) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_has_its_pitch_and_length_and_starts_and_ends_in_silence() {
        static CONCERT_A: Sound = Sound(&[Note::steady(Wave::Square, 0, 1000, 440, 50)]);
        let samples = CONCERT_A.render();
        let cycles = samples
            .windows(2)
            .filter(|pair| pair[0] > 0.0 && pair[1] < 0.0)
            .count();
        assert_eq!((samples.len(), cycles), (48_000, 440));
        assert!(samples[0] == 0.0 && samples[47_999].abs() < 0.001);
        assert!(samples.iter().all(|sample| sample.abs() <= 0.5));
    }
}
