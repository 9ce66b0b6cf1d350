//! Draws a model, given as columns of material, from each of four sides under one light from the top left.

use super::grid::{self, EMPTY, Grid, OUTLINE};
use anyhow::{Context, Result, ensure};

const FACINGS: usize = 4;
const MARGIN: usize = 1;
const MAX_HEIGHT: usize = 4;
const WHITE: char = 'W';
/// The palette letters that the app tints with a player's colour.
const PAINT_SHADES: &str = "W123";
const GLOSS: char = '+';
/// A white that the app does not tint.
const METAL_HIGHLIGHT: char = 'w';

const GLOSSY_PAINT: char = 'p';
const LIGHT_PAINT: char = 'q';
const DARK_PAINT: char = 'r';
const METAL: char = 'm';
const GUN_BARREL: char = 'g';
const DARK_METAL: char = 'd';
const LAMP: char = 'l';
const TREAD: char = 't';

#[derive(Clone, Copy)]
struct Column {
    material: char,
    height: usize,
    /// The column's row before the model is turned, which gives a tread its stripes.
    row: usize,
}

type Model = Vec<Vec<Option<Column>>>;

/// A material's palette letters.
struct Shades {
    lit_edge: char,
    top: char,
    shadowed_top: char,
    side: char,
}

#[derive(Default)]
pub struct Layers {
    /// What is not tinted, in two tread phases for each facing.
    pub details: Vec<Grid>,
    /// What is tinted, for each facing.
    pub paint: Vec<Grid>,
    /// The gun alone, to be drawn over whatever the tank carries, for each facing.
    pub barrel: Vec<Grid>,
    /// The whole model in white, for each facing.
    pub silhouette: Vec<Grid>,
}

fn shades(column: Column, tread_phase: usize) -> Option<Shades> {
    let [lit_edge, top, shadowed_top, side] = match column.material {
        GLOSSY_PAINT => [GLOSS, 'W', '1', '2'],
        LIGHT_PAINT => ['W', '1', '2', '3'],
        DARK_PAINT => ['2', '2', '3', '3'],
        GUN_BARREL => [METAL_HIGHLIGHT, 'S', 's', 'N'],
        METAL => ['S', 's', 'N', 'n'],
        LAMP => [METAL_HIGHLIGHT, 'y', 'Y', 'O'],
        TREAD if (column.row + tread_phase).is_multiple_of(2) => ['s', 'N', 'N', 'n'],
        TREAD | DARK_METAL => ['n', 'K', 'K', 'k'],
        _ => return None,
    };
    Some(Shades {
        lit_edge,
        top,
        shadowed_top,
        side,
    })
}

pub fn render(materials: &Grid, heights: &Grid) -> Result<Layers> {
    let mut model = read_model(materials, heights)?;
    let mut layers = Layers::default();
    for _ in 0..FACINGS {
        let first_phase = grid::with_outline(&project(&model, 0), OUTLINE);
        let second_phase = grid::with_outline(&project(&model, 1), OUTLINE);
        layers.details.push(grid::map(&first_phase, keep_details));
        layers.details.push(grid::map(&second_phase, keep_details));
        layers.paint.push(grid::map(&first_phase, keep_paint));
        let barrel = grid::with_outline(&project(&only_barrel(&model), 0), OUTLINE);
        layers.barrel.push(barrel);
        layers.silhouette.push(grid::map(&first_phase, whiten));
        model = turned_clockwise(&model);
    }
    Ok(layers)
}

fn only_barrel(model: &Model) -> Model {
    let mut barrel = model.clone();
    for column in barrel.iter_mut().flatten() {
        column.take_if(|column| column.material != GUN_BARREL);
    }
    barrel
}

fn keep_details(letter: char) -> char {
    if PAINT_SHADES.contains(letter) {
        EMPTY
    } else {
        letter
    }
}

fn keep_paint(letter: char) -> char {
    match letter {
        GLOSS => WHITE,
        _ if PAINT_SHADES.contains(letter) => letter,
        _ => EMPTY,
    }
}

fn whiten(letter: char) -> char {
    if letter == EMPTY { EMPTY } else { WHITE }
}

fn read_model(materials: &Grid, heights: &Grid) -> Result<Model> {
    let size = materials.len();
    ensure!(size == materials[0].len(), "a model must be square");
    let mut model = vec![vec![None; size]; size];
    for (row, letters) in materials.iter().enumerate() {
        for (x, &material) in letters.iter().enumerate() {
            if material == EMPTY {
                continue;
            }
            let height = heights[row][x]
                .to_digit(MAX_HEIGHT as u32 + 1)
                .with_context(|| format!("row {}: a height is 0 to {MAX_HEIGHT}", row + 1))?;
            let column = Column {
                material,
                height: height as usize,
                row,
            };
            ensure!(
                shades(column, 0).is_some(),
                "'{material}' is not a material"
            );
            model[row][x] = Some(column);
        }
    }
    Ok(model)
}

fn turned_clockwise(model: &Model) -> Model {
    (0..model.len())
        .map(|y| model.iter().rev().map(|row| row[y]).collect())
        .collect()
}

fn project(model: &Model, tread_phase: usize) -> Grid {
    let width = model.len() + 2 * MARGIN;
    let mut picture = vec![vec![EMPTY; width]; width + MAX_HEIGHT];
    for (y, row) in model.iter().enumerate() {
        for (x, column) in row.iter().enumerate() {
            let Some(column) = *column else { continue };
            let Some(shades) = shades(column, tread_phase) else {
                continue;
            };
            let top_row = y + MARGIN + MAX_HEIGHT - column.height;
            picture[top_row][x + MARGIN] = top_shade(model, x, y, &shades);
            let side_height = if column.material == GUN_BARREL {
                1
            } else {
                column.height
            };
            for down in 1..=side_height {
                picture[top_row + down][x + MARGIN] = shades.side;
            }
        }
    }
    picture
}

/// A column is in shadow behind a taller neighbour, and has a lit edge behind a lower one or none.
fn top_shade(model: &Model, x: usize, y: usize, shades: &Shades) -> char {
    let height_at = |x: usize, y: usize| model[y][x].map(|column| column.height);
    let own = height_at(x, y);
    let left = if x > 0 { height_at(x - 1, y) } else { None };
    let above = if y > 0 { height_at(x, y - 1) } else { None };
    if left > own || above > own {
        shades.shadowed_top
    } else if left < own || above < own {
        shades.lit_edge
    } else {
        shades.top
    }
}
