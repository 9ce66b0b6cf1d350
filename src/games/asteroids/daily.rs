//! The twists of the daily challenge, and their target scores.

use super::rules::Space;
use crate::games::{Twist, TwistCard};
use crate::sim::{Day, Difficulty};
use crate::text::{Language, daily as text};

pub struct TwistDesign {
    lives: Option<u32>,
    extra_rocks: u32,
    difficulty: Difficulty,
    card: TwistCard,
}

crate::sim::table! {
    pub enum DailyTwist: TwistDesign {
        OneLife "one-life" => TwistDesign {
            lives: Some(1), extra_rocks: 0, difficulty: Difficulty::Normal,
            card: TwistCard { name: text::ONE_LIFE, help: text::ONE_LIFE_HELP, targets: [7000, 16000, 29000] },
        },
        RockStorm "rock-storm" => TwistDesign {
            lives: None, extra_rocks: 6, difficulty: Difficulty::Normal,
            card: TwistCard { name: text::ROCK_STORM, help: text::ROCK_STORM_HELP, targets: [12000, 24000, 34000] },
        },
        Rapids "rapids" => TwistDesign {
            lives: Some(5), extra_rocks: 0, difficulty: Difficulty::Hard,
            card: TwistCard { name: text::RAPIDS, help: text::RAPIDS_HELP, targets: [14000, 24000, 35000] },
        },
    }
}

pub fn start(day: Day, seed: u64) -> Space {
    let design = day.pick(DailyTwist::ALL).row();
    let mut space = Space::new(seed, design.difficulty, 1);
    space.lives = design.lives.unwrap_or(space.lives);
    space.crowd(design.extra_rocks);
    space
}

pub fn twist(day: Day, language: Language) -> Twist {
    day.pick(DailyTwist::ALL).row().card.translate(language)
}
