use crate::games::tank::rules::expedition::Expedition;
use crate::games::tank::rules::{Hull, Part, Rank};
use crate::games::tank::{GAME, view};
use crate::games::{Best, Unlock};
use crate::gfx::sprites::tank::RANK;
use crate::save::{Stat, Stats};
use crate::sim::Outcome;
use egui::Color32;

pub const FIGHTS: Stat = Stat::Own("expedition-fights");
pub const MAX_PARTS: Stat = Stat::Own("expedition-parts");
/// How many ranks, from the first, have been won.
pub const RANKS_WON: Stat = Stat::Own("expedition-ranks");

pub fn is_found(stats: &Stats, name: &'static str) -> bool {
    stats.get(GAME.id, Stat::Found(name)) > 0
}

pub fn is_earned(stats: &Stats, hull: Hull) -> bool {
    hull.row().earned_by.is_none() || is_found(stats, hull.name())
}

pub fn highest_rank(stats: &Stats) -> Rank {
    Rank::ALL[(stats.get(GAME.id, RANKS_WON) as usize).min(Rank::ALL.len() - 1)]
}

/// An expedition that began at a later fight earns nothing.
fn began_at_first_fight(expedition: &Expedition) -> bool {
    expedition.setup.first_fight == 1
}

fn ranks_won(expedition: &Expedition) -> usize {
    if expedition.outcome() == Outcome::Won {
        expedition.setup.rank as usize + 1
    } else {
        0
    }
}

pub fn bests(expedition: &Expedition) -> Vec<Best> {
    if !began_at_first_fight(expedition) {
        return Vec::new();
    }
    let parts = expedition.crew.parts.iter().count() as u32;
    vec![
        Best::new(FIGHTS, expedition.fight()),
        Best::new(MAX_PARTS, parts),
        Best::new(RANKS_WON, ranks_won(expedition) as u32),
    ]
}

pub fn of(expedition: &Expedition, colour: Color32) -> Vec<Unlock> {
    if !began_at_first_fight(expedition) {
        return Vec::new();
    }
    let has_won = |fight: u32| {
        expedition
            .route
            .get(fight as usize - 1)
            .is_some_and(|leg| leg.is_won)
    };
    let hulls = Hull::ALL
        .into_iter()
        .filter(|hull| hull.row().earned_by.is_some_and(|lock| has_won(lock.fight)));
    let hull = |hull: Hull| Unlock {
        name: hull.name(),
        title: hull.row().look.name,
        picture: view::hull_portrait(hull, colour),
    };
    let next_rank = Rank::ALL
        .get(ranks_won(expedition))
        .filter(|&&rank| rank > Rank::Recruit);
    let rank = |rank: &Rank| Unlock {
        name: rank.name(),
        title: rank.row().name,
        picture: vec![(RANK, Color32::WHITE)],
    };
    let part = |part: Part| Unlock {
        name: part.name(),
        title: part.row().look.name,
        picture: vec![(part.row().look.icon, Color32::WHITE)],
    };
    let mut unlocks = Vec::new();
    unlocks.extend(next_rank.map(rank));
    unlocks.extend(hulls.map(hull));
    unlocks.extend(expedition.crew.parts.iter().map(part));
    unlocks
}
