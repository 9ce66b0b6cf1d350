use super::TowerKind;
use super::tuning::{DOSE_A_LEVEL, HIT_POINT, SELLING_PERCENT, TILE, TOP_LEVEL};
use crate::sim::Cell;
use serde::{Deserialize, Serialize};

impl TowerKind {
    pub const fn splash(self) -> i32 {
        self.row().splash * TILE / 10
    }
}

crate::sim::table! {
    pub enum Aim: () {
        First "first" => (),
        Strongest "strongest" => (),
        Nearest "nearest" => (),
    }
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
        self.kind.row().price * 7 * 3u32.pow(self.level - 1) / (10 * 2u32.pow(self.level - 1))
    }

    pub fn spent(&self) -> u32 {
        self.kind.row().price + (1..self.level).map(|level| Self { level, ..*self }.upgrade_price()).sum::<u32>()
    }

    pub fn refund(&self) -> u32 {
        self.spent() * SELLING_PERCENT / 100
    }

    pub const fn damage(&self) -> i64 {
        self.kind.row().damage * HIT_POINT * (self.level as i64 + 1) / 2
    }

    pub const fn dose(&self) -> i64 {
        DOSE_A_LEVEL * self.level as i64
    }

    pub const fn range(&self) -> i32 {
        (self.kind.row().range + 3 * (self.level as i32 - 1)) * TILE / 10
    }

    pub fn ticks_a_shot(&self) -> u32 {
        let thousandths = (1..self.level).fold(self.kind.row().ticks_a_shot * 1000, |interval, _| interval * 88 / 100);
        (thousandths + 500) / 1000
    }
}
