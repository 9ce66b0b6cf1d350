use super::online_harness::{STRANGERS_INVITATION, device_on};
use super::phone::*;
use crate::sim::Direction;
use crate::system::Transfer;
use std::collections::{BTreeSet, VecDeque};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Device {
    Touch,
    Keyboard,
    Pad,
}

/// Each trip is a list of controls that leads from home back to home. The step `*` waits for a
/// result, `#` receives a stranger's invitation, and `<` goes back.
const TRIPS: [&str; 18] = [
    "language language-tr language language-en",
    "settings audio display controls keys key-up < < general about diagnostics copy-report diagnostics < reset < <",
    "daily < trophies awards later paints paint-plain statistics < tank scores < help < online < <",
    "tank mode-campaign later earlier card-1 pause help < resume pause home",
    "tank mode-plain * watch hold speed from-start < scores < home",
    "tank mode-plain pause home",
    "saved < play home tank mode-plain replace * home",
    "tank workshop paste < new menu name < delete < test pause back < < <",
    "defense mode-plain pause home",
    "defense mode-campaign later earlier easy card-1 pause home",
    "asteroids mode-plain pause home",
    "mamba mode-plain start pause home",
    "asteroids mode-voyage easy play pause home",
    "mamba mode-burrows later earlier card-1 pause home",
    "tank mode-versus later seat-2 seat-3 invite < < <",
    "# join < # <",
    "play-defense resume pause home",
    "tank mode-expedition collection < wasp play pause resume pick-3 pause parts < home",
];

impl Phone {
    fn use_key(&mut self, device: Device, key: Key) {
        if device != Device::Pad {
            self.press(key);
            return;
        }
        self.press_pad(match key {
            Key::Arrow(Up) => PAD_UP,
            Key::Arrow(Right) => PAD_RIGHT,
            Key::Arrow(Down) => PAD_DOWN,
            Key::Arrow(Left) => PAD_LEFT,
            Key::Enter => PAD_SOUTH,
            Key::Back => PAD_EAST,
            _ => PAD_START,
        });
    }

    /// Searches breadth first for the arrow presses that move the focus to a control, and presses them.
    fn walk_to(&mut self, device: Device, name: &str) {
        let focus = |phone: &Self| {
            let focused = phone.context.memory(|memory| memory.focused());
            focused
                .unwrap_or_else(|| panic!("no focus on {}, on the way to {name}", phone.screen()))
        };
        let refocus = |phone: &mut Self, widget| {
            phone
                .context
                .memory_mut(|memory| memory.request_focus(widget));
            phone.frames(2);
        };
        let start = focus(self);
        let mut queue = VecDeque::from([(start, vec![])]);
        let mut seen = Vec::new();
        let path: Vec<Direction> = loop {
            let (widget, path) = queue
                .pop_front()
                .unwrap_or_else(|| panic!("{device:?} cannot reach {name} on {}", self.screen()));
            if self
                .app
                .output
                .controls
                .iter()
                .any(|control| control.widget == Some(widget) && control.name == name)
            {
                break path;
            }
            if seen.contains(&widget) {
                continue;
            }
            for direction in Direction::ALL {
                refocus(self, widget);
                self.use_key(device, Key::Arrow(direction));
                queue.push_back((focus(self), [&path[..], &[direction]].concat()));
            }
            seen.push(widget);
        };
        refocus(self, start);
        for direction in path {
            self.use_key(device, Key::Arrow(direction));
        }
    }

    fn take_step(&mut self, device: Device, step: &str) {
        match (step, device) {
            ("*", _) => self.until_offered("restart"),
            ("#", _) => self
                .app
                .receive(Transfer::Shared(STRANGERS_INVITATION.to_owned())),
            ("<", Device::Touch) => self.tap(
                if self.state()["controls"]["key-up"].is_object() && self.says("Press a") {
                    "key-up"
                } else {
                    "back"
                },
            ),
            (_, Device::Touch) => self.tap(step),
            ("<", _) => self.use_key(device, Key::Back),
            ("pause", _) => self.use_key(device, Key::Pause),
            _ => {
                self.walk_to(device, step);
                self.use_key(device, Key::Enter);
            }
        }
    }
}

fn assert_every_screen_is_reached_and_left(device: Device, size: Vec2) {
    let mut phone = Phone::launch(device_on(&Default::default(), 0), Default::default());
    let mut visited = BTreeSet::new();
    phone.size = size;
    phone.frames(2);
    for trip in TRIPS {
        for step in trip.split(' ') {
            phone.take_step(device, step);
            for _ in 0..40 {
                visited.insert(phone.screen_name());
                if matches!(phone.screen_name(), "card" | "countdown") {
                    phone.frames(10);
                }
            }
            phone.frames(2);
        }
        assert_eq!(phone.screen(), "home", "{device:?}: {trip}");
    }
    assert_eq!(visited, BTreeSet::from(SCREENS), "{device:?}");
}

#[test]
fn every_screen_is_reached_and_left_by_pad_alone() {
    assert_every_screen_is_reached_and_left(Device::Pad, PORTRAIT);
}

#[test]
#[ignore = "slow: every input device in both orientations"]
fn every_screen_is_reached_and_left_by_touch_alone_keyboard_alone_and_pad_alone() {
    for device in [Device::Touch, Device::Keyboard, Device::Pad] {
        for size in [PORTRAIT, LANDSCAPE] {
            assert_every_screen_is_reached_and_left(device, size);
        }
    }
}
