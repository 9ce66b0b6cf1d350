use super::{MOUSE, Phase, Touch};
use egui::{Event, Modifiers, PointerButton, Pos2, pos2};

const NOWHERE: Pos2 = pos2(-1e4, -1e4);

/// egui knows one pointer and no fingers, so the newest finger on a menu stands in for it.
#[derive(Default)]
pub struct Pointer {
    finger: Option<u64>,
    events: Vec<Event>,
    leaving: bool,
}

impl Pointer {
    pub fn holds(&self, finger: u64) -> bool {
        self.finger == Some(finger)
    }

    pub const fn is_down(&self) -> bool {
        self.finger.is_some()
    }

    pub fn touch(&mut self, touch: Touch) {
        match touch.phase {
            Phase::Began => {
                self.cancel();
                (self.finger, self.leaving) = (Some(touch.finger), false);
                self.button(touch.at, true);
            }
            Phase::Moved if self.holds(touch.finger) || (touch.finger == MOUSE && self.finger.is_none()) => {
                self.events.push(Event::PointerMoved(touch.at));
            }
            Phase::Ended if self.holds(touch.finger) => {
                (self.finger, self.leaving) = (None, touch.finger != MOUSE);
                self.button(touch.at, false);
            }
            Phase::Cancelled if self.holds(touch.finger) => self.cancel(),
            _ => {}
        }
    }

    pub fn cancel(&mut self) {
        if self.finger.take().is_some() {
            self.button(NOWHERE, false);
        }
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.events.push(Event::PointerMoved(pos));
        self.events.push(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// egui tests one place a frame, so a frame takes events only up to the end of one press.
    pub fn events_for_a_frame(&mut self) -> Vec<Event> {
        if self.events.is_empty() && std::mem::take(&mut self.leaving) {
            return vec![Event::PointerMoved(NOWHERE)];
        }
        let is_release = |event: &Event| matches!(event, Event::PointerButton { pressed: false, .. });
        let is_press = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
        let slides_on = |index: usize| self.events.get(index + 1).is_some_and(|next| *next != self.events[index - 1]);
        let last = self
            .events
            .iter()
            .enumerate()
            .position(|(index, event)| is_release(event) || (is_press(event) && slides_on(index)));
        self.events.drain(..last.map_or(self.events.len(), |last| last + 1)).collect()
    }

    pub fn has_more(&self) -> bool {
        self.leaving || !self.events.is_empty()
    }
}
