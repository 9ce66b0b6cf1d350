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

#[cfg(not(target_os = "android"))]
pub use exchange::Exchange;
pub use folder::Folder;
pub use socket::dial;
pub use speaker::Speaker;
use std::hash::{BuildHasher, RandomState};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Instant;
pub use thread::Thread;

pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn local_seconds() -> f64 {
    chrono::Local::now().naive_local().and_utc().timestamp() as f64
}

pub fn utc_seconds() -> f64 {
    chrono::Utc::now().timestamp_millis() as f64 / 1000.0
}

pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
