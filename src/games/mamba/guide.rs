//! The game's help entries, awards and statistics.

use super::burrows;
use crate::games::{Award, Entry, Guide};
use crate::gfx::Sprite;
use crate::gfx::sprites::{common, mamba as sprites};
use crate::save::Stat;
use crate::sim::Direction;
use crate::text::NumberedText::{Plain, WithNumber};
use crate::text::Text;
use crate::text::{burrows as burrows_text, common as common_text, mamba as text};
use crate::ui::theme;
use egui::Color32;

pub const GEMS: Stat = Stat::Own("gems");
pub const WINS: Stat = Stat::Own("wins");
pub const SECONDS_SPARE: Stat = Stat::Own("spare");

pub static GUIDE: Guide = Guide {
    entries,
    awards: &AWARDS,
    feats: Vec::new,
    stats: [(GEMS, text::GEMS), (WINS, text::ROUNDS_WON)],
    piece: Some(|paint| {
        vec![(
            sprites::MOUSE.frame(Direction::Right as u32),
            paint.unwrap_or(Color32::WHITE),
        )]
    }),
};

static AWARDS: [Award; 9] = [
    Award::new(
        sprites::MOUSE,
        WINS,
        1,
        text::AWARD_FIRST,
        Plain(text::AWARD_FIRST_HELP),
    ),
    Award::new(
        sprites::SNAKE_ICON,
        WINS,
        20,
        text::AWARD_WINS,
        WithNumber(text::award_wins_help),
    ),
    Award::new(
        sprites::GEM_ICON,
        GEMS,
        100,
        text::AWARD_GEMS,
        WithNumber(text::award_gems_help),
    ),
    Award::new(
        common::CLOCK,
        SECONDS_SPARE,
        30,
        text::AWARD_QUICK,
        WithNumber(text::award_quick_help),
    ),
    Award::new(
        common::HEART,
        Stat::Level,
        4,
        text::AWARD_LEVEL,
        WithNumber(common_text::level_help),
    ),
    Award::streak(3, text::AWARD_STREAK),
    Award::new(
        sprites::KEY,
        Stat::LevelsCleared("burrows"),
        6,
        burrows_text::AWARD_SIX,
        WithNumber(burrows_text::award_cleared_help),
    ),
    Award::new(
        sprites::DOOR,
        Stat::LevelsCleared("burrows"),
        24,
        burrows_text::AWARD_ALL,
        WithNumber(burrows_text::award_cleared_help),
    ),
    Award::new(
        sprites::MEDAL,
        Stat::Medals("burrows"),
        60,
        burrows_text::AWARD_MEDALS,
        WithNumber(burrows_text::award_medals_help),
    ),
];

static ENTRIES: [(Sprite, Text, Text); 5] = [
    (sprites::MOUSE, text::MOUSE, text::MOUSE_HELP),
    (sprites::GEM_ICON, text::GEMS, text::GEM_HELP),
    (sprites::SNAKE_ICON, text::SNAKE, text::SNAKE_HELP),
    (sprites::CRACK.frame(2), text::CRACK, text::CRACK_HELP),
    (common::CLOCK, text::TIME, text::TIME_HELP),
];

fn entries() -> Vec<Entry> {
    let mut entries: Vec<Entry> = ENTRIES.iter().map(Entry::of).collect();
    for entry in &mut entries {
        let (_, tint) = &mut entry.picture[0];
        *tint = if entry.name == text::CRACK {
            theme::MUTED
        } else {
            Color32::WHITE
        };
    }
    entries.extend(burrows::entries());
    entries
}
