use super::FrameAccess;
use egui::emath::TSTransform;
use egui::layers::ShapeIdx;
use egui::{Pos2, Rect, Ui};

pub fn turned(point: Pos2, pivot: Pos2) -> Pos2 {
    pivot + (pivot - point)
}

/// Turns all that has been shown on this layer to face someone across the table.
pub fn turn(ui: &Ui) {
    let pivot = ui.environment().safe.center();
    let turned_rect =
        |rect: Rect| Rect::from_two_pos(turned(rect.min, pivot), turned(rect.max, pivot));
    ui.ctx().graphics_mut(|graphics| {
        let shapes = graphics.entry(ui.layer_id());
        let ShapeIdx(count) = shapes.next_idx();
        for index in 0..count {
            shapes.mutate_shape(ShapeIdx(index), |clipped| {
                clipped.clip_rect = turned_rect(clipped.clip_rect);
                clipped.shape.transform(TSTransform {
                    scaling: -1.0,
                    translation: 2.0 * pivot.to_vec2(),
                });
            });
        }
    });
    ui.with_output(|output| {
        output.above.rotate_half_turn(pivot);
        for control in &mut output.controls {
            control.rect = turned_rect(control.rect);
        }
        #[cfg(test)]
        for row in output.texts.iter_mut().flat_map(|text| &mut text.rows) {
            *row = turned_rect(*row);
        }
        output.is_upside_down = true;
    });
}
