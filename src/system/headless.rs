//! A `System` with no window, for tests, fuzzing and benchmarks.

use super::worker::Job;
use super::{Document, Download, Extra, System, Transfer, Worker};
use crate::audio::Cue;
use crate::audio::music::Ambience;
use crate::net::Connector;
use crate::net::fake_network::Network;
use crate::save::{Storage, StorageError};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const CHRISTMAS_2026: f64 = 1_798_200_000.0;

/// The simulated device. Tests set its fields to arrange a situation, and read them to see what the app did.
#[derive(Default)]
pub struct Device {
    pub files: BTreeMap<String, String>,
    pub writes_left: Option<u32>,
    pub is_storage_blocked: bool,
    /// Storage has room to rewrite a file, but none for a new one.
    pub is_nearly_full: bool,
    pub locale: String,
    pub density: f32,
    pub insets: [f32; 4],
    pub sounds_played: usize,
    pub recent_sounds: Vec<Cue>,
    pub ambience: Ambience,
    pub is_desktop: bool,
    pub prefers_reduced_motion: bool,
    pub may_evict_saves: bool,
    pub has_separate_saves_from_browser: bool,
    pub contact: String,
    pub orientation: super::Orientation,
    pub panics_on_sound: bool,
    pub vibrations: usize,
    pub touch_pad_rect: Option<egui::Rect>,
    pub is_full_screen: bool,
    pub has_exited: bool,
    pub entropy_counter: u64,
    pub backup_file: String,
    pub transfer: Option<Transfer>,
    pub site: Option<String>,
    pub clipboard: String,
    pub days_elapsed: u32,
    pub extra_utc_seconds: f64,
    pub relay: Option<String>,
    /// Each address that the app has connected to.
    pub connected_addresses: Vec<String>,
    pub network: Network,
    pub download_override: Option<Download>,
}

#[derive(Clone, Default)]
pub struct Headless(Arc<Mutex<Device>>);

impl Headless {
    pub fn get(&self) -> MutexGuard<'_, Device> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change_files(
        &self,
        change: impl FnOnce(&mut BTreeMap<String, String>),
    ) -> Result<(), StorageError> {
        let mut device = self.get();
        if device.is_storage_blocked || device.writes_left == Some(0) {
            return Err(StorageError);
        }
        device.writes_left = device.writes_left.map(|left| left - 1);
        change(&mut device.files);
        Ok(())
    }
}

impl Storage for Headless {
    fn names(&mut self) -> Result<Vec<String>, StorageError> {
        let device = self.get();
        if device.is_storage_blocked {
            Err(StorageError)
        } else {
            Ok(device.files.keys().cloned().collect())
        }
    }

    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError> {
        let device = self.get();
        if device.is_storage_blocked {
            Err(StorageError)
        } else {
            Ok(device.files.get(name).cloned())
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        let is_new = self.read(name)?.is_none();
        if is_new && self.get().is_nearly_full {
            return Err(StorageError);
        }
        self.change_files(|files| {
            files.insert(name.to_owned(), text.to_owned());
        })
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.change_files(|files| {
            files.remove(name);
        })
    }
}

impl Worker for Headless {
    fn run(&self, job: Job) {
        job();
    }

    fn finish(&self) {}
}

impl System for Headless {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn worker(&self) -> Box<dyn Worker> {
        Box::new(self.clone())
    }

    fn export(&mut self, _: &str, text: &str) {
        let mut device = self.get();
        device.backup_file = text.to_owned();
        device.transfer = Some(Transfer::Exported(None));
    }

    fn share(&mut self, message: &str) {
        let mut device = self.get();
        device.clipboard = message.to_owned();
        device.transfer = Some(Transfer::Copied);
    }

    fn clipboard(&mut self) -> Option<String> {
        Some(self.get().clipboard.clone())
    }

    fn fetch(&mut self, extra: Extra) -> Download {
        if let Extra::Language(_) = extra
            && let Some(download) = self.get().download_override
        {
            return download;
        }
        Download::Done(extra.built_in())
    }

    fn site(&self) -> Option<String> {
        self.get().site.clone()
    }

    fn local_seconds(&self) -> f64 {
        CHRISTMAS_2026 + 86_400.0 * f64::from(self.get().days_elapsed)
    }

    fn utc_seconds(&self) -> f64 {
        self.local_seconds() + self.get().extra_utc_seconds
    }

    fn relay(&self) -> Option<String> {
        self.get().relay.clone()
    }

    fn connector(&self) -> Connector {
        let device = self.clone();
        Box::new(move |address| {
            device.get().connected_addresses.push(address.to_string());
            device.get().network.socket()
        })
    }

    fn pick_import(&mut self, _: Document) {
        let mut device = self.get();
        device.transfer = Some(Transfer::Picked(device.backup_file.clone()));
    }

    fn take_transfer(&mut self) -> Option<Transfer> {
        self.get().transfer.take()
    }

    fn locale(&self) -> String {
        self.get().locale.clone()
    }

    fn entropy(&mut self) -> u64 {
        let mut device = self.get();
        device.entropy_counter += 1;
        device.entropy_counter
    }

    fn density(&self) -> f32 {
        self.get().density
    }

    fn insets(&self) -> [f32; 4] {
        self.get().insets
    }

    fn play(&mut self, cue: Cue) {
        let mut device = self.get();
        assert!(!device.panics_on_sound, "a planted panic");
        device.sounds_played += 1;
        device.recent_sounds.push(cue);
    }

    fn silence(&mut self) {}

    fn set_ambience(&mut self, ambience: Ambience) {
        self.get().ambience = ambience;
    }

    fn may_evict_saves(&self) -> bool {
        self.get().may_evict_saves
    }

    fn has_separate_saves_from_browser(&self) -> bool {
        self.get().has_separate_saves_from_browser
    }

    fn device_name(&self) -> String {
        "Headless".to_owned()
    }

    fn contact(&self) -> String {
        self.get().contact.clone()
    }

    fn expects_touch(&self) -> bool {
        !self.get().is_desktop
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.get().prefers_reduced_motion
    }

    fn can_lock_orientation(&self) -> bool {
        true
    }

    fn lock_orientation(&mut self, orientation: super::Orientation) {
        self.get().orientation = orientation;
    }

    fn vibrate(&mut self, _: u16) {
        self.get().vibrations += 1;
    }

    fn set_playing(&mut self, pad: Option<egui::Rect>) {
        self.get().touch_pad_rect = pad;
    }

    fn supports_full_screen(&self) -> bool {
        true
    }

    fn toggle_full_screen(&mut self) {
        let mut device = self.get();
        device.is_full_screen = !device.is_full_screen;
    }

    fn leave(&mut self) {
        self.get().has_exited = true;
    }
}
