//! The twists of the daily challenge, and their target scores.

use super::rules::Space;
use crate::games::Twist;
use crate::sim::{Day, Difficulty};
use crate::text::{Language, Text, daily as text};

pub struct TwistDesign {
    lives: Option<u32>,
    extra_rocks: u32,
    difficulty: Difficulty,
    targets: [u32; 3],
    name: Text,
    help: Text,
}

crate::sim::table! {
    pub enum DailyTwist: TwistDesign {
        OneLife "one-life" => TwistDesign {
            lives: Some(1), extra_rocks: 0, difficulty: Difficulty::Normal, targets: [7000, 16000, 29000],
            name: text::ONE_LIFE, help: text::ONE_LIFE_HELP,
        },
        RockStorm "rock-storm" => TwistDesign {
            lives: None, extra_rocks: 6, difficulty: Difficulty::Normal, targets: [12000, 24000, 34000],
            name: text::ROCK_STORM, help: text::ROCK_STORM_HELP,
        },
        Rapids "rapids" => TwistDesign {
            lives: Some(5), extra_rocks: 0, difficulty: Difficulty::Hard, targets: [14000, 24000, 35000],
            name: text::RAPIDS, help: text::RAPIDS_HELP,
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
    let design = day.pick(DailyTwist::ALL).row();
    Twist {
        name: design.name.translate(language).to_owned(),
        help: design.help,
        targets: design.targets,
    }
}
