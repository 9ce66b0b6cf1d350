//! Turns notes into samples. It uses nothing else in the crate, so that `cargo xtask music` can share it.

mod instruments;
mod notation;
mod oscillator;
mod score;
mod sound;

pub use oscillator::Wave;
pub use score::{BEATS_PER_BAR, Intensity, Score};
#[cfg(test)]
pub use score::{Section, Voice};
pub use sound::{Note, Sound};

/// Phones mix at this rate, and Android keeps its low-latency path for streams that match it.
pub const SAMPLE_RATE: u32 = 48_000;
