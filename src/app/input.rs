use super::{App, Play, bindings};
use crate::games::ScreenEvent;
use crate::input::{Event, HeldKey, Key, MOUSE, Phase, Touch};
use crate::sim::Direction;
use crate::ui::{Device, upside_down};

impl App {
    pub fn handle(&mut self, event: Event, now: f64) {
        self.wake();
        self.services.now = now;
        match event {
            Event::Touch(touch) => self.touch(Touch {
                at: touch.at / self.viewport.pixels_per_point(),
                ..touch
            }),
            Event::Scroll(points) => self.ui_events.scroll(points),
            Event::KeyDown(key) => self.key_down(key),
            Event::KeyUp(key) => self.key_up(key),
            #[cfg(own_text_field)]
            Event::Typed(letter) => {
                self.send_to_screen(ScreenEvent::Letter(letter));
            }
            Event::Pad(seat, state) => self.read_gamepad(seat, state),
            Event::Hidden => self.hide(),
            Event::Shown => self.reappear(),
        }
    }

    /// A finger that lands on a widget goes to egui. Any other goes to the screen, if the screen wants it.
    fn touch(&mut self, touch: Touch) {
        if touch.phase == Phase::Began {
            self.begin_touch(touch);
            return;
        }
        self.held.touch(touch, self.services.now);
        if touch.phase == Phase::Ended {
            self.double_taps.note_lift(touch, self.services.now);
        }
        if self.ui_events.holds(touch.finger) {
            self.send_to_egui(touch);
        } else {
            self.send_to_screen(ScreenEvent::Touch(touch));
            if touch.finger == MOUSE {
                self.send_to_egui(touch);
            }
        }
    }

    fn begin_touch(&mut self, touch: Touch) {
        self.device = Device::Touch;
        self.has_been_touched |= touch.finger != MOUSE;
        self.is_visible = true;
        let now = self.services.now;
        if let Some(play) = self.stack.top_as_mut::<Play>()
            && !play.allows_touch(touch.at, now)
        {
            self.held.touch(touch, now);
            return;
        }
        if self.services.notices.dismiss_at(touch.at) {
            self.double_taps.note_tap("notice", touch, now);
            return;
        }
        let widget = self
            .output
            .controls
            .iter()
            .find(|control| control.widget.is_some() && control.rect.contains(touch.at));
        let name = widget.map(|control| format!("{}/{}", self.stack.depth(), control.name));
        if !self.double_taps.allows_tap(name.as_deref(), touch, now) {
            return;
        }
        self.held.touch(touch, now);
        self.has_been_touched |= widget.is_none() && self.live_play().is_some();
        if widget.is_none() && self.send_to_screen(ScreenEvent::Touch(touch)) {
            return;
        }
        self.send_to_egui(touch);
    }

    fn send_to_egui(&mut self, mut touch: Touch) {
        if self.output.is_upside_down {
            touch.at = upside_down::turned(touch.at, self.viewport.safe_area().center());
        }
        self.ui_events.touch(touch);
    }

    pub(super) fn key_down(&mut self, key: Key) {
        // Android never flags a repeat, so a key counts as repeating while it is down.
        let is_repeat = self.held.has_key(key);
        if !is_repeat {
            let was_pressed_in_play = self.live_play().is_some();
            self.held.keys.push(HeldKey {
                key,
                was_pressed_in_play,
            });
        }
        self.is_visible = true;
        if !matches!(key, Key::Back | Key::Escape) {
            self.device = if matches!(key, Key::Pad(..)) {
                Device::Pad
            } else {
                Device::Keyboard
            };
        }
        if self.send_to_screen(ScreenEvent::Key(key)) {
            return;
        }
        if let Some(key) = self.apply_bindings(key) {
            self.handle_bound_key(key, is_repeat);
        }
    }

