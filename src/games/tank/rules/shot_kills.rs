use super::{Event, Side};
use serde::{Deserialize, Serialize};

/// A kill later than this after a shot is not that shot's.
const SHOT_TICKS: u32 = 100;

/// Counts the tanks that the players' latest shot has destroyed.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ShotKills {
    count: u32,
    ticks_left: u32,
}

impl ShotKills {
    pub const fn count(self) -> u32 {
        self.count
    }

    pub const fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.count = 0;
        }
    }

    pub fn note(&mut self, event: Event) {
        match event {
            Event::Fired {
                side: Side::Player, ..
            } => {
                self.count = 0;
                self.ticks_left = SHOT_TICKS;
            }
            Event::EnemyDestroyed { .. } if self.ticks_left > 0 => {
                self.count = self.count.saturating_add(1);
            }
            // The squad that falls with its boss is no shot's.
            Event::BossDestroyed { .. } => *self = Self::default(),
            _ => {}
        }
    }
}
