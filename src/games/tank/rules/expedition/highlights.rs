use crate::games::tank::rules::{Event, HitKind, Side};
use serde::{Deserialize, Serialize};

/// A kill later than this after a shot is not that shot's.
const SHOT_TICKS: u32 = 100;

/// What an expedition's result tells of it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Highlights {
    /// The most tanks that one shot has destroyed.
    pub best_shot: u32,
    /// What took the last life that was lost.
    pub last_harm: Option<Harm>,
    kills_by_this_shot: u32,
    shot_ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Harm {
    Shell,
    Blast,
    Charge,
}

impl Highlights {
    /// Takes the events of one tick.
    pub(super) fn note(&mut self, events: &[Event]) {
        self.shot_ticks_left = self.shot_ticks_left.saturating_sub(1);
        for event in events {
            match event {
                Event::Fired {
                    side: Side::Player, ..
                } if self.shot_ticks_left == 0 => {
                    self.kills_by_this_shot = 0;
                    self.shot_ticks_left = SHOT_TICKS;
                }
                Event::EnemyDestroyed { .. } if self.shot_ticks_left > 0 => {
                    self.kills_by_this_shot = self.kills_by_this_shot.saturating_add(1);
                    self.best_shot = self.best_shot.max(self.kills_by_this_shot);
                }
                // The squad that falls with its boss is no shot's.
                Event::BossDestroyed { .. } => self.shot_ticks_left = 0,
                Event::FatalHit(hit) => {
                    self.last_harm = Some(match hit {
                        HitKind::Shell(_) | HitKind::Drill => Harm::Shell,
                        HitKind::Blast => Harm::Blast,
                        HitKind::Indirect => Harm::Charge,
                    });
                }
                _ => {}
            }
        }
    }
}
