//! The medals for clearing a burrow quickly.

use crate::games::{Medal, MedalKind};
use crate::gfx::Sprite;
use crate::gfx::sprites::mamba::{MEDAL, STOPWATCH};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Language, common};

pub const GOLD: MedalKind = MedalKind {
    id: "gold",
    icon: MEDAL.frame(0),
};
pub const SILVER: MedalKind = MedalKind {
    id: "silver",
    icon: MEDAL.frame(1),
};
pub const BRONZE: MedalKind = MedalKind {
    id: "bronze",
    icon: MEDAL.frame(2),
};

/// The limits are in seconds, for gold, silver and bronze. Bronze comes first in the result.
pub fn for_time(ticks: u32, limits: [u32; 3], language: Language) -> Vec<Medal> {
    let mut medals = Vec::new();
    for (kind, seconds) in [GOLD, SILVER, BRONZE].into_iter().zip(limits).rev() {
        let name = common::stopwatch(language, &seconds.to_string());
        medals.push(Medal {
            kind,
            name,
            is_won: ticks <= seconds * TICKS_PER_SECOND,
        });
    }
    medals
}

/// A stopwatch in the metal of the best medal that can still be won, and that medal's limit in seconds.
pub fn in_reach(ticks: u32, limits: [u32; 3]) -> Option<(Sprite, u32)> {
    (0..)
        .map(|metal| STOPWATCH.frame(metal))
        .zip(limits)
        .find(|&(_, seconds)| ticks <= seconds * TICKS_PER_SECOND)
}
