//! ALSA is loaded at run time, because every sound crate needs its headers to build.

use crate::audio::{CHANNELS, SAMPLE_RATE};
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender, TryRecvError};

const PLAYBACK: c_int = 0;
const FLOAT_LITTLE_ENDIAN: c_int = 14;
const INTERLEAVED: c_int = 3;
const ALLOW_RESAMPLING: c_int = 1;
const LATENCY_MICROSECONDS: c_uint = 40_000;
const CHUNK: usize = CHANNELS * SAMPLE_RATE as usize / 100;

type Handle = *mut c_void;
type ErrorHandler = extern "C" fn();
type SetErrorHandler = unsafe extern "C" fn(ErrorHandler) -> c_int;
type Open = unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;

static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: loading ALSA runs nothing that could break our invariants.
    unsafe { Library::new("libasound.so.2").ok() }
});

/// Dropping this closes a channel, which stops the thread that plays.
pub struct Device {
    _running: Sender<()>,
}

pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Device> {
    let (running, stop) = mpsc::channel();
    let (opened, has_opened) = mpsc::channel();
    let play = move || {
        let Some(pcm) = Pcm::open() else { return };
        if opened.send(()).is_err() {
            return;
        }
        let mut samples = [0.0; CHUNK];
        while stop.try_recv() == Err(TryRecvError::Empty) {
            fill(&mut samples);
            if !pcm.write(&samples) {
                return;
            }
        }
    };
    std::thread::Builder::new().spawn(play).ok()?;
    has_opened.recv().ok()?;
    Some(Device { _running: running })
}

struct Pcm {
    handle: Handle,
    write: unsafe extern "C" fn(Handle, *const f32, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

extern "C" fn ignore_error() {}

impl Pcm {
    fn open() -> Option<Self> {
        let alsa = ALSA.as_ref()?;
        // SAFETY: the types are those of alsa/pcm.h, and the library is never unloaded.
        unsafe {
            let set_error_handler: SetErrorHandler =
                *alsa.get(b"snd_lib_error_set_handler").ok()?;
            let open: Open = *alsa.get(b"snd_pcm_open").ok()?;
            let set_params: SetParams = *alsa.get(b"snd_pcm_set_params").ok()?;
            let write = *alsa.get(b"snd_pcm_writei").ok()?;
            let recover = *alsa.get(b"snd_pcm_recover").ok()?;
            let close = *alsa.get(b"snd_pcm_close").ok()?;

            set_error_handler(ignore_error);
            let mut handle: Handle = std::ptr::null_mut();
            if open(&mut handle, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let pcm = Self {
                handle,
                write,
                recover,
                close,
            };
            let status = set_params(
                handle,
                FLOAT_LITTLE_ENDIAN,
                INTERLEAVED,
                CHANNELS as c_uint,
                SAMPLE_RATE,
                ALLOW_RESAMPLING,
                LATENCY_MICROSECONDS,
            );
            if status < 0 {
                return None;
            }
            Some(pcm)
        }
    }

    /// Returns false if the device has failed for good.
    fn write(&self, samples: &[f32]) -> bool {
        let frames = (samples.len() / CHANNELS) as c_ulong;
        // SAFETY: the handle is open, and `samples` holds as many frames as we say.
        unsafe {
            let written = (self.write)(self.handle, samples.as_ptr(), frames);
            written >= 0 || (self.recover)(self.handle, written as c_int, 1) >= 0
        }
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.handle) };
    }
}
