//! The camera of a game whose field fills the screen, and the player's choice of zoom.

use super::{Phase, Play};
use crate::app::Services;
use crate::gfx::sprites::common::{ZOOM_IN, ZOOM_OUT};
use crate::gfx::{Camera, CameraFrame, CameraTarget, Covers, Projection};
use crate::input::{Key, PadButton};
use crate::ui::theme;
use crate::ui::{Button, Device, FrameAccess, Paint, Size, UiEnvironment};
use egui::{Align, Rect, Ui, vec2};

/// In points before any magnification. A screen with a longer short side is a tablet's.
const MAX_PHONE_WIDTH: f32 = 560.0;
const ACTION_RADIUS_TILES: f32 = 1.0;

/// What the camera shows in one frame.
pub struct Shot {
    pub projection: Projection,
    /// The part of the field that is on the screen, in tiles.
    #[cfg_attr(
        not(any(test, reports_state)),
        allow(dead_code, reason = "only the published state reads this")
    )]
    pub view: Rect,
    /// The places on the screen that a hint must not cover.
    pub action: Vec<Rect>,
}

impl Shot {
    pub fn take(
        camera: &Camera,
        target: &CameraTarget,
        frame: CameraFrame,
        pixels_per_point: f32,
    ) -> Self {
        let projection = camera.projection(target, frame, pixels_per_point);
        let radius = ACTION_RADIUS_TILES * target.tile_size * projection.scale;
        let around = |&at| Rect::from_pos(projection.to_screen(at)).expand(radius);
        Self {
            projection,
            view: projection.to_art(frame.screen) / target.tile_size,
            action: target.action.iter().map(around).collect(),
        }
    }
}

impl Play {
    /// Whether the camera is to follow, by the player's choice or else by the device.
    fn wants_following(&self, services: &Services, environment: &UiEnvironment) -> bool {
        if self.local_players > 1 {
            return self.follows_two_players;
        }
        if let Some(follows) = services.settings().camera_follows() {
            return follows;
        }
        let short_side = environment.screen.size().min_elem() * environment.pixels_per_point
            / services.system.density();
        services.expects_touch && short_side < MAX_PHONE_WIDTH && !services.is_motion_reduced()
    }

    pub(super) fn aim_camera(
        &mut self,
        ui: &Ui,
        services: &Services,
        target: Option<CameraTarget>,
    ) {
        let (Some(target), Some(places)) = (target, self.layout.camera) else {
            return;
        };
        let environment = ui.environment();
        self.is_following = self.wants_following(services, &environment);
        let is_level_opening = matches!(self.phase, Phase::Card | Phase::Picker { .. });
        let follows = self.is_following && !is_level_opening && target.players.is_some();
        self.camera
            .advance(&target, follows, services.elapsed as f32);
        if is_level_opening || self.is_stopped() || services.is_motion_reduced() {
            self.camera.cut_to(follows);
        }
        let frame = CameraFrame {
            screen: self.layout.field,
            whole_field: places.whole_field,
            uncovered: places.uncovered,
        };
        self.shot = Some(Shot::take(
            &self.camera,
            &target,
            frame,
            environment.pixels_per_point,
        ));
    }

    pub(super) fn covers(&self, environment: &UiEnvironment) -> Covers {
        let mut parts: Vec<Rect> = self
            .layout
            .hud_parts()
            .chain(self.layout.controls())
            .collect();
        if let Some(centre) = self.input.pad_centre(0) {
            parts.push(Rect::from_center_size(centre, self.layout.pad.size()));
        }
        parts.extend(self.hints.shown_at());
        Covers {
            safe: environment.safe,
            parts,
            uncovered: self.layout.uncovered(),
        }
    }

    pub const fn is_zoom_key(&self, key: Key) -> bool {
        self.layout.camera.is_some()
            && matches!(
                key,
                Key::Letter('z') | Key::Tab | Key::Pad(_, PadButton::North)
            )
    }

    /// Two players always start with the whole field, so their choice is not stored.
    pub fn toggle_zoom(&mut self, services: &mut Services) {
        self.is_following = !self.is_following;
        if self.local_players > 1 {
            self.follows_two_players = self.is_following;
            return;
        }
        services
            .saves
            .profile
            .settings
            .set_camera_follows(self.is_following);
        services.saves.save_changes();
    }

    pub(super) fn show_zoom_button(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(place) = self.layout.camera.and_then(|camera| camera.zoom) else {
            return;
        };
        let icon = if self.is_following { ZOOM_OUT } else { ZOOM_IN };
        if ui.put(place, Button::icon("zoom", icon)).clicked() {
            self.toggle_zoom(services);
        }
        let key = match ui.environment().device {
            Device::Touch => return,
            Device::Keyboard => ui.with_output(|output| output.key_names.zoom),
            Device::Pad => "Y",
        };
        let paint = Paint::on(ui);
        let tag = Rect::from_center_size(place.center_bottom() + vec2(0.0, 1.0), vec2(30.0, 16.0));
        paint.panel(tag, theme::GAP, theme::WELL);
        paint.label(tag, key, Size::Small, Align::Center, theme::PAPER);
    }
}
