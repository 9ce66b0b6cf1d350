//! Chooses where the bot drives. Each plan gives spots a goal cost, which pathfinding adds to the cost of getting there.

use super::observation::{Foe, Observation};
use super::tactics::{self, USUAL_RANGE_TILES};
use crate::games::tank::rules::paths::{CostMap, Route, STEP, Search};
use crate::games::tank::rules::sight::Lanes;
use crate::games::tank::rules::tuning::{SIZE, TILE};
use crate::games::tank::rules::{Boss, Part, Player, Tank, Terrain, grid};
use crate::sim::{Cell, Point};

const NEARLY_LOADED_TICKS: u32 = 30;
const LINE_OF_FIRE_COST: u8 = 40;
const COMFORTABLE_DISTANCE: i32 = 8;
const MAX_STEPS_TO_PICKUP: i32 = 10;
const BOMB_CLEARANCE: i32 = 3 * TILE;
const COST_PER_TILE_FROM_OBJECTIVE: u32 = 6 * STEP;
const COST_OF_NO_REPAIR: u32 = 40 * STEP;
const COST_OF_NO_SHOT: u32 = 30 * STEP;

pub fn plan_route(observation: &Observation, me: &Player, wants_pickups: bool) -> Option<Route> {
    let planner = Planner::new(observation, me);
    let is_armed = me.tank.reload <= NEARLY_LOADED_TICKS;
    let is_mirrored = me.tank.seat.is_some_and(|seat| seat % 2 == 1);
    let costs = planner.cost_map();
    let search = Search {
        heuristic: None,
        is_mirrored,
        field: &observation.field,
        from: me.tank.spot(),
        facing: me.tank.facing,
        cost_map: &costs,
        digs: is_armed || me.tank.parts.has(Part::Plough),
        wades: me.tank.parts.has(Part::Snorkel),
        budget: u32::MAX,
    };
    if planner.is_deadly(me.tank.spot()) {
        return search.route(&|spot| (!planner.is_deadly(spot)).then_some(0));
    }
    let has_nothing_to_go_for =
        planner.foes.is_empty() && observation.objective.is_none() && observation.boss.is_none();
    if has_nothing_to_go_for && me.armour > 0 {
        let middle = if is_mirrored { SIZE / 2 - 2 } else { SIZE / 2 };
        let centre = Cell::new(middle, middle);
        return search.route(&|spot| Some(spot.manhattan_distance(centre) as u32 * 2 * STEP));
    }
    if wants_pickups && let Some(tile) = planner.nearby_pickup() {
        return search.route(&|spot| grid::tiles_of(spot).contains(&tile).then_some(0));
    }
    if is_armed {
        search.route(&|spot| planner.attack_cost(spot))
    } else {
        search.route(&|spot| planner.retreat_cost(spot))
    }
}

struct Planner<'a> {
    observation: &'a Observation,
    me: &'a Player,
    /// Where each foe is expected to be by now.
    foes: Vec<Cell>,
    foe_lanes: Vec<Lanes>,
}

impl<'a> Planner<'a> {
    fn new(observation: &'a Observation, me: &'a Player) -> Self {
        let spot_of =
            |foe: &Foe| grid::nearest_spot(observation.expected_place(foe, observation.age));
        let foes: Vec<Cell> = observation.foes.iter().map(spot_of).collect();
        let foe_lanes = foes
            .iter()
            .map(|&foe| Lanes::around(&observation.field, foe))
            .collect();
        Self {
            observation,
            me,
            foes,
            foe_lanes,
        }
    }

    fn cost_map(&self) -> CostMap {
        let mut costs = CostMap::NONE;
        for spot in self.foes.iter().flat_map(|foe| foe.around(1)) {
            costs.raise(spot, CostMap::SHUT);
        }
        for block in self.observation.boss.iter().flat_map(Boss::blocks) {
            for spot in grid::nearest_spot(block).around(1) {
                costs.raise(spot, CostMap::SHUT);
            }
        }
        for line in tactics::lines_of_fire(self.observation) {
            costs.raise_lane(
                &self.observation.field,
                grid::nearest_spot(line.from),
                line.direction,
                LINE_OF_FIRE_COST,
            );
        }
        costs
    }

