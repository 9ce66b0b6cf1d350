#[cfg(desktop)]
mod desktop;
#[cfg(test)]
pub mod headless;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod renderer;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(desktop)]
pub use desktop::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

use crate::audio::Sound;
use crate::save::Storage;

/// All that the app asks of the system that it runs on.
pub trait System {
    fn storage(&self) -> Box<dyn Storage>;
    fn locale(&self) -> String;
    /// The local date, as YYYY-MM-DD.
    fn today(&self) -> String;
    fn entropy(&mut self) -> u64;
    /// Device pixels to the system's point.
    fn density(&self) -> f32;
    fn play(&mut self, sound: &'static Sound);
    fn silence(&mut self);

    /// What notches and system bars cover at the left, top, right and bottom, in device pixels.
    fn insets(&self) -> [f32; 4] {
        [0.0; 4]
    }

    /// Back was pressed on the home screen.
    fn leave(&mut self) {}
}
