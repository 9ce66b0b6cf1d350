//! What every system but the web shares: files, sound, sockets and threads.

#[cfg(target_os = "android")]
mod aaudio;
#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_vendor = "apple")]
mod audio_queue;
#[cfg(not(target_os = "android"))]
pub mod exchange;
mod folder;
mod socket;
mod speaker;
mod thread;
#[cfg(windows)]
mod windows_audio;

#[cfg(not(target_os = "android"))]
pub use exchange::Exchange;
pub use folder::Folder;
pub use socket::connector;
pub use speaker::Speaker;
pub use thread::Thread;

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The methods of `System` that all native systems share. The implementing type needs a `speaker` field.
macro_rules! shared_system_methods {
    () => {
        fn worker(&self) -> Box<dyn crate::system::Worker> {
            Box::new(native::Thread::spawn())
        }

        fn connector(&self) -> crate::net::Connector {
            native::connector()
        }

        fn utc_seconds(&self) -> f64 {
            chrono::Utc::now().timestamp_millis() as f64 / 1000.0
        }

        fn local_seconds(&self) -> f64 {
            chrono::Local::now().naive_local().and_utc().timestamp() as f64
        }

        fn entropy(&mut self) -> u64 {
            std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
        }

        fn play(&mut self, cue: crate::audio::Cue) {
            self.speaker.play(cue);
        }

        fn set_ambience(&mut self, ambience: crate::audio::music::Ambience) {
            self.speaker.set_ambience(ambience);
        }

        fn silence(&mut self) {
            self.speaker.silence();
        }
    };
}
pub(super) use shared_system_methods;
