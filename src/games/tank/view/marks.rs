//! Tracks, wrecks, rubble and scorch marks, which stay on the ground for the rest of the level.

use super::pixels;
use crate::games::tank::rules::{Field, Tank, Terrain, grid};
use crate::gfx::sprites::tank as sprites;
use crate::gfx::{Canvas, Sprite};
use crate::sim::Point;
use egui::{Color32, Pos2};
use std::collections::{BTreeSet, VecDeque};

const MAX_SCARS: usize = 400;
/// Marks are faint, so that a wreck cannot pass for a tank or a mine.
const SCAR_TINT: Color32 = Color32::from_rgba_premultiplied(170, 170, 170, 170);
const TRACK_TINT: Color32 = Color32::from_rgba_premultiplied(120, 120, 120, 120);

#[derive(Default)]
pub struct Marks {
    tracks: BTreeSet<Track>,
    scars: VecDeque<Scar>,
}

/// One tile's length of tread marks.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Track {
    x: i32,
    y: i32,
    is_horizontal: bool,
}

struct Scar {
    sprite: Sprite,
    centre: Pos2,
}

impl Marks {
    pub fn add_track(&mut self, tank: &Tank, field: &Field) {
        let is_on_water = field.at(grid::tile_under(tank.position)) == Terrain::Water;
        if tank.motion == Point::ZERO || is_on_water {
            return;
        }
        let centre = pixels(grid::spot_centre(tank.spot()));
        self.tracks.insert(Track {
            x: centre.x as i32,
            y: centre.y as i32,
            is_horizontal: tank.facing.is_horizontal(),
        });
    }

    pub fn add_scar(&mut self, sprite: Sprite, centre: Pos2) {
        if self.scars.len() == MAX_SCARS {
            self.scars.pop_front();
        }
        let centre = centre.round();
        self.scars.push_back(Scar { sprite, centre });
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for track in &self.tracks {
            let sprite = sprites::TRACKS.frame(track.is_horizontal.into());
            canvas.centred(
                sprite,
                Pos2::new(track.x as f32, track.y as f32),
                TRACK_TINT,
            );
        }
        for scar in &self.scars {
            canvas.centred(scar.sprite, scar.centre, SCAR_TINT);
        }
    }
}
