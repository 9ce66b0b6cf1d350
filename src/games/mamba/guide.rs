use crate::games::{Award, Entry, Guide, Lesson};
use crate::gfx::Sprite;
use crate::gfx::sprites::{common, mamba as sprites};
use crate::text::Text;
use crate::text::{common as common_text, mamba as text};
use crate::ui::theme;
use egui::Color32;

pub static GUIDE: Guide =
    Guide { lessons: &LESSONS, entries, awards: &AWARDS, tallies: [("gems", text::GEMS), ("wins", text::ROUNDS_WON)] };

static LESSONS: [Lesson; 2] =
    [[text::LEARN_STEP_TOUCH, text::LEARN_STEP_KEYS, text::LEARN_STEP_PAD], [text::CRACK_HELP; 3]];

static AWARDS: [Award; 6] = [
    Award::new("wins", 1, text::AWARD_FIRST, text::AWARD_FIRST_HELP),
    Award::new("wins", 20, text::AWARD_WINS, text::AWARD_WINS_HELP),
    Award::new("gems", 100, text::AWARD_GEMS, text::AWARD_GEMS_HELP),
    Award::new("spare", 30, text::AWARD_QUICK, text::AWARD_QUICK_HELP),
    Award::new("level", 4, text::AWARD_LEVEL, common_text::LEVEL_HELP),
    Award::new("streak", 3, text::AWARD_STREAK, common_text::STREAK_HELP),
];

static THINGS: [(Sprite, Text, Text); 5] = [
    (sprites::MOUSE, text::MOUSE, text::MOUSE_HELP),
    (sprites::GEM_ICON, text::GEMS, text::GEM_HELP),
    (sprites::SNAKE_ICON, text::SNAKE, text::SNAKE_HELP),
    (sprites::CRACK.frame(2), text::CRACK, text::CRACK_HELP),
    (common::CLOCK, text::TIME, text::TIME_HELP),
];

fn entries() -> Vec<Entry> {
    let mut entries: Vec<Entry> = THINGS.iter().map(Entry::of).collect();
    entries
        .iter_mut()
        .for_each(|entry| entry.picture[0].1 = if entry.name == text::CRACK { theme::MUTED } else { Color32::WHITE });
    entries
}
