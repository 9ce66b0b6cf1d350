//! Sound effects and music, all synthesised from notes.

pub mod cues;
mod feedback;
mod kill_chain;
#[cfg(own_mixer)]
mod mixer;
pub mod music;
mod synth;
#[cfg(test)]
pub mod tests;

pub use feedback::{Cue, Feedback};
pub use kill_chain::KillChain;
#[cfg(own_mixer)]
pub use mixer::{CHANNELS, Mixer};
pub use synth::{Intensity, Note, SAMPLE_RATE, Sound, Wave};
