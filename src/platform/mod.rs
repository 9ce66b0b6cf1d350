#[cfg(target_os = "android")]
mod android;
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
mod bridge;
#[cfg(desktop)]
mod desktop;
#[cfg(any(test, fuzzing))]
pub mod headless;
#[cfg(target_os = "ios")]
mod ios;
mod keys;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod pacer;
mod painter;
mod renderer;
#[cfg(any(test, target_os = "ios"))]
mod uikit;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;
mod worker;

#[cfg(target_os = "android")]
pub use android::run;
#[cfg(desktop)]
pub use desktop::run;
#[cfg(target_os = "ios")]
pub use ios::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

use crate::audio::Sound;
use crate::audio::music::Ambience;
use crate::save::Storage;
use std::borrow::Cow;
pub use worker::Worker;

const SITE: Option<&str> = option_env!("POCKET_ARCADE_SITE");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    Backup,
    Stage,
}

/// The page and the activity know these by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    #[default]
    Free = 0,
    Portrait = 1,
    Landscape = 2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "no system has every ending")]
pub enum Transfer {
    Exported(Option<String>),
    Picked(String),
    NothingIn(String),
    Typed(String),
    Copied,
    Unshared(String),
    Failed,
}

pub trait System {
    fn storage(&self) -> Box<dyn Storage>;
    fn export(&mut self, file_name: &str, text: &str);
    fn pick_import(&mut self, document: Document);
    fn share(&mut self, message: &str);
    fn take_transfer(&mut self) -> Option<Transfer>;
    fn locale(&self) -> String;
    /// The local date, as YYYY-MM-DD.
    fn today(&self) -> String;
    fn entropy(&mut self) -> u64;
    fn density(&self) -> f32;
    fn play(&mut self, sound: &'static Sound);
    fn silence(&mut self);
    fn set_ambience(&mut self, ambience: Ambience);

    fn prefers_calm(&self) -> bool {
        false
    }

    fn can_lock_orientation(&self) -> bool {
        false
    }

    fn lock_orientation(&mut self, _: Orientation) {}

    fn site(&self) -> Option<String> {
        SITE.map(str::to_owned)
    }

    /// Takes a title, the text so far, and the words for Done and Cancel. Tells whether the system has a text field.
    fn ask_for_text(&mut self, _words: [&str; 4]) -> bool {
        false
    }

    #[cfg(own_text_field)]
    fn clipboard(&mut self) -> Option<String>;

    fn unix_seconds(&self) -> f64 {
        miniquad::date::now()
    }

    fn typed_glyphs(&mut self) -> Option<Cow<'static, [u8]>> {
        Some(Cow::Borrowed(include_bytes!("../../assets/font/typed.bin")))
    }

    fn worker(&self) -> Box<dyn Worker> {
        #[cfg(target_arch = "wasm32")]
        return Box::new(web::AfterTheFrame);
        #[cfg(not(target_arch = "wasm32"))]
        Box::new(worker::Thread::spawn())
    }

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

    fn leave(&mut self) {}
}
