//! Apple's audio queue, declared here because the sound crates need Apple's SDK even to be checked.

use crate::audio::{CHANNELS, SAMPLE_RATE};
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::Mutex;

const OK: i32 = 0;
const BUFFERS: usize = 3;
const FRAMES: usize = 768;
const BYTES_PER_FRAME: u32 = (CHANNELS * size_of::<f32>()) as u32;
const BYTES: u32 = FRAMES as u32 * BYTES_PER_FRAME;
const PACKED_FLOATS: u32 = 0b1001;

type Queue = *mut c_void;
type Source = Mutex<Box<dyn FnMut(&mut [f32]) + Send>>;
type Callback = unsafe extern "C" fn(*const Source, Queue, *mut Buffer);

#[repr(C)]
struct Format {
    sample_rate: f64,
    id: u32,
    flags: u32,
    bytes_per_packet: u32,
    frames_per_packet: u32,
    bytes_per_frame: u32,
    channels: u32,
    bits_per_channel: u32,
    reserved: u32,
}

const STEREO: Format = Format {
    sample_rate: SAMPLE_RATE as f64,
    id: u32::from_be_bytes(*b"lpcm"),
    flags: PACKED_FLOATS,
    bytes_per_packet: BYTES_PER_FRAME,
    frames_per_packet: 1,
    bytes_per_frame: BYTES_PER_FRAME,
    channels: CHANNELS as u32,
    bits_per_channel: 32,
    reserved: 0,
};

/// The first fields of an AudioQueueBuffer.
#[repr(C)]
struct Buffer {
    capacity: u32,
    samples: *mut f32,
    bytes_used: u32,
}

// SAFETY: the signatures are those of AudioToolbox/AudioQueue.h. Callbacks get their `Source` back untouched.
#[allow(improper_ctypes)]
#[link(name = "AudioToolbox", kind = "framework")]
unsafe extern "C" {
    fn AudioQueueNewOutput(
        format: &Format,
        callback: Callback,
        source: *const Source,
        run_loop: *const c_void,
        mode: *const c_void,
        flags: u32,
        queue: &mut Queue,
    ) -> i32;
    fn AudioQueueAllocateBuffer(queue: Queue, bytes: u32, buffer: &mut *mut Buffer) -> i32;
    fn AudioQueueEnqueueBuffer(
        queue: Queue,
        buffer: *mut Buffer,
        packets: u32,
        descriptions: *const c_void,
    ) -> i32;
    fn AudioQueueStart(queue: Queue, time: *const c_void) -> i32;
    fn AudioQueueDispose(queue: Queue, at_once: u8) -> i32;
}

pub struct Device {
    queue: Queue,
    source: Box<Source>,
}

pub fn open(fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Device> {
    let source: Box<Source> = Box::new(Mutex::new(Box::new(fill)));
    let mut queue: Queue = null_mut();
    // SAFETY: the source outlives the queue, which `Device` disposes of first, and each buffer holds `FRAMES` frames.
    unsafe {
        if AudioQueueNewOutput(&STEREO, refill, &*source, null(), null(), 0, &mut queue) != OK {
            return None;
        }
        let device = Device { queue, source };
        for _ in 0..BUFFERS {
            let mut buffer: *mut Buffer = null_mut();
            if AudioQueueAllocateBuffer(queue, BYTES, &mut buffer) != OK {
                return None;
            }
            refill(&*device.source, queue, buffer);
        }
        if AudioQueueStart(queue, null()) != OK {
            return None;
        }
        Some(device)
    }
}

unsafe extern "C" fn refill(source: *const Source, queue: Queue, buffer: *mut Buffer) {
    // SAFETY: the queue passes the source and one of the buffers that `open` gave it.
    unsafe {
        super::lock(&*source)(std::slice::from_raw_parts_mut(
            (*buffer).samples,
            CHANNELS * FRAMES,
        ));
        (*buffer).bytes_used = BYTES;
        AudioQueueEnqueueBuffer(queue, buffer, 0, null());
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the queue is open, and once this returns it calls back no more.
        unsafe { AudioQueueDispose(self.queue, 1) };
    }
}
