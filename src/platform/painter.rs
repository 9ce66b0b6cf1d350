use super::renderer::Renderer;
use crate::app::App;
use egui::vec2;
use egui_miniquad::EguiMq;
use miniquad::{KeyCode, KeyMods, MouseButton, RenderingBackend, window};

pub struct Painter {
    gpu: Box<dyn RenderingBackend>,
    renderer: Renderer,
    egui: EguiMq,
}

impl Painter {
    /// It panics, as miniquad and egui-miniquad do, if the driver cannot draw at all.
    pub fn new() -> Self {
        let mut gpu = window::new_rendering_backend();
        let renderer = Renderer::new(&mut *gpu).expect("the graphics driver refused a GLES 2 shader");
        let egui = EguiMq::new(&mut *gpu);
        Self { gpu, renderer, egui }
    }

    pub fn context(&self) -> &egui::Context {
        self.egui.egui_ctx()
    }

    pub fn paint_a_frame(&mut self, app: &mut App, now: f64) {
        let (width, height) = window::screen_size();
        for event in app.prepare(vec2(width, height)) {
            forward(&mut self.egui, &event);
        }
        self.egui.run(&mut *self.gpu, |_, _| app.frame(now));
        let [below, above] = app.sprites();
        self.renderer.draw(&mut *self.gpu, 0, below, &app.viewport());
        self.egui.draw(&mut *self.gpu);
        self.renderer.draw(&mut *self.gpu, 1, above, &app.viewport());
        self.gpu.commit_frame();
    }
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
        egui::Event::MouseWheel { delta, .. } => egui.mouse_wheel_event(0.0, delta.y),
        egui::Event::Key { key, pressed: true, .. } => egui.key_down_event(key_code(key), KeyMods::default()),
        egui::Event::Key { key, .. } => egui.key_up_event(key_code(key), KeyMods::default()),
        _ => {}
    }
}

const fn key_code(key: egui::Key) -> KeyCode {
    match key {
        egui::Key::ArrowUp => KeyCode::Up,
        egui::Key::ArrowRight => KeyCode::Right,
        egui::Key::ArrowDown => KeyCode::Down,
        egui::Key::ArrowLeft => KeyCode::Left,
        egui::Key::Tab => KeyCode::Tab,
        _ => KeyCode::Enter,
    }
}
