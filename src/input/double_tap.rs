use super::Touch;
use egui::Pos2;

/// The time from the first tap's lift to the second's landing.
const MAX_INTERVAL_SECONDS: f64 = 0.5;
const MAX_DISTANCE: f32 = 40.0;

/// Keeps the second tap of a double tap from reaching whatever the first has put under the finger.
#[derive(Default)]
pub struct DoubleTapGuard {
    last: Option<Tap>,
}

struct Tap {
    control: String,
    /// The finger, until it lifts.
    finger: Option<u64>,
    at: Pos2,
    time: f64,
}

impl DoubleTapGuard {
    /// `control` names what lies under the finger as it lands.
    pub fn allows_tap(&mut self, control: Option<&str>, touch: Touch, now: f64) -> bool {
        if let Some(last) = &self.last
            && now - last.time < MAX_INTERVAL_SECONDS
            && last.at.distance(touch.at) < MAX_DISTANCE
            && control != Some(&last.control)
        {
            return false;
        }
        self.last = None;
        if let Some(control) = control {
            self.note_tap(control, touch, now);
        }
        true
    }

    pub fn note_tap(&mut self, control: &str, touch: Touch, now: f64) {
        self.last = Some(Tap {
            control: control.to_owned(),
            finger: Some(touch.finger),
            at: touch.at,
            time: now,
        });
    }

    pub fn note_lift(&mut self, touch: Touch, now: f64) {
        if let Some(last) = &mut self.last
            && last.finger == Some(touch.finger)
        {
            last.finger = None;
            if last.at.distance(touch.at) < MAX_DISTANCE {
                last.time = now;
            }
        }
    }
}
