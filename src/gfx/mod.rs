//! Drawing the pixel art: sprites from one atlas, batched into quads, and particle effects.

pub mod atlas;
mod batch;
mod camera;
mod canvas;
mod covers;
mod effects;
mod geometry;
mod particles;
mod shake;

pub use atlas::Sprite;
pub use batch::{Batch, MAX_QUADS, Vertex, blend};
pub use camera::{Camera, CameraFrame, CameraTarget, Projection};
pub use canvas::Canvas;
pub use covers::Covers;
pub use effects::Effects;
pub use geometry::{tile_hash, unit_vector};
pub use particles::{Particle, Particles, Scatter};
use shake::Shake;

pub mod sprites {
    #![cfg_attr(
        not(commands),
        allow(dead_code, reason = "only a desktop window draws the icon")
    )]
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}
