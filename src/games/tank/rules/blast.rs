//! Explosions, which clear bricks, set off barrels, and damage tanks and buildings.

use super::tuning::{BLAST_RADIUS, TILE};
use super::{Battle, Event, HitKind, Side, Terrain, Victims, grid, sight};
use crate::sim::{Cell, Point};

impl Battle {
    pub(super) fn blast(
        &mut self,
        at: Point,
        radius: i32,
        victims: impl Into<Victims>,
        spared: Option<usize>,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::Blast { at });
        self.strike_around(at, radius, victims.into(), spared, events);
    }

    pub(super) fn strike_around(
        &mut self,
        at: Point,
        radius: i32,
        victims: Victims,
        spared: Option<usize>,
        events: &mut Vec<Event>,
    ) {
        let barrels = self.shatter(at, radius, events);
        self.strike_tanks(at, radius, victims, spared, events);
        let struck_tiles = self.building_tiles_in_reach(at, radius);
        self.hit_buildings(victims.side, HitKind::Indirect, &struck_tiles, events);
        self.burst_barrels(barrels, events);
    }

    /// Any of these tiles that holds a barrel bursts, and sets off those in its reach. The whole chain is one blow to
    /// a building.
    pub(super) fn burst_barrels(&mut self, mut tiles: Vec<Cell>, events: &mut Vec<Event>) {
        let mut struck_tiles = Vec::new();
        while let Some(tile) = tiles.pop() {
            if self.field.at(tile) == Terrain::Barrel {
                let at = grid::tile_centre(tile);
                self.field.set(tile, Terrain::Open);
                events.push(Event::Blast { at });
                tiles.extend(self.shatter(at, BLAST_RADIUS, events));
                struck_tiles.extend(self.building_tiles_in_reach(at, BLAST_RADIUS));
                for side in [Side::Enemy, Side::Player] {
                    self.strike_tanks(at, BLAST_RADIUS, side.into(), None, events);
                }
            }
        }
        for side in [Side::Enemy, Side::Player] {
            self.hit_buildings(side, HitKind::Indirect, &struck_tiles, events);
        }
    }

    pub(super) fn tanks_in_reach(&self, at: Point, radius: i32, victims: Victims) -> Vec<usize> {
        self.tanks_of(victims)
            .into_iter()
            .filter(|tank| self.reaches(at, radius, nearest_point_of_hull(tank.centre, at)))
            .map(|tank| tank.index)
            .collect()
    }

    fn reaches(&self, at: Point, radius: i32, to: Point) -> bool {
        (to - at).is_within(radius)
            && sight::is_clear(&self.field, at, to, |terrain| terrain == Terrain::Solid)
    }

    /// Clears the bricks in reach, and returns the barrels.
    fn shatter(&mut self, at: Point, radius: i32, events: &mut Vec<Event>) -> Vec<Cell> {
        let mut barrels = Vec::new();
        for tile in grid::tile_under(at).around(radius / TILE + 1) {
            match self.field.at(tile) {
                Terrain::Brick { .. } if self.reaches(at, radius, grid::tile_centre(tile)) => {
                    self.field.set(tile, Terrain::Open);
                    events.push(Event::BrickHit {
                        tile,
                        destroyed: true,
                    });
                }
                Terrain::Barrel if self.reaches(at, radius, grid::tile_centre(tile)) => {
                    barrels.push(tile)
                }
                _ => {}
            }
        }
        barrels
    }

    fn strike_tanks(
        &mut self,
        at: Point,
        radius: i32,
        victims: Victims,
        spared: Option<usize>,
        events: &mut Vec<Event>,
    ) {
        for index in self.tanks_in_reach(at, radius, victims) {
            if Some(index) != spared {
                self.hit(victims.side, index, HitKind::Blast, events);
            }
        }
    }

    fn building_tiles_in_reach(&self, at: Point, radius: i32) -> Vec<Cell> {
        grid::tile_under(at)
            .around(radius / TILE + 1)
            .filter(|&tile| self.field.at(tile) == Terrain::Building)
            .filter(|&tile| self.reaches(at, radius, grid::tile_centre(tile)))
            .collect()
    }
}

fn nearest_point_of_hull(centre: Point, to: Point) -> Point {
    let inside = TILE - 1;
    Point {
        x: to.x.clamp(centre.x - inside, centre.x + inside),
        y: to.y.clamp(centre.y - inside, centre.y + inside),
    }
}
