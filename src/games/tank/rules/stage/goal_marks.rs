//! The marks that a goal needs: a base, depots, or numbers for the rings and the lorry's road.

use super::{Fault, Mark, Stage};
use crate::games::tank::rules::paths::{CostMap, Search};
use crate::games::tank::rules::{Field, Goal, Terrain, grid};
use crate::sim::{Cell, Direction};

pub const MAX_DEPOTS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    /// From `1` to `9`, as it is written.
    pub digit: u8,
    pub spot: Cell,
}

impl Stage {
    /// The rings, the depots, or the lorry's start and corners, in order.
    pub fn goal_places(&self) -> Vec<Cell> {
        match self.mission.goal {
            Goal::Destroy | Goal::Defend => Vec::new(),
            Goal::Hold => self
                .waypoints
                .iter()
                .map(|waypoint| waypoint.spot)
                .collect(),
            Goal::Escort => self.road().unwrap_or_default(),
            Goal::Raid => self.depots.clone(),
        }
    }

    /// The corners of the shortest open way through the waypoints.
    fn road(&self) -> Result<Vec<Cell>, Fault> {
        let [first, _, ..] = self.waypoints[..] else {
            return Err(Fault::Missing(Mark::Waypoint));
        };
        let mut road = vec![first.spot];
        for leg in self.waypoints.windows(2) {
            let at = leg[1].spot;
            let search = Search {
                field: &self.field,
                from: leg[0].spot,
                facing: leg[0].spot.offset_to(at).heading(),
                cost_map: &CostMap::NONE,
                digs: false,
                wades: false,
                budget: u32::MAX,
                heuristic: None,
                is_mirrored: false,
            };
            let corners = search.route(&|spot| (spot == at).then_some(0));
            road.extend(corners.ok_or(Fault::RoadBlocked { at })?.iter().rev());
        }
        Ok(road)
    }

    /// Checks the goal's own marks. Returns the spots among them that a tank must be able to reach, and builds any
    /// depots on `field`.
    pub(super) fn validate_goal(&self, field: &mut Field) -> Result<Vec<(Mark, Cell)>, Fault> {
        match self.mission.goal {
            Goal::Destroy => Ok(Vec::new()),
            Goal::Defend if self.bases.is_empty() => Err(Fault::Missing(Mark::Base)),
            Goal::Defend => Ok(Vec::new()),
            Goal::Raid => self.build_depots(field),
            Goal::Hold | Goal::Escort => self.validate_waypoints(),
        }
    }

    fn build_depots(&self, field: &mut Field) -> Result<Vec<(Mark, Cell)>, Fault> {
        if self.depots.is_empty() {
            return Err(Fault::Missing(Mark::Depot));
        }
        if let Some(&at) = self.depots.get(MAX_DEPOTS) {
            return Err(Fault::TooManyDepots { at });
        }
        let mut doors = Vec::new();
        for &at in &self.depots {
            let door = at.moved(Direction::Down, 2);
            if !field.is_drivable(at) || !field.is_drivable(door) {
                return Err(Fault::NoRoomForDepot { at });
            }
            for tile in grid::tiles_of(at) {
                field.set(tile, Terrain::Building);
            }
            doors.push((Mark::Depot, door));
        }
        Ok(doors)
    }

    fn validate_waypoints(&self) -> Result<Vec<(Mark, Cell)>, Fault> {
        if self.waypoints.is_empty() {
            return Err(Fault::Missing(Mark::Waypoint));
        }
        if let Some(pair) = self
            .waypoints
            .windows(2)
            .find(|pair| pair[0].digit == pair[1].digit)
        {
            return Err(Fault::RepeatedNumber { at: pair[1].spot });
        }
        if self.mission.goal == Goal::Escort {
            self.road()?;
        }
        Ok(self
            .waypoints
            .iter()
            .map(|waypoint| (Mark::Waypoint, waypoint.spot))
            .collect())
    }
}
