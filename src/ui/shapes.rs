use super::Overlay;
use super::theme::{Finish, RADIUS};
use egui::{Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};
use std::f32::consts::TAU;

/// Cosines of the eight equal steps through a quarter turn.
const QUARTER: [f32; 9] =
    [1.0, 0.980_785, 0.923_88, 0.831_47, std::f32::consts::FRAC_1_SQRT_2, 0.555_57, 0.382_683, 0.195_09, 0.0];

impl Overlay<'_> {
    /// egui fills a rounded rectangle with one colour only, so this builds the mesh itself.
    fn rounded(&mut self, rect: Rect, radius: f32, [top, bottom]: [Color32; 2], feather: f32) {
        if !rect.is_positive() {
            return;
        }
        let radius = radius.min(rect.size().min_elem() / 2.0);
        let core = rect.shrink(radius);
        let stride = if radius + feather > 2.0 * RADIUS { 1 } else { 2 };
        let mut mesh = Mesh::default();
        mesh.reserve_vertices(8 * QUARTER.len());
        mesh.reserve_triangles(12 * QUARTER.len());
        for (corner, centre) in
            [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()].into_iter().enumerate()
        {
            for step in (0..QUARTER.len()).step_by(stride) {
                let (cos, sin) = (QUARTER[step], QUARTER[8 - step]);
                let (x, y) = [(cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos)][corner];
                let edge = pos2(centre.x + x * radius, centre.y + y * radius);
                mesh.colored_vertex(edge, blend(top, bottom, (edge.y - rect.min.y) / (rect.max.y - rect.min.y)));
                mesh.colored_vertex(pos2(edge.x + x * feather, edge.y + y * feather), Color32::TRANSPARENT);
            }
        }
        let count = mesh.vertices.len() as u32;
        for inner in (0..count).step_by(2) {
            let next = (inner + 2) % count;
            mesh.indices.extend_from_slice(&[0, inner, next, inner, inner + 1, next, next, inner + 1, next + 1]);
        }
        self.ui.painter().add(mesh);
    }

    pub fn graded(&mut self, rect: Rect, radius: f32, colours: [Color32; 2]) {
        let pixel = 1.0 / self.pixels_per_point();
        self.rounded(rect.shrink(pixel / 2.0), radius, colours, pixel);
    }

    pub fn glow(&mut self, rect: Rect, radius: f32, colour: Color32, spread: f32) {
        self.rounded(rect, radius, [colour; 2], spread);
    }

    pub fn panel(&mut self, rect: Rect, radius: f32, finish: Finish) {
        self.graded(rect, radius, [finish.edge, blend(finish.edge, finish.bottom, 0.5)]);
        self.graded(rect.shrink(1.5), radius - 1.5, [finish.top, finish.bottom]);
    }

    pub fn raised_panel(&mut self, rect: Rect, finish: Finish) {
        self.glow(rect.translate(vec2(0.0, 6.0)), 1.5 * RADIUS, Color32::from_black_alpha(90), 16.0);
        self.panel(rect, 1.5 * RADIUS, finish);
    }

    pub fn fill(&mut self, rect: Rect, colour: Color32) {
        self.ramp(rect, &[colour; 2]);
    }

    pub fn ramp(&mut self, rect: Rect, left_to_right: &[Color32]) {
        let stops = left_to_right.iter().enumerate().map(|(index, &colour)| {
            let x = rect.left() + rect.width() * index as f32 / (left_to_right.len() - 1) as f32;
            (pos2(x, rect.top()), pos2(x, rect.bottom()), colour)
        });
        self.ribbon(stops);
    }

    /// Part of a ring, clockwise from the top.
    pub fn arc(&mut self, centre: Pos2, radius: f32, share: f32, colour: Color32) {
        const STEPS: usize = 32;
        let points =
            (0..=STEPS).map(|step| centre + Vec2::angled(TAU * (share * step as f32 / STEPS as f32 - 0.25)) * radius);
        self.ui.painter().line(points.collect(), (4.0, colour));
    }

    fn ribbon(&mut self, ribs: impl Iterator<Item = (Pos2, Pos2, Color32)>) {
        let mut mesh = Mesh::default();
        for (top, bottom, colour) in ribs {
            if let Some(last) = (mesh.vertices.len() as u32).checked_sub(2) {
                mesh.indices.extend_from_slice(&[last, last + 1, last + 2, last + 1, last + 2, last + 3]);
            }
            mesh.colored_vertex(top, colour);
            mesh.colored_vertex(bottom, colour);
        }
        self.ui.painter().add(mesh);
    }
}

pub fn blend(from: Color32, to: Color32, share: f32) -> Color32 {
    let weight = (share.clamp(0.0, 1.0) * 256.0) as u32;
    let (from, to) = (from.to_array(), to.to_array());
    let mix = |index: usize| ((u32::from(from[index]) * (256 - weight) + u32::from(to[index]) * weight) >> 8) as u8;
    Color32::from_rgba_premultiplied(mix(0), mix(1), mix(2), mix(3))
}
