use crate::sim::Difficulty::{self, Easy, Hard, Normal};
use crate::text::{Text, stages};

/// One of Classic's designed stages. Its roster, difficulty and par apply when the campaign is played on these fields.
pub struct ClassicStage {
    pub file: &'static str,
    pub title: Text,
    /// One letter for each enemy: `p`, `d` and `a` are standard tanks of the three behaviours, `B` is the region's boss,
    /// and any other is a kind's `letter`.
    pub roster: &'static str,
    pub difficulty: Difficulty,
    pub par_seconds: u32,
}

macro_rules! classic_stages {
    ($(($file:literal, $title:ident, $roster:literal, $difficulty:expr, $par:literal),)*) => {
        &[$(ClassicStage {
            file: include_str!(concat!("../../../../assets/stages/", $file, ".txt")),
            title: stages::$title,
            roster: $roster,
            difficulty: $difficulty,
            par_seconds: $par,
        },)*]
    };
}

pub static CLASSIC_STAGES: &[ClassicStage] = classic_stages![
    ("01-outpost", OUTPOST, "ppd", Easy, 30),
    ("02-river-crossing", RIVER_CROSSING, "ppda", Easy, 30),
    ("03-paper-walls", PAPER_WALLS, "pdSp", Easy, 35),
    ("04-the-mire", THE_MIRE, "apdpp", Normal, 40),
    ("05-islands", ISLANDS, "pAa", Normal, 40),
    ("06-citadel", CITADEL, "apdS", Normal, 35),
    ("07-orchard", ORCHARD, "apdap", Normal, 40),
    ("08-crossroads", CROSSROADS, "SpdA", Normal, 40),
    ("09-bullring", BULLRING, "Bppda", Normal, 35),
    ("10-oasis", OASIS, "apdSp", Normal, 40),
    ("11-canyon", CANYON, "apdApa", Normal, 40),
    ("12-pyramid", PYRAMID, "SpdA", Normal, 45),
    ("13-quicksand", QUICKSAND, "aMpdp", Normal, 35),
    ("14-bazaar", BAZAAR, "apSpp", Normal, 35),
    ("15-colonnade", COLONNADE, "AMpap", Normal, 45),
    ("16-hourglass", HOURGLASS, "SapMd", Normal, 35),
    ("17-the-tomb", THE_TOMB, "apdaA", Normal, 65),
    ("18-sundial", SUNDIAL, "Bpdpa", Normal, 45),
    ("19-ice-floes", ICE_FLOES, "SpMdp", Normal, 45),
    ("20-igloos", IGLOOS, "aAdSp", Normal, 50),
    ("21-slalom", SLALOM, "SpdMA", Normal, 55),
    ("22-snowflake", SNOWFLAKE, "apdMA", Normal, 50),
    ("23-fjord", FJORD, "aMpSA", Normal, 45),
    ("24-trenches", TRENCHES, "MMApa", Normal, 40),
    ("25-avalanche", AVALANCHE, "SaApdap", Normal, 45),
    ("26-frozen-maze", FROZEN_MAZE, "aSdp", Normal, 45),
    ("27-eye-of-the-storm", EYE_OF_THE_STORM, "BApd", Normal, 50),
    ("28-conveyor", CONVEYOR, "SApMp", Normal, 55),
    ("29-gears", GEARS, "AApaSd", Normal, 50),
    ("30-lava-falls", LAVA_FALLS, "SMaApd", Normal, 45),
    ("31-chequerboard", CHEQUERBOARD, "aSdAaM", Normal, 55),
    ("32-pipeworks", PIPEWORKS, "SAapM", Hard, 50),
    ("33-cell-block", CELL_BLOCK, "AaMpS", Hard, 60),
    ("34-crucible", CRUCIBLE, "SApMaSA", Normal, 50),
    ("35-gauntlet", GAUNTLET, "aSMpAd", Normal, 45),
    ("36-the-throne", THE_THRONE, "BAMp", Normal, 50),
];
