//! Pocket Arcade. The library exists for the launchers: [`run`] is all that it exports.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]
#![cfg_attr(
    any(target_os = "android", target_os = "ios"),
    allow(
        dead_code,
        reason = "a phone has no command line or page to read options from or report state to"
    )
)]

mod app;
mod audio;
#[cfg(commands)]
mod cli;

#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod games;
mod gfx;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod growth;
mod input;
mod net;
#[allow(unsafe_code)]
mod platform;
mod save;
mod sim;
mod system;
#[cfg(test)]
mod test_support;
mod text;
mod ui;

/// Runs the program as the system asked for it, and returns when it is closed.
pub fn run() -> std::process::ExitCode {
    #[cfg(commands)]
    return cli::run(platform::open_window);
    #[cfg(not(commands))]
    platform::run()
}
