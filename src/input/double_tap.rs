use egui::Pos2;

const SECONDS: f64 = 0.4;
const REACH: f32 = 24.0;

/// Keeps the second tap of a pair from whatever the first has put under the finger.
#[derive(Default)]
pub struct DoubleTapGuard {
    last: Option<(String, Pos2, f64)>,
}

impl DoubleTapGuard {
    /// `control` names what lies under the finger as it lands.
    pub fn lets_through(&mut self, control: Option<&str>, at: Pos2, now: f64) -> bool {
        if let Some((first, place, time)) = &self.last
            && now - *time < SECONDS
            && place.distance(at) < REACH
            && control != Some(first)
        {
            return false;
        }
        self.last = control.map(|name| (name.to_owned(), at, now));
        true
    }
}
