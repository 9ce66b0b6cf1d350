//! The game's help entries, awards and statistics.

use super::voyage;
use crate::games::{Award, Entry, Guide};
use crate::gfx::Sprite;
use crate::gfx::sprites::{asteroids as sprites, common};
use crate::save::Stat;
use crate::text::NumberedText::{Plain, WithNumber};
use crate::text::Text;
use crate::text::{asteroids as text, common as common_text, voyage as voyage_text};
use egui::Color32;

pub const ROCKS: Stat = Stat::Own("rocks");
pub const SAUCERS: Stat = Stat::Own("saucers");

pub static GUIDE: Guide = Guide {
    entries: || {
        ENTRIES
            .iter()
            .map(Entry::of)
            .chain(voyage::entries())
            .collect()
    },
    awards: &AWARDS,
    feats: Vec::new,
    stats: [(ROCKS, text::ROCKS_BROKEN), (SAUCERS, text::SAUCERS)],
    piece: Some(|paint| vec![(sprites::SHIP.frame(12), paint.unwrap_or(Color32::WHITE))]),
};

static AWARDS: [Award; 9] = [
    Award::new(
        sprites::MEDIUM_ROCK,
        ROCKS,
        500,
        text::AWARD_ROCKS,
        WithNumber(text::award_rocks_help),
    ),
    Award::new(
        sprites::SAUCER,
        SAUCERS,
        10,
        text::AWARD_SAUCERS,
        WithNumber(text::award_saucers_help),
    ),
    Award::new(
        common::FLAG,
        Stat::Level,
        5,
        text::AWARD_FIVE,
        WithNumber(common_text::level_help),
    ),
    Award::new(
        sprites::LARGE_ROCK,
        Stat::Level,
        10,
        text::AWARD_TEN,
        WithNumber(common_text::level_help),
    ),
    Award::new(
        sprites::SHIP,
        Stat::BestScore,
        20_000,
        text::AWARD_SCORE,
        WithNumber(text::score_help),
    ),
    Award::streak(3, text::AWARD_STREAK),
    Award::new(
        sprites::WARDEN,
        voyage::FURTHEST,
        5,
        voyage_text::AWARD_GATE,
        WithNumber(voyage_text::award_gate_help),
    ),
    Award::new(
        sprites::LEVIATHAN,
        voyage::VOYAGES_WON,
        1,
        voyage_text::AWARD_HOME,
        Plain(voyage_text::AWARD_HOME_HELP),
    ),
    Award::new(
        sprites::ORE,
        voyage::ORE,
        300,
        voyage_text::AWARD_ORE,
        WithNumber(voyage_text::award_ore_help),
    ),
];

static ENTRIES: [(Sprite, Text, Text); 6] = [
    (sprites::SHIP, text::SHIP, text::SHIP_HELP),
    (sprites::LARGE_ROCK, text::LARGE_ROCKS, text::LARGE_HELP),
    (sprites::SMALL_ROCK, text::SMALL_ROCKS, text::SMALL_HELP),
    (sprites::SAUCER, text::SAUCERS, text::SAUCER_HELP),
    (sprites::BOLT, text::BOLT, text::BOLT_HELP),
    (sprites::PLASMA, text::PLASMA, text::PLASMA_HELP),
];
