//! The twists of the two daily challenges, and their target scores.

use super::rules::stage::{self, Mission, Tiles};
use super::rules::{Behaviour, Hull, Kind, Part, Recruit, Stage};
use crate::games::{Twist, TwistCard};
use crate::sim::Day;
use crate::text::{Language, daily as text};

/// For each hull, in its table's order.
const EXPEDITION_TARGETS: [[u32; 3]; Hull::ALL.len()] = [
    [25000, 70000, 135000],
    [25000, 70000, 135000],
    [25000, 60000, 125000],
];

pub struct TwistDesign {
    /// Every other enemy is of this kind.
    kind: Kind,
    enemies: usize,
    wave: u32,
    part: Part,
    card: TwistCard,
}

crate::sim::table! {
    pub enum DailyTwist: TwistDesign {
        Stampede "stampede" => TwistDesign {
            kind: Kind::Scout, enemies: 24, wave: 4, part: Part::Lightning,
            card: TwistCard { name: text::STAMPEDE, help: text::STAMPEDE_HELP, targets: [4000, 8500, 9350] },
        },
        IronColumn "iron-column" => TwistDesign {
            kind: Kind::Armoured, enemies: 20, wave: 4, part: Part::Hammer,
            card: TwistCard { name: text::IRON_COLUMN, help: text::IRON_COLUMN_HELP, targets: [4000, 7200, 7700] },
        },
        Barrage "barrage" => TwistDesign {
            kind: Kind::Mortar, enemies: 20, wave: 3, part: Part::Rail,
            card: TwistCard { name: text::BARRAGE, help: text::BARRAGE_HELP, targets: [4000, 7400, 7800] },
        },
    }
}

pub fn stage(day: Day, seed: u64) -> Stage {
    let design = day.pick(DailyTwist::ALL).row();
    let mut enemies = Vec::new();
    for behaviour in Behaviour::ALL.into_iter().cycle().take(design.enemies / 2) {
        enemies.push(Recruit::new(design.kind.row().behaviour, design.kind));
        enemies.push(Recruit::new(behaviour, Kind::Standard));
    }
    let region = Tiles::ALL[(seed % Tiles::ALL.len() as u64) as usize];
    Stage {
        mission: Mission {
            part: Some(design.part),
            enemies,
            wave: Some(design.wave),
            ..Mission::default()
        },
        ..stage::generate(seed, region)
    }
}

pub fn twist(day: Day, language: Language) -> Twist {
    day.pick(DailyTwist::ALL).row().card.translate(language)
}

/// An expedition's twist is the day's hull.
pub fn expedition_twist(day: Day, language: Language) -> Twist {
    let hull = day.pick(Hull::ALL);
    let look = &hull.row().look;
    Twist {
        name: text::hull_day(language, look.name.translate(language)),
        help: look.help,
        targets: EXPEDITION_TARGETS[hull as usize],
    }
}
