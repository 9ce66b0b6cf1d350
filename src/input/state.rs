use super::grip::TouchControl;
use super::swipe::Gesture;
use super::{Key, Layout, Phase, Scheme, Touch, keyboard};
use crate::sim::{Button, Direction, Keys};
use egui::Vec2;

const RESTING_TICKS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Key(Key),
    Finger(u64),
    /// A quick swipe by this seat, which goes on steering after the finger has lifted.
    Flick(usize),
    #[cfg(commands)]
    Script(Button),
}

#[derive(Clone, Copy, Debug)]
struct Press {
    source: Source,
    seat: usize,
    button: Button,
    seen_by_tick: bool,
    released: bool,
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    seat: usize,
    grip: TouchControl,
    ticks_down: u32,
}

impl Finger {
    /// Whether the finger has lain on the field for longer than a swipe takes to begin.
    const fn is_resting(&self) -> bool {
        match self.grip {
            TouchControl::Swipe(swipe) => {
                swipe.direction.is_none() && self.ticks_down >= RESTING_TICKS
            }
            _ => false,
        }
    }
}

/// The game buttons that fingers, keys and gamepads hold, for each seat.
#[derive(Default)]
pub struct InputState {
    presses: Vec<Press>,
    fingers: Vec<Finger>,
    /// The position of a gamepad's stick.
    pub tilt: Option<Vec2>,
    pub aids: InputAids,
}

/// What a game needs to know of the player's settings and screen, to read what is held.
#[derive(Clone, Copy, Default)]
pub struct InputAids {
    pub fires_when_lined_up: bool,
    pub auto_fires: bool,
    /// Down, and a pad's B and X, are `special`.
    pub has_special: bool,
    pub is_field_wide: bool,
}

impl InputState {
    pub fn key_down(&mut self, key: Key, seats: usize) {
        if let Some((seat, button)) = keyboard::binding(key, seats, self.aids.has_special) {
            self.press(Source::Key(key), seat, button);
        }
    }

    /// Holds or releases a button for a script, whether or not any key is bound to it.
    #[cfg(commands)]
    pub fn hold(&mut self, button: Button, is_held: bool) {
        if is_held {
            self.press(Source::Script(button), 0, button)
        } else {
            self.release(Source::Script(button))
        }
    }

    pub fn key_up(&mut self, key: Key) {
        self.release(Source::Key(key));
    }

    pub fn touch(&mut self, touch: Touch, layout: &Layout, now: f64) {
        let source = Source::Finger(touch.finger);
        let known = self.take_finger(touch.finger);
        let mut finger = if touch.phase == Phase::Began {
            let seat = layout.seat_at(touch.at);
            Finger {
                id: touch.finger,
                seat,
                grip: TouchControl::at(touch.at, &layout.of_seat(seat), now),
                ticks_down: 0,
            }
        } else if let Some(finger) = known {
            finger
        } else {
            return;
        };
        if touch.phase == Phase::Cancelled {
            self.presses.retain(|press| press.source != source);
            return;
        }
        if let Some(button) = finger
            .grip
            .follow(touch.at, &layout.of_seat(finger.seat), now)
        {
            self.press(source, finger.seat, button);
        }
        if touch.phase == Phase::Ended {
            self.lift(finger, layout.scheme, now);
        } else {
            self.fingers.push(finger);
        }
    }

    fn take_finger(&mut self, id: u64) -> Option<Finger> {
        let index = self.fingers.iter().position(|finger| finger.id == id)?;
        Some(self.fingers.remove(index))
    }

    fn lift(&mut self, finger: Finger, scheme: Scheme, now: f64) {
        let Finger { id, seat, grip, .. } = finger;
        let source = Source::Finger(id);
        let gesture = match grip {
            TouchControl::Swipe(swipe) => swipe.end(now),
            TouchControl::Stick {
                push: None,
                is_loose: true,
                ..
            } => Gesture::Tap,
            _ => Gesture::Drag,
        };
        match gesture {
            Gesture::Tap => {
                self.end_flick(seat);
                self.press(source, seat, Button::Fire);
            }
            Gesture::Flick(direction) if scheme == Scheme::PadAndFire => {
                self.press(Source::Flick(seat), seat, Button::Steer(direction))
            }
            _ => {}
        }
        self.release(source);
    }

    fn press(&mut self, source: Source, seat: usize, button: Button) {
        if self
            .presses
            .iter()
            .any(|held| held.source == source && held.button == button && !held.released)
        {
            return;
        }
        self.release(source);
        if matches!(button, Button::Steer(_)) {
            self.end_flick(seat);
        }
        self.presses.push(Press {
            source,
            seat,
            button,
            seen_by_tick: false,
            released: false,
        });
    }

    /// A press that no tick has seen yet is kept until one has, so that a short tap is never lost.
    fn release(&mut self, source: Source) {
        for press in &mut self.presses {
            if press.source == source {
                press.released = true;
            }
        }
        self.presses
            .retain(|press| !(press.released && press.seen_by_tick));
    }

    pub fn end_flick(&mut self, seat: usize) {
        self.presses
            .retain(|press| press.source != Source::Flick(seat));
    }

    pub fn held(&self, seat: usize) -> Keys {
        self.presses
            .iter()
            .filter(|press| press.seat == seat)
            .map(|press| press.button)
            .collect()
    }

    pub fn newly_pressed_directions(&self) -> impl Iterator<Item = Direction> {
        let fresh = self.presses.iter().filter(|press| !press.seen_by_tick);
        fresh.filter_map(|press| {
            if let Button::Steer(direction) = press.button {
                Some(direction)
            } else {
                None
            }
        })
    }

    pub fn pad_centre(&self, seat: usize) -> Option<egui::Pos2> {
        self.fingers
            .iter()
            .filter(|finger| finger.seat == seat)
            .find_map(|finger| match finger.grip {
                TouchControl::Pad { origin, .. }
                | TouchControl::Stick {
                    origin,
                    is_loose: false,
                    ..
                } => Some(origin),
                _ => None,
            })
    }

    pub fn stick(&self) -> Option<Vec2> {
        for finger in &self.fingers {
            if let TouchControl::Stick {
                push: Some(push), ..
            } = finger.grip
            {
                return Some(push);
            }
        }
        self.tilt
    }

    pub fn has_resting_finger(&self) -> bool {
        self.fingers.iter().any(Finger::is_resting)
    }

    pub fn end_tick(&mut self) {
        for finger in &mut self.fingers {
            finger.ticks_down = finger.ticks_down.saturating_add(1);
            if finger.is_resting() {
                self.presses
                    .retain(|press| press.source != Source::Flick(finger.seat));
            }
        }
        self.presses.retain(|press| !press.released);
        for press in &mut self.presses {
            press.seen_by_tick = true;
        }
    }
}
