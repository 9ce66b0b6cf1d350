//! The browser. Its JavaScript half is in `web/page`.

mod jobs;
mod page;
mod socket;
mod speaker;

use super::painter::Painter;
use super::window::{self, Graphics, Host, Window};
use crate::app::Launch;
use crate::audio::Cue;
use crate::audio::music::Ambience;
use crate::input::{Event, Key, PadState};
use crate::net::Connector;
use crate::save::{MAX_BYTES, Storage, StorageError, crash};
use crate::system::{Document, Download, Extra, System, Transfer, Worker};
use jobs::AfterFrame;
use page::*;
use sapp_jsutils::JsObject;
use std::process::ExitCode;

pub fn run() -> ExitCode {
    // egui-miniquad answers getrandom, which GGRS calls, from quad-rand's global generator.
    quad_rand::srand(Browser.entropy());
    miniquad::start(window::configuration(), || {
        // miniquad has just installed a hook that loses the message.
        std::panic::set_hook(Box::new(|panic| {
            arcade_crashed(JsObject::string(&panic.to_string()));
            if crash::has_suspect() {
                crash::leave_note(&mut Browser, &panic.to_string());
            }
        }));
        Box::new(Window::open(
            Painter::new(),
            Box::new(Browser),
            launch(),
            Box::new(Browser),
        ))
    });
    ExitCode::SUCCESS
}

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn arcade_state() -> i32 {
    let json = window::with_app(|app| app.state_json());
    into_handle(JsObject::string(json.as_deref().unwrap_or("null")))
}

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn arcade_back() {
    window::with_app(|app| {
        app.handle(Event::KeyDown(Key::Back), arcade_seconds());
        app.handle(Event::KeyUp(Key::Back), arcade_seconds());
    });
}

fn launch() -> Launch {
    Launch {
        link: text(&arcade_link()),
        starts_playing: arcade_was_play_tapped(),
        ..Launch::from_query(&text(&arcade_query()).unwrap_or_default())
    }
}

/// Other sites may share the origin, and with it the storage.
const STORAGE_PREFIX: &str = "pocket-arcade/";

struct Browser;

impl Browser {
    /// quad-storage cannot report a failure, so the page remembers it for us.
    fn with_storage<T>(
        name: &str,
        action: impl FnOnce(&mut quad_storage::LocalStorage, &str) -> T,
    ) -> Result<T, StorageError> {
        let mut storage = quad_storage::STORAGE.try_lock().map_err(|_| StorageError)?;
        let result = action(&mut storage, &format!("{STORAGE_PREFIX}{name}"));
        if arcade_storage_failed() {
            Err(StorageError)
        } else {
            Ok(result)
        }
    }
}

impl Storage for Browser {
    fn names(&mut self) -> Result<Vec<String>, StorageError> {
        Self::with_storage("", |storage, prefix| {
            let keys = (0..storage.len()).filter_map(|index| storage.key(index));
            keys.filter_map(|key| key.strip_prefix(prefix).map(str::to_owned))
                .collect()
        })
    }

    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError> {
        Self::with_storage(name, |storage, key| storage.get(key))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        Self::with_storage(name, |storage, key| storage.set(key, text))
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        Self::with_storage(name, |storage, key| storage.remove(key))
    }
}

impl Host for Browser {
    fn seconds(&self) -> f64 {
        arcade_seconds()
    }

    fn touch_age(&self) -> f64 {
        arcade_event_age()
    }

    /// The page sends a negative number for no event. Otherwise the lowest two bits are the seat,
    /// and above them is the pad's state, or a number too large for one if the pad is unplugged.
    fn poll(&mut self) -> Option<Event> {
        let event = arcade_next_gamepad_event();
        if event < 0.0 {
            return None;
        }
        let event = event as u64;
        let seat = (event & 0b11) as usize;
        let state = u32::try_from(event >> 2).ok().map(PadState::unpacked);
        Some(Event::Pad(seat, state))
    }

    fn try_to_wait(&self, _seconds: f64) -> bool {
        false
    }

