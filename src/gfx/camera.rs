//! A camera that follows the players over a field, or stands back to show the whole of it.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, lerp};

const MIN_TILES_ACROSS: f32 = 24.0;
const MAX_TILES_ACROSS: f32 = 26.0;
const LEAD_TILES: f32 = 5.0;
/// The lead follows the distance driven, and not the time, so that a turn on the spot moves nothing.
const TILES_TO_TURN_LEAD: f32 = 6.0;
/// A longer step than this is a jump to a new place.
const MAX_STEP_TILES: f32 = 2.0;
/// A turn may slide a player into a lane. The camera ignores so small a move.
const SLACK_TILES: f32 = 0.6;
const SCENERY_TILES: f32 = 1.0;
/// The least distance from a player's centre to the edge of the uncovered area.
const CLEARANCE_TILES: f32 = 2.0;
const SMOOTHING_SECONDS: f32 = 0.2;
const ZOOM_SECONDS: f32 = 0.7;

/// What a game gives the camera, in art pixels.
pub struct CameraTarget {
    pub field_size: Vec2,
    pub tile_size: f32,
    /// Bounds the centres of this device's players. With `None`, the whole field is shown.
    pub players: Option<Rect>,
    /// The centres of whatever else a hint must not cover.
    pub action: Vec<Pos2>,
}

/// The parts of the screen that a camera works with.
#[derive(Clone, Copy, Debug)]
pub struct CameraFrame {
    pub screen: Rect,
    /// The place of the field when all of it is shown.
    pub whole_field: Rect,
    /// No control and no part of the HUD is in here. It contains `whole_field`.
    pub uncovered: Rect,
}

/// Maps art pixels to points on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub origin: Pos2,
    pub scale: f32,
}

impl Projection {
    pub fn to_screen(self, at: Pos2) -> Pos2 {
        self.origin + at.to_vec2() * self.scale
    }

    pub fn to_art(self, area: Rect) -> Rect {
        area.translate(-self.origin.to_vec2()) / self.scale
    }
}

#[derive(Default)]
pub struct Camera {
    /// From 0 for the whole field to 1 for following.
    zoom: f32,
    /// The point of the field in the middle of the uncovered area, when following.
    centre: Pos2,
    /// Trails the players by at most the slack.
    anchor: Pos2,
    lead: Vec2,
    players: Option<Rect>,
    has_started: bool,
}

impl Camera {
    /// Ends any zoom at once.
    pub fn cut_to(&mut self, follows: bool) {
        self.zoom = f32::from(follows);
    }

    pub fn advance(&mut self, target: &CameraTarget, follows: bool, seconds: f32) {
        let follows = follows && target.players.is_some();
        if !self.has_started {
            self.has_started = true;
            self.cut_to(follows);
        }
        let step = if follows { seconds } else { -seconds } / ZOOM_SECONDS;
        self.zoom = (self.zoom + step).clamp(0.0, 1.0);
        let Some(players) = target.players else {
            return;
        };
        if self.players.replace(players).is_none() {
            self.anchor = players.center();
            self.centre = self.anchor;
        }
        let slack = Rect::from_pos(players.center()).expand(SLACK_TILES * target.tile_size);
        let moved = (slack.clamp(self.anchor) - self.anchor) / target.tile_size;
        self.anchor = slack.clamp(self.anchor);
        if moved.length() > MAX_STEP_TILES {
            self.lead = Vec2::ZERO;
        } else {
            let ahead = moved.normalized() * LEAD_TILES * target.tile_size;
            self.lead += (ahead - self.lead) * moved.length() / TILES_TO_TURN_LEAD;
        }
        let share = 1.0 - (-seconds / SMOOTHING_SECONDS).exp();
        self.centre = self.centre.lerp(self.anchor + self.lead, share);
    }

    pub fn projection(
        &self,
        target: &CameraTarget,
        frame: CameraFrame,
        pixels_per_point: f32,
    ) -> Projection {
        let whole = Projection {
            origin: frame.whole_field.min,
            scale: (frame.whole_field.width() / target.field_size.x).max(f32::EPSILON),
        };
        let Some(players) = self.players else {
            return whole;
        };
        let kept = players.expand(CLEARANCE_TILES * target.tile_size);
        let scale = following_scale(frame.screen, target.tile_size, pixels_per_point)
            .min((frame.uncovered.size() / kept.size()).min_elem())
            .max(whole.scale);
        let reach = frame.uncovered.size() / scale / 2.0;
        let scene = Rect::from_min_size(Pos2::ZERO, target.field_size)
            .expand(SCENERY_TILES * target.tile_size);
        let mut centre = self.centre;
        for axis in 0..2 {
            let reach = reach[axis];
            let in_scene = clamp_or_middle(
                centre[axis],
                scene.min[axis] + reach,
                scene.max[axis] - reach,
            );
            centre[axis] =
                clamp_or_middle(in_scene, kept.max[axis] - reach, kept.min[axis] + reach);
        }
        // Moving by whole device pixels keeps the art from shimmering.
        let origin =
            (frame.uncovered.center() - centre.to_vec2() * scale).round_to_pixels(pixels_per_point);
        let eased = self.zoom * self.zoom * (3.0 - 2.0 * self.zoom);
        Projection {
            origin: whole.origin.lerp(origin, eased),
            scale: lerp(whole.scale..=scale, eased),
        }
    }
}

fn clamp_or_middle(value: f32, min: f32, max: f32) -> f32 {
    if min > max {
        (min + max) / 2.0
    } else {
        value.max(min).min(max)
    }
}

/// An art pixel is a whole number of device pixels if the range allows. Otherwise a tile is, so that all tiles look alike.
fn following_scale(screen: Rect, tile_size: f32, pixels_per_point: f32) -> f32 {
    let short_side = screen.size().min_elem() * pixels_per_point;
    let largest_tile = (short_side / MIN_TILES_ACROSS).floor();
    let crisp_tile = (largest_tile / tile_size).floor() * tile_size;
    let tile = if crisp_tile * MAX_TILES_ACROSS >= short_side {
        crisp_tile
    } else {
        largest_tile
    };
    tile / tile_size / pixels_per_point
}
