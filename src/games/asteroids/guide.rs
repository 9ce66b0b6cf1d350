use crate::games::{Award, Entry, Guide, Lesson};
use crate::gfx::Sprite;
use crate::gfx::sprites::asteroids as sprites;
use crate::text::Text;
use crate::text::{asteroids as text, common as common_text};

pub static GUIDE: Guide = Guide {
    lessons: &LESSONS,
    entries: || THINGS.iter().map(Entry::of).collect(),
    awards: &AWARDS,
    tallies: [("rocks", text::ROCKS_BROKEN), ("saucers", text::SAUCERS)],
};

static LESSONS: [Lesson; 5] = [
    [text::STICK_HINT, text::LEARN_FLY_KEYS, text::STICK_HINT],
    [text::BUTTONS_HINT, text::LEARN_FLY_KEYS, text::LEARN_FLY_PAD],
    [common_text::LEARN_FIRE_TOUCH, common_text::LEARN_FIRE_KEYS, common_text::LEARN_FIRE_PAD],
    [text::LEARN_EDGES; 3],
    [text::SAUCER_HELP; 3],
];

static AWARDS: [Award; 6] = [
    Award::new("rocks", 500, text::AWARD_ROCKS, text::AWARD_ROCKS_HELP),
    Award::new("saucers", 10, text::AWARD_SAUCERS, text::AWARD_SAUCERS_HELP),
    Award::new("level", 5, text::AWARD_FIVE, common_text::LEVEL_HELP),
    Award::new("level", 10, text::AWARD_TEN, common_text::LEVEL_HELP),
    Award::new("best", 20_000, text::AWARD_SCORE, text::SCORE_HELP),
    Award::new("streak", 3, text::AWARD_STREAK, common_text::STREAK_HELP),
];

static THINGS: [(Sprite, Text, Text); 6] = [
    (sprites::SHIP, text::SHIP, text::SHIP_HELP),
    (sprites::LARGE_ROCK, text::LARGE_ROCKS, text::LARGE_HELP),
    (sprites::SMALL_ROCK, text::SMALL_ROCKS, text::SMALL_HELP),
    (sprites::SAUCER, text::SAUCERS, text::SAUCER_HELP),
    (sprites::BOLT, text::BOLT, text::BOLT_HELP),
    (sprites::PLASMA, text::PLASMA, text::PLASMA_HELP),
];
