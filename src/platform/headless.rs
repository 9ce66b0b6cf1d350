use super::System;
use crate::audio::Sound;
use crate::save::{Storage, StorageError};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Device {
    pub files: BTreeMap<String, String>,
    pub is_full: bool,
    pub locale: String,
    pub density: f32,
    pub insets: [f32; 4],
    pub sounds_played: usize,
    pub vibrations: usize,
    pub pad_in_play: Option<egui::Rect>,
    pub is_full_screen: bool,
    pub was_left: bool,
    pub draws: u64,
}

/// A system that does nothing but remember what it was asked.
#[derive(Clone, Default)]
pub struct Headless(pub Rc<RefCell<Device>>);

impl Storage for Headless {
    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.borrow().files.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        let mut device = self.0.borrow_mut();
        if device.is_full {
            return Err(StorageError);
        }
        device.files.insert(name.to_owned(), text.to_owned());
        Ok(())
    }
}

impl System for Headless {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn locale(&self) -> String {
        self.0.borrow().locale.clone()
    }

    fn today(&self) -> String {
        "2026-12-25".to_owned()
    }

    fn entropy(&mut self) -> u64 {
        let mut device = self.0.borrow_mut();
        device.draws += 1;
        device.draws
    }

    fn density(&self) -> f32 {
        self.0.borrow().density
    }

    fn insets(&self) -> [f32; 4] {
        self.0.borrow().insets
    }

    fn play(&mut self, _: &'static Sound) {
        self.0.borrow_mut().sounds_played += 1;
    }

    fn silence(&mut self) {}

    fn vibrate(&mut self, _: u16) {
        self.0.borrow_mut().vibrations += 1;
    }

    fn set_playing(&mut self, pad: Option<egui::Rect>) {
        self.0.borrow_mut().pad_in_play = pad;
    }

    fn can_fill_screen(&self) -> bool {
        true
    }

    fn toggle_full_screen(&mut self) {
        self.0.borrow_mut().is_full_screen ^= true;
    }

    fn leave(&mut self) {
        self.0.borrow_mut().was_left = true;
    }
}
