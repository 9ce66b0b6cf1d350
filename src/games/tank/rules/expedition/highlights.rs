use crate::games::tank::rules::{Event, HitKind, ShotKills};
use serde::{Deserialize, Serialize};

/// What an expedition's result tells of it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Highlights {
    /// The most tanks that one shot has destroyed.
    pub best_shot: u32,
    /// What took the last life that was lost.
    pub last_harm: Option<Harm>,
    latest_shot: ShotKills,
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
        self.latest_shot.tick();
        for &event in events {
            self.latest_shot.note(event);
            self.best_shot = self.best_shot.max(self.latest_shot.count());
            if let Event::FatalHit(hit) = event {
                self.last_harm = Some(match hit {
                    HitKind::Shell(_) | HitKind::Drill => Harm::Shell,
                    HitKind::Blast => Harm::Blast,
                    HitKind::Indirect => Harm::Charge,
                });
            }
        }
    }
}
