#[cfg(target_os = "linux")]
mod alsa;
mod folder;
mod speaker;

pub use folder::Folder;
pub use speaker::Speaker;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::Instant;

pub fn seconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}

pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
