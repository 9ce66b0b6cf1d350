use super::sprites::common::{DIGITS, PIXEL};
use super::{Batch, Covers, Projection, Sprite};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

/// Draws sprites into a batch, mapping art pixels to an area of the screen.
pub struct Canvas<'a> {
    batch: &'a mut Batch,
    origin: Pos2,
    scale: f32,
    clip: Rect,
    size: Vec2,
    is_turned: bool,
    covers: Option<&'a Covers>,
}

impl<'a> Canvas<'a> {
    /// Centres a picture of this size on the area, and scales it until it covers the area.
    pub fn covering(batch: &'a mut Batch, area: Rect, size: Vec2) -> Self {
        let scale = (area.size() / size).max_elem();
        Self {
            batch,
            origin: area.center() - size * scale / 2.0,
            scale,
            clip: area,
            size,
            is_turned: false,
            covers: None,
        }
    }

    /// Shows a picture of this size through a camera, on the whole of `screen`.
    pub const fn projected(
        batch: &'a mut Batch,
        screen: Rect,
        size: Vec2,
        projection: Projection,
        covers: &'a Covers,
    ) -> Self {
        Self {
            batch,
            origin: projection.origin,
            scale: projection.scale,
            clip: screen,
            size,
            is_turned: false,
            covers: Some(covers),
        }
    }

    /// Where a marker of this radius goes, if `target` is off the screen or under something.
    pub fn marker_place(&self, target: Pos2, radius: f32) -> Option<Pos2> {
        let covers = self.covers?;
        let on_screen = self.origin + target.to_vec2() * self.scale;
        if !covers.hide(on_screen) {
            return None;
        }
        let place = covers.place_in_view(on_screen, radius * self.scale);
        Some(((place - self.origin) / self.scale).to_pos2())
    }

    pub fn within(self, clip: Rect) -> Self {
        Self {
            clip: self.clip.intersect(clip),
            ..self
        }
    }

    /// The picture's size, in art pixels.
    pub const fn size(&self) -> Vec2 {
        self.size
    }

    /// The part of the picture that can be seen, in art pixels. It reaches past the picture's edges if the area does.
    pub fn visible(&self) -> Rect {
        self.clip.translate(-self.origin.to_vec2()) / self.scale
    }

    /// Rotates the field a quarter turn to the left, for a wide screen. This moves whatever is drawn by its centre
    /// from now on. Sprites themselves stay upright.
    pub const fn turn(&mut self) {
        self.is_turned = true;
    }

    pub const fn is_turned(&self) -> bool {
        self.is_turned
    }

    pub fn shift(&mut self, by: Vec2) {
        self.origin += by * self.scale;
    }

    pub const fn is_motion_reduced(&self) -> bool {
        self.batch.is_motion_reduced
    }

    pub fn shake(&mut self, shake: &super::Shake) {
        if !self.is_motion_reduced() {
            self.shift(shake.offset());
        }
    }

    pub fn put(&mut self, sprite: Sprite, top_left: Pos2) {
        self.tinted(sprite, top_left, Color32::WHITE);
    }

    pub fn centred(&mut self, sprite: Sprite, centre: Pos2, tint: Color32) {
        self.scaled(sprite, centre, 1.0, tint);
    }

    pub fn scaled(&mut self, sprite: Sprite, centre: Pos2, scale: f32, tint: Color32) {
        let size = sprite.size() * scale;
        self.stretched(sprite, self.place_of(centre) - size / 2.0, size, tint);
    }

    fn place_of(&self, point: Pos2) -> Pos2 {
        if self.is_turned {
            pos2(point.y, self.size.y - point.x)
        } else {
            point
        }
    }

    #[inline(always)]
    pub fn tinted(&mut self, sprite: Sprite, top_left: Pos2, tint: Color32) {
        self.stretched(sprite, top_left, sprite.size(), tint);
    }

    pub fn fill(&mut self, top_left: Pos2, size: Vec2, colour: Color32) {
        self.stretched(PIXEL, top_left, size, colour);
    }

    pub fn bar(&mut self, centre: Pos2, size: Vec2, share: f32, colour: Color32) {
        const OUTLINE: Color32 = Color32::from_rgb(0x14, 0x10, 0x1f);
        let corner = self.place_of(centre) - size / 2.0;
        let rim = Vec2::splat(size.y / 2.0);
        self.fill(corner - rim, size + 2.0 * rim, OUTLINE);
        self.fill(corner, size * vec2(share.min(1.0), 1.0), colour);
    }

    pub fn number(&mut self, value: u32, centre: Pos2, tint: Color32) {
        let digits = value.to_string();
        let advance = DIGITS.size().x - 1.0;
        let first = self.place_of(centre)
            - vec2(advance * (digits.len() - 1) as f32, 0.0) / 2.0
            - DIGITS.size() / 2.0;
        for (place, digit) in digits.bytes().enumerate() {
            self.tinted(
                DIGITS.frame(u32::from(digit - b'0')),
                first + vec2(advance * place as f32, 0.0),
                tint,
            );
        }
    }

    pub fn stretched(&mut self, sprite: Sprite, top_left: Pos2, size: Vec2, tint: Color32) {
        let origin = self.origin;
        let scale = self.scale;
        // Both corners come from art coordinates, so that neighbouring tiles meet with no seam.
        let place = Rect {
            min: pos2(origin.x + top_left.x * scale, origin.y + top_left.y * scale),
            max: pos2(
                origin.x + (top_left.x + size.x) * scale,
                origin.y + (top_left.y + size.y) * scale,
            ),
        };
        self.batch
            .clipped_quad(&place, &sprite.texels(), scale, tint, &self.clip);
    }
}
