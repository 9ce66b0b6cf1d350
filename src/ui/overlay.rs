use super::Focus;
use super::typeface::Typeface;
use crate::audio::Feedback;
use crate::gfx::{Batch, Canvas, Sprite};
use crate::text::{Language, Text};
use egui::emath::GuiRounding;
use egui::{Color32, Context, Id, LayerId, Mesh, Pos2, Rect, Response, Sense, Ui, UiBuilder, Vec2};

#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub name: &'static str,
    /// Tells apart controls of one name, such as each game's Play.
    pub scope: &'static str,
    pub rect: Rect,
    pub takes_focus: bool,
    pub is_default: bool,
}

#[derive(Default)]
pub struct Page {
    pub sprites: Batch,
    pub controls: Vec<Control>,
    pub focus: Focus,
    pub feedback: Feedback,
    pub typeface: Typeface,
    #[cfg(test)]
    pub clipped_text: Vec<String>,
    #[cfg(test)]
    pub words: Vec<String>,
    #[cfg(test)]
    pub inks: Vec<(Rect, Color32, String)>,
}

#[derive(Default)]
pub struct KeyNames {
    pub steer: String,
    pub fire: String,
    pub mute: String,
}

const USUAL_VERTICES: usize = 2048;

pub struct Overlay<'a> {
    pub(super) ui: Ui,
    pub(super) mesh: Mesh,
    pub(super) density: f32,
    pub page: &'a mut Page,
    pub language: Language,
    pub screen: Rect,
    pub safe: Rect,
    pub seconds: f64,
    pub enabled: bool,
    pub is_muted: bool,
    pub text_scale: f32,
    pub key_names: KeyNames,
    pub scope: &'static str,
}

impl<'a> Overlay<'a> {
    pub fn begin(
        context: &Context,
        viewport: &super::Viewport,
        page: &'a mut Page,
        language: Language,
        seconds: f64,
    ) -> Self {
        page.sprites.clear();
        page.controls.clear();
        #[cfg(test)]
        page.clipped_text.clear();
        #[cfg(test)]
        page.words.clear();
        #[cfg(test)]
        page.inks.clear();
        page.focus.begin_frame();
        let mut mesh = Mesh::with_texture(page.typeface.begin_frame(context));
        mesh.reserve_vertices(USUAL_VERTICES);
        mesh.reserve_triangles(2 * USUAL_VERTICES);
        let screen = viewport.screen();
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(screen);
        let ui = Ui::new(context.clone(), Id::new("overlay"), builder);
        Self {
            density: ui.painter().pixels_per_point(),
            ui,
            mesh,
            page,
            language,
            screen,
            safe: viewport.safe_area(),
            seconds,
            enabled: true,
            is_muted: false,
            text_scale: 1.0,
            key_names: Default::default(),
            scope: "",
        }
    }

    pub fn end(self) {
        self.page.focus.end_frame(&self.page.controls);
        self.ui.painter().add(self.mesh);
    }

    pub const fn say(&self, text: Text) -> &'static str {
        text.say(self.language)
    }

    pub const fn ticks(&self) -> u32 {
        (self.seconds * crate::sim::TICKS_PER_SECOND as f64) as u32
    }

    pub const fn control(&self, name: &'static str, rect: Rect) -> Control {
        Control { name, scope: self.scope, rect, takes_focus: true, is_default: false }
    }

    pub(super) fn sense(&mut self, control: Control, sense: Sense) -> Option<Response> {
        self.enabled.then(|| {
            self.page.controls.push(control);
            self.ui.interact(control.rect, Id::new((control.name, control.scope)), sense)
        })
    }

    pub fn touch_area(&mut self, name: &'static str, rect: Rect) -> Option<Pos2> {
        let response = self.sense(self.control(name, rect), Sense::CLICK | Sense::DRAG)?;
        response.interact_pointer_pos().filter(|&at| self.screen.expand(500.0).contains(at))
    }

    pub(super) fn is_focused(&self, name: &'static str) -> bool {
        self.page.focus.on == Some((name, self.scope))
    }

    pub fn window_on(&mut self, rect: Rect, span: Vec2, centre: Pos2, whole: Vec2) -> Canvas<'_> {
        let scale = (rect.size() / span).min_elem().max((rect.size() / whole).max_elem()).max(f32::EPSILON);
        let visible = rect.size() / scale;
        let mut canvas = Canvas::covering(&mut self.page.sprites, rect, visible);
        canvas.shift(visible / 2.0 - centre.to_vec2());
        canvas
    }

    pub fn picture(&mut self, layers: &[(Sprite, Color32)], centre: Pos2, side: f32) {
        layers
            .iter()
            .for_each(|&(sprite, tint)| self.icon(sprite, centre, (side / sprite.size().x).min(side / 11.0), tint));
    }

    pub fn icon(&mut self, sprite: Sprite, centre: Pos2, scale: f32, tint: Color32) {
        let density = self.density;
        let scale = if scale * density < 0.8 { scale } else { (scale * density).round() / density };
        let size = sprite.size() * scale;
        let place = Rect::from_min_size((centre - size / 2.0).round_to_pixels(density), size);
        self.page.sprites.quad(&place, &sprite.texels(), scale, tint);
    }
}
