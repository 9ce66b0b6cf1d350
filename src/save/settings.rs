use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Music,
    Effects,
    LeftHanded,
    ControlSize,
    ControlHeight,
    FloatingPad,
    Speed,
    LargeText,
    Motion,
    Orientation,
    FrameCap,
}

impl Dial {
    /// Its name, its usual step and its last.
    const fn facts(self) -> (&'static str, u32, u32) {
        [
            ("music", 6, 10),
            ("effects", 10, 10),
            ("hand", 0, 1),
            ("control-size", 1, 2),
            ("control-height", 1, 2),
            ("floating", 0, 1),
            ("speed", 0, 2),
            ("text-size", 0, 1),
            ("motion", 0, 2),
            ("orientation", 0, 2),
            ("frame-cap", 0, 1),
        ][self as usize]
    }

    pub const fn name(self) -> &'static str {
        self.facts().0
    }

    pub const fn last(self) -> u32 {
        self.facts().2
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dials(BTreeMap<String, u32>);

impl Dials {
    pub fn get(&self, dial: Dial) -> u32 {
        let (name, usual, last) = dial.facts();
        self.named(name).filter(|&step| step <= last).unwrap_or(usual)
    }

    pub fn is_on(&self, dial: Dial) -> bool {
        self.get(dial) > 0
    }

    pub fn speed_percent(&self) -> u32 {
        100 - 25 * self.get(Dial::Speed)
    }

    pub fn named(&self, name: &str) -> Option<u32> {
        self.0.get(name).copied()
    }

    pub fn set(&mut self, name: &str, step: u32) {
        self.0.insert(name.to_owned(), step);
    }

    pub fn take_changes(&mut self, changed: &Self, base: &Self) {
        changed
            .0
            .iter()
            .filter(|&(name, &step)| base.named(name) != Some(step))
            .for_each(|(name, &step)| self.set(name, step));
    }
}