    fn graphics(&mut self) -> Graphics {
        match arcade_graphics() {
            0 => Graphics::Intact,
            1 => Graphics::Lost,
            _ => Graphics::Replaced,
        }
    }
}

impl System for Browser {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Self)
    }

    fn worker(&self) -> Box<dyn Worker> {
        Box::new(AfterFrame)
    }

    fn local_seconds(&self) -> f64 {
        arcade_local_seconds()
    }

    fn utc_seconds(&self) -> f64 {
        arcade_utc_seconds()
    }

    fn relay(&self) -> Option<String> {
        text(&arcade_relay()).or(crate::system::RELAY.map(str::to_owned))
    }

    fn connector(&self) -> Connector {
        socket::connector()
    }

    fn export(&mut self, file_name: &str, text: &str) {
        arcade_export(JsObject::string(file_name), JsObject::string(text));
    }

    fn site(&self) -> Option<String> {
        crate::system::SITE
            .map(str::to_owned)
            .or_else(|| text(&arcade_site()))
    }

    fn share(&mut self, message: &str) {
        arcade_share(JsObject::string(message));
    }

    fn ask_for_text(&mut self, words: [&str; 4]) -> bool {
        let [title, initial_text, done, cancel] = words.map(JsObject::string);
        arcade_ask_for_text(title, initial_text, done, cancel);
        true
    }

    fn pick_import(&mut self, _: Document) {
        arcade_pick_import(MAX_BYTES);
    }

    fn take_transfer(&mut self) -> Option<Transfer> {
        text(&arcade_take_transfer())
            .as_deref()
            .map(Transfer::from_message)
    }

    fn locale(&self) -> String {
        text(&arcade_locale()).unwrap_or_default()
    }

    fn entropy(&mut self) -> u64 {
        u64::from(arcade_random()) << 32 | u64::from(arcade_random())
    }

    fn density(&self) -> f32 {
        arcade_density()
    }

    fn play(&mut self, cue: Cue) {
        speaker::play(cue);
    }

    fn set_ambience(&mut self, ambience: Ambience) {
        speaker::set_ambience(ambience);
    }

    fn may_evict_saves(&self) -> bool {
        arcade_may_erase_saves()
    }

    fn has_separate_saves_from_browser(&self) -> bool {
        arcade_is_on_home_screen()
    }

    fn device_name(&self) -> String {
        text(&arcade_user_agent()).unwrap_or_default()
    }

    fn expects_touch(&self) -> bool {
        arcade_expects_touch()
    }

    fn prefers_reduced_motion(&self) -> bool {
        arcade_prefers_calm()
    }

    fn can_lock_orientation(&self) -> bool {
        arcade_can_lock_orientation()
    }

    fn lock_orientation(&mut self, orientation: crate::save::Orientation) {
        arcade_lock_orientation(orientation as u32);
    }

    fn silence(&mut self) {
        arcade_silence();
    }

    fn fetch(&mut self, extra: Extra) -> Download {
        let name = match extra {
            Extra::Language(locale) => locale.code(),
            Extra::TypedLetters => "typed",
            Extra::TypedHan => "typed-han",
        };
        let file = arcade_extra(JsObject::string(name));
        match bytes(&file) {
            None => Download::Pending,
            Some(bytes) if bytes.is_empty() && arcade_is_outdated() => Download::Outdated,
            Some(bytes) if bytes.is_empty() => Download::Failed,
            Some(bytes) => Download::Done(bytes.leak()),
        }
    }

    fn insets(&self) -> [f32; 4] {
        [0, 1, 2, 3].map(|side| arcade_inset(side))
    }

    fn vibrate(&mut self, milliseconds: u16) {
        arcade_vibrate(milliseconds.into());
    }

    fn set_playing(&mut self, pad: Option<egui::Rect>) {
        arcade_set_playing(pad.is_some());
    }

    fn set_depth(&mut self, depth: usize) {
        arcade_set_depth(depth);
    }

    fn supports_full_screen(&self) -> bool {
        arcade_can_fill_screen()
    }

    fn toggle_full_screen(&mut self) {
        arcade_toggle_full_screen();
    }
}
