//! Sound on Windows, through tinyaudio.

use crate::audio::{CHANNELS, SAMPLE_RATE};
use tinyaudio::{OutputDevice, OutputDeviceParameters};

const FRAMES: usize = 1024;

pub fn open(fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<OutputDevice> {
    let parameters = OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: CHANNELS,
        channel_sample_count: FRAMES,
    };
    tinyaudio::run_output_device(parameters, fill).ok()
}
