//! What medals unlock for the player's piece in each game.

use crate::sim::table;
use crate::text::{Text, rewards as text};

pub struct CosmeticDetails {
    pub title: Text,
    pub medals_needed: u32,
}

/// A paint or a trail that has to be earned.
pub struct Prize {
    /// The prize's name in saves.
    pub name: &'static str,
    pub title: Text,
    pub medals_needed: u32,
}

impl Prize {
    const fn new(name: &'static str, details: &CosmeticDetails) -> Self {
        Self {
            name,
            title: details.title,
            medals_needed: details.medals_needed,
        }
    }
}

table! {
    #[derive(Default)]
    pub enum PaintJob: CosmeticDetails {
        #[default]
        Plain "plain" => CosmeticDetails { title: text::PLAIN, medals_needed: 0 },
        Gold "gold" => CosmeticDetails { title: text::GOLD, medals_needed: 8 },
        Ember "ember" => CosmeticDetails { title: text::EMBER, medals_needed: 25 },
        Nebula "nebula" => CosmeticDetails { title: text::NEBULA, medals_needed: 60 },
        Rainbow "rainbow" => CosmeticDetails { title: text::RAINBOW, medals_needed: 130 },
    }
}

table! {
    #[derive(Default)]
    pub enum Trail: CosmeticDetails {
        #[default]
        None "none" => CosmeticDetails { title: text::NO_TRAIL, medals_needed: 0 },
        Sparks "sparks" => CosmeticDetails { title: text::SPARKS, medals_needed: 4 },
        Hearts "hearts" => CosmeticDetails { title: text::HEARTS, medals_needed: 15 },
        Bubbles "bubbles" => CosmeticDetails { title: text::BUBBLES, medals_needed: 40 },
        Stars "stars" => CosmeticDetails { title: text::STARS, medals_needed: 90 },
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cosmetics {
    pub paint_job: PaintJob,
    pub trail: Trail,
}

impl Cosmetics {
    /// Replaces whatever this many medals do not unlock with the default.
    pub fn limited_to_medals(mut self, medals: u32) -> Self {
        if medals < self.paint_job.row().medals_needed {
            self.paint_job = PaintJob::Plain;
        }
        if medals < self.trail.row().medals_needed {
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
            .filter(|prize| prize.medals_needed > 0)
    }
}
