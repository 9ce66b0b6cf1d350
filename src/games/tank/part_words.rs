//! What a part's card says: its line, and then its limits, which are read from the rules' own figures.

use super::rules::shells::HIT_RANGE;
use super::rules::tuning::{self, TILE};
use super::rules::{BattleMode, Part};
use crate::games::OfferCard;
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Language, common, expedition as text, figures};

pub fn card(part: Part, mode: BattleMode, language: Language) -> OfferCard {
    let look = &part.row().look;
    OfferCard::new(look.icon, look.name, describe(part, mode, language))
}

pub fn describe(part: Part, mode: BattleMode, language: Language) -> String {
    let mut sentences = vec![part.row().look.line.translate(language).to_owned()];
    sentences.extend(limits(part, mode, language));
    sentences.join(" ")
}

fn limits(part: Part, mode: BattleMode, language: Language) -> Vec<String> {
    let seconds =
        |ticks: u32| common::stopwatch(language, &tenths(10 * ticks / TICKS_PER_SECOND, language));
    let reach =
        |length: i32| text::limit_reach(language, &tenths((10 * length / TILE) as u32, language));
    let lasts = |ticks: u32| text::limit_duration(language, &seconds(ticks));
    let every = |ticks: u32| text::limit_interval(language, &seconds(ticks));
    let is_versus = mode == BattleMode::Versus;
    match part {
        Part::Bounce | Part::Split => vec![text::LIMIT_ONCE.translate(language).to_owned()],
        Part::Frost => {
            let frost = if is_versus {
                tuning::FROST_ON_PLAYER
            } else {
                tuning::FROST_ON_ENEMIES
            };
            vec![reach(frost.radius), lasts(frost.stun_ticks)]
        }
        Part::Burst => vec![reach(tuning::BURST_RADIUS)],
        Part::Fuse => vec![reach(tuning::FUSE_RANGE - HIT_RANGE)],
        Part::Lightning => vec![reach(tuning::LIGHTNING_REACH)],
        Part::Broom => vec![reach(tuning::BROOM_REACH)],
        Part::Fireball => vec![reach(tuning::FIREBALL_RADIUS)],
        Part::Magnet => vec![reach(tuning::MAGNET_REACH)],
        Part::Rail => vec![lasts(tuning::RAIL_STUN_TICKS)],
        Part::Kickback => vec![lasts(tuning::INVULNERABLE_TICKS)],
        Part::Smoke => vec![lasts(tuning::SMOKE_TICKS)],
        Part::Decoy => vec![lasts(tuning::DECOY_TICKS)],
        Part::Plate => vec![every(tuning::PLATE_TICKS)],
        Part::Minelayer => vec![every(tuning::MINELAYER_TICKS)],
        Part::Plough => {
            let ticks = if is_versus {
                tuning::GRACE_TICKS
            } else {
                tuning::PLOUGH_STUN_TICKS
            };
            vec![text::limit_hits(language, &seconds(ticks))]
        }
        Part::Welder => vec![text::limit_wrecks(language, tuning::WRECKS_PER_PIP)],
        Part::Snorkel => vec![text::limit_pips(language, tuning::PIPS_FROM_SOAKING)],
        Part::Fireworks => vec![reach(tuning::SPARK_RANGE)],
        Part::Earthquake => vec![reach(tuning::QUAKE_RADIUS)],
        Part::Thunderstorm => vec![reach(tuning::STORM_REACH)],
        Part::Scrap => vec![reach(tuning::SCRAP_REACH)],
        Part::Wave => vec![reach(tuning::WAVE_SPEED * tuning::WAVE_TICKS as i32)],
        Part::Jack => vec![reach(tuning::JACK_RADIUS)],
        Part::Phalanx
        | Part::Volcano
        | Part::Sunbeam
        | Part::Pierce
        | Part::Drill
        | Part::Hammer
        | Part::Trident
        | Part::Tail
        | Part::Broadside
        | Part::Shrapnel
        | Part::Thorns => Vec::new(),
    }
}

fn tenths(count: u32, language: Language) -> String {
    let fraction = match count % 10 {
        0 => String::new(),
        digit => digit.to_string(),
    };
    figures::decimal(count / 10, &fraction, language)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_in_versus_gives_the_limits_that_hold_against_a_rival() {
        let card = |part| describe(part, BattleMode::Versus, Language::default());
        assert!(card(Part::Frost).ends_with("Reach: 2 tiles. Up to 0.6 s."));
        assert!(card(Part::Plough).ends_with("One hit every 1.2 s."));
    }
}
