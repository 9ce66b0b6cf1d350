use crate::games::tank::content::Tiles;
use crate::games::tank::rules::tuning::SIZE;
use crate::games::tank::rules::{Field, Stage, Terrain, versus};
use crate::games::tank::seating::RIVAL_COLOURS;
use crate::gfx::Canvas;
use crate::ui::Paint;
use crate::ui::theme::{self, rgb};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

const SHADOW: Color32 = Color32::from_black_alpha(110);

/// A stage at a few pixels a tile, where its sprites would be a blur.
pub fn draw(paint: &Paint, rect: Rect, stage: &Stage, light: Color32) {
    paint.canvas(rect, Vec2::splat(SIZE as f32), |canvas| {
        draw_tiles(canvas, &stage.field, stage.tiles, light);
        for (spots, colour) in [
            (&stage.entries, rgb(0xff4354)),
            (&stage.starts, theme::MINT),
        ] {
            for spot in spots {
                canvas.fill(
                    pos2(spot.x as f32, spot.y as f32),
                    Vec2::splat(2.0),
                    colour * light,
                );
            }
        }
    });
}

/// Marks each start in its seat's colour. Three tanks take turns at their starts, so those marks are all alike.
pub fn draw_arena(paint: &Paint, rect: Rect, stage: &Stage, seats: usize) {
    paint.canvas(rect, Vec2::splat(SIZE as f32), |canvas| {
        draw_tiles(canvas, &stage.field, stage.tiles, Color32::WHITE);
        for (spot, colour) in versus::starts(stage, seats).into_iter().zip(RIVAL_COLOURS) {
            let corner = pos2(spot.x as f32, spot.y as f32);
            canvas.fill(corner - Vec2::splat(0.5), Vec2::splat(3.0), theme::INK);
            let colour = if seats == 3 { theme::PAPER } else { colour };
            canvas.fill(corner, Vec2::splat(2.0), colour);
        }
    });
}

fn draw_tiles(canvas: &mut Canvas<'_>, field: &Field, tiles: Tiles, light: Color32) {
    let colours = &tiles.row().look.minimap;
    canvas.fill(
        Pos2::ZERO,
        Vec2::splat(SIZE as f32),
        rgb(colours.ground) * light,
    );
    for (y, row) in field.tiles().chunks(SIZE as usize).enumerate() {
        let mut x = 0.0;
        for run in row.chunk_by(Terrain::eq) {
            let corner = pos2(x, y as f32);
            let size = vec2(run.len() as f32, 1.0);
            x += size.x;
            let colour = match run[0] {
                Terrain::Open => continue,
                Terrain::Mud => rgb(colours.mud) * light,
                Terrain::Water => rgb(colours.water) * light,
                Terrain::Solid => rgb(0x66789f) * light,
                Terrain::Brick { .. } => rgb(0xd9622f) * light,
                Terrain::Trees => rgb(0x2f8a4c) * light,
                Terrain::Ice => rgb(0xb4eefa) * light,
                Terrain::Barrel => rgb(0xff4a5c) * light,
                Terrain::Building => theme::PAPER * light,
            };
            if run[0].is_wall() {
                canvas.fill(corner + vec2(0.0, 1.0), vec2(size.x, 0.6), SHADOW);
            }
            canvas.fill(corner, size, colour);
        }
    }
}
