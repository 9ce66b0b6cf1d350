use super::rules::tuning::{HIT_POINT, SPECIALISING_LEVEL, TILE};
use super::rules::{Aim, Lineup, Refusal, Tower, Twist, WaveKind};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Language, Text, defense as text, figures, siege};

pub const fn aim(aim: Aim) -> Text {
    match aim {
        Aim::First => text::AIM_FIRST,
        Aim::Strongest => text::AIM_STRONGEST,
        Aim::Nearest => text::AIM_NEAREST,
    }
}

pub fn refusal(refusal: Refusal, language: Language) -> String {
    let phrase = match refusal {
        Refusal::TooExpensive { short_by } => return text::too_dear(language, short_by),
        Refusal::Recharging { seconds } => return siege::recharging(language, seconds),
        Refusal::TooLowToSpecialise => return siege::too_low(language, SPECIALISING_LEVEL),
        Refusal::NoMoreWaves => siege::LAST_WAVE,
        Refusal::Locked => siege::LOCKED,
        Refusal::Banned => siege::IS_BANNED,
        Refusal::SpellsBanned => siege::NO_SPELLS,
        Refusal::Specialised => siege::SPECIALISED,
        Refusal::NoEnemyThere => siege::NOBODY_THERE,
        Refusal::OffField => text::OFF_THE_FIELD,
        Refusal::OnRoad => text::ON_THE_ROAD,
        Refusal::NotBuildable => text::NOT_A_SITE,
        Refusal::Occupied => text::OCCUPIED,
        Refusal::NoTower => text::NO_TOWER,
        Refusal::AtTopLevel => text::AT_TOP_LEVEL,
        Refusal::WaveUnderWay => text::WAVE_UNDER_WAY,
        Refusal::GameOver => text::ALREADY_LOST,
        Refusal::CannotRevive => text::CANNOT_REVIVE,
    };
    phrase.translate(language).to_owned()
}

pub fn twist(twist: Twist, language: Language) -> String {
    match twist {
        Twist::Banned(kind) => siege::banned(language, kind.row().look.name.translate(language)),
        Twist::Swift => siege::SWIFT.translate(language).to_owned(),
        Twist::NoSpells => siege::NO_SPELLS.translate(language).to_owned(),
    }
}

pub fn wave(wave: Lineup, language: Language) -> String {
    match wave.kind() {
        WaveKind::Ordinary => text::wave_number(language, wave.number),
        WaveKind::Rush => text::rush_wave(language, wave.number),
        WaveKind::Heavy => text::heavy_wave(language, wave.number),
        WaveKind::Boss => text::boss_wave(language, wave.number),
    }
}

fn decimal(hundredths: i64, language: Language) -> String {
    figures::decimal(
        (hundredths / 100) as u32,
        format!("{:02}", hundredths % 100).trim_end_matches('0'),
        language,
    )
}

/// One of a tower's figures, as the panel shows it.
pub struct Figure {
    pub name: Text,
    pub value: String,
}

/// A tower's damage, range and interval, each followed by that of the changed tower, if one is given.
pub fn figures(tower: &Tower, changed: Option<&Tower>, language: Language) -> [Figure; 3] {
    let figure = |name: Text, hundredths: fn(&Tower) -> i64| {
        let mut value = decimal(hundredths(tower), language);
        if let Some(changed) = changed {
            value = format!("{value}→{}", decimal(hundredths(changed), language));
        }
        Figure { name, value }
    };
    let damage = if tower.design().effect.poisons() {
        figure(text::DOSE, |tower| tower.dose() * 100 / HIT_POINT)
    } else {
        figure(text::DAMAGE, |tower| tower.damage() * 100 / HIT_POINT)
    };
    let range = figure(text::RANGE, |tower| {
        let nearest_tenths = (tower.range() + TILE / 20) / (TILE / 10);
        i64::from(nearest_tenths * 10)
    });
    let interval = figure(text::INTERVAL, |tower| {
        i64::from(tower.ticks_per_shot() * 100 / TICKS_PER_SECOND)
    });
    [damage, range, interval]
}

pub fn abridged(number: u32) -> String {
    match number {
        ..100_000 => number.to_string(),
        100_000..10_000_000 => format!("{}k", number / 1000),
        _ => format!("{}M", number / 1_000_000),
    }
}
