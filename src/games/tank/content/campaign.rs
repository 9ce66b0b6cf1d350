use crate::text::{Text, stages};

/// One stage of the campaign. Its file holds its goal, its part and its enemies.
pub struct CampaignStage {
    pub file: &'static str,
    pub title: Text,
}

macro_rules! campaign_stages {
    ($(($file:literal, $title:ident),)*) => {
        &[$(CampaignStage {
            file: include_str!(concat!("../../../../assets/campaign/", $file, ".txt")),
            title: stages::$title,
        },)*]
    };
}

pub static CAMPAIGN_STAGES: &[CampaignStage] = campaign_stages![
    ("01-outpost", OUTPOST),
    ("02-paper-walls", PAPER_WALLS),
    ("03-the-ford", THE_FORD),
    ("04-orchard", ORCHARD),
    ("05-citadel", CITADEL),
    ("06-the-mire", THE_MIRE),
    ("07-crossroads", CROSSROADS),
    ("08-islands", ISLANDS),
    ("09-branch-line", BRANCH_LINE),
    ("10-oasis", OASIS),
    ("11-bazaar", BAZAAR),
    ("12-canyon", CANYON),
    ("13-quicksand", QUICKSAND),
    ("14-pyramid", PYRAMID),
    ("15-colonnade", COLONNADE),
    ("16-hourglass", HOURGLASS),
    ("17-the-tomb", THE_TOMB),
    ("18-sundial", SUNDIAL),
    ("19-ice-floes", ICE_FLOES),
    ("20-igloos", IGLOOS),
    ("21-slalom", SLALOM),
    ("22-snowflake", SNOWFLAKE),
    ("23-fjord", FJORD),
    ("24-trenches", TRENCHES),
    ("25-avalanche", AVALANCHE),
    ("26-frozen-maze", FROZEN_MAZE),
    ("27-eye-of-the-storm", EYE_OF_THE_STORM),
    ("28-conveyor", CONVEYOR),
    ("29-gears", GEARS),
    ("30-lava-falls", LAVA_FALLS),
    ("31-chequerboard", CHEQUERBOARD),
    ("32-pipeworks", PIPEWORKS),
    ("33-cell-block", CELL_BLOCK),
    ("34-crucible", CRUCIBLE),
    ("35-gauntlet", GAUNTLET),
    ("36-the-throne", THE_THRONE),
];
