//! The parts, hulls and ranks that have to be earned, and the figures that earn them.

use crate::games::tank::colour_picker::DEFAULT_COLOUR;
use crate::games::tank::rules::expedition::Expedition;
use crate::games::tank::rules::{Hull, Part, PartSet, Rank};
use crate::games::tank::{GAME, view};
use crate::games::{Best, Feat, Unlock};
use crate::gfx::sprites::tank::RANK;
use crate::save::{Stat, Stats};
use crate::sim::Outcome;
use crate::text::{Language, NumberedText, evolutions as text};
use egui::Color32;

/// The furthest fight reached.
pub const FIGHTS: Stat = Stat::Own("expedition-fights");
pub const MAX_PARTS: Stat = Stat::Own("expedition-parts");
/// How many ranks, from the first, have been won.
pub const RANKS_WON: Stat = Stat::Own("expedition-ranks");

/// A figure that feats count, and the words that ask for so much of it.
#[derive(Clone, Copy)]
struct Measure {
    stat: Stat,
    help: fn(Language, u32) -> String,
}

const FINISHED: Measure = Measure {
    stat: Stat::Own("expeditions"),
    help: text::finish_expeditions,
};
const FIGHTS_WON: Measure = Measure {
    stat: Stat::Own("expedition-wins"),
    help: text::win_fights,
};
const BOSSES: Measure = Measure {
    stat: Stat::Own("expedition-bosses"),
    help: text::beat_bosses,
};
const EVOLVED_WINS: Measure = Measure {
    stat: Stat::Own("evolved-wins"),
    help: text::fight_evolved,
};
const BEST_SHOT: Measure = Measure {
    stat: Stat::Own("best-shot"),
    help: text::one_shot,
};

/// Winning the campaign's stage that lends one of these parts opens it too.
const PART_FEATS: [(Part, Measure, u32); 8] = [
    (Part::Broadside, FINISHED, 1),
    (Part::Frost, FINISHED, 3),
    (Part::Minelayer, FINISHED, 5),
    (Part::Kickback, FINISHED, 7),
    (Part::Fireball, FINISHED, 9),
    (Part::Trident, EVOLVED_WINS, 10),
    (Part::Bounce, FIGHTS_WON, 60),
    (Part::Plough, BEST_SHOT, 7),
];
const HULL_FEATS: [(Hull, Measure, u32); 2] =
    [(Hull::Wasp, FIGHTS_WON, 14), (Hull::Rhino, BOSSES, 12)];

pub fn feats() -> Vec<Feat> {
    let feat = |reward: Unlock, measure: Measure, goal: u32| Feat {
        stat: measure.stat,
        goal,
        help: NumberedText::WithNumber(measure.help),
        reward,
    };
    let parts = PART_FEATS.map(|(part, measure, goal)| feat(part_unlock(part), measure, goal));
    let hulls = HULL_FEATS.map(|(hull, measure, goal)| feat(hull_unlock(hull), measure, goal));
    parts.into_iter().chain(hulls).collect()
}

pub fn is_found(stats: &Stats, name: &'static str) -> bool {
    stats.get(GAME.id, Stat::Found(name)) > 0
}

/// The feat that would open the part or the hull of this name, if it is still locked.
pub fn lock_on(stats: &Stats, name: &'static str) -> Option<Feat> {
    if is_found(stats, name) {
        return None;
    }
    feats().into_iter().find(|feat| feat.reward.name == name)
}

pub fn locked_parts(stats: &Stats) -> PartSet {
    let parts = PART_FEATS.into_iter().map(|(part, ..)| part);
    parts.filter(|part| !is_found(stats, part.name())).collect()
}

pub fn for_lent_part(part: Part) -> Option<Unlock> {
    let has_lock = PART_FEATS.iter().any(|&(locked, ..)| locked == part);
    has_lock.then(|| part_unlock(part))
}

pub fn highest_rank(stats: &Stats) -> Rank {
    Rank::ALL[(stats.get(GAME.id, RANKS_WON) as usize).min(Rank::ALL.len() - 1)]
}

fn part_unlock(part: Part) -> Unlock {
    let look = &part.row().look;
    Unlock {
        name: part.name(),
        title: look.name,
        picture: vec![(look.icon, Color32::WHITE)],
    }
}

fn hull_unlock(hull: Hull) -> Unlock {
    Unlock {
        name: hull.name(),
        title: hull.row().look.name,
        picture: view::hull_portrait(hull, DEFAULT_COLOUR),
    }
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

/// The lifetime counts that the fight which has just ended adds one to.
pub fn counts_after_fight(expedition: &Expedition) -> Vec<Stat> {
    let Some(fight) = expedition.route.last() else {
        return Vec::new();
    };
    if !began_at_first_fight(expedition) {
        return Vec::new();
    }
    let has_evolved = expedition.crew.parts.evolutions() != PartSet::NONE;
    let mut counts = Vec::new();
    for (measure, is_advanced) in [
        (FIGHTS_WON, fight.is_won),
        (BOSSES, fight.is_won && fight.had_boss()),
        (EVOLVED_WINS, fight.is_won && has_evolved),
        (FINISHED, expedition.outcome() != Outcome::Playing),
    ] {
        if is_advanced {
            counts.push(measure.stat);
        }
    }
    counts
}

pub fn bests(expedition: &Expedition) -> Vec<Best> {
    if !began_at_first_fight(expedition) {
        return Vec::new();
    }
    let parts = expedition.crew.parts;
    let mut bests = vec![
        Best::new(FIGHTS, expedition.fight()),
        Best::new(MAX_PARTS, parts.iter().count() as u32),
        Best::new(RANKS_WON, ranks_won(expedition) as u32),
        Best::new(BEST_SHOT.stat, expedition.highlights.best_shot),
    ];
    for evolution in parts.evolutions().iter() {
        bests.push(Best::new(Stat::Found(evolution.name()), 1));
    }
    bests
}

pub fn next_rank(expedition: &Expedition) -> Option<Unlock> {
    if !began_at_first_fight(expedition) || expedition.outcome() != Outcome::Won {
        return None;
    }
    let rank = Rank::ALL.get(ranks_won(expedition))?;
    Some(Unlock {
        name: rank.name(),
        title: rank.row().name,
        picture: vec![(RANK, Color32::WHITE)],
    })
}
