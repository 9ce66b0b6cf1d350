use super::tuning::{SHELL_RADIUS, SHELL_SPEED, TILE};
use super::{Battle, Event, Side, Terrain, grid};
use crate::sim::{Cell, Direction, Point};
use serde::{Deserialize, Serialize};

pub const HIT_RANGE: i32 = TILE + SHELL_RADIUS;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shell {
    pub position: Point,
    pub direction: Direction,
    pub owner: Side,
    pub special: bool,
    pub pierced: bool,
    pub age: u32,
}

impl Shell {
    /// A shell flies along a grid line, so it touches the tile on each side of it.
    fn row(&self) -> [Cell; 2] {
        self.direction.sides().map(|side| grid::tile_under(self.position.moved(side, TILE / 2)))
    }

    pub const fn target_side(&self) -> Side {
        match self.owner {
            Side::Player => Side::Enemy,
            Side::Enemy => Side::Player,
        }
    }

    fn meets(&self, other: &Self) -> bool {
        self.owner != other.owner && (self.position - other.position).longer_side() <= 2 * SHELL_RADIUS
    }
}

impl Battle {
    pub(super) fn fly_shells(&mut self, events: &mut Vec<Event>) {
        self.cancel_opposing_shells(events);
        let mut shells = std::mem::take(&mut self.shells);
        shells.retain_mut(|shell| self.fly(shell, events));
        self.shells = shells;
        self.cancel_opposing_shells(events);
    }

    fn fly(&mut self, shell: &mut Shell, events: &mut Vec<Event>) -> bool {
        let before = *shell;
        shell.position = shell.position.moved(shell.direction, SHELL_SPEED);
        shell.age += 1;
        if shell.row() != before.row() && !self.pass_through_row(shell, events) {
            events.push(Event::ShellStopped { at: shell.position });
            self.detonate(&before, None, events);
            return false;
        }
        let Some(target) = self.tank_struck_by(shell) else { return true };
        self.hit(shell.target_side(), target, shell.special, events);
        self.detonate(shell, Some(target), events);
        false
    }

    fn pass_through_row(&mut self, shell: &mut Shell, events: &mut Vec<Event>) -> bool {
        let row = shell.row().map(|tile| (tile, self.field.at(tile)));
        for (tile, terrain) in row {
            if let Terrain::Brick { hits_left } = terrain {
                let destroyed = hits_left <= 1;
                self.field
                    .set(tile, if destroyed { Terrain::Open } else { Terrain::Brick { hits_left: hits_left - 1 } });
                events.push(Event::BrickHit { tile, destroyed });
            }
        }
        let is_brick_layer = row.iter().any(|(_, terrain)| terrain.is_brick());
        let stopped = row.iter().any(|&(_, terrain)| terrain == Terrain::Solid) || (is_brick_layer && shell.pierced);
        shell.pierced |= is_brick_layer;
        !stopped
    }

    fn tank_struck_by(&self, shell: &Shell) -> Option<usize> {
        let offsets =
            self.tanks_of(shell.target_side()).into_iter().map(|(index, centre)| (index, centre - shell.position));
        let struck = offsets.filter(|(_, offset)| {
            offset.across(shell.direction).abs() < HIT_RANGE && offset.along(shell.direction).abs() < TILE
        });
        struck.min_by_key(|(_, offset)| offset.across(shell.direction).abs()).map(|(index, _)| index)
    }

    pub(super) fn hit(&mut self, side: Side, index: usize, by_a_blast: bool, events: &mut Vec<Event>) {
        match side {
            Side::Player => self.hit_player(index, events),
            Side::Enemy => self.hit_enemy(index, by_a_blast, events),
        }
    }

    fn cancel_opposing_shells(&mut self, events: &mut Vec<Event>) {
        while let Some((earlier, later)) = self.meeting_shells() {
            let pair = [self.shells.remove(later), self.shells.remove(earlier)];
            events.push(Event::ShellsCancelled { at: pair[0].position });
            pair.iter().for_each(|shell| self.detonate(shell, None, events));
        }
    }

    fn meeting_shells(&self) -> Option<(usize, usize)> {
        self.shells.iter().enumerate().find_map(|(later, shell)| {
            self.shells[..later].iter().position(|other| shell.meets(other)).map(|earlier| (earlier, later))
        })
    }
}
