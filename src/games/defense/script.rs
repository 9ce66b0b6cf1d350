use super::rules::{Aim, Order, TowerKind};
use crate::sim::Cell;

const FORMS: &str =
    "the orders are build KIND X Y, upgrade X Y, sell X Y, target X Y first|strongest|nearest, wave and revive";

pub fn read_order(line: &str) -> Result<Order, String> {
    let line = line.to_ascii_lowercase();
    let site = |x: &str, y: &str| Some(Cell::new(x.parse().ok()?, y.parse().ok()?));
    let order = || match line.split_whitespace().collect::<Vec<&str>>()[..] {
        ["build", kind, x, y] => Some(Order::Build(TowerKind::named(kind)?, site(x, y)?)),
        ["upgrade", x, y] => site(x, y).map(Order::Upgrade),
        ["sell", x, y] => site(x, y).map(Order::Sell),
        ["target", x, y, aim] => Some(Order::Target(site(x, y)?, Aim::named(aim)?)),
        ["wave"] => Some(Order::CallWave),
        ["revive"] => Some(Order::Revive),
        _ => None,
    };
    order().ok_or_else(|| format!("{FORMS}; the kinds are {}", TowerKind::ALL.map(TowerKind::name).join(", ")))
}
