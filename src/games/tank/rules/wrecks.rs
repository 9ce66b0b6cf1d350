//! Removes destroyed enemies, and runs the parts that a wreck sets off.

use super::tuning::{FIREBALL_RADIUS, WRECKS_PER_PIP};
use super::{Battle, Event, Part, Side, Tank};

impl Battle {
    /// A wreck can make more wrecks, but each is cleared once.
    pub(super) fn clear_wrecks(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.enemies.iter().position(|enemy| !enemy.tank.is_alive()) {
            let wreck = self.enemies.remove(index).tank;
            let parts = self.players[0].tank.parts;
            if parts.has(Part::Shrapnel) {
                self.scatter_shells(&Tank { parts, ..wreck }, Side::Player, events);
            }
            if wreck.parts.has(Part::Shrapnel) {
                self.scatter_shells(&wreck, Side::Enemy, events);
            }
            if wreck.kind.row().is_boss && self.plan.squad.is_some() {
                self.destroy_squad(events);
            }
            if parts.has(Part::Fireball) {
                self.blast(wreck.position, FIREBALL_RADIUS, Side::Enemy, None, events);
            }
            self.gather_scrap();
            if parts.has(Part::Welder) {
                self.weld(events);
            }
        }
    }

    fn weld(&mut self, events: &mut Vec<Event>) {
        for player in &mut self.players {
            player.wrecks_welded = player.wrecks_welded.saturating_add(1).min(WRECKS_PER_PIP);
            if player.wrecks_welded == WRECKS_PER_PIP
                && (1..player.armour).contains(&player.tank.health)
            {
                player.wrecks_welded = 0;
                player.tank.health += 1;
                events.push(Event::Mended {
                    at: player.tank.position,
                });
            }
        }
    }
}
