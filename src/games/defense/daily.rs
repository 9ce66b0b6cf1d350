//! The twists of the daily map, and their target scores.

use super::rules::{self, daily_map};
use super::words;
use crate::games::Twist;
use crate::sim::{Day, Setup};
use crate::text::{Language, daily as text};

pub fn twist(day: Day, language: Language) -> Twist {
    let twist = daily_map::twist(Setup::daily(day, false).seed.unwrap_or(0));
    let (help, targets) = match twist {
        rules::Twist::Banned(_) => (text::BANNED_HELP, [6000, 8000, 8550]),
        rules::Twist::Swift => (text::SWIFT_HELP, [6000, 8000, 8550]),
        rules::Twist::NoSpells => (text::NO_SPELLS_HELP, [5500, 7800, 8400]),
    };
    Twist {
        name: words::twist(twist, language),
        help,
        targets,
    }
}
