use super::content::{EnemyKind, Reward, Speciality, Spell, TowerDesign, TowerKind};
use super::rules::{Siege, WaveState};
use crate::games::{Award, Entry, Guide, Hint};
use crate::gfx::Sprite;
use crate::gfx::sprites::{common, defense as sprites};
use crate::save::Stat;
use crate::text::NumberedText::{Plain, WithNumber};
use crate::text::Text;
use crate::text::{common as common_text, defense as text, siege as siege_text};

pub const KILLS: Stat = Stat::Own("kills");
pub const BOSSES: Stat = Stat::Own("bosses");
pub const TOP_KINDS: Stat = Stat::Own("top-kinds");

pub static GUIDE: Guide = Guide {
    entries,
    awards: &AWARDS,
    feats: Vec::new,
    stats: [(KILLS, common_text::KILLS), (BOSSES, text::BOSSES_BEATEN)],
    piece: None,
};

static AWARDS: [Award; 9] = [
    Award::new(
        common::FLAG,
        Stat::Level,
        10,
        text::AWARD_TEN,
        WithNumber(text::award_wave_help),
    ),
    Award::new(
        sprites::EXIT,
        Stat::Level,
        25,
        text::AWARD_MANY,
        WithNumber(text::award_wave_help),
    ),
    Award::new(
        sprites::NORMAL,
        KILLS,
        2000,
        text::AWARD_KILLS,
        WithNumber(text::award_kills_help),
    ),
    Award::new(
        sprites::BOSS,
        BOSSES,
        10,
        text::AWARD_BOSSES,
        WithNumber(text::award_bosses_help),
    ),
    Award::new(
        sprites::MORTAR_TOWER,
        TOP_KINDS,
        5,
        text::AWARD_TOWERS,
        Plain(text::AWARD_TOWERS_HELP),
    ),
    Award::streak(3, text::AWARD_STREAK),
    Award::new(
        sprites::MOLE,
        Stat::LevelsCleared("campaign"),
        4,
        siege_text::AWARD_REGION,
        WithNumber(siege_text::award_maps_help),
    ),
    Award::new(
        sprites::PHOENIX,
        Stat::LevelsCleared("campaign"),
        16,
        siege_text::AWARD_CAMPAIGN,
        WithNumber(siege_text::award_maps_help),
    ),
    Award::new(
        sprites::STAR,
        Stat::Medals("campaign"),
        40,
        siege_text::AWARD_STARS,
        WithNumber(siege_text::award_stars_help),
    ),
];

fn entry(sprite: Sprite, name: Text, help: Text) -> Entry {
    Entry::of(&(sprite, name, help))
}

fn tower_entry(design: &TowerDesign) -> Entry {
    entry(design.look.sprite, design.look.name, design.look.help)
}

pub fn enemy_entry(kind: EnemyKind) -> Entry {
    let look = &kind.row().look;
    entry(look.sprite, look.name, look.help)
}

fn spell_entry(spell: Spell) -> Entry {
    let look = &spell.row().look;
    entry(look.sprite, look.name, look.help)
}

fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    entries.extend(TowerKind::ALL.map(|kind| tower_entry(kind.row())));
    entries.push(entry(sprites::SITE, text::PLOT, text::PLOT_HELP));
    entries.push(entry(
        sprites::CRAG,
        siege_text::HIGH_GROUND,
        siege_text::HIGH_GROUND_HELP,
    ));
    entries.push(entry(sprites::EXIT, text::EXIT, text::EXIT_HELP));
    entries.extend(EnemyKind::ALL.map(enemy_entry));
    entries.extend(Speciality::ALL.map(|speciality| tower_entry(speciality.row())));
    entries.extend(Spell::ALL.map(spell_entry));
    entries
}

pub fn hints(siege: &Siege) -> Vec<Hint> {
    let has_built = !siege.towers.is_empty();
    let has_begun = siege.wave_state != WaveState::Waiting;
    let has_enemies = !siege.enemies.is_empty();
    let can_specialise = siege
        .towers
        .iter()
        .any(|tower| (0..2).any(|choice| siege.speciality_for(tower, choice).is_ok()));
    let inspect = [
        siege_text::LEARN_INSPECT_TOUCH,
        siege_text::LEARN_INSPECT_KEYS,
        siege_text::LEARN_INSPECT_KEYS,
    ];
    let spell = [
        siege_text::LEARN_SPELL_TOUCH,
        siege_text::LEARN_SPELL_KEYS,
        siege_text::LEARN_SPELL_PAD,
    ];
    vec![
        Hint::task(
            "build",
            [
                text::LEARN_BUILD_TOUCH,
                text::LEARN_BUILD_KEYS,
                text::LEARN_BUILD_PAD,
            ],
            has_built,
        ),
        Hint::task(
            "wave",
            [
                text::LEARN_WAVE_TOUCH,
                text::LEARN_WAVE_KEYS,
                text::LEARN_WAVE_PAD,
            ],
            has_begun,
        ),
        Hint::fact(
            "upgrade",
            [text::LEARN_UPGRADE; 3],
            siege.waves_cleared >= 1,
        ),
        Hint::fact(
            "mix",
            [text::LEARN_MIX, text::LEARN_MIX_KEYS, text::LEARN_MIX_PAD],
            siege.waves_cleared >= 2,
        ),
        Hint::fact("inspect", inspect, siege.wave >= 5 && has_enemies),
        Hint::fact(
            "early",
            [siege_text::LEARN_EARLY; 3],
            siege.wave >= 7 && siege.can_call_wave(),
        ),
        Hint::fact(
            "spell",
            spell,
            has_enemies && siege.has_unlocked(Reward::Spell(Spell::Meteor)),
        ),
        Hint::fact(
            "specialise",
            [siege_text::LEARN_SPECIALISE; 3],
            can_specialise,
        ),
    ]
}
