//! What a shell's parts do where it strikes. A shell splits once and bounces once, so every chain ends.

use super::shells::HIT_RANGE;
use super::tuning::{
    BLAST_RADIUS, BURST_RADIUS, DECOY_TICKS, FROST_ON_ENEMIES, FROST_ON_PLAYER, LIGHTNING_REACH,
    RAIL_STUN_TICKS, SIZE, TILE,
};
use super::{
    Battle, Decoy, Event, Field, HitKind, LiveTank, Part, Shell, Side, Victims, grid, sight,
};
use crate::sim::{Cell, Direction, Point};

/// The crossing of lanes at which a shell turns, a tile short of the wall that it has met.
pub fn turning_point(last_place: Point, direction: Direction) -> Point {
    let Cell { x, y } = grid::nearest_spot(last_place.moved(direction, -TILE));
    grid::spot_centre(Cell::new(x.clamp(0, SIZE - 2), y.clamp(0, SIZE - 2)))
}

/// The direction of a bouncing shell: at a target if one is in line, and otherwise towards the side with more room.
fn rebound(field: &Field, at: Point, arriving: Direction, targets: &[LiveTank]) -> Direction {
    let nearest_shot = targets
        .iter()
        .filter(|target| !grid::tanks_overlap(target.centre, at))
        .filter_map(|target| sight::shot_at(field, at, target.centre, HIT_RANGE))
        .filter(|shot| shot.direction != arriving)
        .min_by_key(|shot| shot.gap);
    if let Some(shot) = nearest_shot {
        return shot.direction;
    }
    let [right, left] = arriving.sides();
    let room = |side: Direction| sight::reach(field, grid::nearest_spot(at), side);
    if room(left) > room(right) {
        left
    } else {
        right
    }
}

impl Battle {
    /// `struck` is the index of the tank that the shell hit directly, if it hit one.
    pub(super) fn detonate(
        &mut self,
        shell: &Shell,
        struck: Option<usize>,
        events: &mut Vec<Event>,
    ) {
        let at = shell.position;
        let victims = shell.victims();
        if shell.special {
            self.blast(at, BLAST_RADIUS, victims, struck, events);
        } else if shell.parts.has(Part::Burst) {
            events.push(Event::Burst { at });
            for index in self.tanks_in_reach(at, BURST_RADIUS, victims) {
                if Some(index) != struck {
                    self.hit(victims.side, index, HitKind::Indirect, events);
                }
            }
        }
        if shell.parts.has(Part::Decoy) && self.decoy.is_none() {
            self.decoy = Some(Decoy {
                position: turning_point(at, shell.direction),
                facing: shell.direction,
                ticks_left: DECOY_TICKS,
            });
        }
        if shell.parts.has(Part::Rail)
            && let Some(index) = struck
        {
            self.stun(victims.side, index, RAIL_STUN_TICKS);
        }
        if shell.parts.has(Part::Frost) {
            self.freeze_around(at, victims, events);
        }
        if shell.parts.has(Part::Lightning)
            && let Some(index) = struck
        {
            self.chain_lightning(at, victims, index, events);
        }
        self.detonate_evolutions(shell, struck, events);
    }

    fn chain_lightning(
        &mut self,
        from: Point,
        victims: Victims,
        struck: usize,
        events: &mut Vec<Event>,
    ) {
        let nearest = self
            .tanks_of(victims)
            .into_iter()
            .filter(|tank| tank.index != struck)
            .min_by_key(|tank| (tank.centre - from).length());
        if let Some(tank) = nearest
            && (tank.centre - from).is_within(LIGHTNING_REACH)
        {
            events.push(Event::Lightning {
                from,
                to: tank.centre,
            });
            self.hit(victims.side, tank.index, HitKind::Indirect, events);
        }
    }

    fn freeze_around(&mut self, at: Point, victims: Victims, events: &mut Vec<Event>) {
        let frost = match victims.side {
            Side::Player => FROST_ON_PLAYER,
            Side::Enemy => FROST_ON_ENEMIES,
        };
        events.push(Event::Frosted {
            at,
            radius: frost.radius,
        });
        for index in self.tanks_in_reach(at, frost.radius, victims) {
            self.stun(victims.side, index, frost.stun_ticks);
        }
    }

    pub(super) fn stun(&mut self, side: Side, index: usize, ticks: u32) {
        let tank = self.tank_mut(side, index);
        let ticks = if tank.kind.row().is_boss {
            ticks / 3
        } else {
            ticks
        };
        tank.stunned_for = tank.stunned_for.max(ticks);
    }

    /// Launches what a splitting or bouncing shell becomes. `at` is a crossing of lanes, short of a wall or under a tank.
    pub(super) fn split_or_bounce(&mut self, shell: &Shell, at: Point, clear_at: u32) {
        let onward = |direction: Direction, spent: Part| Shell {
            parts: shell.parts.basic().without(spent),
            range: shell.range,
            clear_at,
            seat: shell.seat,
            ..Shell::from_crossing(at, direction, shell.owner)
        };
        if shell.parts.has(Part::Split) {
            for side in shell.direction.sides() {
                self.shells.push(onward(side, Part::Split));
            }
        } else if shell.parts.has(Part::Bounce) {
            let direction = rebound(
                &self.field,
                at,
                shell.direction,
                &self.tanks_of(shell.victims()),
            );
            self.shells.push(onward(direction, Part::Bounce));
        }
    }
}
