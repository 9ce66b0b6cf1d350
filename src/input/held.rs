use super::{Key, Phase, Touch};
use egui::Pos2;

#[derive(Clone, Copy)]
pub struct HeldKey {
    pub key: Key,
    pub was_pressed_in_play: bool,
}

#[derive(Clone, Copy)]
pub struct HeldFinger {
    pub landing: Touch,
    pub landed_at: f64,
    pub at: Pos2,
}

/// The keys and fingers that are down, whichever screen is showing, from the oldest to the newest.
#[derive(Default)]
pub struct HeldControls {
    pub keys: Vec<HeldKey>,
    pub fingers: Vec<HeldFinger>,
}

impl HeldControls {
    pub fn has_key(&self, key: Key) -> bool {
        self.keys.iter().any(|held| held.key == key)
    }

    pub fn release_key(&mut self, key: Key) {
        self.keys.retain(|held| held.key != key);
    }

    pub fn touch(&mut self, touch: Touch, now: f64) {
        if touch.phase == Phase::Moved {
            for finger in &mut self.fingers {
                if finger.landing.finger == touch.finger {
                    finger.at = touch.at;
                }
            }
            return;
        }
        self.fingers
            .retain(|finger| finger.landing.finger != touch.finger);
        if touch.phase == Phase::Began {
            self.fingers.push(HeldFinger {
                landing: touch,
                landed_at: now,
                at: touch.at,
            });
        }
    }

    /// A hidden app is not told when keys and fingers lift. A game pad reports all of its buttons each time.
    pub fn release_all_but_gamepads(&mut self) {
        self.keys.retain(|held| matches!(held.key, Key::Pad(..)));
        self.fingers.clear();
    }
}
