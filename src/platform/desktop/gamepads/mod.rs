//! Game pads. gilrs needs libudev's headers on Linux, so there the kernel's own devices are read.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod library;

pub use library::Gamepads;
