//! The layout for two players at one device: side by side on a wide screen, and face to face on an upright one.

use super::{
    BAR_HEIGHT, BUTTON_SIZE, Bar, ControlAreas, ControlPreferences, FIRE_SHARE, HINT_ROW, Layout,
    MARGIN, MAX_PAD_SIZE, MIN_PAD_SIZE, PAD_ROOM, fit, hint_below, mirrored,
};
use crate::input::Scheme;
use egui::{Pos2, Rect, Vec2, pos2, vec2};

const FLOATING_MARGIN: f32 = 24.0;
/// Larger pads may take room from the field until its side is this short.
const MIN_FIELD_SIDE: f32 = 280.0;

/// Where everything but the field goes.
struct Surround {
    gauges: Rect,
    score: Option<Rect>,
    pause: Rect,
    hint: Option<Rect>,
    first: ControlAreas,
    second: ControlAreas,
}

impl Layout {
    pub fn for_two(
        safe: Rect,
        field_shape: Vec2,
        scheme: Scheme,
        preferences: ControlPreferences,
    ) -> Self {
        let mut layout = Self::with_pad_side(None, safe, field_shape, scheme);
        if preferences.size != 0.0 {
            let side = layout.pad.width() * preferences.scale();
            layout = Self::with_pad_side(Some(side), safe, field_shape, scheme);
        }
        if preferences.is_left_handed {
            let first = left_handed(layout.first_controls(), safe);
            layout.pad = first.pad;
            layout.fire = first.fire;
            layout.second = layout.second.map(|second| left_handed(second, safe));
        }
        if preferences.floats {
            layout.floats_in = Some(layout.pad.expand(FLOATING_MARGIN));
        }
        layout
    }

    /// With no `wanted` side, the pads take the room that the largest field leaves.
    fn with_pad_side(wanted: Option<f32>, safe: Rect, field_shape: Vec2, scheme: Scheme) -> Self {
        let is_wide = safe.width() > safe.height();
        let room_across = if is_wide {
            (safe.height() - BAR_HEIGHT - 3.0 * MARGIN) / (1.0 + FIRE_SHARE)
        } else {
            (safe.width() - 4.0 * MARGIN) * 0.6
        };
        let room_along = (safe.size().max_elem() - BAR_HEIGHT - MIN_FIELD_SIDE) / 2.0 - MARGIN;
        let wanted = wanted.map(|side| side.min(room_across).min(room_along).max(MIN_PAD_SIZE));
        let both_ends = 2.0 * wanted.map_or(PAD_ROOM, |side| side + MARGIN);
        let ends = if is_wide {
            vec2(both_ends, 0.0)
        } else {
            vec2(0.0, both_ends)
        };
        let has_hint_row = safe.height() - both_ends - BAR_HEIGHT - HINT_ROW >= MIN_FIELD_SIDE;
        let bar_height = match (is_wide, has_hint_row) {
            (true, _) => 0.0,
            (false, true) => BAR_HEIGHT + HINT_ROW,
            (false, false) => BAR_HEIGHT,
        };
        let size = fit(field_shape, safe.size() - ends - vec2(0.0, bar_height));
        let field = Rect::from_center_size(safe.center() + vec2(0.0, bar_height / 2.0), size);

        let end_room = if is_wide {
            field.left() - safe.left()
        } else {
            safe.bottom() - field.bottom()
        };
        let mut fitting_side = (end_room - 2.0 * MARGIN).min(room_across);
        if !is_wide {
            fitting_side = fitting_side.min(safe.width() * 0.48);
        }
        let pad_side = wanted.unwrap_or(fitting_side.clamp(MIN_PAD_SIZE, MAX_PAD_SIZE));
        let Surround {
            gauges,
            score,
            pause,
            hint,
            first,
            second,
        } = if is_wide {
            side_by_side(safe, field, end_room, pad_side)
        } else {
            face_to_face(
                safe,
                field.top() - bar_height,
                has_hint_row,
                end_room,
                pad_side,
            )
        };
        Self {
            scheme,
            field,
            camera: None,
            score,
            hint,
            gauges,
            pause,
            pad: first.pad,
            fire: first.fire,
            second: Some(second),
            floats_in: None,
            has_special: false,
            fires_outside_stick: false,
        }
    }

