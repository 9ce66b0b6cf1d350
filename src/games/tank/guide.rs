use super::colour_picker::DEFAULT_COLOUR;
use super::content::IconLook;
use super::expedition::unlocks;
use super::rules::{Battle, Behaviour, BossKind, Goal, Hull, Kind, Newcomer, Rank};
use super::view;
use crate::games::{Award, Entry, Guide};
use crate::gfx::Sprite;
use crate::gfx::sprites::{common, tank as sprites};
use crate::save::Stat;
use crate::text::NumberedText::{Plain, WithNumber};
use crate::text::Text;
use crate::text::{expedition, tank as text, versus};

pub const KILLS: Stat = Stat::Own("kills");
pub const CANCELS: Stat = Stat::Own("cancels");

pub static GUIDE: Guide = Guide {
    entries,
    awards: &AWARDS,
    feats: unlocks::feats,
    stats: [
        (KILLS, text::TANKS_DESTROYED),
        (CANCELS, text::SHELLS_STOPPED),
    ],
    piece: Some(|paint| view::hull_portrait(Hull::Ranger, paint.unwrap_or(DEFAULT_COLOUR))),
};

static AWARDS: [Award; 9] = [
    Award::new(
        sprites::FOE,
        KILLS,
        100,
        text::AWARD_KILLS,
        WithNumber(text::award_kills_help),
    ),
    Award::new(
        sprites::SHELL,
        CANCELS,
        10,
        text::AWARD_CANCELS,
        WithNumber(text::award_cancels_help),
    ),
    Award::new(
        common::FLAG,
        Stat::LevelCleared {
            mode: "campaign",
            level: 9,
        },
        1,
        text::AWARD_RAM,
        Plain(text::AWARD_RAM_HELP),
    ),
    Award::new(
        sprites::BASE,
        Stat::LevelCleared {
            mode: "campaign",
            level: 36,
        },
        1,
        text::AWARD_THRONE,
        Plain(text::AWARD_THRONE_HELP),
    ),
    Award::new(
        sprites::MEDAL,
        Stat::Medals("campaign"),
        54,
        text::AWARD_MEDALS,
        WithNumber(text::award_medals_help),
    ),
    Award::new(
        sprites::CRATE,
        unlocks::MAX_PARTS,
        10,
        expedition::AWARD_PARTS,
        WithNumber(expedition::award_parts_help),
    ),
    Award::new(
        sprites::ARMOUR,
        unlocks::RANKS_WON,
        1,
        expedition::AWARD_WIN,
        Plain(expedition::AWARD_WIN_HELP),
    ),
    Award::new(
        sprites::RANK,
        unlocks::RANKS_WON,
        Rank::ALL.len() as u32,
        expedition::AWARD_RANK,
        Plain(expedition::AWARD_RANK_HELP),
    ),
    Award::streak(7, text::AWARD_STREAK),
];

static FIELD_ENTRIES: [(Sprite, Text, Text); 14] = [
    (sprites::BRICK, text::BRICK, text::BRICK_HELP),
    (sprites::STEEL, text::STEEL, text::STEEL_HELP),
    (
        sprites::MEADOW_WATER.frame(2),
        text::WATER,
        text::WATER_HELP,
    ),
    (sprites::MEADOW_MUD, text::MUD, text::MUD_HELP),
    (sprites::TREE, text::TREES, text::TREES_HELP),
    (sprites::ICE, text::ICE, text::ICE_HELP),
    (sprites::BARREL, text::BARREL, text::BARREL_HELP),
    (sprites::BASE, text::BASE, text::BASE_HELP),
    (sprites::SHELL, text::OWN_SHELL, text::OWN_SHELL_HELP),
    (
        sprites::HOSTILE_SHELL,
        text::HOSTILE_SHELL,
        text::HOSTILE_SHELL_HELP,
    ),
    (sprites::CRATE, text::SPECIAL_SHELLS, text::CRATE_HELP),
    (sprites::ARMOUR, expedition::ARMOUR, expedition::ARMOUR_HELP),
    (sprites::RANK, expedition::ELITE, expedition::ELITE_HELP),
    (sprites::HAZARD, versus::WALLS, versus::WALLS_HELP),
];

/// What a battle's title card introduces.
pub fn newcomer(battle: &Battle) -> Option<Entry> {
    if let Some(boss) = &battle.boss {
        return Some(large_boss(boss.kind));
    }
    if let Some(part) = battle.stage.mission.part {
        let look = &part.row().look;
        return Some(Entry::of(&(look.icon, look.name, look.line)));
    }
    battle.newcomer().map(entry)
}

fn large_boss(kind: BossKind) -> Entry {
    let look = &kind.row().look;
    Entry::of(&(look.icon, look.name, look.help))
}

fn entry(newcomer: Newcomer) -> Entry {
    match newcomer {
        Newcomer::Pickup(kind) => icon_entry(&kind.row().look),
        Newcomer::Enemy(kind) => enemy(kind.row().behaviour, kind),
    }
}

fn icon_entry(look: &IconLook) -> Entry {
    Entry::of(&(look.icon, look.name, look.help))
}

fn enemy(behaviour: Behaviour, kind: Kind) -> Entry {
    let look = kind.look(behaviour);
    Entry {
        picture: view::portrait(behaviour, kind),
        name: look.name,
        help: look.help,
    }
}

fn entries() -> Vec<Entry> {
    let mut entries: Vec<Entry> = FIELD_ENTRIES.iter().map(Entry::of).collect();
    entries.extend(Behaviour::ALL.map(|behaviour| enemy(behaviour, Kind::Standard)));
    entries.extend(
        Newcomer::all()
            .filter(|&newcomer| newcomer != Newcomer::Enemy(Kind::Standard))
            .map(entry),
    );
    entries.extend(BossKind::ALL.map(large_boss));
    entries.extend(Goal::ALL.map(|goal| icon_entry(&goal.row().look)));
    entries
}
