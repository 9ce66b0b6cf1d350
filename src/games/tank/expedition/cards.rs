use crate::games::tank::rules::expedition::{Card, Expedition};
use crate::games::tank::rules::tuning::{FIGHTS, LIVES};
use crate::games::tank::rules::{BattleMode, Goal, Kind, Recruit};
use crate::games::tank::{part_words, view};
use crate::games::{Chooser, Encounter, Offer, OfferCard, Picture, Pips};
use crate::gfx::Sprite;
use crate::gfx::sprites::{common, tank as sprites};
use crate::text::{Language, expedition as text};
use egui::Color32;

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
            .map(|offered| card(offered, language))
            .collect(),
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

fn card(card: &Card, language: Language) -> OfferCard {
    let look = card.part.map(|part| &part.row().look);
    OfferCard {
        icon: look.map_or(sprites::PART_REPAIR, |look| look.icon),
        name: look.map_or(text::REPAIR, |look| look.name),
        line: match card.part {
            Some(part) => part_words::describe(part, BattleMode::Expedition, language),
            None => text::REPAIR_LINE.translate(language).to_owned(),
        },
        leads_to: Some(encounter(card, language)),
    }
}

fn encounter(card: &Card, language: Language) -> Encounter {
    let squad = &card.squad;
    let mut notable_first: Vec<&Recruit> = squad.recruits.iter().collect();
    notable_first.sort_by_key(|recruit| recruit.part.is_none() && recruit.kind == Kind::Standard);
    let mut foes: Vec<Picture> = Vec::new();
    for picture in notable_first.into_iter().map(foe) {
        if !foes.contains(&picture) {
            foes.push(picture);
        }
    }
    let count = if squad.goal.row().reinforced_every.is_some() {
        text::at_a_time(language, squad.at_once)
    } else {
        format!("×{}", squad.recruits.len())
    };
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
            total: MAX_DANGER,
        },
        foes,
        count,
    }
}

/// An elite enemy is shown as the part that it carries.
fn foe(recruit: &Recruit) -> Picture {
    recruit
        .part
        .map_or(view::portrait(recruit.behaviour, recruit.kind), |part| {
            vec![(part.row().look.icon, Color32::WHITE)]
        })
}
