//! The player's presses, and what becomes of them when a menu interrupts play.

use super::{Phase, Play};
use crate::app::notice::paint_notice;
use crate::audio::Feedback;
use crate::input::{self, HeldFinger, InputState, Key, PressSource, Touch};
use crate::text::common as text;
use crate::ui::{FrameAccess, Paint};
use egui::Pos2;

impl Play {
    pub fn key_down(&mut self, key: Key, is_repeat: bool, feedback: &mut Feedback) {
        if self.phase == Phase::Playing
            && (!is_repeat || matches!(key, Key::Arrow(_) | Key::Wasd(_)))
            && let Some(panel) = self.run.session.panel()
        {
            panel.key(key);
            self.run.apply_pending_order(feedback);
        }
        self.input.key_down(key, self.local_players);
    }

    pub(super) fn pause_on_request(&mut self) {
        if self.local_players <= 1 && !self.shows_menu() && self.can_pause() {
            self.stray_presses.expect_menu();
        }
        self.pause();
    }

    pub fn is_toggled_by_escape(&self) -> bool {
        self.can_pause() && !self.is_asking_to_end && !self.has_connection_ended()
    }

    pub fn allows_touch(&mut self, at: Pos2, now: f64) -> bool {
        let is_on_control = self
            .layout
            .controls()
            .chain(self.layout.hud_parts())
            .any(|part| part.contains(at));
        let is_on_field = self.layout.field.contains(at) && !is_on_control;
        self.allows_press(PressSource::Touch { at, is_on_field }, now)
    }

    pub fn allows_key(&mut self, key: Key, now: f64) -> bool {
        let is_command = matches!(
            key.keyboard_equivalent(false),
            Key::Back | Key::Escape | Key::Pause | Key::Mute | Key::FullScreen
        );
        is_command || key.is_direction() || self.allows_press(PressSource::Key(key), now)
    }

    fn allows_press(&mut self, source: PressSource, now: f64) -> bool {
        self.update_stray_presses(now);
        self.stray_presses.allows_press(source, now)
    }

    pub(super) fn update_stray_presses(&mut self, now: f64) {
        let is_menu_open =
            self.shows_menu() || matches!(self.phase, Phase::Picker { .. } | Phase::Result { .. });
        self.stray_presses.update(is_menu_open, now);
    }

    pub fn explain_refused_presses(&self, paint: &Paint) {
        if self.stray_presses.is_refusing() {
            paint_notice(paint, paint.translate(text::STOP_TAPPING), false);
        }
    }

    pub(super) fn release_input(&mut self) {
        self.input = InputState::default();
        self.was_input_released = true;
    }

    pub fn restore_input(&mut self, keys: &[Key], fingers: &[HeldFinger]) {
        self.was_input_released = false;
        self.input.aids.has_special = self.layout.has_special;
        for &key in keys {
            self.input.key_down(key, self.local_players);
        }
        for finger in fingers {
            let movement = Touch {
                phase: input::Phase::Moved,
                at: finger.at,
                ..finger.landing
            };
            for touch in [finger.landing, movement] {
                self.input.touch(touch, &self.layout, finger.landed_at);
            }
        }
    }
}
