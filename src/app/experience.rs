//! Experience points, which open paints and trails. Every mode pays them alike, for time spent really playing.

use crate::sim::TICKS_PER_SECOND;

/// Play stops earning this long after the player last pressed anything or scored.
const IDLE_TICKS: u32 = 10 * TICKS_PER_SECOND;
const XP_FOR_FINISHING: u32 = 5;
pub const STAMPS_PER_CARD: u32 = 7;
pub const XP_FOR_FULL_CARD: u32 = 500;

/// Earns a point a second, and half as much again for a win.
#[derive(Default)]
pub struct Experience {
    ticks_until_idle: u32,
    /// Since the last result.
    active_ticks: u32,
    unpaid: u32,
}

impl Experience {
    pub fn tick(&mut self, is_active: bool) {
        if is_active {
            self.ticks_until_idle = IDLE_TICKS;
        }
        if self.ticks_until_idle > 0 {
            self.ticks_until_idle -= 1;
            self.active_ticks += 1;
            self.unpaid += u32::from(self.active_ticks.is_multiple_of(TICKS_PER_SECOND));
        }
    }

    pub fn finish(&mut self, is_won: bool) {
        self.unpaid += XP_FOR_FINISHING;
        if is_won {
            self.unpaid += self.active_ticks / TICKS_PER_SECOND / 2;
        }
        self.active_ticks = 0;
    }

    pub fn take_unpaid(&mut self) -> u32 {
        std::mem::take(&mut self.unpaid)
    }
}

/// How many stamps a streak of so many days has put on its present card.
pub const fn stamps(streak: u32) -> u32 {
    if streak == 0 {
        0
    } else {
        (streak - 1) % STAMPS_PER_CARD + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_pays_60_a_win_half_as_much_again_and_an_idle_minute_only_its_first_ten_seconds() {
        let minute = |is_busy: bool, is_won: bool| {
            let mut experience = Experience::default();
            for tick in 0..3600 {
                experience.tick(is_busy || tick == 0);
            }
            experience.finish(is_won);
            experience.take_unpaid()
        };
        assert_eq!(
            [
                minute(true, false),
                minute(true, true),
                minute(false, false)
            ],
            [65, 95, 15]
        );
    }
}
