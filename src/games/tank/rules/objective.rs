//! The goals that are not met by destroying things: a lorry to escort, and points to hold.

use super::paths::Route;
use super::tuning::{
    DEPOT_HEALTH, ESCORT_RANGE, HOLD_TICKS, LORRY_CAUTION_RANGE, LORRY_HEALTH,
    LORRY_HURRYING_SPEED, LORRY_SPEED, POINT_RADIUS, TILE,
};
use super::{Battle, Boss, Building, Event, Goal, Shell, Side, grid};
use crate::sim::{Cell, Direction, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lorry {
    pub position: Point,
    pub motion: Point,
    pub facing: Direction,
    pub health: u32,
    pub route: Route,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    /// The points still to take, with the next one last.
    pub left: Vec<Cell>,
    pub held_for: u32,
}

impl Battle {
    /// `places` are the rings, the depots, or the lorry's start and corners, in order.
    pub(super) fn place_objectives(&mut self, mut places: Vec<Cell>) {
        let large_boss = self.plan.squad.as_ref().and_then(|squad| squad.large_boss);
        self.boss = large_boss.map(Boss::new);
        places.reverse();
        match self.goal() {
            Goal::Destroy | Goal::Defend => {}
            Goal::Hold => self.points.left = places,
            Goal::Raid => {
                for spot in places {
                    self.add_building(Building {
                        spot,
                        side: Side::Enemy,
                        health: DEPOT_HEALTH,
                    });
                }
            }
            Goal::Escort => {
                let start = places.pop().unwrap_or_default();
                self.lorry = Some(Lorry {
                    position: grid::spot_centre(start),
                    motion: Point::ZERO,
                    facing: Direction::Up,
                    health: LORRY_HEALTH,
                    route: places,
                });
            }
        }
    }

    pub(super) fn update_objectives(&mut self, events: &mut Vec<Event>) {
        self.drive_lorry();
        let Some(&point) = self.points.left.last() else {
            return;
        };
        if self.is_near(Side::Player, point) && !self.is_near(Side::Enemy, point) {
            self.points.held_for += 1;
        }
        if self.points.held_for >= HOLD_TICKS {
            self.points.left.pop();
            self.points.held_for = 0;
            events.push(Event::PointTaken {
                at: grid::spot_centre(point),
            });
        }
    }

    pub fn is_near(&self, side: Side, point: Cell) -> bool {
        self.tanks_of(side)
            .iter()
            .any(|tank| (tank.centre - grid::spot_centre(point)).is_within(POINT_RADIUS))
    }

    pub fn is_lorry_destroyed(&self) -> bool {
        self.lorry.as_ref().is_some_and(|lorry| lorry.health == 0)
    }

    fn drive_lorry(&mut self) {
        let Some(mut lorry) = self.lorry.take() else {
            return;
        };
        lorry.motion = Point::ZERO;
        if let Some(&corner) = lorry.route.last() {
            let offset = grid::spot_centre(corner) - lorry.position;
            lorry.facing = offset.heading();
            let is_escorted = self
                .tanks_of(Side::Player)
                .iter()
                .any(|player| (player.centre - lorry.position).is_within(ESCORT_RANGE));
            let nose = lorry.position.moved(lorry.facing, TILE / 2);
            let is_blocked = self
                .enemies
                .iter()
                .any(|enemy| grid::tanks_overlap(enemy.tank.position, nose));
            if is_escorted && !is_blocked {
                let speed = self.lorry_speed(lorry.position);
                lorry.motion = lorry.facing.unit() * offset.chebyshev_length().min(speed);
            }
            lorry.position = lorry.position + lorry.motion;
            lorry
                .route
                .pop_if(|&mut corner| grid::spot_centre(corner) == lorry.position);
        }
        self.lorry = Some(lorry);
    }

    fn lorry_speed(&self, position: Point) -> i32 {
        let is_threatened = self
            .tanks_of(Side::Enemy)
            .iter()
            .any(|enemy| (enemy.centre - position).is_within(LORRY_CAUTION_RANGE));
        if is_threatened {
            LORRY_SPEED
        } else {
            LORRY_HURRYING_SPEED
        }
    }

    /// The decoy and the lorry are in no tank's way, but they stop an enemy's shell.
    pub(super) fn try_to_hit_decoy_or_lorry(
        &mut self,
        shell: &Shell,
        events: &mut Vec<Event>,
    ) -> bool {
        if shell.owner == Side::Player {
            return false;
        }
        if let Some(decoy) = self.decoy
            && shell.touches(decoy.position)
        {
            events.push(Event::Crashed { at: decoy.position });
            self.pop_decoy(events);
            return true;
        }
        let Some(lorry) = self
            .lorry
            .as_mut()
            .filter(|lorry| shell.touches(lorry.position))
        else {
            return false;
        };
        lorry.health = lorry.health.saturating_sub(1);
        events.push(Event::StructureHit {
            at: lorry.position,
            side: Side::Player,
            destroyed: lorry.health == 0,
        });
        true
    }
}
