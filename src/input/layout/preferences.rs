use super::{ControlAreas, FIRE_SHARE, Layout, MARGIN, MIN_PAD_SIZE, mirrored};
use crate::input::Scheme;
use egui::{Rect, Vec2, pos2};

const LIFT_PER_STEP: f32 = 64.0;

/// How the player likes the touch controls. Size and height are -1, 0 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ControlPreferences {
    pub is_left_handed: bool,
    pub size: f32,
    pub height: f32,
    pub floats: bool,
}

impl ControlPreferences {
    pub(super) fn scale(self) -> f32 {
        1.0 + 0.2 * self.size
    }
}

impl Layout {
    pub fn with_preferences(mut self, preferences: ControlPreferences, safe: Rect) -> Self {
        let are_controls_below = self.pad.top() >= self.field.bottom() || self.covers_field();
        let rooms = if are_controls_below {
            self.rooms_below_field(safe)
        } else {
            self.rooms_beside_field(safe)
        };
        if preferences.size != 0.0 || preferences.height != 0.0 {
            self.resize_and_lift(
                preferences,
                rooms.pad.shrink(MARGIN / 2.0),
                rooms.fire.shrink(MARGIN / 2.0),
            );
        }
        let floats = preferences.floats && self.scheme != Scheme::RudderAndFire;
        self.floats_in = if floats { Some(rooms.pad) } else { None };
        if preferences.is_left_handed {
            let axis = safe.center().x;
            self.pad = mirrored(self.pad, axis);
            self.fire = mirrored(self.fire, axis);
            self.floats_in = self.floats_in.map(|room| mirrored(room, axis));
            if !are_controls_below {
                for rect in [&mut self.field, &mut self.gauges, &mut self.pause] {
                    *rect = mirrored(*rect, axis);
                }
                self.score = self.score.map(|score| mirrored(score, axis));
                self.hint = self.hint.map(|hint| mirrored(hint, axis));
            }
        }
        self
    }

    fn rooms_below_field(&self, safe: Rect) -> ControlAreas {
        let below = safe.with_min_y(self.field.bottom().min(self.pad.top()));
        let divide = if self.scheme == Scheme::Pad {
            safe.right()
        } else {
            safe.left() + safe.width() / (1.0 + FIRE_SHARE)
        };
        ControlAreas {
            pad: below.with_max_x(divide),
            fire: below.with_min_x(divide),
        }
    }

    fn rooms_beside_field(&self, safe: Rect) -> ControlAreas {
        ControlAreas {
            pad: safe
                .with_max_x(self.field.left())
                .with_min_y(self.hint.unwrap_or(self.gauges).bottom()),
            fire: safe
                .with_min_x(self.field.right())
                .with_min_y(self.score.unwrap_or(self.pause).bottom()),
        }
    }

    fn resize_and_lift(
        &mut self,
        preferences: ControlPreferences,
        pad_room: Rect,
        fire_room: Rect,
    ) {
        let fire_width = if self.scheme.fires() {
            fire_room.width() / FIRE_SHARE
        } else {
            f32::MAX
        };
        let widest = pad_room
            .size()
            .min_elem()
            .min(fire_width)
            .max(self.pad.width());
        let side = (self.pad.width() * preferences.scale())
            .min(widest)
            .max(MIN_PAD_SIZE);
        let keep_within = |wanted: f32, from: f32, to: f32, size: f32| {
            wanted.max(from + size / 2.0).min(to - size / 2.0)
        };
        let y = keep_within(
            self.pad.center().y - LIFT_PER_STEP * preferences.height,
            pad_room.top(),
            pad_room.bottom(),
            side,
        );
        let placed = |rect: Rect, room: Rect, size: f32, y: f32| {
            Rect::from_center_size(
                pos2(
                    keep_within(rect.center().x, room.left(), room.right(), size),
                    y,
                ),
                Vec2::splat(size),
            )
        };
        let fire_offset = if self.scheme == Scheme::RudderAndFire {
            side * (1.0 - FIRE_SHARE) / 2.0
        } else {
            0.0
        };
        self.pad = placed(self.pad, pad_room, side, y);
        self.fire = placed(self.fire, fire_room, side * FIRE_SHARE, y + fire_offset);
    }
}
