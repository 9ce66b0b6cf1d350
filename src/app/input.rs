use super::screens::settings::{Inner, Settings};
use super::{App, Screen, bindings};
use crate::input::{Event, Key, MOUSE, Phase, Touch};
use crate::ui::Move;

impl App {
    pub fn handle(&mut self, event: Event, now: f64) {
        self.wake();
        match event {
            Event::Touch(touch) => self.touch(Touch { at: touch.at / self.viewport.pixels_per_point(), ..touch }, now),
            Event::KeyDown(key) => self.key_down(key),
            Event::KeyUp(key) => self.key_up(key),
            #[cfg(own_text_field)]
            Event::Typed(letter) => self.type_letter(letter),
            Event::Pad(seat, state) => self.read_gamepad(seat, state),
            Event::Hidden => self.hide(),
            Event::Shown => self.show(),
        }
    }

    fn touch(&mut self, touch: Touch, now: f64) {
        if touch.phase == Phase::Began {
            (self.page.focus.visible, self.is_visible) = (false, true);
        }
        let is_on_a_button =
            self.page.controls.iter().any(|control| control.takes_focus && control.rect.contains(touch.at));
        let is_for_menus = if touch.phase == Phase::Began { is_on_a_button } else { self.pointer.holds(touch.finger) };
        if is_for_menus || (touch.finger == MOUSE && touch.phase == Phase::Moved) {
            self.pointer.touch(touch);
        }
        match &mut self.screen {
            Screen::Play(play) if !is_for_menus => play.touch(touch, self.viewport.safe_area(), now),
            Screen::Room(_, room) if !is_for_menus && !self.services.is_typing() => room.touch(touch),
            _ => {}
        }
    }

    pub(super) fn key_down(&mut self, key: Key) {
        // Android never flags a repeat, so a key counts as repeating while it is down.
        let is_repeat = self.keys_down.contains(&key);
        if !is_repeat {
            self.keys_down.push(key);
        }
        (self.page.focus.visible, self.is_visible) = (self.page.focus.visible || key != Key::Back, true);
        self.page.focus.is_on_a_pad = matches!(key, Key::Pad(..));
        let is_in_play = self.live_play().is_some();
        #[cfg(own_text_field)]
        if self.try_to_type(key.on_a_keyboard(true)) {
            return;
        }
        if !is_repeat && self.try_to_bind(key) {
            return;
        }
        let Some(key) = self.after_bindings(key) else { return };
        let meaning = key.on_a_keyboard(!is_in_play);
        match (meaning, &mut self.screen) {
            (Key::Mute | Key::Back | Key::Pause | Key::FullScreen, _) if is_repeat => {}
            (Key::FullScreen, _) => self.services.system.toggle_full_screen(),
            (Key::Mute, _) => self.services.toggle_sound(),
            (Key::Back, _) => self.go_back(),
            (Key::Pause, Screen::Play(play)) => play.toggle_pause(),
            (_, Screen::Play(play)) if !play.shows_a_menu() => play.key_down(key, is_repeat, &mut self.page.feedback),
            (Key::Arrow(direction) | Key::Wasd(direction), _) => self.page.focus.queue(Move::Towards(direction)),
            (Key::Tab, _) => self.page.focus.queue(Move::Next),
            (Key::Enter | Key::Space, _) if !is_repeat => self.page.focus.queue(Move::Activate),
            _ => {}
        }
    }

    fn try_to_bind(&mut self, key: Key) -> bool {
        let Screen::Settings(Settings { inner: Inner::Keys(listening), .. }) = &mut self.screen else { return false };
        let Some(action) = listening.take() else { return false };
        bindings::try_bind(&mut self.services.saves.profile.dials, action, key) || key.on_a_keyboard(true) == Key::Back
    }

    fn after_bindings(&self, key: Key) -> Option<Key> {
        let is_reserved = self.live_play().map_or(key == Key::Space, |play| (play.run.setup.game.reserves)(key));
        if is_reserved { Some(key) } else { bindings::meaning(&self.services.saves.profile.dials, key) }
    }

    pub(super) fn key_up(&mut self, key: Key) {
        self.keys_down.retain(|&down| down != key);
        if let (Screen::Play(play), Some(key)) =
            (&mut self.screen, bindings::meaning(&self.services.saves.profile.dials, key))
        {
            play.input.key_up(key);
        }
    }

    fn go_back(&mut self) {
        match &mut self.screen {
            Screen::Home => self.services.system.leave(),
            Screen::Settings(Settings { inner: inner @ (Inner::Keys(_) | Inner::About(_)), .. }) => {
                *inner = Inner::None
            }
            Screen::Play(play) if play.help_page.is_some() => play.help_page = None,
            Screen::Play(play) if play.can_pause() => play.toggle_pause(),
            Screen::Play(play) => {
                let next = play.way_out();
                self.go_to(next);
            }
            Screen::Room(_, room) => {
                if !room.try_to_go_back() {
                    self.go_to(Screen::Home);
                }
            }
            _ => self.go_to(Screen::Home),
        }
    }

    fn show(&mut self) {
        self.is_visible = true;
        self.services.saves.refresh();
        self.services.system_prefers_calm = self.services.system.prefers_calm();
        self.collect_news();
    }

    pub(super) fn interrupt_play(&mut self) {
        if let Screen::Play(play) = &mut self.screen {
            play.pause();
            play.run.save_if_due(&mut self.services, true);
        }
    }

    fn hide(&mut self) {
        self.is_visible = false;
        self.keys_down.clear();
        self.pointer.cancel();
        self.interrupt_play();
        self.tell_the_system_of_play();
        self.services.system.silence();
        self.services.saves.finish();
    }
}
