use crate::games::{Award, Entry, Guide};
use crate::gfx::Sprite;
use crate::gfx::sprites::asteroids as sprites;
use crate::save::Stat;
use crate::text::Text;
use crate::text::{asteroids as text, common as common_text};

pub const ROCKS: Stat = Stat::Own("rocks");
pub const SAUCERS: Stat = Stat::Own("saucers");

pub static GUIDE: Guide = Guide {
    entries: || THINGS.iter().map(Entry::of).collect(),
    awards: &AWARDS,
    stats: [(ROCKS, text::ROCKS_BROKEN), (SAUCERS, text::SAUCERS)],
};

static AWARDS: [Award; 6] = [
    Award::new(ROCKS, 500, text::AWARD_ROCKS, text::AWARD_ROCKS_HELP),
    Award::new(SAUCERS, 10, text::AWARD_SAUCERS, text::AWARD_SAUCERS_HELP),
    Award::new(Stat::Level, 5, text::AWARD_FIVE, common_text::LEVEL_HELP),
    Award::new(Stat::Level, 10, text::AWARD_TEN, common_text::LEVEL_HELP),
    Award::new(Stat::BestScore, 20_000, text::AWARD_SCORE, text::SCORE_HELP),
    Award::new(Stat::Streak, 3, text::AWARD_STREAK, common_text::STREAK_HELP),
];

static THINGS: [(Sprite, Text, Text); 6] = [
    (sprites::SHIP, text::SHIP, text::SHIP_HELP),
    (sprites::LARGE_ROCK, text::LARGE_ROCKS, text::LARGE_HELP),
    (sprites::SMALL_ROCK, text::SMALL_ROCKS, text::SMALL_HELP),
    (sprites::SAUCER, text::SAUCERS, text::SAUCER_HELP),
    (sprites::BOLT, text::BOLT, text::BOLT_HELP),
    (sprites::PLASMA, text::PLASMA, text::PLASMA_HELP),
];
