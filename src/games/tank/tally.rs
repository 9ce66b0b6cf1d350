//! The rows of a battle's result: the enemies that were destroyed, and the time.

use super::rules::{Battle, BattleMode, Behaviour, Kind};
use super::view;
use crate::games::{Detail, TallyRow};
use crate::gfx::sprites::common;
use crate::gfx::sprites::tank::FOE;
use crate::sim::{Outcome, TICKS_PER_SECOND};
use crate::text::{common as common_text, tank as text};

struct Kills {
    kind: Kind,
    behaviour: Behaviour,
    count: u32,
    points: u32,
}

pub fn tally(battle: &Battle) -> Vec<TallyRow> {
    let mut rows = if battle.plan.mode == BattleMode::Campaign || battle.boss.is_some() {
        vec![all_kills_row(battle)]
    } else {
        rows_by_kind(battle)
    };
    if battle.outcome == Outcome::Won || battle.plan.mode == BattleMode::Campaign {
        rows.push(time_row(battle));
    }
    rows
}

fn all_kills_row(battle: &Battle) -> TallyRow {
    let score = &battle.score;
    let kills = Detail::Times(score.level_kills.iter().sum());
    TallyRow::of(
        FOE,
        common_text::KILLS,
        kills,
        score.total - score.level_time_bonus,
    )
}

fn rows_by_kind(battle: &Battle) -> Vec<TallyRow> {
    let standard = Behaviour::ALL.map(|behaviour| standard_kills(battle, behaviour));
    let special = Kind::ALL.map(|kind| special_kills(battle, kind));
    let mut rows = Vec::new();
    for kills in standard.into_iter().chain(special) {
        if kills.count > 0 {
            rows.push(TallyRow {
                picture: view::portrait(kills.behaviour, kills.kind),
                name: kills.kind.look(kills.behaviour).name,
                detail: Detail::Times(kills.count),
                points: kills.points,
            });
        }
    }
    rows
}

fn standard_kills(battle: &Battle, behaviour: Behaviour) -> Kills {
    let score = &battle.score;
    let mut count = score.level_kills[behaviour as usize];
    let bounties = score.level_bounties[behaviour as usize];
    let mut points = bounties.saturating_add(count * battle.points_for(behaviour));
    for kill in &score.level_special_kills {
        if kill.behaviour == behaviour {
            count = count.saturating_sub(1);
            points = points.saturating_sub(kill.points);
        }
    }
    Kills {
        kind: Kind::Standard,
        behaviour,
        count,
        points,
    }
}

fn special_kills(battle: &Battle, kind: Kind) -> Kills {
    let mut kills = Kills {
        kind,
        behaviour: kind.row().behaviour,
        count: 0,
        points: 0,
    };
    for kill in &battle.score.level_special_kills {
        if kill.kind == kind {
            kills.count += 1;
            kills.points = kills.points.saturating_add(kill.points);
        }
    }
    kills
}

/// The campaign shows the time taken, since that is what its medal is judged by.
fn time_row(battle: &Battle) -> TallyRow {
    let (name, ticks) = if battle.plan.mode == BattleMode::Campaign {
        (text::TIME_TAKEN, battle.level_tick)
    } else {
        (
            common_text::TIME_BONUS,
            battle.seconds_to_spare() * TICKS_PER_SECOND,
        )
    };
    TallyRow::of(
        common::CLOCK,
        name,
        Detail::Ticks(ticks),
        battle.score.level_time_bonus,
    )
}
