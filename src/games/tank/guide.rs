use super::rules::tuning::NEWCOMERS;
use super::rules::{Behaviour, Kind, Newcomer};
use super::{view, words};
use crate::games::{Award, Entry, Guide, Lesson};
use crate::gfx::Sprite;
use crate::gfx::sprites::tank as sprites;
use crate::text::Text;
use crate::text::{common as common_text, tank as text};
use egui::Color32;

pub static GUIDE: Guide = Guide {
    lessons: &LESSONS,
    entries,
    awards: &AWARDS,
    tallies: [("kills", text::TANKS_DESTROYED), ("cancels", text::SHELLS_STOPPED)],
};

static LESSONS: [Lesson; 4] = [
    [text::LEARN_DRIVE_TOUCH, text::LEARN_DRIVE_KEYS, text::LEARN_DRIVE_PAD],
    [common_text::LEARN_FIRE_TOUCH, common_text::LEARN_FIRE_KEYS, common_text::LEARN_FIRE_PAD],
    [text::LEARN_RELOAD; 3],
    [text::LEARN_CRATE; 3],
];

static AWARDS: [Award; 6] = [
    Award::new("kills", 100, text::AWARD_KILLS, text::AWARD_KILLS_HELP),
    Award::new("cancels", 10, text::AWARD_CANCELS, text::AWARD_CANCELS_HELP),
    Award::new("9/cleared", 1, text::AWARD_RAM, text::AWARD_RAM_HELP),
    Award::new("36/cleared", 1, text::AWARD_THRONE, text::AWARD_THRONE_HELP),
    Award::new("medals", 54, text::AWARD_MEDALS, text::AWARD_MEDALS_HELP),
    Award::new("streak", 7, text::AWARD_STREAK, common_text::STREAK_HELP),
];

static THINGS: [(Sprite, Text, Text); 7] = [
    (sprites::BRICK, text::BRICK, text::BRICK_HELP),
    (sprites::STEEL, text::STEEL, text::STEEL_HELP),
    (sprites::WATER.frame(2), text::WATER, text::WATER_HELP),
    (sprites::MUD, text::MUD, text::MUD_HELP),
    (sprites::SHELL, text::OWN_SHELL, text::OWN_SHELL_HELP),
    (sprites::HOSTILE_SHELL, text::HOSTILE_SHELL, text::HOSTILE_SHELL_HELP),
    (sprites::CRATE, text::SPECIAL_SHELLS, text::CRATE_HELP),
];

pub fn entry(newcomer: Newcomer) -> Entry {
    let (name, help) = words::of_newcomer(newcomer);
    let picture = match newcomer {
        Newcomer::Pickup(kind) => vec![(sprites::PICKUP.frame(kind as u32), Color32::WHITE)],
        Newcomer::Enemy(kind) => view::portrait(kind.behaviour(), kind),
    };
    Entry { picture, name, help }
}

fn entries() -> Vec<Entry> {
    let newcomers = |are_pickups: bool| {
        NEWCOMERS
            .iter()
            .filter(move |(_, it)| matches!(it, Newcomer::Pickup(_)) == are_pickups)
            .map(|&(_, it)| entry(it))
    };
    let behaviours = Behaviour::ALL.map(|behaviour| Entry {
        picture: view::portrait(behaviour, Kind::Standard),
        name: words::BEHAVIOURS[behaviour as usize],
        help: [text::PATROL_HELP, text::DEFENSIVE_HELP, text::AGGRESSIVE_HELP][behaviour as usize],
    });
    let mut entries: Vec<Entry> = THINGS.iter().map(Entry::of).collect();
    newcomers(true).chain(behaviours).chain(newcomers(false)).for_each(|entry| entries.push(entry));
    entries
}
