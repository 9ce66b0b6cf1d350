use super::Sound;

/// A sound at the field's edge is still heard a little on the other side.
const MAX_PAN: f32 = 0.7;
const MAX_VARIATION_SEMITONES: f32 = 0.6;
/// Each kill of a chain rings one step further up the major pentatonic scale.
const CHAIN_SEMITONES: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];

/// One playing of a sound.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub sound: &'static Sound,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    pub semitones: f32,
    varies: bool,
}

impl Cue {
    pub const fn exact(sound: &'static Sound) -> Self {
        Self {
            sound,
            pan: 0.0,
            semitones: 0.0,
            varies: false,
        }
    }

    /// A sound from the field, which varies a little in pitch. `across` runs from 0 at its left edge to 1 at its right.
    pub fn on_field(sound: &'static Sound, across: f32) -> Self {
        Self {
            pan: MAX_PAN * (2.0 * across.clamp(0.0, 1.0) - 1.0),
            varies: true,
            ..Self::exact(sound)
        }
    }

    pub fn in_chain(self, kills: u32) -> Self {
        let step = (kills.saturating_sub(1) as usize).min(CHAIN_SEMITONES.len() - 1);
        Self {
            semitones: CHAIN_SEMITONES[step],
            ..self
        }
    }

    /// `amount` is a random number from -1 to 1.
    pub fn varied_by(mut self, amount: f32) -> Self {
        if self.varies {
            self.semitones += amount * MAX_VARIATION_SEMITONES;
        }
        self
    }

    pub fn playback_rate(self) -> f32 {
        (self.semitones / 12.0).exp2()
    }
}

/// The sounds and the vibration that one frame asks for.
#[derive(Clone, Default)]
pub struct Feedback {
    pub sounds: Vec<Cue>,
    pub vibration_ms: u16,
}

impl Feedback {
    pub fn vibrate(&mut self, milliseconds: u16) {
        self.vibration_ms = self.vibration_ms.max(milliseconds);
    }

    pub fn play(&mut self, sound: &'static Sound) {
        self.play_cue(Cue::exact(sound));
    }

    pub fn play_cue(&mut self, cue: Cue) {
        if !self
            .sounds
            .iter()
            .any(|queued| queued.sound.id() == cue.sound.id())
        {
            self.sounds.push(cue);
        }
    }
}
