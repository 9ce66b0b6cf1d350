use super::renderer::Renderer;
use crate::app::App;
use egui::vec2;
use egui_miniquad::EguiMq;
use miniquad::{MouseButton, RenderingBackend, window};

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
        for event in app.prepare(self.context(), vec2(width, height)) {
            forward(&mut self.egui, &event);
        }
        self.egui.run(&mut *self.gpu, |_, context| app.frame(context, now));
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
        _ => {}
    }
}
