//! Which enemies and pickups each level has.

use super::levels::{self, DESIGNED_STAGES, STAGES_PER_REGION};
use super::{Battle, BattleMode, Behaviour, Kind, PickupKind, Recruit};

/// Among the enemies of one behaviour, the first and then every third is that behaviour's specialist.
const SPECIALIST_INTERVAL: usize = 3;

/// An enemy or a pickup that some level introduces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Newcomer {
    Enemy(Kind),
    Pickup(PickupKind),
}

impl Newcomer {
    pub fn all() -> impl Iterator<Item = Self> {
        PickupKind::ALL
            .map(Self::Pickup)
            .into_iter()
            .chain(Kind::ALL.map(Self::Enemy))
    }

    pub const fn first_level(self) -> u32 {
        match self {
            Self::Enemy(kind) => kind.row().first_level,
            Self::Pickup(kind) => kind.row().first_level,
        }
    }
}

impl Battle {
    pub fn newcomer(&self) -> Option<Newcomer> {
        let of_level = Newcomer::all().find(|newcomer| newcomer.first_level() == self.level);
        let Some(squad) = &self.plan.squad else {
            return of_level;
        };
        if let Some(kind) = squad.boss_tank() {
            return Some(Newcomer::Enemy(kind));
        }
        match of_level? {
            _ if self.plan.mode == BattleMode::Expedition => None,
            Newcomer::Enemy(kind) if !squad.has(kind) => None,
            newcomer => Some(newcomer),
        }
    }

    pub(super) fn has_met(&self, newcomer: Newcomer) -> bool {
        if self.plan.mode == BattleMode::Expedition {
            return newcomer != Newcomer::Pickup(PickupKind::Life);
        }
        let reached = if self.plan.mode == BattleMode::Daily {
            DESIGNED_STAGES
        } else {
            self.level
        };
        newcomer.first_level() <= reached
    }

    /// The enemy that arrives as number `place`, counted from 0.
    pub(super) fn recruit(&self, place: usize) -> Option<Recruit> {
        if let Some(squad) = &self.plan.squad {
            return squad.recruit(place);
        }
        if self.plan.mode == BattleMode::Campaign
            && let Some(design) = levels::design(self.level)
            && let Some(&letter) = design.roster.as_bytes().get(place)
        {
            return Some(self.recruit_by_letter(letter));
        }
        Some(self.recruit_by_difficulty(place))
    }

    fn recruit_by_letter(&self, letter: u8) -> Recruit {
        match letter {
            b'p' => Recruit::new(Behaviour::Patrol, Kind::Standard),
            b'd' => Recruit::new(Behaviour::Defensive, Kind::Standard),
            b'a' => Recruit::new(Behaviour::Aggressive, Kind::Standard),
            _ => match Kind::ALL
                .into_iter()
                .find(|kind| kind.row().letter == Some(letter))
            {
                Some(kind) => Recruit::new(kind.row().behaviour, kind),
                None => self.region_boss(),
            },
        }
    }

    fn recruit_by_difficulty(&self, place: usize) -> Recruit {
        let roster = self.tactics().roster.iter().copied().cycle();
        let lineup: Vec<Behaviour> = roster.take(self.plan.enemies as usize).collect();
        let boss_place = lineup
            .iter()
            .position(|&other| other == Behaviour::Aggressive)
            .unwrap_or(0);
        if self.level.is_multiple_of(STAGES_PER_REGION) && place == boss_place {
            return self.region_boss();
        }
        let behaviour = lineup.get(place).copied().unwrap_or(Behaviour::Patrol);
        let earlier_alike = lineup
            .iter()
            .take(place)
            .filter(|&&other| other == behaviour)
            .count();
        let specialist = behaviour.row().specialist;
        if earlier_alike.is_multiple_of(SPECIALIST_INTERVAL)
            && self.has_met(Newcomer::Enemy(specialist))
        {
            Recruit::new(behaviour, specialist)
        } else {
            Recruit::new(behaviour, Kind::Standard)
        }
    }

    fn region_boss(&self) -> Recruit {
        Recruit::new(Behaviour::Aggressive, levels::region(self.level).row().boss)
    }
}