    fn is_deadly(&self, spot: Cell) -> bool {
        let is_near = |&target: &Point| {
            (target - grid::spot_centre(spot)).chebyshev_length() <= BOMB_CLEARANCE
        };
        let charge_path = self.observation.boss.and_then(|boss| boss.charge_path());
        self.observation.bomb_targets.iter().any(is_near)
            || self.observation.is_doomed(spot)
            || charge_path.is_some_and(|path| path.overlaps_tank(grid::spot_centre(spot)))
    }

    fn nearby_pickup(&self) -> Option<Cell> {
        let mut tiles = Vec::new();
        if self.me.tank.special == 0 {
            tiles.extend_from_slice(&self.observation.crates);
        }
        tiles.extend(self.observation.pickup);
        tiles.into_iter().find(|&tile| {
            self.me.tank.spot().manhattan_distance(tile) <= MAX_STEPS_TO_PICKUP
                && self.objective_cost(tile) <= 3 * COST_PER_TILE_FROM_OBJECTIVE
        })
    }

    fn attack_cost(&self, spot: Cell) -> Option<u32> {
        let cost = if self.has_shot_from(spot) {
            self.exposure(spot) * 6 * STEP
        } else if self.observation.objective.is_some() || self.me.would_mend_under_water() {
            COST_OF_NO_SHOT
        } else {
            return None;
        };
        Some(cost + self.objective_cost(spot) + self.repair_cost(spot))
    }

    fn retreat_cost(&self, spot: Cell) -> Option<u32> {
        let is_unsafe_near_boss = self.observation.boss.is_some() && self.is_deadly(spot);
        if self.observation.is_doomed(spot) || is_unsafe_near_boss {
            return None;
        }
        let danger = if self.is_cover(spot) {
            0
        } else {
            self.exposure(spot) * 10 * STEP + self.crowding(spot) * 2 * STEP
        };
        Some(danger + self.objective_cost(spot) + self.repair_cost(spot))
    }

    fn has_shot_from(&self, spot: Cell) -> bool {
        let range = tactics::range_in_tiles(self.me).min(USUAL_RANGE_TILES);
        let is_in_range = |(lanes, foe): (&Lanes, &Foe)| {
            lanes.place_of(spot).is_some_and(|(side, distance)| {
                distance <= range && (!foe.is_hatch || side == foe.facing)
            })
        };
        !self.is_deadly(spot)
            && self
                .foe_lanes
                .iter()
                .zip(&self.observation.foes)
                .any(is_in_range)
    }

    fn is_cover(&self, spot: Cell) -> bool {
        let tank = Tank {
            position: grid::spot_centre(spot),
            reload: 0,
            ..self.me.tank
        };
        tank.is_hidden(&self.observation.field)
    }

    /// How many foes could fire on the spot.
    fn exposure(&self, spot: Cell) -> u32 {
        self.foe_lanes
            .iter()
            .filter(|lanes| lanes.can_hit(spot))
            .count() as u32
    }

    fn crowding(&self, spot: Cell) -> u32 {
        self.foes
            .iter()
            .map(|&foe| (COMFORTABLE_DISTANCE - spot.manhattan_distance(foe)).max(0) as u32)
            .sum()
    }

    fn objective_cost(&self, spot: Cell) -> u32 {
        let Some(objective) = self.observation.objective else {
            return 0;
        };
        let beyond = (objective.place - grid::spot_centre(spot)).length() - objective.within;
        (beyond.max(0) as u32).div_ceil(TILE as u32) * COST_PER_TILE_FROM_OBJECTIVE
    }

    /// A damaged tank that repairs itself under water prefers to be there.
    fn repair_cost(&self, spot: Cell) -> u32 {
        let is_water = |terrain| terrain == Terrain::Water;
        if self.me.would_mend_under_water()
            && !self
                .observation
                .field
                .is_all(grid::spot_centre(spot), is_water)
        {
            COST_OF_NO_REPAIR
        } else {
            0
        }
    }
}
