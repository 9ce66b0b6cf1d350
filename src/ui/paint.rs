use super::figure::{Figure, key_face};
use super::shapes::Brush;
use super::theme::{self, Skin};
use super::{FrameAccess, PressState, UiEnvironment};
use crate::gfx::{Canvas, Covers, Projection, Sprite};
use crate::sim::TICKS_PER_SECOND;
use egui::emath::GuiRounding;
use egui::layers::ShapeIdx;
use egui::{Color32, Painter, Pos2, Rect, Shape, Ui, Vec2};

/// egui's painter, with our shapes, text and sprites.
pub struct Paint {
    pub(super) painter: Painter,
    pub environment: UiEnvironment,
    reserved: Option<ShapeIdx>,
}

impl Paint {
    pub fn on(ui: &Ui) -> Self {
        Self::with(ui.painter().clone())
    }

    pub fn with(painter: Painter) -> Self {
        Self {
            environment: painter.ctx().environment(),
            painter,
            reserved: None,
        }
    }

    /// Returns a painter for one shape, which will lie behind all that is painted from now on.
    pub fn behind(ui: &Ui) -> Self {
        Self {
            reserved: Some(ui.painter().add(Shape::Noop)),
            ..Self::on(ui)
        }
    }

    pub const fn ticks(&self) -> u32 {
        (self.environment.seconds * TICKS_PER_SECOND as f64) as u32
    }

    pub fn can_show(&self, rect: Rect) -> bool {
        self.painter.is_visible() && self.painter.clip_rect().intersects(rect)
    }

    fn figure(&self, rect: Rect, figure: Figure) {
        if !self.can_show(rect) {
            return;
        }
        let density = self.environment.pixels_per_point;
        let mesh = self.with_output(|output| output.meshes.get_or_build(figure, rect, density));
        if let Some(index) = self.reserved {
            self.painter.set(index, Shape::Mesh(mesh));
        } else {
            self.painter.add(Shape::Mesh(mesh));
        }
    }

    pub fn graded(&self, rect: Rect, radius: f32, colours: [Color32; 2]) {
        self.figure(rect, Figure::Graded { radius, colours });
    }

    pub fn glow(&self, rect: Rect, radius: f32, colour: Color32, spread: f32) {
        self.figure(
            rect,
            Figure::Glow {
                radius,
                colour,
                spread,
            },
        );
    }

    pub fn panel(&self, rect: Rect, radius: f32, skin: Skin) {
        self.figure(rect, Figure::Panel { radius, skin });
    }

    pub fn raised_panel(&self, rect: Rect, skin: Skin) {
        self.figure(rect, Figure::RaisedPanel(skin));
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.figure(rect, Figure::Fill(colour));
    }

    pub fn ramp(&self, rect: Rect, left_to_right: &[Color32]) {
        let mut brush = Brush::new(self.environment.pixels_per_point);
        brush.ramp(rect, left_to_right);
        self.painter.add(brush.mesh);
    }

    pub fn arc(&self, centre: Pos2, radius: f32, share: f32, colour: Color32) {
        self.figure(
            Rect::from_pos(centre).expand(radius),
            Figure::Arc { share, colour },
        );
    }

    /// Returns the key's face.
    pub fn key_cap(
        &self,
        rect: Rect,
        radius: f32,
        skin: Skin,
        pressing: PressState,
        opacity: f32,
    ) -> Rect {
        self.figure(
            rect,
            Figure::KeyButton {
                radius,
                skin,
                pressing,
                opacity,
            },
        );
        key_face(rect, pressing)
    }

    pub fn focus_ring(&self, rect: Rect, radius: f32) {
        self.figure(rect, Figure::FocusRing { radius });
    }

    /// Returns the place for the picture.
    pub fn picture_frame(&self, rect: Rect) -> Rect {
        self.panel(
            rect,
            theme::GAP,
            Skin {
                top: theme::INK,
                bottom: theme::INK,
                ..theme::WELL
            },
        );
        rect.shrink(5.0)
    }

    pub fn picture(&self, layers: &[(Sprite, Color32)], centre: Pos2, side: f32) {
        for &(sprite, tint) in layers {
            self.icon(
                sprite,
                centre,
                (side / sprite.size().x).min(side / 11.0),
                tint,
            );
        }
    }

    pub fn icon(&self, sprite: Sprite, centre: Pos2, scale: f32, tint: Color32) {
        let density = self.environment.pixels_per_point;
        let scale = if scale * density < 0.8 {
            scale
        } else {
            (scale * density).round() / density
        };
        let size = sprite.size() * scale;
        let place = Rect::from_min_size((centre - size / 2.0).round_to_pixels(density), size);
        if self.can_show(place) {
            let clip = self.painter.clip_rect();
            self.with_output(|output| {
                output
                    .above
                    .clipped_quad(&place, &sprite.texels(), scale, tint, &clip)
            });
        }
    }

    /// Draws art of this `size` over the whole of `rect`. `draw` must not call egui.
    pub fn canvas(&self, rect: Rect, size: Vec2, draw: impl FnOnce(&mut Canvas<'_>)) {
        if self.can_show(rect) && rect.is_positive() {
            let clip = self.painter.clip_rect();
            self.with_output(|output| {
                draw(&mut Canvas::covering(&mut output.above, rect, size).within(clip))
            });
        }
    }

    /// Shows `span` of a `whole` scene around `centre`, and as much more as fills `rect`.
    pub fn scene_view(
        &self,
        rect: Rect,
        span: Vec2,
        centre: Pos2,
        whole: Vec2,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) {
        let scale = (rect.size() / span)
            .min_elem()
            .max((rect.size() / whole).max_elem())
            .max(f32::EPSILON);
        let visible = rect.size() / scale;
        self.canvas(rect, visible, |canvas| {
            canvas.shift(visible / 2.0 - centre.to_vec2());
            draw(canvas);
        });
    }

    /// Frames a field under all that egui draws, and leaves the sky behind it unpainted.
    pub fn field(&self, rect: Rect, size: Vec2, draw: impl FnOnce(&mut Canvas<'_>)) {
        const MAX_SHAKE: f32 = 12.0;
        self.with_output(|output| {
            output.below.clear();
            output
                .below
                .gradient(self.environment.screen, rect, theme::SKY);
            output.below.gradient(
                rect.expand(2.0),
                rect.shrink(MAX_SHAKE),
                [theme::PANEL.edge, theme::WELL.edge],
            );
            draw(&mut Canvas::covering(&mut output.below, rect, size));
        });
    }

    /// Gives a field the whole screen, under all that egui draws. `draw` must cover all of it.
    pub fn full_screen_field(
        &self,
        size: Vec2,
        projection: Projection,
        covers: &Covers,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) {
        let screen = self.environment.screen;
        self.with_output(|output| {
            output.below.clear();
            draw(&mut Canvas::projected(
                &mut output.below,
                screen,
                size,
                projection,
                covers,
            ));
        });
    }

    /// Sprites lie above egui, so whatever is laid over them must first take them away.
    pub fn clear_sprites(&self, rect: Rect) {
        self.with_output(|output| output.above.cut_out(rect));
    }
}
