//! Where the field, the HUD and the touch controls go on a screen of any shape.

mod full_screen;
mod preferences;
mod two_players;

use full_screen::CameraPlaces;
pub use preferences::ControlPreferences;

use super::Scheme;
use crate::sim::Direction;
use egui::{Align2, Rect, Vec2, pos2, vec2};

const MARGIN: f32 = 8.0;
const BUTTON_SIZE: f32 = 48.0;
const MIN_PAD_SIZE: f32 = 3.0 * BUTTON_SIZE;
const MAX_PAD_SIZE: f32 = 186.0;
/// The fire button's width as a share of the pad's.
const FIRE_SHARE: f32 = 0.56;
const BAR_HEIGHT: f32 = BUTTON_SIZE + MARGIN;
/// The height of a hint that lies across the screen, under the HUD.
const HINT_ROW: f32 = 36.0;
/// A hint beside the field is as high as gives it this area, within these limits.
const HINT_AREA: f32 = 12_000.0;
const MIN_HINT_HEIGHT: f32 = 56.0;
const MAX_HINT_HEIGHT: f32 = 88.0;
const MAX_HINT_WIDTH: f32 = 420.0;
const MAX_HUD_COLUMN_WIDTH: f32 = 280.0;
const MAX_BOTTOM_MARGIN: f32 = 44.0;
const PAD_ROOM: f32 = MIN_PAD_SIZE + MARGIN;
const FIRE_ROOM: f32 = MIN_PAD_SIZE * FIRE_SHARE + MARGIN;

/// One area for a player's d-pad or stick, and one for their fire button.
#[derive(Clone, Copy, Debug)]
pub struct ControlAreas {
    pub pad: Rect,
    pub fire: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub scheme: Scheme,
    pub field: Rect,
    /// Set if the field fills the screen.
    pub camera: Option<CameraPlaces>,
    pub gauges: Rect,
    /// On a wide screen the score is across the field from the gauges. Otherwise it ends their row.
    pub score: Option<Rect>,
    /// Clear of the HUD, the controls and the whole field. Two players' controls may leave no such place.
    pub hint: Option<Rect>,
    pub pause: Rect,
    pub pad: Rect,
    pub fire: Rect,
    /// The second player's controls, when two share the device.
    pub second: Option<ControlAreas>,
    /// Where a touch moves the pad under the finger, if the player has chosen a floating pad.
    pub floats_in: Option<Rect>,
    /// The round button is `special`, and not fire.
    pub has_special: bool,
    /// A finger away from the stick holds fire, instead of steering from where it lands.
    pub fires_outside_stick: bool,
}

impl Layout {
    pub fn new(safe: Rect, field_shape: Vec2, scheme: Scheme) -> Self {
        let full_height = fit(field_shape, safe.size());
        let layout = if safe.width() - full_height.x >= PAD_ROOM + FIRE_ROOM {
            Self::with_controls_beside(safe, full_height, scheme)
        } else {
            Self::with_controls_below(
                safe,
                fit(field_shape, safe.size() - vec2(0.0, BAR_HEIGHT + HINT_ROW)),
                scheme,
            )
        };
        layout.adjusted_for_scheme(safe)
    }

    /// The field takes all that the controls leave, and is turned on a wide screen.
    pub fn filling(safe: Rect, upright_shape: Vec2, scheme: Scheme) -> Self {
        let layout = if safe.width() > safe.height() {
            let size = fit(
                upright_shape.yx(),
                safe.size() - vec2(PAD_ROOM + FIRE_ROOM, 0.0),
            );
            let layout = Self::with_controls_beside(safe, size, scheme);
            Self {
                field: layout
                    .field
                    .translate(vec2(0.0, (safe.height() - size.y) / 2.0)),
                ..layout
            }
        } else {
            Self::with_controls_below(
                safe,
                fit(
                    upright_shape,
                    safe.size() - vec2(0.0, BAR_HEIGHT + HINT_ROW + PAD_ROOM),
                ),
                scheme,
            )
        };
        layout.adjusted_for_scheme(safe)
    }

    fn adjusted_for_scheme(mut self, safe: Rect) -> Self {
        if self.scheme == Scheme::Pad && self.pad.top() >= self.field.bottom() {
            self.pad = self
                .pad
                .translate(vec2(safe.center().x - self.pad.center().x, 0.0));
        }
        if self.scheme == Scheme::RudderAndFire {
            self.fire = self
                .fire
                .translate(vec2(0.0, self.pad.bottom() - self.fire.bottom()));
        }
        self
    }

