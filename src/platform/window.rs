use super::System;
use super::renderer::Renderer;
use crate::app::{App, Launch};
use crate::controls::{Event, Key, MOUSE, Phase, Touch};
use crate::sim::Direction;
use egui::{pos2, vec2};
use egui_miniquad::EguiMq;
use miniquad::conf::Conf;
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, RenderingBackend, TouchPhase, window};
use std::cell::RefCell;
thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// The app belongs to the window's thread, where a system's own callbacks can reach it too.
pub fn with_app<T>(action: impl FnOnce(&mut App) -> T) -> Option<T> {
    APP.with(|app| app.try_borrow_mut().ok()?.as_mut().map(action))
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser takes the graphics context away"))]
pub enum Graphics {
    Intact,
    Lost,
    Replaced,
}

/// How one system runs the loop.
pub trait Host {
    fn seconds(&self) -> f64;
    fn request_frame(&self) {
        window::schedule_update();
    }
    /// What the system has to tell, beside miniquad's events.
    fn poll(&mut self) -> Option<Event> {
        None
    }

    /// Tells whether it could.
    fn waits_for(&self, seconds: f64) -> bool {
        std::thread::sleep(std::time::Duration::from_secs_f64(seconds));
        true
    }

    fn handled(&mut self, _event: &Event) {}
    fn resized(&mut self, _width: f32, _height: f32) {}
    /// Called even when there is no surface, and the frame is then skipped.
    fn before_frame(&mut self) {}
    fn graphics(&mut self) -> Graphics {
        Graphics::Intact
    }
    fn after_frame(&mut self) {}
}

pub fn configuration() -> Conf {
    let mut conf = Conf {
        window_title: "Pocket Arcade".to_owned(),
        high_dpi: true,
        fullscreen: false,
        icon: None,
        ..Conf::default()
    };
    conf.platform.blocking_event_loop = true;
    conf
}

/// Hands miniquad's events to the app, and the app's frames to miniquad.
pub struct Window {
    gpu: Box<dyn RenderingBackend>,
    renderer: Renderer,
    egui: EguiMq,
    host: Box<dyn Host>,
    pacer: super::pacer::Pacer,
}

impl Window {
    pub fn open(system: Box<dyn System>, launch: Launch, host: Box<dyn Host>) -> Self {
        let (gpu, renderer, egui) = graphics();
        APP.set(Some(App::new(system, egui.egui_ctx(), launch)));
        Self { gpu, renderer, egui, host, pacer: Default::default() }
    }

    fn send(&mut self, event: Event) {
        with_app(|app| app.handle(event.clone(), self.host.seconds()));
        self.host.handled(&event);
        self.host.request_frame();
    }

    fn draw_frame(&mut self, app: &mut App) {
        match self.host.graphics() {
            Graphics::Intact => {}
            Graphics::Lost => return,
            Graphics::Replaced => {
                (self.gpu, self.renderer, self.egui) = graphics();
                app.move_to(self.egui.egui_ctx());
            }
        }
        let too_early_by = self.pacer.lead(self.host.seconds()).filter(|_| app.caps_frames());
        if too_early_by.is_some_and(|seconds| !self.host.waits_for(seconds)) {
            return self.host.request_frame();
        }
        self.pacer.note_frame(self.host.seconds());
        let (width, height) = window::screen_size();
        for event in app.prepare(self.egui.egui_ctx(), vec2(width, height)) {
            forward(&mut self.egui, &event);
        }
        let now = self.host.seconds();
        self.egui.run(&mut *self.gpu, |_, context| app.frame(context, now));
        let [below, above] = app.sprites();
        self.renderer.draw(&mut *self.gpu, 0, below, &app.viewport());
        self.egui.draw(&mut *self.gpu);
        self.renderer.draw(&mut *self.gpu, 1, above, &app.viewport());
        self.gpu.commit_frame();
        if app.wants_another_frame() {
            self.host.request_frame();
        }
    }

    fn touch(&mut self, finger: u64, phase: Phase, x: f32, y: f32) {
        self.send(Event::Touch(Touch { finger, phase, at: pos2(x, y) }));
    }
}

fn graphics() -> (Box<dyn RenderingBackend>, Renderer, EguiMq) {
    let mut gpu = window::new_rendering_backend();
    let renderer = Renderer::new(&mut *gpu).expect("the graphics driver refused a GLES 2 shader");
    let egui = EguiMq::new(&mut *gpu);
    (gpu, renderer, egui)
}

fn forward(egui: &mut EguiMq, event: &egui::Event) {
    let scale = egui.egui_ctx().pixels_per_point();
    match *event {
        egui::Event::PointerMoved(at) => egui.mouse_motion_event(at.x * scale, at.y * scale),
        egui::Event::PointerButton { pos, pressed: true, .. } => {
            egui.mouse_button_down_event(MouseButton::Left, pos.x * scale, pos.y * scale)
        }
        egui::Event::PointerButton { pos, .. } => {
            egui.mouse_button_up_event(MouseButton::Left, pos.x * scale, pos.y * scale)
        }
        _ => {}
    }
}

impl EventHandler for Window {
    fn update(&mut self) {
        self.host.before_frame();
        while let Some(event) = self.host.poll() {
            self.send(event);
        }
    }

    fn draw(&mut self) {
        with_app(|app| self.draw_frame(app));
        self.host.after_frame();
    }

    fn resize_event(&mut self, width: f32, height: f32) {
        self.host.resized(width, height);
        self.host.request_frame();
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Began,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Ended,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.touch(finger, phase, x, y);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.touch(MOUSE, Phase::Moved, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.touch(MOUSE, Phase::Began, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.touch(MOUSE, Phase::Ended, x, y);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _: bool) {
        #[cfg(desktop)]
        if code == KeyCode::V && (modifiers.ctrl || modifiers.logo) {
            self.send(Event::KeyDown(Key::Paste));
            self.send(Event::KeyUp(Key::Paste));
        }
        if let Some(key) = key(code).filter(|_| !(modifiers.ctrl || modifiers.alt || modifiers.logo)) {
            self.send(Event::KeyDown(key));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        match key(code) {
            Some(key) => self.send(Event::KeyUp(key)),
            // Android's activity has no other way to ask for a frame.
            None => self.host.request_frame(),
        }
    }

    #[cfg(desktop)]
    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        if !modifiers.logo && (!modifiers.ctrl || modifiers.alt) {
            self.send(Event::Typed(letter));
        }
    }

    #[cfg(desktop)]
    fn files_dropped_event(&mut self) {
        window::dropped_file_path(0).map(|file| with_app(|app| app.receive(super::native::exchange::pick(&file))));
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

const fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::W => Key::Wasd(Direction::Up),
        KeyCode::D => Key::Wasd(Direction::Right),
        KeyCode::S => Key::Wasd(Direction::Down),
        KeyCode::A => Key::Wasd(Direction::Left),
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        #[cfg(desktop)]
        KeyCode::Backspace => Key::Erase,
        KeyCode::Escape | KeyCode::Back => Key::Back,
        KeyCode::P => Key::Pause,
        KeyCode::M => Key::Mute,
        KeyCode::Key1 | KeyCode::Kp1 => Key::Letter('1'),
        KeyCode::Key2 | KeyCode::Kp2 => Key::Letter('2'),
        KeyCode::Key3 | KeyCode::Kp3 => Key::Letter('3'),
        KeyCode::Key4 | KeyCode::Kp4 => Key::Letter('4'),
        KeyCode::Key5 | KeyCode::Kp5 => Key::Letter('5'),

        KeyCode::F => Key::FullScreen,
        KeyCode::F11 if cfg!(desktop) => Key::FullScreen,
        _ => return letter(code),
    })
}

/// miniquad numbers these keys as ASCII does.
const fn letter(code: KeyCode) -> Option<Key> {
    match code as u32 {
        ascii @ (0x30..=0x39 | 0x41..=0x5a) => Some(Key::Letter((ascii as u8).to_ascii_lowercase() as char)),
        _ => None,
    }
}