    fn handle_bound_key(&mut self, key: Key, is_repeat: bool) {
        if !is_repeat
            && let Some(play) = self.stack.top_as_mut::<Play>()
            && !play.allows_key(key, self.services.now)
        {
            return;
        }
        let is_in_play = self.live_play().is_some();
        match (
            key.keyboard_equivalent(!is_in_play),
            self.stack.top_as_mut::<Play>(),
        ) {
            (Key::Mute | Key::Back | Key::Escape | Key::Pause | Key::FullScreen, _)
                if is_repeat => {}
            (Key::FullScreen, _) => self.services.system.toggle_full_screen(),
            (Key::Mute, _) => self.services.toggle_sound(),
            (Key::Escape, Some(play)) if play.is_toggled_by_escape() => play.toggle_pause(),
            (Key::Back | Key::Escape, _) => self.go_back(),
            (Key::Pause, Some(play)) => play.toggle_pause(),
            (_, Some(play)) if is_in_play && play.is_zoom_key(key) => {
                if !is_repeat {
                    play.toggle_zoom(&mut self.services);
                }
            }
            (_, Some(play)) if is_in_play => {
                play.key_down(key, is_repeat, &mut self.output.feedback)
            }
            (Key::Arrow(direction) | Key::Wasd(direction), _) => {
                self.ui_events.key(arrow_key(direction))
            }
            (Key::Tab, _) => self.ui_events.key(egui::Key::Tab),
            (Key::Enter | Key::Space, _) if !is_repeat => self.ui_events.key(egui::Key::Enter),
            _ => {}
        }
    }

    fn apply_bindings(&self, key: Key) -> Option<Key> {
        let is_reserved = self.live_play().map_or(key == Key::Space, |play| {
            (play.run.setup.game.reserves)(key)
        });
        if is_reserved {
            Some(key)
        } else {
            bindings::apply(self.services.settings(), key)
        }
    }

    pub(super) fn key_up(&mut self, key: Key) {
        self.held.release_key(key);
        if let Some(play) = self.stack.top_as_mut::<Play>()
            && let Some(key) = bindings::apply(self.services.settings(), key)
        {
            play.input.key_up(key);
        }
    }

    /// When play starts or goes on, presses in the game whatever the player is holding.
    pub(super) fn restore_held_controls(&mut self) {
        if !self.live_play().is_some_and(|play| play.was_input_released) {
            return;
        }
        self.reread_gamepads();
        self.ui_events.cancel();
        let mut keys = Vec::new();
        for held in &self.held.keys {
            if let Some(key) = self.apply_bindings(held.key)
                && key.keyboard_equivalent(false) != Key::Pause
                && (held.was_pressed_in_play || key.is_direction())
            {
                keys.push(key);
            }
        }
        if let Some(play) = self.stack.top_as_mut::<Play>() {
            play.restore_input(&keys, &self.held.fingers);
        }
    }

    fn reappear(&mut self) {
        self.is_visible = true;
        self.services.saves.refresh();
        self.services.system_prefers_reduced_motion = self.services.system.prefers_reduced_motion();
        self.poll_system();
    }

    pub(super) fn interrupt_play(&mut self) {
        if let Some(play) = self.stack.top_as_mut::<Play>() {
            play.pause();
            play.run.save_if_due(&mut self.services, true);
        }
    }

    fn hide(&mut self) {
        self.is_visible = false;
        self.held.release_all_but_gamepads();
        self.ui_events.cancel();
        self.pause_diagnostics();
        self.interrupt_play();
        if let Some(play) = self.stack.highest_mut::<Play>() {
            play.send_hidden_presence();
        }
        self.services.store_invitation();
        self.update_system();
        self.services.system.silence();
        self.services.saves.finish();
    }
}

const fn arrow_key(direction: Direction) -> egui::Key {
    match direction {
        Direction::Up => egui::Key::ArrowUp,
        Direction::Right => egui::Key::ArrowRight,
        Direction::Down => egui::Key::ArrowDown,
        Direction::Left => egui::Key::ArrowLeft,
    }
}
