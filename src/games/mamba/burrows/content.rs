//! The list of burrows, each with its title and its file in `assets/burrows`.

use crate::games::mamba::rules::burrow::Burrow;
use crate::games::mamba::rules::burrow::file::{self, BurrowFile};
use crate::text::{Text, burrows as text};

pub const BURROWS_PER_PAGE: u32 = 6;

pub struct Design {
    pub title: Text,
    text: &'static str,
}

macro_rules! burrow {
    ($title:expr, $file:literal) => {
        Design {
            title: $title,
            text: include_str!(concat!("../../../../assets/burrows/", $file)),
        }
    };
}

pub static BURROWS: [Design; 24] = [
    burrow!(text::NAME_FIRST, "01-first.txt"),
    burrow!(text::NAME_ROOMS, "02-rooms.txt"),
    burrow!(text::NAME_SNAIL, "03-snail.txt"),
    burrow!(text::NAME_PILLARS, "04-pillars.txt"),
    burrow!(text::NAME_HOLES, "05-holes.txt"),
    burrow!(text::NAME_LARDER, "06-larder.txt"),
    burrow!(text::NAME_SENTRY, "07-sentry.txt"),
    burrow!(text::NAME_GRASS, "08-grass.txt"),
    burrow!(text::NAME_HEDGES, "09-hedges.txt"),
    burrow!(text::NAME_LOCK, "10-lock.txt"),
    burrow!(text::NAME_DOORS, "11-doors.txt"),
    burrow!(text::NAME_VAULT, "12-vault.txt"),
    burrow!(text::NAME_NAP, "13-nap.txt"),
    burrow!(text::NAME_DOORMAT, "14-doormat.txt"),
    burrow!(text::NAME_DORM, "15-dorm.txt"),
    burrow!(text::NAME_THIN, "16-thin.txt"),
    burrow!(text::NAME_ISLES, "17-isles.txt"),
    burrow!(text::NAME_ONCE, "18-once.txt"),
    burrow!(text::NAME_EIGHT, "19-eight.txt"),
    burrow!(text::NAME_WARREN, "20-warren.txt"),
    burrow!(text::NAME_MEADOW, "21-meadow.txt"),
    burrow!(text::NAME_GAUNTLET, "22-gauntlet.txt"),
    burrow!(text::NAME_KEYRING, "23-keyring.txt"),
    burrow!(text::NAME_LAIR, "24-lair.txt"),
];

impl Design {
    pub fn at(level: u32) -> &'static Self {
        &BURROWS[(level as usize).clamp(1, BURROWS.len()) - 1]
    }

    /// The build script has checked every file, so reading one cannot fail.
    pub fn file(&self) -> BurrowFile {
        file::read(self.text).unwrap_or_default()
    }
}

pub fn load(level: u32) -> Burrow {
    Burrow::new(level, Design::at(level).file())
}
