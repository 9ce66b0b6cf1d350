//! What experience points unlock for the player's piece in each game.

use crate::sim::table;
use crate::text::{Text, rewards as text};

pub struct CosmeticDetails {
    pub title: Text,
    pub xp_needed: u32,
}

/// A paint or a trail that has to be earned.
pub struct Prize {
    /// The prize's name in saves.
    pub name: &'static str,
    pub title: Text,
    pub xp_needed: u32,
}

impl Prize {
    const fn new(name: &'static str, details: &CosmeticDetails) -> Self {
        Self {
            name,
            title: details.title,
            xp_needed: details.xp_needed,
        }
    }
}

table! {
    #[derive(Default)]
    pub enum PaintJob: CosmeticDetails {
        #[default]
        Plain "plain" => CosmeticDetails { title: text::PLAIN, xp_needed: 0 },
        Gold "gold" => CosmeticDetails { title: text::GOLD, xp_needed: 800 },
        Ember "ember" => CosmeticDetails { title: text::EMBER, xp_needed: 2500 },
        Nebula "nebula" => CosmeticDetails { title: text::NEBULA, xp_needed: 6000 },
        Rainbow "rainbow" => CosmeticDetails { title: text::RAINBOW, xp_needed: 13000 },
    }
}

table! {
    #[derive(Default)]
    pub enum Trail: CosmeticDetails {
        #[default]
        None "none" => CosmeticDetails { title: text::NO_TRAIL, xp_needed: 0 },
        Sparks "sparks" => CosmeticDetails { title: text::SPARKS, xp_needed: 400 },
        Hearts "hearts" => CosmeticDetails { title: text::HEARTS, xp_needed: 1500 },
        Bubbles "bubbles" => CosmeticDetails { title: text::BUBBLES, xp_needed: 4000 },
        Stars "stars" => CosmeticDetails { title: text::STARS, xp_needed: 9000 },
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cosmetics {
    pub paint_job: PaintJob,
    pub trail: Trail,
}

impl Cosmetics {
    /// Replaces whatever this much experience does not unlock with the default.
    pub fn limited_to_xp(mut self, xp: u32) -> Self {
        if xp < self.paint_job.row().xp_needed {
            self.paint_job = PaintJob::Plain;
        }
        if xp < self.trail.row().xp_needed {
            self.trail = Trail::None;
        }
        self
    }

    pub fn prizes() -> impl Iterator<Item = Prize> {
        let paints = PaintJob::ALL.map(|paint| Prize::new(paint.name(), paint.row()));
        let trails = Trail::ALL.map(|trail| Prize::new(trail.name(), trail.row()));
        paints
            .into_iter()
            .chain(trails)
            .filter(|prize| prize.xp_needed > 0)
    }
}
