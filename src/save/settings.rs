use super::{PaintJob, Trail};
use crate::input::Key;
use crate::sim::{Direction, table};
use crate::text::{Locale, Text, common as text};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;

pub const MAX_VOLUME: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub language: Option<Locale>,
    pub muted: bool,
    pub vibrates: bool,
    pub music: u32,
    pub effects: u32,
    pub hand: Hand,
    pub control_size: ControlSize,
    pub control_height: ControlHeight,
    #[serde(rename = "floating")]
    pub pad_floats: bool,
    pub steering: Steering,
    pub speed: Speed,
    pub text_size: TextSize,
    pub motion: Motion,
    pub orientation: Orientation,
    pub frame_cap: bool,
    /// The player has zoomed in. Earlier releases had a setting of this name, which was off unless chosen.
    #[serde(rename = "close-view")]
    pub chose_following: bool,
    #[serde(rename = "whole-field")]
    pub chose_whole_field: bool,
    pub fires_when_lined_up: bool,
    pub ship_fires_itself: bool,
    pub ghosts: bool,
    pub diagnostics: bool,
    pub paint: PaintJob,
    pub trail: Trail,
    /// The relay's address, which is empty unless the player has named one.
    pub relay: String,
    /// The key bindings that the player has changed, each as the letter on its key.
    pub keys: BTreeMap<Action, char>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            muted: false,
            vibrates: true,
            music: 6,
            effects: MAX_VOLUME,
            hand: Hand::Right,
            control_size: ControlSize::Medium,
            control_height: ControlHeight::Medium,
            pad_floats: false,
            steering: Steering::Stick,
            speed: Speed::Full,
            text_size: TextSize::Medium,
            motion: Motion::FollowSystem,
            orientation: Orientation::Free,
            frame_cap: false,
            chose_following: false,
            chose_whole_field: false,
            fires_when_lined_up: false,
            ship_fires_itself: true,
            ghosts: true,
            diagnostics: false,
            paint: PaintJob::Plain,
            trail: Trail::None,
            relay: String::new(),
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// `None` until the player has chosen.
    pub const fn camera_follows(&self) -> Option<bool> {
        if self.chose_following || self.chose_whole_field {
            Some(self.chose_following)
        } else {
            None
        }
    }

    pub const fn set_camera_follows(&mut self, follows: bool) {
        self.chose_following = follows;
        self.chose_whole_field = !follows;
    }

    /// A three-way merge: `theirs`, with each setting that we have changed since `base`.
    pub fn rebased(&self, base: &Self, theirs: &Self) -> Self {
        let keys = self.rebased_keys(base, theirs);
        let ours = json!(self);
        let base = json!(base);
        let mut merged = json!(theirs);
        for (name, value) in ours.as_object().into_iter().flatten() {
            if base[name] != *value {
                merged[name] = value.clone();
            }
        }
        Self {
            keys,
            ..Self::deserialize(&merged).unwrap_or_else(|_| self.clone())
        }
    }

    fn rebased_keys(&self, base: &Self, theirs: &Self) -> BTreeMap<Action, char> {
        let mut keys = theirs.keys.clone();
        for action in Action::ALL {
            let ours = self.keys.get(&action);
            if ours == base.keys.get(&action) {
                continue;
            }
            keys.remove(&action);
            if let Some(&letter) = ours {
                keys.retain(|_, bound| *bound != letter);
                keys.insert(action, letter);
            }
        }
        keys
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Right,
    Left,
}

pub struct ControlStep {
    pub label: Text,
    pub steps_from_default: f32,
}

table! {
    pub enum ControlSize: ControlStep {
        Small "small" => ControlStep { label: text::SMALL, steps_from_default: -1.0 },
        Medium "medium" => ControlStep { label: text::MEDIUM, steps_from_default: 0.0 },
        Large "large" => ControlStep { label: text::LARGE, steps_from_default: 1.0 },
    }
}

table! {
    pub enum ControlHeight: ControlStep {
        Low "low" => ControlStep { label: text::LOW, steps_from_default: -1.0 },
        Medium "medium" => ControlStep { label: text::MEDIUM, steps_from_default: 0.0 },
        High "high" => ControlStep { label: text::HIGH, steps_from_default: 1.0 },
    }
}

table! {
    /// The touch controls that steer a ship.
    pub enum Steering: Text {
        Stick "stick" => text::STICK,
        Buttons "buttons" => text::BUTTONS,
    }
}

pub struct SpeedStep {
    pub label: Text,
    pub percent: u32,
}

table! {
    pub enum Speed: SpeedStep {
        Full "full" => SpeedStep { label: text::FULL_SPEED, percent: 100 },
        ThreeQuarters "three-quarters" => SpeedStep { label: text::THREE_QUARTERS, percent: 75 },
        Half "half" => SpeedStep { label: text::HALF_SPEED, percent: 50 },
    }
}

pub struct TextSizeStep {
    pub label: Text,
    pub scale: f32,
}

table! {
    pub enum TextSize: TextSizeStep {
        Medium "medium" => TextSizeStep { label: text::MEDIUM, scale: 1.0 },
        Large "large" => TextSizeStep { label: text::LARGE, scale: 4.0 / 3.0 },
    }
}

table! {
    pub enum Motion: Text {
        FollowSystem "system" => text::AS_THE_SYSTEM,
        Reduced "reduced" => text::REDUCED,
        Full "full" => text::FULL,
    }
}

table! {
    /// The web page and the Android activity identify these by index, so their order must not change.
    #[derive(Default)]
    pub enum Orientation: Text {
        #[default]
        Free "free" => text::FREE,
        Portrait "portrait" => text::PORTRAIT,
        Landscape "landscape" => text::LANDSCAPE,
    }
}

pub struct ActionDetails {
    pub label: Text,
    pub default_key: Key,
}

table! {
    /// What a key can be bound to.
    #[derive(PartialOrd, Ord)]
    pub enum Action: ActionDetails {
        Up "key-up" => ActionDetails { label: text::UP, default_key: Key::Wasd(Direction::Up) },
        Down "key-down" => ActionDetails { label: text::DOWN, default_key: Key::Wasd(Direction::Down) },
        Left "key-left" => ActionDetails { label: text::LEFT, default_key: Key::Wasd(Direction::Left) },
        Right "key-right" => ActionDetails { label: text::RIGHT, default_key: Key::Wasd(Direction::Right) },
        Fire "key-fire" => ActionDetails { label: text::FIRE, default_key: Key::Space },
        Pause "key-pause" => ActionDetails { label: text::PAUSE, default_key: Key::Pause },
        Mute "key-mute" => ActionDetails { label: text::SOUND, default_key: Key::Mute },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_windows_keep_each_others_keys_and_no_key_gets_two_meanings() {
        let binding = |keys: &[(Action, char)]| Settings {
            keys: keys.iter().copied().collect(),
            ..Settings::default()
        };
        let ours = binding(&[(Action::Fire, 'X')]);
        let theirs = binding(&[(Action::Up, 'I'), (Action::Mute, 'X')]);
        assert_eq!(
            ours.rebased(&Settings::default(), &theirs),
            binding(&[(Action::Fire, 'X'), (Action::Up, 'I')])
        );
    }
}
