use super::observation::{Foe, Observation};
use crate::games::bot::REACTION_TICKS;
use crate::games::tank::rules::paths::{Route, STEP, Search, Tolls};
use crate::games::tank::rules::sight::{self, Lanes};
use crate::games::tank::rules::tuning::{SHELL_SPEED, TILE};
use crate::games::tank::rules::{Player, Tank, grid};
use crate::sim::{Cell, Direction, Point};

const DELAY: i32 = REACTION_TICKS as i32;
const LONGEST_SHOT: i32 = 12;
const AIM_SLACK: i32 = TILE;
const DANGER_WIDTH: i32 = 3 * TILE / 2;
const SAFE_SHIELD_TICKS: u32 = 40;
const NEARLY_LOADED_TICKS: u32 = 30;
const LINE_OF_FIRE_TOLL: u8 = 40;
const COMFORTABLE_DISTANCE: i32 = 8;
const CRATE_REACH: i32 = 10;

pub fn shot_to_take(observation: &Observation, me: &Tank, lead_percent: i32) -> Option<Direction> {
    let shots = observation.foes.iter().filter(|_| me.reload == 0).filter_map(|foe| {
        let flight = ((foe.position - me.position).longer_side() - 2 * TILE).max(0) / SHELL_SPEED;
        sight::shot_at(
            &observation.field,
            me.position,
            observation.expected_place(foe, (DELAY + flight) * lead_percent / 100),
            AIM_SLACK,
        )
    });
    shots.filter(|shot| shot.gap <= LONGEST_SHOT * TILE).min_by_key(|shot| shot.gap).map(|shot| shot.direction)
}

fn lines_of_fire(observation: &Observation) -> impl Iterator<Item = (Point, Direction)> {
    let shells =
        observation.hostile_shells.iter().map(|shell| (shell.position.moved(shell.direction, -TILE), shell.direction));
    shells.chain(observation.foes.iter().filter(|foe| foe.aiming).map(|foe| (foe.position, foe.facing)))
}

pub fn way_out_of_danger(observation: &Observation, me: &Player) -> Option<Direction> {
    let here = me.tank.position;
    let threatens = |&(from, direction): &(Point, Direction)| {
        sight::shot_at(&observation.field, from, here, DANGER_WIDTH).is_some_and(|shot| shot.direction == direction)
    };
    let (from, direction) = lines_of_fire(observation).find(threatens).filter(|_| me.shield < SAFE_SHIELD_TICKS)?;
    let distance_to_safety = |side: Direction| {
        let distance = DANGER_WIDTH + 1 - (here - from).along(side);
        let is_open =
            |share: i32| observation.field.fits(grid::onto_lane(here, side).moved(side, distance * share / 2));
        (is_open(1) && is_open(2)).then_some((distance, side))
    };
    direction
        .sides()
        .into_iter()
        .filter_map(distance_to_safety)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, side)| side)
}

pub fn plan(observation: &Observation, me: &Player) -> Option<Route> {
    let place_of = |foe: &Foe| grid::nearest_spot(observation.expected_place(foe, DELAY));
    let foes: Vec<Cell> = observation.foes.iter().map(place_of).collect();
    let lanes: Vec<Lanes> = foes.iter().map(|&foe| Lanes::around(&observation.field, foe)).collect();
    let mut tolls = Tolls::NONE;
    foes.iter().flat_map(|foe| foe.around(1)).for_each(|spot| tolls.charge(spot, Tolls::SHUT));
    for (from, direction) in lines_of_fire(observation) {
        tolls.charge_lane(&observation.field, grid::nearest_spot(from), direction, LINE_OF_FIRE_TOLL);
    }
    let is_armed = me.tank.reload <= NEARLY_LOADED_TICKS;
    let here = me.tank.spot();
    let search = Search {
        lure: None,
        field: &observation.field,
        from: here,
        facing: me.tank.facing,
        tolls: &tolls,
        digs: is_armed,
        budget: u32::MAX,
    };
    let is_bombed = |spot: Cell| {
        observation.landing_places.iter().any(|&at| (at - grid::spot_centre(spot)).longer_side() <= 3 * TILE)
    };
    if is_bombed(here) {
        return search.route(&|spot| (!is_bombed(spot)).then_some(0));
    }
    let exposure = |spot: Cell| lanes.iter().filter(|lanes| lanes.exposure(spot).is_some()).count() as u32;
    let prizes = observation.crates.iter().filter(|_| me.tank.special == 0).chain(&observation.kind);
    if let Some(tile) = prizes.copied().find(|&tile| here.steps_to(tile) <= CRATE_REACH) {
        return search.route(&|spot| grid::tiles_of(spot).contains(&tile).then_some(0));
    }
    if is_armed {
        let has_a_shot = |spot: Cell| {
            !is_bombed(spot)
                && lanes.iter().any(|lanes| lanes.place_of(spot).is_some_and(|(_, distance)| distance <= LONGEST_SHOT))
        };
        return search.route(&|spot| has_a_shot(spot).then(|| exposure(spot) * 6 * STEP));
    }
    let crowding =
        |spot: Cell| foes.iter().map(|&foe| (COMFORTABLE_DISTANCE - spot.steps_to(foe)).max(0) as u32).sum::<u32>();
    search.route(&|spot| Some(exposure(spot) * 10 * STEP + crowding(spot) * 2 * STEP))
}
