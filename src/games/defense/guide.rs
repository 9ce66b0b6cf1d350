use super::view::{ENEMIES, TOWERS};
use crate::games::{Award, Entry, Guide, Lesson};
use crate::gfx::Sprite;
use crate::gfx::sprites::defense as sprites;
use crate::text::Text;
use crate::text::{common as common_text, defense as text};

pub static GUIDE: Guide = Guide {
    lessons: &LESSONS,
    entries: || THINGS.iter().map(Entry::of).collect(),
    awards: &AWARDS,
    tallies: [("kills", text::KILLS), ("bosses", text::BOSSES_BEATEN)],
};

static LESSONS: [Lesson; 4] = [
    [text::LEARN_BUILD_TOUCH, text::LEARN_BUILD_KEYS, text::LEARN_BUILD_PAD],
    [text::LEARN_WAVE_TOUCH, text::LEARN_WAVE_KEYS, text::LEARN_WAVE_PAD],
    [text::LEARN_UPGRADE; 3],
    [text::LEARN_MIX, text::LEARN_MIX_KEYS, text::LEARN_MIX_PAD],
];

static AWARDS: [Award; 6] = [
    Award::new("level", 10, text::AWARD_TEN, text::AWARD_WAVE_HELP),
    Award::new("level", 25, text::AWARD_MANY, text::AWARD_WAVE_HELP),
    Award::new("kills", 2000, text::AWARD_KILLS, text::AWARD_KILLS_HELP),
    Award::new("bosses", 10, text::AWARD_BOSSES, text::AWARD_BOSSES_HELP),
    Award::new("top-kinds", 5, text::AWARD_TOWERS, text::AWARD_TOWERS_HELP),
    Award::new("streak", 3, text::AWARD_STREAK, common_text::STREAK_HELP),
];

static THINGS: [(Sprite, Text, Text); 12] = [
    (TOWERS[0], text::ARROW, text::ARROW_HELP),
    (TOWERS[1], text::ICE, text::ICE_HELP),
    (TOWERS[2], text::POISON, text::POISON_HELP),
    (TOWERS[3], text::CANNON, text::CANNON_HELP),
    (TOWERS[4], text::LIGHTNING, text::LIGHTNING_HELP),
    (sprites::SITE, text::PLOT, text::PLOT_HELP),
    (ENEMIES[0], text::WALKER, text::WALKER_HELP),
    (ENEMIES[1], text::RUNNER, text::RUNNER_HELP),
    (ENEMIES[2], text::BRUTE, text::BRUTE_HELP),
    (ENEMIES[3], text::BOSS, text::BOSS_HELP),
    (ENEMIES[4], text::MINION, text::MINION_HELP),
    (sprites::EXIT, text::EXIT, text::EXIT_HELP),
];
