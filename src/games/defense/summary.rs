use super::campaign::{STARS, reward_for};
use super::guide::TOP_KINDS;
use super::presenter::SiegeKind;
use super::rules::tuning::MAX_LEVEL;
use super::rules::{Campaign, Siege, TowerKind};
use crate::games::{Best, Continuation, Culprit, Detail, LossCause, Medal, Summary, TallyRow};
use crate::gfx::sprites::{common, defense as sprites};
use crate::save::Stat;
use crate::text::{Language, common as common_text, defense as text, siege as siege_text};
use std::cmp::Reverse;

pub fn of(siege: &Siege, kind: SiegeKind, title: String, language: Language) -> Summary {
    let has_top_level_tower = |kind: &TowerKind| {
        siege
            .towers
            .iter()
            .any(|tower| tower.kind == *kind && tower.level >= MAX_LEVEL)
    };
    let top_kinds = TowerKind::ALL
        .into_iter()
        .filter(has_top_level_tower)
        .count();
    let mut summary = Summary {
        bests: vec![Best::new(TOP_KINDS, top_kinds as u32)],
        is_revived: siege.is_revived,
        ..Summary::new(title, tally(siege))
    };
    if siege.campaign.is_some() {
        summary.bests.push(Best::new(Stat::Level, siege.wave));
    }
    if kind == SiegeKind::Endless && siege.can_revive() {
        summary.continuation = Some(Continuation::Revive);
    }
    if siege.lives == 0 && !siege.leaks.is_empty() {
        summary.loss_cause = Some(LossCause {
            heading: siege_text::GOT_THROUGH,
            culprits: leaks(siege),
        });
    }
    if kind == SiegeKind::Campaign
        && let Some(campaign) = siege.campaign
        && campaign.stars > 0
    {
        summary.depth = siege.wave;
        if siege.is_won() {
            summary.medals = stars(campaign, language);
            summary.unlocks.extend(reward_for(campaign.level));
            summary.continuation = Some(Continuation::Endless);
        }
    }
    summary
}

fn tally(siege: &Siege) -> Vec<TallyRow> {
    let mut rows = vec![
        TallyRow::of(
            common::FLAG,
            text::WAVE_REACHED,
            Detail::Number(siege.wave),
            siege.wave_points(),
        ),
        TallyRow::of(
            sprites::NORMAL.frame(0),
            common_text::KILLS,
            Detail::Times(siege.kills),
            siege.kill_points,
        ),
    ];
    if siege.life_points() > 0 {
        let lives = if siege.is_won() {
            Detail::Times(siege.lives)
        } else {
            Detail::NONE
        };
        rows.push(TallyRow::of(
            common::HEART,
            siege_text::LIVES_KEPT,
            lives,
            siege.life_points(),
        ));
    }
    rows
}

/// How many of each kind of enemy got through, starting with the kind that cost the most lives.
fn leaks(siege: &Siege) -> Vec<Culprit> {
    let mut leaks = siege.leaks.clone();
    leaks.sort_by_key(|&(kind, count)| Reverse(count.saturating_mul(kind.row().lives_taken)));
    leaks
        .into_iter()
        .map(|(kind, count)| Culprit {
            sprite: kind.row().look.sprite.frame(0),
            count,
        })
        .collect()
}

fn stars(campaign: Campaign, language: Language) -> Vec<Medal> {
    let lives_needed = campaign.lives_for_each_star();
    let mut medals = Vec::new();
    for (index, kind) in STARS.into_iter().enumerate() {
        let name = match index {
            0 => siege_text::STAR_WON.translate(language).to_owned(),
            _ => siege_text::star_lives(language, lives_needed[index]),
        };
        medals.push(Medal {
            kind,
            name,
            is_won: campaign.stars as usize > index,
        });
    }
    medals
}
