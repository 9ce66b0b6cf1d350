use super::swipe::{Gesture, Swipe};
use super::{Key, Layout, Phase, Touch, keyboard, pad};
use crate::sim::{Button, Direction, Keys};

const FIRE_MARGIN: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Key(Key),
    Finger(u64),
    Flick,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    source: Source,
    seat: usize,
    button: Button,
    seen_by_a_tick: bool,
    released: bool,
}

#[derive(Clone, Copy, Debug)]
enum Grip {
    Pad(Option<Direction>),
    Fire,
    Swipe(Swipe),
}

/// Everything that is held during play, in the order in which it was pressed.
#[derive(Default)]
pub struct Hands {
    presses: Vec<Press>,
    fingers: Vec<(u64, Grip)>,
}

impl Hands {
    pub fn key_down(&mut self, key: Key, seats: usize) {
        if let Some((seat, button)) = keyboard::binding(key, seats) {
            self.press(Source::Key(key), seat, button);
        }
    }

    pub fn key_up(&mut self, key: Key) {
        self.release(Source::Key(key));
    }

    pub fn touch(&mut self, touch: Touch, layout: &Layout, now: f64) {
        let source = Source::Finger(touch.finger);
        let known = self
            .fingers
            .iter()
            .position(|&(finger, _)| finger == touch.finger)
            .map(|index| self.fingers.remove(index).1);
        let Some(mut grip) = (if touch.phase == Phase::Began { Some(grip_at(touch, layout, now)) } else { known })
        else {
            return;
        };
        if touch.phase == Phase::Cancelled {
            return self.presses.retain(|press| press.source != source);
        }
        if let Some(button) = grip.follow(touch, layout) {
            self.press(source, 0, button);
        }
        if touch.phase == Phase::Ended {
            self.lift(source, grip, now);
        } else {
            self.fingers.push((touch.finger, grip));
        }
    }

    fn lift(&mut self, source: Source, grip: Grip, now: f64) {
        if let Grip::Swipe(swipe) = grip {
            match swipe.end(now) {
                Gesture::Tap => self.press(source, 0, Button::Fire),
                Gesture::Flick(direction) => self.press(Source::Flick, 0, Button::Steer(direction)),
                Gesture::Drag => {}
            }
        }
        self.release(source);
    }

    fn press(&mut self, source: Source, seat: usize, button: Button) {
        if self.presses.iter().any(|held| held.source == source && held.button == button && !held.released) {
            return;
        }
        self.release(source);
        if button != Button::Fire {
            self.end_flick(seat);
        }
        self.presses.push(Press { source, seat, button, seen_by_a_tick: false, released: false });
    }

    fn release(&mut self, source: Source) {
        self.presses.retain_mut(|press| {
            press.released |= press.source == source;
            !(press.released && press.seen_by_a_tick)
        });
    }

    pub fn end_flick(&mut self, seat: usize) {
        self.presses.retain(|press| press.source != Source::Flick || press.seat != seat);
    }

    pub fn held(&self, seat: usize) -> Keys {
        self.presses.iter().filter(|press| press.seat == seat).map(|press| press.button).collect()
    }

    /// A press stays until a tick has seen it, however soon it was let go.
    pub fn end_tick(&mut self) {
        self.presses.retain_mut(|press| {
            press.seen_by_a_tick = true;
            !press.released
        });
    }
}

fn grip_at(touch: Touch, layout: &Layout, now: f64) -> Grip {
    if layout.fire.expand(FIRE_MARGIN).contains(touch.at) {
        Grip::Fire
    } else if pad::catches(layout.pad, touch.at) {
        Grip::Pad(None)
    } else {
        Grip::Swipe(Swipe::begin(touch.at, now))
    }
}

impl Grip {
    fn follow(&mut self, touch: Touch, layout: &Layout) -> Option<Button> {
        match self {
            Self::Fire => Some(Button::Fire),
            Self::Pad(held) => {
                *held = pad::steer(touch.at - layout.pad.center(), *held);
                held.map(Button::Steer)
            }
            Self::Swipe(swipe) => {
                swipe.follow(touch.at);
                swipe.direction.map(Button::Steer)
            }
        }
    }
}
