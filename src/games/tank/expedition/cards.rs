use crate::games::tank::part_words;
use crate::games::tank::rules::expedition::{Card, Expedition};
use crate::games::tank::rules::tuning::{FIGHTS, LIVES};
use crate::games::tank::rules::{BattleMode, Goal, Kind, PartSet, Squad};
use crate::games::{Chooser, Encounter, Offer, OfferCard, Pips};
use crate::gfx::Sprite;
use crate::gfx::sprites::{common, tank as sprites};
use crate::text::{Language, evolutions, expedition as text};

const MAX_DANGER: u32 = 3;

pub fn offer(expedition: &Expedition, language: Language) -> Offer {
    let crew = expedition.crew;
    Offer {
        title: text::choose(
            language,
            text::Choose {
                fight: expedition.fight(),
                count: FIGHTS,
            },
        ),
        chooser: Chooser::Here(0),
        reserves: vec![
            Pips {
                icon: common::HEART,
                lit: crew.lives,
                total: LIVES,
            },
            Pips {
                icon: sprites::ARMOUR,
                lit: crew.armour,
                total: expedition.setup.full_armour(),
            },
        ],
        held: held(expedition),
        cards: expedition
            .offer
            .iter()
            .map(|offered| card(offered, crew.parts, language))
            .collect(),
        rerolls: Some(expedition.rerolls()),
    }
}

pub fn held(expedition: &Expedition) -> Vec<Sprite> {
    expedition
        .crew
        .parts
        .iter()
        .map(|part| part.row().look.icon)
        .collect()
}

pub const fn fight_icon(goal: Goal, has_boss: bool) -> Sprite {
    if has_boss {
        sprites::GOAL_BOSS
    } else {
        goal.row().look.icon
    }
}

fn card(card: &Card, held: PartSet, language: Language) -> OfferCard {
    let leads_to = Some(encounter(card, language));
    let Some(part) = card.part else {
        let line = text::REPAIR_LINE.translate(language).to_owned();
        return OfferCard {
            leads_to,
            ..OfferCard::new(sprites::PART_REPAIR, text::REPAIR, line)
        };
    };
    let badge = match held.completed_by(part) {
        Some(evolution) => Some(evolutions::completes(
            language,
            evolution.row().look.name.translate(language),
        )),
        None if part.is_evolution() => Some(evolutions::EVOLUTION.translate(language).to_owned()),
        None => None,
    };
    OfferCard {
        badge,
        leads_to,
        ..part_words::card(part, BattleMode::Expedition, language)
    }
}

fn encounter(card: &Card, language: Language) -> Encounter {
    let squad = &card.squad;
    Encounter {
        icon: fight_icon(squad.goal, squad.has_boss()),
        name: match (squad.large_boss, squad.boss_tank()) {
            (Some(boss), _) => boss.row().look.name,
            (None, Some(boss)) => boss.look(boss.row().behaviour).name,
            (None, None) => squad.goal.row().look.name,
        },
        danger: Pips {
            icon: sprites::GOAL_BOSS,
            lit: card.threat.saturating_add(1),
            total: if squad.has_boss() { 0 } else { MAX_DANGER },
        },
        enemies: describe_enemies(squad, language),
    }
}

/// Names what sets a squad apart, as in "Mortars, 2 elites".
fn describe_enemies(squad: &Squad, language: Language) -> String {
    let mut items = Vec::new();
    for (kind, name) in [
        (Kind::Mortar, evolutions::MORTARS),
        (Kind::Scout, evolutions::SCOUTS),
        (Kind::Armoured, evolutions::ARMOURED_TANKS),
    ] {
        if squad.has(kind) {
            items.push(name.translate(language).to_owned());
        }
    }
    let elites = squad
        .recruits
        .iter()
        .filter(|recruit| recruit.part.is_some())
        .count();
    if elites > 0 {
        items.push(evolutions::elites(language, elites as u32));
    }
    let joined = items.into_iter().reduce(|name, words| {
        evolutions::list(
            language,
            evolutions::List {
                name: &name,
                words: &words,
            },
        )
    });
    joined.unwrap_or_else(|| evolutions::PLAIN_TANKS.translate(language).to_owned())
}
