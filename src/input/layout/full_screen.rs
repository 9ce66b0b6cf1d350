//! The layout of a field that fills the screen, with the HUD and the controls over it.

use super::{BUTTON_SIZE, Layout, MARGIN};
use crate::sim::Direction;
use egui::{Rect, Vec2, pos2, vec2};

const MIN_SCORE_WIDTH: f32 = 60.0;
const MIN_HINT_SIZE: Vec2 = vec2(210.0, 32.0);
const ZOOM_ROOM: f32 = BUTTON_SIZE + MARGIN / 2.0;

/// The places that only a field under a camera has.
#[derive(Clone, Copy, Debug)]
pub struct CameraPlaces {
    /// The place of the field when all of it is shown.
    pub whole_field: Rect,
    pub uncovered: Rect,
    /// `None` where two players' controls leave no room for the button.
    pub zoom: Option<Rect>,
    /// A second place for a hint, above the fire button of an upright screen.
    pub low_hint: Option<Rect>,
}

impl Layout {
    /// Spreads the field over the screen, and keeps its former place for the view of the whole field.
    pub fn with_camera(mut self, screen: Rect, safe: Rect) -> Self {
        let zoom = self.make_room_for_zoom(safe);
        self.camera = Some(CameraPlaces {
            whole_field: self.field,
            uncovered: self.room_around_field(safe),
            zoom,
            low_hint: self.room_above_fire(safe),
        });
        self.field = screen;
        self
    }

    fn make_room_for_zoom(&mut self, safe: Rect) -> Option<Rect> {
        let beside_pause = self.pause.translate(vec2(-ZOOM_ROOM, 0.0));
        let Some(score) = &mut self.score else {
            self.gauges.max.x -= ZOOM_ROOM;
            return Some(beside_pause);
        };
        if score.top() < self.pause.bottom() && score.width() >= ZOOM_ROOM + MIN_SCORE_WIDTH {
            if score.left() < self.pause.left() {
                score.max.x -= ZOOM_ROOM;
                return Some(beside_pause);
            }
            score.min.x += ZOOM_ROOM;
            return Some(self.pause.translate(vec2(ZOOM_ROOM, 0.0)));
        }
        let below = Rect::from_min_size(
            pos2(self.pause.left(), score.bottom() + MARGIN / 2.0),
            Vec2::splat(BUTTON_SIZE),
        );
        let is_taken = self.controls().any(|control| control.intersects(below));
        if is_taken || !safe.contains_rect(below) {
            return None;
        }
        Some(below)
    }

    fn room_above_fire(&self, safe: Rect) -> Option<Rect> {
        if self.score.is_some() || self.second.is_some() || self.floats_in.is_some() {
            return None;
        }
        let up = self.arrow(Direction::Up);
        let row = Rect::from_x_y_ranges(
            safe.shrink(MARGIN).x_range(),
            up.top()..=self.fire.top() - 2.0,
        );
        let room = if self.fire.left() > up.left() {
            row.with_min_x(up.right() + MARGIN)
        } else {
            row.with_max_x(up.left() - MARGIN)
        };
        let is_large_enough = room.width() >= MIN_HINT_SIZE.x && room.height() >= MIN_HINT_SIZE.y;
        is_large_enough.then_some(room)
    }

    /// The places for a hint, with the best first.
    pub fn hint_places(&self) -> Vec<Rect> {
        let low_hint = self.camera.and_then(|camera| camera.low_hint);
        low_hint.into_iter().chain(self.hint).collect()
    }

    /// The field's place, grown as far as the HUD and the controls allow.
    fn room_around_field(&self, safe: Rect) -> Rect {
        if self.score.is_some() {
            return Rect::from_x_y_ranges(self.field.x_range(), safe.y_range());
        }
        let top = self.hint.unwrap_or(self.pause).bottom();
        let bottom = self
            .floats_in
            .map_or(self.pad, |room| room.union(self.pad))
            .top();
        Rect::from_x_y_ranges(safe.x_range(), top..=bottom).union(self.field)
    }

    /// The part of the field in which banners go, and in which a camera keeps the player.
    pub fn uncovered(&self) -> Rect {
        self.camera.map_or(self.field, |camera| camera.uncovered)
    }

    /// Every player's pad and fire button.
    pub fn controls(&self) -> impl Iterator<Item = Rect> + use<> {
        let second = self.second.map(|second| [second.pad, second.fire]);
        [self.pad, self.fire]
            .into_iter()
            .chain(second.into_iter().flatten())
    }

    /// The gauges, the score and the buttons beside them.
    pub fn hud_parts(&self) -> impl Iterator<Item = Rect> + use<> {
        let zoom = self.camera.and_then(|camera| camera.zoom);
        [self.gauges, self.pause]
            .into_iter()
            .chain(self.score)
            .chain(zoom)
    }
}