    fn with_controls_beside(safe: Rect, field_size: Vec2, scheme: Scheme) -> Self {
        let left_room = ((safe.width() - field_size.x) / 2.0).max(PAD_ROOM);
        let field = Rect::from_min_size(pos2(safe.left() + left_room, safe.top()), field_size);
        let left = safe.with_max_x(field.left());
        let right = safe.with_min_x(field.right());
        let pad = (left_room - 3.0 * MARGIN).clamp(MIN_PAD_SIZE, MAX_PAD_SIZE);
        let controls_y =
            safe.bottom() - pad / 2.0 - ((safe.height() - 300.0) / 4.0).clamp(MARGIN, 60.0);
        let column = |side: Rect| {
            Rect::from_center_size(
                side.center(),
                vec2(side.width().min(MAX_HUD_COLUMN_WIDTH), side.height()),
            )
            .shrink(MARGIN)
        };
        let gauges = column(left).with_max_y(safe.top() + MARGIN + BUTTON_SIZE);
        let score_and_pause = column(right);
        let pause =
            Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(BUTTON_SIZE), score_and_pause);
        let has_room_beside_pause = score_and_pause.width() >= 3.0 * BUTTON_SIZE;
        let score = if has_room_beside_pause {
            score_and_pause.with_max_x(pause.left() - MARGIN)
        } else {
            score_and_pause.with_min_y(pause.bottom() + MARGIN)
        };
        Self {
            scheme,
            field,
            camera: None,
            gauges,
            score: Some(score.with_max_y(score.top() + BUTTON_SIZE)),
            hint: Some(hint_below(gauges)),
            second: None,
            floats_in: None,
            has_special: false,
            fires_outside_stick: false,
            pause,
            pad: Rect::from_center_size(
                pos2(left.center().x.min(left.left() + 130.0), controls_y),
                Vec2::splat(pad),
            ),
            fire: Rect::from_center_size(
                pos2(right.center().x.max(right.right() - 130.0), controls_y),
                Vec2::splat(pad * FIRE_SHARE),
            ),
        }
    }

    fn with_controls_below(safe: Rect, field_size: Vec2, scheme: Scheme) -> Self {
        let spare = safe.height() - BAR_HEIGHT - HINT_ROW - field_size.y;
        let headroom = ((spare - MAX_PAD_SIZE - MAX_BOTTOM_MARGIN) / 2.0).max(0.0);
        let bar = Bar::across(safe, safe.top());
        let field_top = safe.top() + BAR_HEIGHT + HINT_ROW + headroom;
        let field = Rect::from_min_size(
            pos2(safe.center().x - field_size.x / 2.0, field_top),
            field_size,
        );
        let below = safe.bottom() - field.bottom();
        let pad = (below - 2.0 * MARGIN)
            .min(safe.width() * 0.48)
            .clamp(MIN_PAD_SIZE, MAX_PAD_SIZE);
        let bottom_margin = if below >= MIN_PAD_SIZE {
            ((below - pad) / 2.0).min(MAX_BOTTOM_MARGIN)
        } else {
            2.0 * MARGIN
        };
        let controls_y = safe.bottom() - pad / 2.0 - bottom_margin;
        let inset = (safe.width() * 0.04).min(32.0);
        let fire = pad * FIRE_SHARE;
        Self {
            scheme,
            field,
            camera: None,
            gauges: bar.gauges,
            score: None,
            hint: Some(bar.hint),
            second: None,
            floats_in: None,
            has_special: false,
            fires_outside_stick: false,
            pause: bar.pause,
            pad: Rect::from_center_size(
                pos2(safe.left() + inset + pad / 2.0, controls_y),
                Vec2::splat(pad),
            ),
            fire: Rect::from_center_size(
                pos2(safe.right() - 1.6 * inset - fire / 2.0, controls_y),
                Vec2::splat(fire),
            ),
        }
    }

    pub fn arrow(&self, direction: Direction) -> Rect {
        let key = self.pad.size() / 3.0;
        match (self.scheme, direction) {
            (Scheme::RudderAndFire, Direction::Up) => self
                .fire
                .with_min_y(self.pad.top())
                .with_max_y(self.fire.top() - MARGIN),
            (Scheme::RudderAndFire, _) => Rect::from_center_size(
                self.pad.center() + crate::input::unit_vector(direction) * key * 0.78,
                key * vec2(1.44, 1.8),
            ),
            _ => Rect::from_center_size(
                self.pad.center() + crate::input::unit_vector(direction) * key,
                key,
            ),
        }
    }

    pub fn directions(&self) -> &'static [Direction] {
        if self.scheme == Scheme::RudderAndFire {
            &[Direction::Up, Direction::Right, Direction::Left]
        } else {
            &Direction::ALL
        }
    }

    pub fn stick_reach(&self) -> f32 {
        self.pad.width() / 3.0
    }

    pub fn covers_field(&self) -> bool {
        self.pad.intersects(self.field)
    }
}

/// The HUD's row across an upright screen, and the hint below it.
struct Bar {
    gauges: Rect,
    pause: Rect,
    hint: Rect,
}

impl Bar {
    fn across(safe: Rect, top: f32) -> Self {
        let row = Rect::from_min_size(
            pos2(safe.left() + MARGIN, top + MARGIN / 2.0),
            vec2(safe.width() - 2.0 * MARGIN, BUTTON_SIZE),
        );
        let pause = row.with_min_x(row.right() - BUTTON_SIZE);
        Self {
            gauges: row.with_max_x(pause.left() - MARGIN / 2.0),
            pause,
            hint: Rect::from_center_size(
                pos2(row.center().x, top + BAR_HEIGHT + HINT_ROW / 2.0 - 1.0),
                vec2(row.width().min(MAX_HINT_WIDTH), HINT_ROW - 2.0),
            ),
        }
    }
}

fn hint_below(gauges: Rect) -> Rect {
    let height = (HINT_AREA / gauges.width()).clamp(MIN_HINT_HEIGHT, MAX_HINT_HEIGHT);
    Rect::from_min_size(
        gauges.left_bottom() + vec2(0.0, MARGIN / 2.0),
        vec2(gauges.width(), height),
    )
}

fn fit(shape: Vec2, room: Vec2) -> Vec2 {
    shape * (room / shape).min_elem().max(0.0)
}

/// Reflects a rectangle in the vertical line at `axis`.
fn mirrored(rect: Rect, axis: f32) -> Rect {
    rect.translate(vec2(2.0 * (axis - rect.center().x), 0.0))
}
