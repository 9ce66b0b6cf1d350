use super::drawing::{Drawing, Pen, Tool};
use crate::games::tank::rules::tuning::SIZE;
use crate::games::tank::view::FIELD_SIZE;
use crate::gfx::Canvas;
use crate::input::{Phase, Touch};
use crate::sim::Cell;
use crate::ui::Paint;
use egui::{Pos2, Rect, Vec2};

const MAX_ZOOM: f32 = 3.0;
/// A stroke that is longer than this was meant, and was not the first finger of a pinch.
const MAX_ACCIDENTAL_STROKE: f32 = 40.0;

struct Finger {
    id: u64,
    at: Pos2,
}

/// The middle of the first two fingers, and the distance between them.
struct Pinch {
    centre: Pos2,
    spread: f32,
}

/// The editor's view of the stage, which turns touches into strokes, panning and zooming.
pub struct EditorCanvas {
    pub place: Rect,
    zoom: f32,
    /// The middle of the view, as fractions of the stage's width and height.
    centre: Vec2,
    fingers: Vec<Finger>,
    is_panning: bool,
    stroke_length: f32,
}

impl Default for EditorCanvas {
    fn default() -> Self {
        Self {
            place: Rect::ZERO,
            zoom: 1.0,
            centre: Vec2::splat(0.5),
            fingers: Vec::new(),
            is_panning: false,
            stroke_length: 0.0,
        }
    }
}

impl EditorCanvas {
    pub const fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Call this before opening a dialog or a test, behind which the canvas would not see a finger lift.
    pub fn cancel_touches(&mut self, drawing: &mut Drawing) {
        self.fingers.clear();
        drawing.abandon_stroke();
    }

    pub fn step_zoom(&mut self) {
        let zoom = if self.zoom >= MAX_ZOOM {
            1.0
        } else {
            self.zoom.floor() + 1.0
        };
        self.set_camera(zoom, self.centre);
    }

    pub fn look_at(&mut self, tile: Cell) {
        self.set_camera(
            self.zoom,
            Vec2::new(tile.x as f32, tile.y as f32) / SIZE as f32,
        );
    }

    fn set_camera(&mut self, zoom: f32, centre: Vec2) {
        if zoom.is_finite() && centre.is_finite() {
            self.zoom = zoom.clamp(1.0, MAX_ZOOM);
            let margin = Vec2::splat(0.5 / self.zoom);
            self.centre = centre.max(margin).min(Vec2::splat(1.0) - margin);
        }
    }

    fn fraction_at(&self, at: Pos2) -> Vec2 {
        self.centre + (at - self.place.center()) / (self.place.width() * self.zoom)
    }

    pub fn paint(&self, paint: &Paint, draw: impl FnOnce(&mut Canvas<'_>)) {
        let visible = FIELD_SIZE / self.zoom;
        paint.field(self.place, visible, |canvas| {
            canvas.shift(visible / 2.0 - self.centre * FIELD_SIZE);
            draw(canvas);
        });
    }

    pub fn touch(&mut self, touch: Touch, drawing: &mut Drawing, pen: Pen) {
        let before = self.pinch();
        let known = self
            .fingers
            .iter()
            .position(|finger| finger.id == touch.finger);
        match (touch.phase, known) {
            (Phase::Began, _) if self.place.contains(touch.at) => {
                self.fingers.retain(|finger| finger.id != touch.finger);
                self.fingers.push(Finger {
                    id: touch.finger,
                    at: touch.at,
                });
                self.is_panning = self.fingers.len() > 1 || pen.tool == Tool::Pan;
                self.interrupt_stroke(drawing);
            }
            (Phase::Moved, Some(index)) => {
                self.stroke_length += self.fingers[index].at.distance(touch.at);
                self.fingers[index].at = touch.at;
            }
            (Phase::Ended, Some(index)) => {
                self.fingers.remove(index);
                drawing.end_stroke();
                return;
            }
            (Phase::Cancelled, Some(index)) => {
                self.fingers.remove(index);
                self.interrupt_stroke(drawing);
                return;
            }
            _ => return,
        }
        if !self.is_panning {
            drawing.drag_to(self.tile_at(touch.at), pen);
        } else if touch.phase == Phase::Moved {
            self.pan_and_zoom(before, self.pinch());
        }
    }

    fn interrupt_stroke(&mut self, drawing: &mut Drawing) {
        if self.stroke_length > MAX_ACCIDENTAL_STROKE {
            drawing.end_stroke();
        } else {
            drawing.abandon_stroke();
        }
        self.stroke_length = 0.0;
    }

    fn tile_at(&self, at: Pos2) -> Cell {
        let tile = |fraction: f32| ((fraction * SIZE as f32) as i32).clamp(0, SIZE - 1);
        let fraction = self.fraction_at(self.place.clamp(at));
        Cell::new(tile(fraction.x), tile(fraction.y))
    }

    /// Keeps the same point of the stage under the fingers.
    fn pan_and_zoom(&mut self, before: Pinch, after: Pinch) {
        let held = self.fraction_at(before.centre);
        self.set_camera(self.zoom * after.spread / before.spread, self.centre);
        self.set_camera(
            self.zoom,
            self.centre + held - self.fraction_at(after.centre),
        );
    }

    fn pinch(&self) -> Pinch {
        match &self.fingers[..] {
            [] => Pinch {
                centre: Pos2::ZERO,
                spread: 1.0,
            },
            [only] => Pinch {
                centre: only.at,
                spread: 1.0,
            },
            [first, second, ..] => Pinch {
                centre: first.at.lerp(second.at, 0.5),
                spread: first.at.distance(second.at).max(1.0),
            },
        }
    }
}