    const fn first_controls(&self) -> ControlAreas {
        ControlAreas {
            pad: self.pad,
            fire: self.fire,
        }
    }

    /// This layout, with that seat's controls as its `pad` and `fire`.
    pub fn of_seat(&self, seat: usize) -> Self {
        match self.second {
            Some(ControlAreas { pad, fire }) if seat > 0 => Self {
                pad,
                fire,
                floats_in: self.floats_in.map(|_| pad.expand(FLOATING_MARGIN)),
                ..*self
            },
            _ => *self,
        }
    }

    /// The seat whose controls are nearest.
    pub fn seat_at(&self, at: Pos2) -> usize {
        let distance =
            |controls: ControlAreas| controls.pad.union(controls.fire).distance_sq_to_pos(at);
        match self.second {
            Some(second) if distance(second) < distance(self.first_controls()) => 1,
            _ => 0,
        }
    }
}

fn controls_at(pad_centre: Pos2, fire_centre: Pos2, pad_side: f32) -> ControlAreas {
    ControlAreas {
        pad: Rect::from_center_size(pad_centre, Vec2::splat(pad_side)),
        fire: Rect::from_center_size(fire_centre, Vec2::splat(pad_side * FIRE_SHARE)),
    }
}

fn side_by_side(safe: Rect, field: Rect, end_room: f32, pad_side: f32) -> Surround {
    let top_of = |side: Rect| {
        Rect::from_center_size(
            pos2(side.center().x, safe.top() + BAR_HEIGHT / 2.0),
            vec2(end_room.min(220.0) - MARGIN, BUTTON_SIZE),
        )
    };
    let left = top_of(safe.with_max_x(field.left()));
    let right = top_of(safe.with_min_x(field.right()));
    let pad_y = safe.bottom() - MARGIN - pad_side / 2.0;
    let fire_y = safe.bottom() - 2.0 * MARGIN - pad_side * (1.0 + FIRE_SHARE / 2.0);
    let column_at = |x: f32| controls_at(pos2(x, pad_y), pos2(x, fire_y), pad_side);
    let pause = right.with_min_x(right.right() - BUTTON_SIZE);
    let hint = hint_below(left);
    let has_room_for_hint = hint.bottom() <= fire_y - pad_side * FIRE_SHARE / 2.0;
    Surround {
        gauges: left,
        score: Some(right.with_max_x(pause.left() - MARGIN / 2.0)),
        pause,
        hint: has_room_for_hint.then_some(hint),
        first: column_at(left.center().x),
        second: column_at(right.center().x),
    }
}

fn face_to_face(
    safe: Rect,
    bar_top: f32,
    has_hint_row: bool,
    end_room: f32,
    pad_side: f32,
) -> Surround {
    let bar = Bar::across(safe, bar_top);
    let down = safe.height() / 2.0 - end_room / 2.0;
    let across = safe.width() / 2.0 - 2.0 * MARGIN;
    let to_pad = vec2(pad_side / 2.0 - across, down);
    let to_fire = vec2(across - pad_side * 0.36, down);
    let centre = safe.center();
    Surround {
        gauges: bar.gauges,
        score: None,
        pause: bar.pause,
        hint: has_hint_row.then_some(bar.hint),
        first: controls_at(centre + to_pad, centre + to_fire, pad_side),
        second: controls_at(centre - to_pad, centre - to_fire, pad_side),
    }
}

fn left_handed(controls: ControlAreas, safe: Rect) -> ControlAreas {
    let axis = if safe.width() > safe.height() {
        controls.pad.center().x
    } else {
        safe.center().x
    };
    ControlAreas {
        pad: mirrored(controls.pad, axis),
        fire: mirrored(controls.fire, axis),
    }
}
