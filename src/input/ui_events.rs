use super::{MOUSE, Phase, Touch};
use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
use std::collections::VecDeque;

const NOWHERE: Pos2 = pos2(-1e4, -1e4);
const MAX_QUEUED_KEYS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Move(Pos2),
    Press(Pos2),
    Release(Pos2),
    Cancel(Pos2),
    Scroll(f32),
    Key(Key),
    Wait,
}

#[derive(Clone, Copy)]
struct Pointer {
    finger: u64,
    at: Pos2,
}

/// The queue of input for egui.
///
/// egui knows one pointer and no fingers, so the newest finger on a menu acts as the pointer. egui also hit-tests
/// one position a frame, so each frame is given at most one press, release or key.
#[derive(Default)]
pub struct UiEvents {
    pointer: Option<Pointer>,
    steps: VecDeque<Step>,
}

impl UiEvents {
    pub fn holds(&self, finger: u64) -> bool {
        self.pointer.is_some_and(|pointer| pointer.finger == finger)
    }

    pub const fn is_down(&self) -> bool {
        self.pointer.is_some()
    }

    pub fn touch(&mut self, Touch { finger, phase, at }: Touch) {
        match phase {
            Phase::Began => {
                self.cancel();
                self.pointer = Some(Pointer { finger, at });
                self.steps.push_back(Step::Press(at));
            }
            Phase::Moved if self.holds(finger) || (finger == MOUSE && !self.is_down()) => {
                if let Some(pointer) = &mut self.pointer {
                    pointer.at = at;
                }
                self.steps.push_back(Step::Move(at));
            }
            Phase::Ended if self.holds(finger) => {
                self.pointer = None;
                self.steps.push_back(Step::Release(at));
                if finger != MOUSE {
                    self.steps.push_back(Step::Move(NOWHERE));
                }
            }
            Phase::Cancelled if self.holds(finger) => self.cancel(),
            _ => {}
        }
    }

    pub fn cancel(&mut self) {
        if let Some(Pointer { at, .. }) = self.pointer.take() {
            self.steps.extend([Step::Cancel(at), Step::Move(NOWHERE)]);
        }
    }

    pub fn scroll(&mut self, points: f32) {
        self.steps.push_back(Step::Scroll(points));
    }

    pub fn key(&mut self, key: Key) {
        let queued_keys = self
            .steps
            .iter()
            .filter(|step| matches!(step, Step::Key(_)))
            .count();
        if queued_keys < MAX_QUEUED_KEYS {
            self.steps.push_back(Step::Key(key));
        }
    }

    /// Drops the presses that were aimed at the last screen, and gives the new one a frame to be laid out in.
    pub fn begin_screen(&mut self) {
        let is_press = |step: &Step| matches!(step, Step::Press(_));
        if let Some(first_press) = self.steps.iter().position(is_press) {
            self.steps.truncate(first_press);
            self.pointer = None;
        }
        self.steps.push_front(Step::Wait);
    }

    pub fn drop_keys(&mut self) {
        self.steps.retain(|step| !matches!(step, Step::Key(_)));
    }

    pub fn has_more(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn take_frame_events(&mut self) -> Vec<Event> {
        let modifiers = Modifiers::NONE;
        let button = |pos: Pos2, pressed: bool| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers,
        };
        let mut events = Vec::new();
        while let Some(step) = self.steps.pop_front() {
            match step {
                Step::Move(at) => events.push(Event::PointerMoved(at)),
                Step::Scroll(points) => events.push(Event::MouseWheel {
                    unit: MouseWheelUnit::Line,
                    delta: vec2(0.0, points),
                    modifiers,
                }),
                Step::Press(at) => events.extend([Event::PointerMoved(at), button(at, true)]),
                Step::Release(at) => events.extend([Event::PointerMoved(at), button(at, false)]),
                // A pointer that has been far away makes no click.
                Step::Cancel(at) => events.extend([
                    Event::PointerMoved(NOWHERE),
                    Event::PointerMoved(at),
                    button(at, false),
                    Event::PointerGone,
                ]),
                Step::Key(key) => events.extend([true, false].map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })),
                Step::Wait => {}
            }
            if !matches!(step, Step::Move(_) | Step::Scroll(_)) {
                break;
            }
        }
        events
    }
}
