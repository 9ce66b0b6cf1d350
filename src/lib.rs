//! Pocket Arcade. The library exists for the launchers: [`run`] is all that it exports.

mod app;
mod audio;
#[cfg(desktop)]
mod cli;
mod controls;
mod games;
mod gfx;
#[allow(unsafe_code)]
mod platform;
mod save;
mod sim;
mod ui;

/// Runs the program as the system asked for it, and returns when it is closed.
pub fn run() -> std::process::ExitCode {
    platform::run()
}
