use super::Key;
use egui::Pos2;

/// Tapping has stopped once a press is this many times later than the tapping's pace would bring it.
const BREAK_PER_INTERVAL: f64 = 1.5;
const MIN_BREAK_SECONDS: f64 = 0.6;
/// Longer than the slowest reload in any game, which sets the slowest pace at which anyone fires.
const MAX_BREAK_SECONDS: f64 = 3.2;
/// The pace that is assumed of a control that has been pressed only once.
const ASSUMED_INTERVAL_SECONDS: f64 = 1.0;
/// A player who is still pressing after a menu has shown for this long means it.
const MAX_REFUSAL_SECONDS: f64 = 10.0;
const MAX_THUMB_DRIFT: f32 = 80.0;

#[derive(Clone, Copy)]
pub enum PressSource {
    Key(Key),
    Touch { at: Pos2, is_on_field: bool },
}

impl PressSource {
    fn is_same_control(self, other: Self) -> bool {
        match (self, other) {
            (Self::Key(first), Self::Key(second)) => first == second,
            (Self::Touch { at: first, .. }, Self::Touch { at: second, .. }) => {
                first.distance(second) < MAX_THUMB_DRIFT
                    || (self.is_on_field() && other.is_on_field())
            }
            _ => false,
        }
    }

    const fn is_on_field(self) -> bool {
        matches!(
            self,
            Self::Touch {
                is_on_field: true,
                ..
            }
        )
    }
}

/// A series of presses of one key, or on one place.
struct Tapping {
    source: PressSource,
    last_press: f64,
    last_intervals: [f64; 2],
}

impl Tapping {
    fn add_press(&mut self, source: PressSource, now: f64) {
        self.source = source;
        self.last_intervals = [now - self.last_press, self.last_intervals[0]];
        self.last_press = now;
    }

    fn end_time(&self) -> f64 {
        let [last, previous] = self.last_intervals;
        let seconds = BREAK_PER_INTERVAL * last.max(previous);
        self.last_press + seconds.clamp(MIN_BREAK_SECONDS, MAX_BREAK_SECONDS)
    }
}

/// Keeps tapping that began in play from pressing a menu that appears under it. Any other press counts at once.
#[derive(Default)]
pub struct StrayPressGuard {
    tappings: Vec<Tapping>,
    menu_opened_at: Option<f64>,
    refusing_until: Option<f64>,
}

impl StrayPressGuard {
    pub fn update(&mut self, is_menu_open: bool, now: f64) {
        if !is_menu_open {
            self.menu_opened_at = None;
            self.refusing_until = None;
            self.tappings
                .retain(|tapping| now - tapping.last_press < MAX_BREAK_SECONDS);
            return;
        }
        let opened_at = *self.menu_opened_at.get_or_insert(now);
        let has_timed_out = now - opened_at >= MAX_REFUSAL_SECONDS;
        self.tappings
            .retain(|tapping| !has_timed_out && now < tapping.end_time());
        self.refusing_until
            .take_if(|until| has_timed_out || now >= *until);
    }

    pub fn allows_press(&mut self, source: PressSource, now: f64) -> bool {
        let is_menu_open = self.menu_opened_at.is_some();
        let known = self
            .tappings
            .iter_mut()
            .find(|tapping| tapping.source.is_same_control(source));
        if let Some(tapping) = known {
            tapping.add_press(source, now);
            if is_menu_open {
                self.refusing_until = Some(tapping.end_time());
                return false;
            }
        } else if !is_menu_open {
            self.tappings.push(Tapping {
                source,
                last_press: now,
                last_intervals: [ASSUMED_INTERVAL_SECONDS, 0.0],
            });
        }
        true
    }

    /// A player who has asked for a menu knows that it is coming, so only the taps already under way are stray.
    pub fn expect_menu(&mut self) {
        for tapping in &mut self.tappings {
            tapping.last_intervals = [0.0; 2];
            if let PressSource::Touch { is_on_field, .. } = &mut tapping.source {
                *is_on_field = false;
            }
        }
    }

    /// Whether a press has been refused, and another like it would be too.
    pub const fn is_refusing(&self) -> bool {
        self.refusing_until.is_some()
    }
}
