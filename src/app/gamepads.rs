use super::{App, Play};
use crate::input::{Key, PadButton, PadState, Scheme};
use crate::sim::Direction;

#[derive(Default)]
pub struct Gamepad {
    state: PadState,
    held: Vec<PadButton>,
    pointing: Option<Direction>,
}

impl App {
    /// `state` is `None` for a gamepad that is not plugged in.
    pub(super) fn read_gamepad(&mut self, seat: usize, state: Option<PadState>) {
        let Some(slot) = self.gamepads.get_mut(seat) else {
            return;
        };
        let before = slot.take();
        let was_plugged_in = before.is_some();
        let after =
            self.follow_gamepad(seat, state.unwrap_or_default(), before.unwrap_or_default());
        if state.is_some() {
            self.gamepads[seat] = Some(after);
        } else if was_plugged_in {
            self.interrupt_play();
        }
    }

    /// A stick is a d-pad in a menu and can be more in play, so it is read again when play goes on.
    pub(super) fn reread_gamepads(&mut self) {
        for seat in 0..self.gamepads.len() {
            if let Some(gamepad) = &self.gamepads[seat] {
                self.read_gamepad(seat, Some(gamepad.state));
            }
        }
    }

    fn follow_gamepad(&mut self, seat: usize, mut state: PadState, mut before: Gamepad) -> Gamepad {
        before.state = state;
        if let Some(play) = self.stack.top_as_mut::<Play>()
            && seat == 0
            && !play.shows_menu()
            && play.layout.scheme == Scheme::StickAndFire
        {
            play.input.tilt = state.tilt();
            state.stick = egui::Vec2::ZERO;
        }
        let held = state.held(&mut before.pointing);
        for &button in before.held.iter().filter(|button| !held.contains(button)) {
            self.key_up(Key::Pad(seat, button));
        }
        for &button in held.iter().filter(|button| !before.held.contains(button)) {
            self.key_down(Key::Pad(seat, button));
        }
        Gamepad { held, ..before }
    }
}
