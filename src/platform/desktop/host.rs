//! The desktop's part in the event loop: game pads, full screen and the remembered window size.

use super::gamepads::Gamepads;
use crate::input::Event;
use crate::platform::native;
use crate::platform::window::Host;
use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

const DEFAULT_SIZE: [i32; 2] = [1280, 720];
const VALID_SIDE: RangeInclusive<i32> = 240..=8192;

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

pub fn toggle_full_screen() {
    let is_full_screen = !IS_FULL_SCREEN.load(Ordering::Relaxed);
    IS_FULL_SCREEN.store(is_full_screen, Ordering::Relaxed);
    miniquad::window::set_fullscreen(is_full_screen);
}

pub struct DesktopHost {
    /// The window's size has a file of its own: it belongs to this machine, and its loss costs nothing.
    size_file: Option<PathBuf>,
    gamepads: Gamepads,
    is_hidden: bool,
}

impl DesktopHost {
    pub fn new(size_file: Option<PathBuf>) -> Self {
        Self {
            size_file,
            gamepads: Gamepads::default(),
            is_hidden: false,
        }
    }

    pub fn last_size(&self) -> [i32; 2] {
        match self.read_size() {
            Some(size) if size.iter().all(|side| VALID_SIDE.contains(side)) => size,
            _ => DEFAULT_SIZE,
        }
    }

    fn read_size(&self) -> Option<[i32; 2]> {
        let json = fs::read(self.size_file.as_ref()?).ok()?;
        serde_json::from_slice(&json).ok()
    }
}

impl Host for DesktopHost {
    fn seconds(&self) -> f64 {
        native::seconds()
    }

    fn poll(&mut self) -> Option<Event> {
        loop {
            let event = self.gamepads.poll()?;
            let is_unplugging = matches!(event, Event::Pad(_, None));
            if !self.is_hidden || is_unplugging {
                return Some(event);
            }
        }
    }

    fn after_event(&mut self, event: &Event) {
        match event {
            Event::Hidden => self.is_hidden = true,
            Event::Shown => self.is_hidden = false,
            _ => {}
        }
    }

    /// No other thread can wake miniquad's loop, so the loop must keep running to poll a pad.
    fn after_frame(&mut self) {
        if !self.is_hidden && self.gamepads.are_plugged_in() {
            self.request_frame();
        }
    }

    fn after_resize(&mut self, width: f32, height: f32) {
        if IS_FULL_SCREEN.load(Ordering::Relaxed) {
            return;
        }
        let Some(file) = &self.size_file else { return };
        // Only macOS is asked for a window in points.
        let scale = if cfg!(target_os = "macos") {
            miniquad::window::dpi_scale()
        } else {
            1.0
        };
        if let Some(folder) = file.parent() {
            _ = fs::create_dir_all(folder);
        }
        _ = fs::write(
            file,
            format!("[{:.0},{:.0}]", width / scale, height / scale),
        );
    }
}
