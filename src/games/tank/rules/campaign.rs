use super::stage::{self, Tiles};
use super::{Battle, Stage};
use crate::sim::Difficulty::{self, Easy, Hard, Normal};
use crate::sim::{Outcome, TICKS_PER_SECOND};

pub const STAGES_A_REGION: u32 = 9;
pub const DESIGNED_STAGES: u32 = 36;
const FIRST_ENDLESS_ENEMIES: u32 = 7;
const ENDLESS_PAR_SECONDS_AN_ENEMY: u32 = 8;

/// In a roster `p`, `d` and `a` are the three behaviours, and `S`, `A`, `M` and `B` a scout, an armoured tank, a mortar
/// and the region's boss.
pub struct Mission {
    file: &'static str,
    pub roster: &'static str,
    difficulty: Difficulty,
    par_seconds: u32,
}

macro_rules! missions {
    ($(($file:literal, $roster:literal, $difficulty:expr, $par:literal),)*) => {
        [$(Mission {
            file: include_str!(concat!("../../../../assets/stages/", $file, ".txt")),
            roster: $roster,
            difficulty: $difficulty,
            par_seconds: $par,
        },)*]
    };
}

static MISSIONS: [Mission; DESIGNED_STAGES as usize] = missions![
    ("01-outpost", "ppd", Easy, 30),
    ("02-river-crossing", "ppda", Easy, 30),
    ("03-paper-walls", "pdSp", Easy, 35),
    ("04-the-mire", "apdpp", Normal, 40),
    ("05-islands", "pAa", Normal, 40),
    ("06-citadel", "apdS", Normal, 35),
    ("07-orchard", "apdap", Normal, 40),
    ("08-crossroads", "SpdA", Normal, 40),
    ("09-bullring", "Bppda", Normal, 35),
    ("10-oasis", "apdSp", Normal, 40),
    ("11-canyon", "apdApa", Normal, 40),
    ("12-pyramid", "SpdA", Normal, 45),
    ("13-quicksand", "aMpdp", Normal, 35),
    ("14-bazaar", "apSpp", Normal, 35),
    ("15-colonnade", "AMpap", Normal, 45),
    ("16-hourglass", "SapMd", Normal, 35),
    ("17-the-tomb", "apdaA", Normal, 65),
    ("18-sundial", "Bpdpa", Normal, 45),
    ("19-ice-floes", "SpMdp", Normal, 45),
    ("20-igloos", "aAdSp", Normal, 50),
    ("21-slalom", "SpdMA", Normal, 55),
    ("22-snowflake", "apdMA", Normal, 50),
    ("23-fjord", "aMpSA", Normal, 45),
    ("24-trenches", "MMApa", Normal, 40),
    ("25-avalanche", "SaApdap", Normal, 45),
    ("26-frozen-maze", "aSdp", Normal, 45),
    ("27-eye-of-the-storm", "BApd", Normal, 50),
    ("28-conveyor", "SApMp", Normal, 55),
    ("29-gears", "AApaSd", Normal, 50),
    ("30-lava-falls", "SMaApd", Normal, 45),
    ("31-chequerboard", "aSdAaM", Normal, 55),
    ("32-pipeworks", "SAapM", Hard, 50),
    ("33-cell-block", "AaMpS", Hard, 60),
    ("34-crucible", "SApMaSA", Normal, 50),
    ("35-gauntlet", "aSMpAd", Normal, 45),
    ("36-the-throne", "BAMp", Normal, 50),
];

pub fn mission(level: u32) -> Option<&'static Mission> {
    MISSIONS.get(level.checked_sub(1)? as usize)
}

pub const fn region(level: u32) -> usize {
    (level.saturating_sub(1) / STAGES_A_REGION) as usize % Tiles::ALL.len()
}

pub fn stage(level: u32) -> Stage {
    let designed = mission(level).and_then(|mission| mission.file.parse().ok());
    designed.unwrap_or_else(|| stage::generate(level.into(), Tiles::ALL[region(level)]))
}

pub fn enemies(level: u32) -> u32 {
    let endless = FIRST_ENDLESS_ENEMIES + level.saturating_sub(DESIGNED_STAGES) / STAGES_A_REGION;
    mission(level).map_or(endless.min(*super::tuning::ENEMY_COUNTS.end()), |mission| mission.roster.len() as u32)
}

pub fn difficulty(level: u32) -> Difficulty {
    mission(level).map_or(Normal, |mission| mission.difficulty)
}

pub fn par_seconds(level: u32) -> u32 {
    mission(level).map_or(enemies(level) * ENDLESS_PAR_SECONDS_AN_ENEMY, |mission| mission.par_seconds)
}

impl Battle {
    /// Cleared, no life lost, and under par.
    pub fn medals(&self) -> [bool; 3] {
        let is_quick = self.level_tick < par_seconds(self.level) * TICKS_PER_SECOND;
        [true, self.lives_lost == 0, is_quick].map(|is_earned| is_earned && self.outcome == Outcome::Won)
    }
}
