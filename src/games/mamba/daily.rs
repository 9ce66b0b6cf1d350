//! The twists of the daily challenge, and their target scores.

use super::rules::{Pit, RoundTargets};
use crate::games::Twist;
use crate::sim::{Day, Difficulty, Random};
use crate::text::{Language, Text, daily as text};

pub struct TwistDesign {
    rounds: RoundTargets,
    difficulty: Difficulty,
    targets: [u32; 3],
    name: Text,
    help: Text,
}

crate::sim::table! {
    pub enum DailyTwist: TwistDesign {
        Hoard "hoard" => TwistDesign {
            rounds: RoundTargets::with(10, 90), difficulty: Difficulty::Normal, targets: [500, 2000, 6500],
            name: text::HOARD, help: text::HOARD_HELP,
        },
        Dash "dash" => TwistDesign {
            rounds: RoundTargets::with(3, 35), difficulty: Difficulty::Normal, targets: [1000, 2000, 5200],
            name: text::DASH, help: text::DASH_HELP,
        },
        Hungry "hungry" => TwistDesign {
            rounds: RoundTargets::with(5, 60), difficulty: Difficulty::Hard, targets: [300, 1300, 2800],
            name: text::HUNGRY, help: text::HUNGRY_HELP,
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
    let design = day.pick(DailyTwist::ALL).row();
    Twist {
        name: design.name.translate(language).to_owned(),
        help: design.help,
        targets: design.targets,
    }
}
