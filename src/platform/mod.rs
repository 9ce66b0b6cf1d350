#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(test)]
pub mod headless;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod renderer;
#[cfg(any(test, target_os = "ios"))]
mod uikit;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(target_os = "android")]
pub use android::run;
#[cfg(desktop)]
pub use desktop::run;
#[cfg(target_os = "ios")]
pub use ios::run;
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

    fn vibrate(&mut self, _milliseconds: u16) {}

    /// During play the screen stays on, and system gestures keep off the d-pad, given in device pixels.
    fn set_playing(&mut self, _pad: Option<egui::Rect>) {}

    fn can_fill_screen(&self) -> bool {
        false
    }

    fn toggle_full_screen(&mut self) {}

    /// Back was pressed on the home screen.
    fn leave(&mut self) {}
}
