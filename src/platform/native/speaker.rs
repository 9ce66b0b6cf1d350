//! Mixes sound on a thread of its own, which keeps the device open only while it is needed.

#[cfg(target_os = "android")]
use super::aaudio::open as open_device;
#[cfg(target_os = "linux")]
use super::alsa::open as open_device;
#[cfg(target_vendor = "apple")]
use super::audio_queue::open as open_device;
use super::lock;
#[cfg(windows)]
use super::windows_audio::open as open_device;
use crate::audio::music::{Ambience, Sequencer};
use crate::audio::{Cue, Mixer};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(5);
const WAIT_BEFORE_RETRYING: Duration = Duration::from_secs(5);
/// A device that has asked for nothing this long has gone, as when headphones are pulled out.
const MAX_STALL: Duration = Duration::from_secs(1);

/// Well under the time for which the mixer holds music in advance.
const TOP_UP_INTERVAL: Duration = Duration::from_millis(100);

enum Request {
    Play(Cue),
    Ambience(Ambience),
    Silence,
}

pub struct Speaker {
    requests: Sender<Request>,
}

impl Speaker {
    pub fn new() -> Self {
        let (sender, requests) = mpsc::channel();
        _ = std::thread::Builder::new()
            .name("sound".to_owned())
            .spawn(move || serve(&requests));
        Self { requests: sender }
    }

    pub fn play(&self, cue: Cue) {
        _ = self.requests.send(Request::Play(cue));
    }

    pub fn set_ambience(&self, ambience: Ambience) {
        _ = self.requests.send(Request::Ambience(ambience));
    }

    pub fn silence(&self) {
        _ = self.requests.send(Request::Silence);
    }
}

struct Output {
    mixer: Mixer,
    last_filled: Instant,
}

/// Returns whether the mixer has something to play afterwards.
fn apply(request: Request, sequencer: &mut Sequencer, output: &Mutex<Output>) -> bool {
    match request {
        Request::Play(cue) => lock(output).mixer.start(cue),
        Request::Silence => lock(output).mixer.silence(),
        Request::Ambience(ambience) => {
            lock(output).mixer.set_volumes(ambience);
            if sequencer.set_music(ambience.music) {
                lock(output).mixer.stop_music();
            }
        }
    }
    top_up_music(sequencer, output);
    lock(output).mixer.is_sounding()
}

/// Each beat is rendered with the mixer unlocked, so that the device never waits for it.
fn top_up_music(sequencer: &mut Sequencer, output: &Mutex<Output>) {
    while lock(output).mixer.needs_a_beat() {
        let Some(beat) = sequencer.next_beat() else {
            return;
        };
        lock(output).mixer.queue_beat(&beat);
    }
}

fn serve(requests: &Receiver<Request>) {
    let output = Arc::new(Mutex::new(Output {
        mixer: Mixer::default(),
        last_filled: Instant::now(),
    }));
    let mut sequencer = Sequencer::default();
    let mut last_failure: Option<Instant> = None;
    for request in requests {
        let may_try = last_failure.is_none_or(|failure| failure.elapsed() > WAIT_BEFORE_RETRYING);
        let has_something_to_play = apply(request, &mut sequencer, &output);
        if has_something_to_play && may_try {
            let mut end = play(&mut sequencer, &output, requests);
            while end == End::DeviceGone {
                end = play(&mut sequencer, &output, requests);
            }
            if end == End::NoDevice {
                if last_failure.is_none() {
                    eprintln!("pocket-arcade: no sound device was found, so the game is silent");
                }
                last_failure = Some(Instant::now());
            }
        }
        lock(&output).mixer.silence();
    }
}

/// Why `play` has closed the device.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Quiet,
    NoDevice,
    DeviceGone,
}

fn play(
    sequencer: &mut Sequencer,
    output: &Arc<Mutex<Output>>,
    requests: &Receiver<Request>,
) -> End {
    let source = output.clone();
    let fill = move |samples: &mut [f32]| {
        let mut output = lock(&source);
        output.mixer.fill(samples);
        output.last_filled = Instant::now();
    };
    let Some(_device) = open_device(fill) else {
        return End::NoDevice;
    };
    let mut last_request = Instant::now();
    lock(output).last_filled = last_request;
    loop {
        let request = requests.recv_timeout(TOP_UP_INTERVAL);
        if request.is_ok() {
            last_request = Instant::now();
        }
        let stays_open = match request {
            Ok(Request::Ambience(ambience)) => {
                apply(Request::Ambience(ambience), sequencer, output)
                    || ambience.effects_volume > 0.0
            }
            Ok(request) => apply(request, sequencer, output),
            Err(mpsc::RecvTimeoutError::Disconnected) => false,
            Err(mpsc::RecvTimeoutError::Timeout) => {
                top_up_music(sequencer, output);
                last_request.elapsed() < SILENCE_BEFORE_CLOSING || lock(output).mixer.is_sounding()
            }
        };
        if !stays_open {
            return End::Quiet;
        }
        if lock(output).last_filled.elapsed() > MAX_STALL {
            return End::DeviceGone;
        }
    }
}
