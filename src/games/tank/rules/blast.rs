use super::tuning::{BLAST_RADIUS, TILE};
use super::{Battle, Event, Shell, Side, Terrain, grid, sight};
use crate::sim::{Cell, Point};

impl Battle {
    pub(super) fn detonate(&mut self, shell: &Shell, already_hit: Option<usize>, events: &mut Vec<Event>) {
        if shell.special {
            self.blast(shell.position, BLAST_RADIUS, shell.target_side(), already_hit, events);
        }
    }

    pub(super) fn blast(
        &mut self,
        at: Point,
        radius: i32,
        victims: Side,
        spared: Option<usize>,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::Blast { at });
        let reaches = |to: Point| {
            (to - at).is_within(radius) && sight::is_clear(&self.field, at, to, |terrain| terrain == Terrain::Solid)
        };
        let bricks = grid::tile_under(at).around(radius / TILE + 1).filter(|&tile| self.field.at(tile).is_brick());
        let cleared: Vec<Cell> = bricks.filter(|&tile| reaches(grid::tile_centre(tile))).collect();
        let mut struck = self.tanks_of(victims);
        struck.retain(|&(index, centre)| Some(index) != spared && reaches(nearest_point_of_hull(centre, at)));
        for tile in cleared {
            self.field.set(tile, Terrain::Open);
            events.push(Event::BrickHit { tile, destroyed: true });
        }
        struck.into_iter().for_each(|(index, _)| self.hit(victims, index, true, events));
    }
}

fn nearest_point_of_hull(centre: Point, to: Point) -> Point {
    let inside = TILE - 1;
    Point { x: to.x.clamp(centre.x - inside, centre.x + inside), y: to.y.clamp(centre.y - inside, centre.y + inside) }
}
