use super::campaign::{self, DESIGNED_STAGES, STAGES_A_REGION};
use super::tuning::NEWCOMERS;
use super::{Battle, Behaviour, Kind, Mode, PickupKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Newcomer {
    Enemy(Kind),
    Pickup(PickupKind),
}

impl Battle {
    pub fn newcomer(&self) -> Option<Newcomer> {
        NEWCOMERS.iter().find(|&&(level, _)| level == self.level).map(|&(_, newcomer)| newcomer)
    }

    pub(super) fn has_met(&self, newcomer: Newcomer) -> bool {
        let reached = if self.plan.mode == Mode::Daily { DESIGNED_STAGES } else { self.level };
        NEWCOMERS.iter().any(|&(level, known)| known == newcomer && level <= reached)
    }

    pub(super) fn recruit(&self, place: usize) -> (Behaviour, Kind) {
        let boss = (Behaviour::Aggressive, Kind::BOSSES[campaign::region(self.level)]);
        let specialist = |behaviour: Behaviour| (behaviour, Kind::specialist_in(behaviour));
        let mission = campaign::mission(self.level).filter(|_| self.plan.mode == Mode::Campaign);
        match mission.and_then(|mission| mission.roster.as_bytes().get(place)) {
            Some(b'p') => (Behaviour::Patrol, Kind::Standard),
            Some(b'd') => (Behaviour::Defensive, Kind::Standard),
            Some(b'a') => (Behaviour::Aggressive, Kind::Standard),
            Some(b'A') => specialist(Behaviour::Patrol),
            Some(b'M') => specialist(Behaviour::Defensive),
            Some(b'S') => specialist(Behaviour::Aggressive),
            Some(_) => boss,
            None => {
                let line = || self.tactics().roster.iter().copied().cycle().take(self.plan.enemies as usize);
                let behaviour = line().nth(place).unwrap_or(Behaviour::Patrol);
                let leader = line().position(|it| it == Behaviour::Aggressive).unwrap_or(0);
                let is_its_turn = line().take(place).filter(|&it| it == behaviour).count().is_multiple_of(3);
                if self.level.is_multiple_of(STAGES_A_REGION) && place == leader {
                    boss
                } else if is_its_turn && self.has_met(Newcomer::Enemy(Kind::specialist_in(behaviour))) {
                    specialist(behaviour)
                } else {
                    (behaviour, Kind::Standard)
                }
            }
        }
    }
}
