use super::sprites::shell::PIXEL;
use egui::{Color32, Pos2, Rect, pos2};

pub const MOST_QUADS: usize = 16_000;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Vertex {
    pub position: Pos2,
    pub texel: Pos2,
    pub points_a_texel: f32,
    pub colour: Color32,
}

/// Quads in points, four vertices each, drawn in order with one call.
#[derive(Default)]
pub struct Batch {
    vertices: Vec<Vertex>,
}

impl Batch {
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    pub fn clear(&mut self) {
        self.vertices.clear();
    }

    pub fn quad(&mut self, place: &Rect, texels: &Rect, points_a_texel: f32, colour: Color32) {
        if self.vertices.len() < 4 * MOST_QUADS {
            self.vertices.extend_from_slice(&[
                Vertex { position: place.min, texel: texels.min, points_a_texel, colour },
                Vertex {
                    position: pos2(place.max.x, place.min.y),
                    texel: pos2(texels.max.x, texels.min.y),
                    points_a_texel,
                    colour,
                },
                Vertex { position: place.max, texel: texels.max, points_a_texel, colour },
                Vertex {
                    position: pos2(place.min.x, place.max.y),
                    texel: pos2(texels.min.x, texels.max.y),
                    points_a_texel,
                    colour,
                },
            ]);
        }
    }

    /// Trims every quad so far, to leave `hole` uncovered.
    pub fn cut_out(&mut self, hole: Rect) {
        let all = Rect::EVERYTHING;
        let beside = all.with_min_y(hole.top()).with_max_y(hole.bottom());
        let around = [
            all.with_max_y(hole.top()),
            all.with_min_y(hole.bottom()),
            beside.with_max_x(hole.left()),
            beside.with_min_x(hole.right()),
        ];
        for [first, _, last, _] in std::mem::take(&mut self.vertices).as_chunks::<4>().0 {
            let (place, texels) =
                (Rect::from_min_max(first.position, last.position), Rect::from_min_max(first.texel, last.texel));
            around.iter().for_each(|clip| self.clipped_quad(&place, &texels, first.points_a_texel, first.colour, clip));
        }
    }

    pub fn clipped_quad(&mut self, place: &Rect, texels: &Rect, points_a_texel: f32, colour: Color32, clip: &Rect) {
        if place.min.x >= clip.min.x
            && place.min.y >= clip.min.y
            && place.max.x <= clip.max.x
            && place.max.y <= clip.max.y
        {
            return self.quad(place, texels, points_a_texel, colour);
        }
        let visible = place.intersect(*clip);
        if visible.is_positive() {
            let texel = |corner: Pos2| texels.min + (corner - place.min) / place.size() * texels.size();
            self.quad(&visible, &Rect { min: texel(visible.min), max: texel(visible.max) }, points_a_texel, colour);
        }
    }

    pub fn gradient(&mut self, place: Rect, top: Color32, bottom: Color32) {
        self.quad(&place, &PIXEL.texels(), 1.0, top);
        self.vertices.iter_mut().rev().take(2).for_each(|vertex| vertex.colour = bottom);
    }
}
