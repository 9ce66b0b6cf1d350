//! miniquad's event handler. It turns the window's events into the app's, and draws frames.

use super::keys;
use super::pacer::Pacer;
use super::painter::Painter;
use crate::app::{App, Launch};
use crate::input::{Event, MOUSE, Phase, Touch};
use crate::system::System;
use egui::pos2;
use miniquad::conf::Conf;
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};
use std::cell::RefCell;

/// miniquad gives a notch of the wheel as 1 on Linux and as 120 on Windows, and gives points elsewhere.
const POINTS_PER_WHEEL_UNIT: f32 = if cfg!(target_os = "linux") {
    48.0
} else if cfg!(windows) {
    0.4
} else {
    1.0
};

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// The app belongs to the window's thread, where a system's own callbacks can reach it too.
pub fn with_app<T>(action: impl FnOnce(&mut App) -> T) -> Option<T> {
    APP.with(|app| app.try_borrow_mut().ok()?.as_mut().map(action))
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, reason = "only a browser takes the graphics context away")
)]
pub enum Graphics {
    Intact,
    Lost,
    Replaced,
}

/// What the window needs from a system's event loop.
pub trait Host {
    fn seconds(&self) -> f64;

    fn request_frame(&self) {
        window::schedule_update();
    }

    /// The next event that does not come through miniquad, such as a game pad's.
    fn poll(&mut self) -> Option<Event> {
        None
    }

    /// Returns false on a system whose thread may not sleep.
    fn try_to_wait(&self, seconds: f64) -> bool {
        std::thread::sleep(std::time::Duration::from_secs_f64(seconds));
        true
    }

    /// Seconds that the touch event now being delivered has already waited.
    fn touch_age(&self) -> f64 {
        0.0
    }

    fn after_event(&mut self, _event: &Event) {}

    fn after_resize(&mut self, _width: f32, _height: f32) {}

    /// Called even when there is no surface, and the frame is then skipped.
    fn before_frame(&mut self) {}

    fn after_frame(&mut self) {}

    fn graphics(&mut self) -> Graphics {
        Graphics::Intact
    }
}

pub fn configuration() -> Conf {
    let mut conf = Conf {
        window_title: "Pocket Arcade".to_owned(),
        high_dpi: true,
        fullscreen: false,
        icon: None,
        // miniquad asks for one sample, and aborts on a phone that has no multisampled config.
        sample_count: 0,
        ..Conf::default()
    };
    conf.platform.blocking_event_loop = true;
    conf
}

pub struct Window {
    painter: Painter,
    host: Box<dyn Host>,
    pacer: Pacer,
}

impl Window {
    pub fn open(
        painter: Painter,
        system: Box<dyn System>,
        launch: Launch,
        host: Box<dyn Host>,
    ) -> Self {
        APP.set(Some(App::new(system, painter.context(), launch)));
        Self {
            painter,
            host,
            pacer: Pacer::default(),
        }
    }

    fn send(&mut self, event: Event) {
        self.send_at(event, self.host.seconds());
    }

    fn send_at(&mut self, event: Event, time: f64) {
        with_app(|app| app.handle(event.clone(), time));
        self.host.after_event(&event);
        self.host.request_frame();
    }

    fn send_polled_events(&mut self) {
        while let Some(event) = self.host.poll() {
            match event {
                Event::Touch(touch) => self.send_measured_touch(touch),
                other => self.send(other),
            }
        }
    }

    fn send_measured_touch(&mut self, touch: Touch) {
        let seen_at = self.host.seconds() - self.host.touch_age();
        self.send_at(Event::Touch(touch), seen_at);
        with_app(|app| app.measure_touch(seen_at));
    }

    fn draw_frame(&mut self, app: &mut App) {
        match self.host.graphics() {
            Graphics::Intact => {}
            Graphics::Lost => return,
            Graphics::Replaced => {
                self.painter = Painter::new();
                app.set_egui_context(self.painter.context());
            }
        }
        // On macOS, miniquad turns off the wait for the display, and a blocking loop has no other pacing.
        let needs_pacing = app.caps_frame_rate() || cfg!(target_os = "macos");
        if needs_pacing && let Some(seconds) = self.pacer.seconds_too_early(self.host.seconds()) {
            let has_waited = self.host.try_to_wait(seconds);
            if !has_waited {
                self.host.request_frame();
                return;
            }
        }
        let now = self.host.seconds();
        self.pacer.note_frame(now);
        self.painter.paint_frame(app, now);
        app.measure_frame(now, self.host.seconds());
        if app.wants_another_frame() {
            self.host.request_frame();
        }
    }

    fn send_mouse(&mut self, phase: Phase, x: f32, y: f32) {
        self.send(Event::Touch(Touch {
            finger: MOUSE,
            phase,
            at: pos2(x, y),
        }));
    }
}

impl EventHandler for Window {
    fn update(&mut self) {
        self.host.before_frame();
        self.send_polled_events();
    }

    fn draw(&mut self) {
        with_app(|app| self.draw_frame(app));
        self.host.after_frame();
    }

    fn resize_event(&mut self, width: f32, height: f32) {
        self.host.after_resize(width, height);
        self.host.request_frame();
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Began,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Ended,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.send_measured_touch(Touch {
            finger,
            phase,
            at: pos2(x, y),
        });
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.send_mouse(Phase::Moved, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.send(Event::Scroll(y * POINTS_PER_WHEEL_UNIT));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.send_mouse(Phase::Began, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.send_mouse(Phase::Ended, x, y);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _: bool) {
        if let Some(key) = keys::shortcut(code, modifiers) {
            self.send(Event::KeyDown(key));
            self.send(Event::KeyUp(key));
        } else if let Some(key) = keys::held_key(code, modifiers) {
            self.send(Event::KeyDown(key));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        match keys::key(code) {
            Some(key) => self.send(Event::KeyUp(key)),
            // Android's activity sends an unknown key to wake the loop, whenever it has something for the game.
            None => {
                self.send_polled_events();
                self.host.request_frame();
            }
        }
    }

    #[cfg(own_text_field)]
    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        // AltGr, which types letters, arrives as Ctrl and Alt together.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if !is_shortcut {
            self.send(Event::Typed(letter));
        }
    }

    #[cfg(desktop)]
    fn files_dropped_event(&mut self) {
        if let Some(file) = window::dropped_file_path(0) {
            with_app(|app| app.receive(super::native::exchange::pick(&file)));
        }
        self.host.request_frame();
    }

    fn window_minimized_event(&mut self) {
        self.send(Event::Hidden);
    }

    fn window_restored_event(&mut self) {
        self.send(Event::Shown);
    }

    fn quit_requested_event(&mut self) {
        self.send(Event::Hidden);
    }
}
