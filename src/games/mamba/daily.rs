//! The twists of the daily challenge, and their target scores.

use super::rules::{Pit, RoundTargets};
use crate::games::{Twist, TwistCard};
use crate::sim::{Day, Difficulty, Random};
use crate::text::{Language, daily as text};

pub struct TwistDesign {
    rounds: RoundTargets,
    difficulty: Difficulty,
    card: TwistCard,
}

crate::sim::table! {
    pub enum DailyTwist: TwistDesign {
        Hoard "hoard" => TwistDesign {
            rounds: RoundTargets::with(10, 90), difficulty: Difficulty::Normal,
            card: TwistCard { name: text::HOARD, help: text::HOARD_HELP, targets: [500, 2000, 6500] },
        },
        Dash "dash" => TwistDesign {
            rounds: RoundTargets::with(3, 35), difficulty: Difficulty::Normal,
            card: TwistCard { name: text::DASH, help: text::DASH_HELP, targets: [1000, 2000, 5200] },
        },
        Hungry "hungry" => TwistDesign {
            rounds: RoundTargets::with(5, 60), difficulty: Difficulty::Hard,
            card: TwistCard { name: text::HUNGRY, help: text::HUNGRY_HELP, targets: [300, 1300, 2800] },
        },
    }
}

pub fn start(day: Day, seed: u64) -> Pit {
    let design = day.pick(DailyTwist::ALL).row();
    Pit {
        targets: design.rounds,
        ..Pit::new(seed, design.difficulty, 1, Random::new(seed))
    }
}

pub fn twist(day: Day, language: Language) -> Twist {
    day.pick(DailyTwist::ALL).row().card.translate(language)
}
