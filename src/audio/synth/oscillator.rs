use super::SAMPLE_RATE;

const NOISE_SEED: u16 = 0x4a35;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Square,
    /// High for a quarter of each cycle.
    Pulse,
    /// High for an eighth of each cycle.
    ThinPulse,
    Triangle,
    Saw,
    Noise,
}

pub struct Oscillator {
    phase: f32,
    /// A 15-bit linear-feedback shift register, which makes the noise.
    shift_register: u16,
}

impl Oscillator {
    pub const fn new() -> Self {
        Self {
            phase: 0.0,
            shift_register: NOISE_SEED,
        }
    }

    pub fn next(&mut self, wave: Wave, hertz: f32) -> f32 {
        self.phase += hertz / SAMPLE_RATE as f32;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            let feedback = (self.shift_register ^ (self.shift_register >> 1)) & 1;
            self.shift_register = self.shift_register >> 1 | feedback << 14;
        }
        match wave {
            Wave::Square => (0.5 - self.phase).signum(),
            Wave::Pulse if self.phase < 0.25 => 1.0,
            Wave::Pulse => -1.0 / 3.0,
            Wave::ThinPulse if self.phase < 0.125 => 1.0,
            Wave::ThinPulse => -1.0 / 7.0,
            Wave::Triangle => (((self.phase - 0.5).abs() * 4.0 - 1.0) * 8.0).round() / 8.0,
            Wave::Saw => 1.0 - 2.0 * self.phase,
            Wave::Noise => f32::from(self.shift_register & 1) * 2.0 - 1.0,
        }
    }
}
