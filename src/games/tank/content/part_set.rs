use super::Part;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Part>", into = "Vec<Part>")]
pub struct PartSet {
    bits: u64,
}

impl PartSet {
    pub const NONE: Self = Self { bits: 0 };
    pub const EVOLUTIONS: Self = Self::all_where(true);
    /// Every part that is no evolution.
    pub const BASIC: Self = Self::all_where(false);

    const fn all_where(is_evolution: bool) -> Self {
        let mut set = Self::NONE;
        let mut index = 0;
        while index < Part::ALL.len() {
            if Part::ALL[index].is_evolution() == is_evolution {
                set = set.with(Part::ALL[index]);
            }
            index += 1;
        }
        set
    }

    const fn bit(part: Part) -> u64 {
        1 << part as u32
    }

    pub const fn has(self, part: Part) -> bool {
        self.bits & Self::bit(part) != 0
    }

    pub const fn with(self, part: Part) -> Self {
        Self {
            bits: self.bits | Self::bit(part),
        }
    }

    pub const fn without(self, part: Part) -> Self {
        Self {
            bits: self.bits & !Self::bit(part),
        }
    }

    pub const fn union(self, others: Self) -> Self {
        Self {
            bits: self.bits | others.bits,
        }
    }

    pub const fn minus(self, others: Self) -> Self {
        Self {
            bits: self.bits & !others.bits,
        }
    }

    pub const fn basic(self) -> Self {
        self.minus(Self::EVOLUTIONS)
    }

    pub const fn evolutions(self) -> Self {
        self.minus(Self::BASIC)
    }

    /// The evolutions whose two parts are in this set, and which are not in it yet.
    pub fn ready_evolutions(self) -> Self {
        let is_ready = |part: &Part| {
            part.row()
                .evolves_from
                .is_some_and(|[first, second]| self.has(first) && self.has(second))
        };
        Self::EVOLUTIONS
            .minus(self)
            .iter()
            .filter(is_ready)
            .collect()
    }

    /// The evolution that one more part would make ready.
    pub fn completed_by(self, part: Part) -> Option<Part> {
        self.with(part)
            .ready_evolutions()
            .minus(self.ready_evolutions())
            .iter()
            .next()
    }

    pub fn iter(self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(move |&part| self.has(part))
    }
}

impl FromIterator<Part> for PartSet {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Part>> for PartSet {
    fn from(parts: Vec<Part>) -> Self {
        parts.into_iter().collect()
    }
}

impl From<PartSet> for Vec<Part> {
    fn from(parts: PartSet) -> Self {
        parts.iter().collect()
    }
}
