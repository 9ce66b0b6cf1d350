//! Renders sounds and music for the page, which mixes them. No frame waits for either.

use super::jobs::AfterFrame;
use super::page::{arcade_load_sound, arcade_play_sound, arcade_queue_beat, arcade_set_ambience};
use crate::audio::music::{Ambience, Sequencer};
use crate::audio::{Cue, SAMPLE_RATE};
use crate::system::Worker;
use std::cell::RefCell;

thread_local! {
    static SEQUENCER: RefCell<Sequencer> = RefCell::default();
}

pub fn play(cue: Cue) {
    let id = cue.sound.id();
    if arcade_play_sound(id, cue.playback_rate(), cue.pan) {
        return;
    }
    AfterFrame.run(Box::new(move || {
        let samples = cue.sound.render();
        // SAFETY: the page copies `samples.len()` numbers before it returns.
        unsafe { arcade_load_sound(id, samples.as_ptr(), samples.len(), SAMPLE_RATE) };
        arcade_play_sound(id, cue.playback_rate(), cue.pan);
    }));
}

pub fn set_ambience(ambience: Ambience) {
    let is_new_piece = SEQUENCER.with_borrow_mut(|sequencer| sequencer.set_music(ambience.music));
    arcade_set_ambience(is_new_piece, ambience.music_volume, ambience.effects_volume);
}

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn arcade_render_beat() {
    if let Some(beat) = SEQUENCER.with_borrow_mut(Sequencer::next_beat) {
        // SAFETY: the page copies `samples.len()` numbers before it returns.
        unsafe {
            arcade_queue_beat(
                beat.samples.as_ptr(),
                beat.samples.len(),
                beat.length,
                SAMPLE_RATE,
            )
        };
    }
}
