//! The lines of a stage's file that say what is to be done there, with what, and against whom.

use crate::games::tank::rules::tuning::ENEMY_COUNTS;
use crate::games::tank::rules::{Behaviour, BossKind, Goal, Kind, Part, PartSet, Recruit};
use crate::sim::Difficulty;
use std::fmt;
use std::ops::RangeInclusive;

pub const MAX_ENEMIES: usize = 60;
const PAR_SECONDS: RangeInclusive<u32> = 1..=999;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mission {
    pub goal: Goal,
    /// Lent to the players for this stage.
    pub part: Option<Part>,
    pub boss: Option<BossKind>,
    /// In the order of their arrival. With none, the player's choices decide.
    pub enemies: Vec<Recruit>,
    /// How many enemies come at a time.
    pub wave: Option<u32>,
    pub difficulty: Option<Difficulty>,
    pub par_seconds: Option<u32>,
}

crate::sim::table! {
    /// The word before the colon on one of a mission's lines.
    pub enum MissionKey: () {
        Goal "goal" => (),
        Part "part" => (),
        Boss "boss" => (),
        Enemies "enemies" => (),
        Wave "wave" => (),
        Difficulty "difficulty" => (),
        Par "par" => (),
    }
}

impl MissionKey {
    /// What may follow the colon.
    pub fn choices(self) -> String {
        let span = |range: RangeInclusive<u32>| format!("{}-{}", range.start(), range.end());
        match self {
            Self::Goal => Goal::ALL.map(Goal::name).join(", "),
            Self::Part => Vec::from_iter(PartSet::BASIC.iter().map(Part::name)).join(", "),
            Self::Boss => BossKind::ALL.map(BossKind::name).join(", "),
            Self::Enemies => format!("3 patrol, scout, 2 aggressive+plate (1-{MAX_ENEMIES})"),
            Self::Wave => span(ENEMY_COUNTS),
            Self::Difficulty => Difficulty::ALL.map(Difficulty::name).join(", "),
            Self::Par => span(PAR_SECONDS),
        }
    }
}

impl Mission {
    /// Returns `None` if the value is not one that the key allows.
    pub(super) fn set(&mut self, key: MissionKey, value: &str) -> Option<()> {
        let number =
            |range: RangeInclusive<u32>| value.parse().ok().filter(|number| range.contains(number));
        match key {
            MissionKey::Goal => self.goal = Goal::named(value)?,
            MissionKey::Part => {
                self.part = Some(Part::named(value).filter(|part| !part.is_evolution())?)
            }
            MissionKey::Boss => self.boss = Some(BossKind::named(value)?),
            MissionKey::Enemies => self.add_enemies(value)?,
            MissionKey::Wave => self.wave = Some(number(ENEMY_COUNTS)?),
            MissionKey::Difficulty => self.difficulty = Some(Difficulty::named(value)?),
            MissionKey::Par => self.par_seconds = Some(number(PAR_SECONDS)?),
        }
        Some(())
    }

    /// Reads a list such as `3 patrol, scout, 2 aggressive+plate`. A count belongs to the name after it.
    fn add_enemies(&mut self, list: &str) -> Option<()> {
        let mut count: Option<usize> = None;
        for word in list
            .split([' ', ',', ';', '"'])
            .filter(|word| !word.is_empty())
        {
            if count.is_none()
                && let Ok(number) = word.parse()
            {
                count = Some(number);
                continue;
            }
            let copies = count.take().unwrap_or(1);
            if copies > MAX_ENEMIES - self.enemies.len() {
                return None;
            }
            self.enemies.extend(vec![read_recruit(word)?; copies]);
        }
        count.is_none().then_some(())
    }
}

fn read_recruit(word: &str) -> Option<Recruit> {
    let (name, part) = match word.split_once('+') {
        Some((name, part)) => (
            name,
            Some(Part::named(part).filter(|part| part.row().suits_elites)?),
        ),
        None => (word, None),
    };
    let recruit = match Behaviour::named(name) {
        Some(behaviour) => Recruit::new(behaviour, Kind::Standard),
        None => {
            let kind = Kind::named(name)?;
            Recruit::new(kind.row().behaviour, kind)
        }
    };
    Some(Recruit { part, ..recruit })
}

fn describe_group(group: &[Recruit]) -> String {
    let Recruit {
        behaviour,
        kind,
        part,
    } = group[0];
    let mut words = if kind == Kind::Standard {
        behaviour.name()
    } else {
        kind.name()
    }
    .to_owned();
    if let Some(part) = part {
        words = format!("{words}+{}", part.name());
    }
    if group.len() > 1 {
        words = format!("{} {words}", group.len());
    }
    words
}

impl fmt::Display for Mission {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.goal != Goal::Destroy {
            writeln!(out, "goal: {}", self.goal.name())?;
        }
        if let Some(part) = self.part {
            writeln!(out, "part: {}", part.name())?;
        }
        if let Some(boss) = self.boss {
            writeln!(out, "boss: {}", boss.name())?;
        }
        if !self.enemies.is_empty() {
            let groups: Vec<String> = self
                .enemies
                .chunk_by(Recruit::eq)
                .map(describe_group)
                .collect();
            writeln!(out, "enemies: {}", groups.join(", "))?;
        }
        if let Some(wave) = self.wave {
            writeln!(out, "wave: {wave}")?;
        }
        if let Some(difficulty) = self.difficulty {
            writeln!(out, "difficulty: {}", difficulty.name())?;
        }
        if let Some(seconds) = self.par_seconds {
            writeln!(out, "par: {seconds}")?;
        }
        Ok(())
    }
}
