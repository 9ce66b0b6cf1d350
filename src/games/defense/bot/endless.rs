use super::Shares;
use crate::games::defense::rules::{Effect, Order, Siege, Tower, TowerKind, WaveState, map};
use crate::sim::{Cell, Random};

/// The percentage of spending that goes to each kind of tower, in the order of `TowerKind`.
pub const USUAL_SHARES: Shares = [25, 10, 15, 25, 25];
const UPGRADES_BEFORE_ANOTHER_TOWER: u32 = 2;
/// The bot picks at random among this many of the best sites, as a person judging by eye would.
const SITES_CONSIDERED: usize = 3;

pub struct EndlessBot {
    shares: Shares,
    random: Random,
}

impl EndlessBot {
    pub const fn new(seed: u64, shares: Shares) -> Self {
        Self {
            shares,
            // The seed is inverted, so that the bot does not draw the same numbers as the siege.
            random: Random::new(!seed),
        }
    }

    pub fn play(&mut self, siege: &Siege) -> Option<Order> {
        let kinds = super::kinds_by_priority(siege, self.shares);
        let purchase = kinds
            .into_iter()
            .find_map(|kind| self.purchase(siege, kind));
        if let Some(order) = purchase
            && siege.quote(order).is_ok()
        {
            return Some(order);
        }
        if siege.wave_state == WaveState::Waiting {
            return Some(Order::CallWave);
        }
        None
    }

    fn purchase(&mut self, siege: &Siege, kind: TowerKind) -> Option<Order> {
        let own: Vec<&Tower> = siege
            .towers
            .iter()
            .filter(|tower| tower.kind == kind)
            .collect();
        let weakest = own
            .iter()
            .filter(|tower| tower.upgraded().is_some())
            .min_by_key(|tower| tower.level);
        let upgrade = weakest.map(|tower| Order::Upgrade(tower.site));
        let upgrades: u32 = own.iter().map(|tower| tower.level - 1).sum();
        if upgrade.is_some() && upgrades < UPGRADES_BEFORE_ANOTHER_TOWER * own.len() as u32 {
            return upgrade;
        }
        let mut sites: Vec<Cell> = siege
            .map
            .sites()
            .filter(|&cell| siege.tower_at(cell).is_none())
            .collect();
        if siege.gold >= kind.row().price {
            sites.sort_by_cached_key(|&site| -site_value(siege, &Tower::new(kind, site), &own));
        }
        sites.truncate(SITES_CONSIDERED);
        match self.random.pick(&sites) {
            Some(site) => Some(Order::Build(kind, site)),
            None => upgrade,
        }
    }
}

/// Counts the road in the tower's range. Slowing and poison do not stack, so road that they already cover counts for less.
fn site_value(siege: &Siege, tower: &Tower, same_kind: &[&Tower]) -> i32 {
    let covers = |tower: &Tower, cell: Cell| {
        (map::centre(cell) - map::centre(tower.site)).is_within(tower.range())
    };
    let is_wasted = |cell: Cell| {
        matches!(tower.kind.row().effect, Effect::Slow | Effect::Poison)
            && same_kind.iter().any(|other| covers(other, cell))
    };
    siege.map.roads[0]
        .cells
        .iter()
        .filter(|&&cell| covers(tower, cell))
        .map(|&cell| if is_wasted(cell) { 1 } else { 3 })
        .sum()
}
