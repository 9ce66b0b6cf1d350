use super::{Behaviour, tuning};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Standard,
    Scout,
    Armoured,
    Mortar,
    Ram,
    Windmill,
    Hailstorm,
    Warlord,
}

impl Kind {
    pub const BOSSES: [Self; 4] = [Self::Ram, Self::Windmill, Self::Hailstorm, Self::Warlord];

    pub const fn is_a_boss(self) -> bool {
        self as u8 >= Self::Ram as u8
    }

    pub const fn lobs(self) -> bool {
        matches!(self, Self::Mortar | Self::Hailstorm)
    }

    pub const fn uses_crates(self) -> bool {
        !self.is_a_boss() && !self.lobs()
    }

    pub const fn health(self) -> u32 {
        tuning::design(self).health
    }

    pub const fn behaviour(self) -> Behaviour {
        match self {
            Self::Standard | Self::Armoured => Behaviour::Patrol,
            Self::Mortar => Behaviour::Defensive,
            _ => Behaviour::Aggressive,
        }
    }

    pub(super) const fn specialist_in(behaviour: Behaviour) -> Self {
        [Self::Armoured, Self::Mortar, Self::Scout][behaviour as usize]
    }
}
