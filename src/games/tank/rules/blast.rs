use super::tuning::{BLAST_RADIUS, TILE};
use super::{Battle, Event, Shell, Terrain, grid, sight};
use crate::sim::{Cell, Point};

impl Battle {
    pub(super) fn detonate(&mut self, shell: &Shell, already_hit: Option<usize>, events: &mut Vec<Event>) {
        if !shell.special {
            return;
        }
        let at = shell.position;
        events.push(Event::Blast { at });
        let bricks =
            grid::tile_under(at).around(BLAST_RADIUS / TILE + 1).filter(|&tile| self.field.at(tile).is_brick());
        let cleared: Vec<Cell> = bricks.filter(|&tile| self.blast_reaches(at, grid::tile_centre(tile))).collect();
        for tile in cleared {
            self.field.set(tile, Terrain::Open);
            events.push(Event::BrickHit { tile, destroyed: true });
        }
        for (index, centre) in self.tanks_of(shell.target_side()) {
            if Some(index) != already_hit && self.blast_reaches(at, nearest_point_of_hull(centre, at)) {
                self.hit(shell.target_side(), index, events);
            }
        }
    }

    fn blast_reaches(&self, from: Point, to: Point) -> bool {
        (to - from).is_within(BLAST_RADIUS)
            && sight::is_clear(&self.field, from, to, |terrain| terrain == Terrain::Solid)
    }
}

fn nearest_point_of_hull(centre: Point, to: Point) -> Point {
    let inside = TILE - 1;
    Point { x: to.x.clamp(centre.x - inside, centre.x + inside), y: to.y.clamp(centre.y - inside, centre.y + inside) }
}
