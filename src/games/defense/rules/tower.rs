use super::tuning::{DESIGNS, DOSE_A_LEVEL, Design, HIT_POINT, SELLING_PERCENT, TILE, TOP_LEVEL};
use crate::sim::Cell;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TowerKind {
    Arrow,
    Ice,
    Poison,
    Cannon,
    Lightning,
}

impl TowerKind {
    pub const COUNT: usize = 5;
    pub const ALL: [Self; Self::COUNT] = [Self::Arrow, Self::Ice, Self::Poison, Self::Cannon, Self::Lightning];

    pub const fn name(self) -> &'static str {
        const NAMES: [&str; TowerKind::COUNT] = ["arrow", "ice", "poison", "cannon", "lightning"];
        NAMES[self as usize]
    }

    pub const fn design(self) -> &'static Design {
        &DESIGNS[self as usize]
    }

    pub const fn splash(self) -> i32 {
        self.design().splash * TILE / 10
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    First,
    Strongest,
    Nearest,
}

impl Aim {
    pub const ALL: [Self; 3] = [Self::First, Self::Strongest, Self::Nearest];
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tower {
    pub kind: TowerKind,
    pub site: Cell,
    pub level: u32,
    pub aim: Aim,
    pub reload: u32,
}

impl Tower {
    pub const fn new(kind: TowerKind, site: Cell) -> Self {
        Self { kind, site, level: 1, aim: Aim::First, reload: 0 }
    }

    pub fn upgraded(&self) -> Option<Self> {
        (self.level < TOP_LEVEL).then_some(Self { level: self.level + 1, ..*self })
    }

    /// ⌊price × 0.7 × 1.5^(level − 1)⌋
    pub const fn upgrade_price(&self) -> u32 {
        self.kind.design().price * 7 * 3u32.pow(self.level - 1) / (10 * 2u32.pow(self.level - 1))
    }

    pub fn spent(&self) -> u32 {
        self.kind.design().price + (1..self.level).map(|level| Self { level, ..*self }.upgrade_price()).sum::<u32>()
    }

    pub fn refund(&self) -> u32 {
        self.spent() * SELLING_PERCENT / 100
    }

    pub const fn damage(&self) -> i64 {
        self.kind.design().damage * HIT_POINT * (self.level as i64 + 1) / 2
    }

    pub const fn dose(&self) -> i64 {
        DOSE_A_LEVEL * self.level as i64
    }

    pub const fn range(&self) -> i32 {
        (self.kind.design().range + 3 * (self.level as i32 - 1)) * TILE / 10
    }

    pub fn ticks_a_shot(&self) -> u32 {
        let thousandths =
            (1..self.level).fold(self.kind.design().ticks_a_shot * 1000, |interval, _| interval * 88 / 100);
        (thousandths + 500) / 1000
    }
}
