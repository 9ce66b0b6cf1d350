use crate::audio::{Mixer, Sound};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(4);

enum Request {
    Play(&'static Sound),
    Silence,
}

/// Plays on a thread of its own, which holds the device only while there is something to hear.
pub struct Speaker(Sender<Request>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, requests) = mpsc::channel();
        _ = std::thread::Builder::new().name("sound".to_owned()).spawn(move || serve(&requests));
        Self(sender)
    }

    pub fn play(&self, sound: &'static Sound) {
        _ = self.0.send(Request::Play(sound));
    }

    pub fn silence(&self) {
        _ = self.0.send(Request::Silence);
    }
}

fn serve(requests: &Receiver<Request>) {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    while let Ok(request) = requests.recv() {
        let Request::Play(sound) = request else { continue };
        let source = mixer.clone();
        let Some(_device) = open_device(move |out| with(&source, |mixer| mixer.fill(out))) else {
            return eprintln!("pocket-arcade: no sound device was found, so the game is silent");
        };
        with(&mixer, |mixer| mixer.start(sound));
        loop {
            match requests.recv_timeout(SILENCE_BEFORE_CLOSING) {
                Ok(Request::Play(sound)) => with(&mixer, |mixer| mixer.start(sound)),
                Err(RecvTimeoutError::Timeout) if !with(&mixer, |mixer| mixer.is_silent()) => {}
                _ => break with(&mixer, Mixer::silence),
            }
        }
    }
}

fn with<T>(mixer: &Mutex<Mixer>, action: impl FnOnce(&mut Mixer) -> T) -> T {
    action(&mut mixer.lock().unwrap_or_else(std::sync::PoisonError::into_inner))
}

#[cfg(target_os = "linux")]
use super::alsa::open as open_device;

#[cfg(not(target_os = "linux"))]
fn open_device(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<tinyaudio::OutputDevice> {
    const FRAMES: usize = 1024;
    let sample_rate = crate::audio::SAMPLE_RATE as usize;
    let parameters = tinyaudio::OutputDeviceParameters { sample_rate, channels_count: 2, channel_sample_count: FRAMES };
    let mut mono = vec![0.0; FRAMES];
    let output = tinyaudio::run_output_device(parameters, move |stereo| {
        mono.resize(stereo.len() / 2, 0.0);
        fill(&mut mono);
        stereo.chunks_mut(2).zip(&mono).for_each(|(frame, &sample)| frame.fill(sample));
    });
    output.ok()
}
