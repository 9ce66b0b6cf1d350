//! Android's AAudio, declared here because the sound crates close a running stream, and panic if closing fails.

use crate::audio::{CHANNELS, SAMPLE_RATE};
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::Mutex;
use std::time::Duration;

const OK: i32 = 0;
const FLOAT_SAMPLES: i32 = 2;
const LOW_LATENCY: i32 = 12;
const CONTINUE: i32 = 0;
/// Some phones call back once more after a stream has stopped.
const WAIT_BEFORE_CLOSING: Duration = Duration::from_millis(50);

type Handle = *mut c_void;
type Source = Mutex<Box<dyn FnMut(&mut [f32]) + Send>>;
type Callback = unsafe extern "C" fn(Handle, *const Source, *mut f32, i32) -> i32;

// SAFETY: the signatures are those of aaudio/AAudio.h. The callback gets its `Source` back untouched.
#[allow(improper_ctypes)]
#[link(name = "aaudio")]
unsafe extern "C" {
    fn AAudio_createStreamBuilder(builder: &mut Handle) -> i32;
    fn AAudioStreamBuilder_setChannelCount(builder: Handle, channels: i32);
    fn AAudioStreamBuilder_setFormat(builder: Handle, format: i32);
    fn AAudioStreamBuilder_setSampleRate(builder: Handle, rate: i32);
    fn AAudioStreamBuilder_setPerformanceMode(builder: Handle, mode: i32);
    fn AAudioStreamBuilder_setDataCallback(
        builder: Handle,
        callback: Callback,
        source: *const Source,
    );
    fn AAudioStreamBuilder_openStream(builder: Handle, stream: &mut Handle) -> i32;
    fn AAudioStreamBuilder_delete(builder: Handle) -> i32;
    fn AAudioStream_requestStart(stream: Handle) -> i32;
    fn AAudioStream_requestStop(stream: Handle) -> i32;
    fn AAudioStream_close(stream: Handle) -> i32;
}

pub struct Device {
    stream: Handle,
    _source: Box<Source>,
}

pub fn open(fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Device> {
    let source: Box<Source> = Box::new(Mutex::new(Box::new(fill)));
    let mut builder: Handle = null_mut();
    let mut stream: Handle = null_mut();
    // SAFETY: each handle is used only once made, and the source outlives the stream, which `Device` closes first.
    unsafe {
        if AAudio_createStreamBuilder(&mut builder) != OK {
            return None;
        }
        AAudioStreamBuilder_setChannelCount(builder, CHANNELS as i32);
        AAudioStreamBuilder_setFormat(builder, FLOAT_SAMPLES);
        AAudioStreamBuilder_setSampleRate(builder, SAMPLE_RATE as i32);
        AAudioStreamBuilder_setPerformanceMode(builder, LOW_LATENCY);
        AAudioStreamBuilder_setDataCallback(builder, refill, &*source);
        let is_open = AAudioStreamBuilder_openStream(builder, &mut stream) == OK;
        AAudioStreamBuilder_delete(builder);
        if !is_open {
            return None;
        }
        let device = Device {
            stream,
            _source: source,
        };
        if AAudioStream_requestStart(stream) != OK {
            return None;
        }
        Some(device)
    }
}

unsafe extern "C" fn refill(
    _: Handle,
    source: *const Source,
    samples: *mut f32,
    frames: i32,
) -> i32 {
    // SAFETY: the stream passes the source that `open` gave it, and room for so many frames.
    unsafe {
        let samples = std::slice::from_raw_parts_mut(samples, CHANNELS * frames.max(0) as usize);
        let mut fill = super::lock(&*source);
        fill(samples);
    }
    CONTINUE
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe {
            AAudioStream_requestStop(self.stream);
            std::thread::sleep(WAIT_BEFORE_CLOSING);
            AAudioStream_close(self.stream);
        }
    }
}
