//! The campaign's stages, medals and story, as the menus show them.

use super::battle_choices::{CLASSIC_FIELDS, campaign_course};
use super::rules::levels::{self, DESIGNED_STAGES, STAGES_PER_REGION};
use super::rules::{Battle, Stage, campaign};
use super::view::{campaign_map, minimap};
use super::words;
use crate::games::{Campaign, FormerLevels, LevelPreview, Medal, MedalKind, Scene, SceneMoment};
use crate::gfx::Sprite;
use crate::gfx::sprites::tank as sprites;
use crate::save::Profile;
use crate::text::{Language, Text, campaign as story, tank as text};
use crate::ui::{Paint, fitted, theme};
use egui::{Color32, Rect, Vec2};

const LOCKED_TINT: Color32 = theme::rgb(0x8880a0);

pub const CLEARED: MedalKind = MedalKind {
    id: "cleared",
    icon: sprites::MEDAL.frame(0),
};
pub const UNHARMED: MedalKind = MedalKind {
    id: "unharmed",
    icon: sprites::MEDAL.frame(1),
};
pub const QUICK: MedalKind = MedalKind {
    id: "quick",
    icon: sprites::MEDAL.frame(2),
};

pub static SCENES: [Scene; 5] = [
    region_opening(
        0,
        sprites::SCENE_MEADOW,
        story::BRAMBLE,
        story::BRAMBLE_WORDS,
    ),
    region_opening(
        1,
        sprites::SCENE_DUNES,
        story::SIROCCO,
        story::SIROCCO_WORDS,
    ),
    region_opening(2, sprites::SCENE_SNOW, story::RIME, story::RIME_WORDS),
    region_opening(
        3,
        sprites::SCENE_FOUNDRY,
        story::CINDER,
        story::CINDER_WORDS,
    ),
    Scene::ending(sprites::SCENE_ENDING, story::ENDING, story::ENDING_WORDS),
];

const fn region_opening(region: u32, picture: Sprite, commander: Text, words: Text) -> Scene {
    Scene {
        moment: SceneMoment::BeforeLevel(region * STAGES_PER_REGION + 1),
        picture,
        face: Some(sprites::COMMANDER.frame(region)),
        title: commander,
        words,
    }
}

pub static STAGES: Campaign = Campaign {
    load_preview: |level| {
        Box::new(StagePreview {
            title: words::campaign_stage_name,
            level,
            stage: campaign::stage(level).unwrap_or_else(|| levels::stage(level)),
        })
    },
    map: Some(campaign_map::draw),
    former_levels: Some(FormerLevels {
        name: story::CLASSIC_FIELDS,
        are_offered: has_ghost_on_classic_fields,
        campaign: &ON_CLASSIC_FIELDS,
        option: CLASSIC_FIELDS,
    }),
    ..ON_CLASSIC_FIELDS
};

fn has_ghost_on_classic_fields(profile: &Profile) -> bool {
    (1..=DESIGNED_STAGES).any(|level| profile.ghosts.has(&campaign_course(level, true)))
}

const ON_CLASSIC_FIELDS: Campaign = Campaign {
    screen_name: "campaign",
    listed_levels: DESIGNED_STAGES,
    levels_per_page: STAGES_PER_REGION,
    page_title: words::region_name,
    medals: &[CLEARED, UNHARMED, QUICK],
    medal_count: |language, won, count| text::medals_won(language, text::MedalsWon { won, count }),
    has_difficulty: false,
    load_preview: |level| {
        Box::new(StagePreview {
            title: words::stage_name,
            level,
            stage: levels::stage(level),
        })
    },
    choices_after: None,
    map: None,
    former_levels: None,
};

pub fn medals(battle: &Battle, language: Language) -> Vec<Medal> {
    let [is_cleared, is_unharmed, is_quick] = battle.medals();
    let par_seconds = battle.par_seconds();
    vec![
        Medal {
            kind: CLEARED,
            name: text::CLEARED.translate(language).to_owned(),
            is_won: is_cleared,
        },
        Medal {
            kind: UNHARMED,
            name: text::UNHARMED.translate(language).to_owned(),
            is_won: is_unharmed,
        },
        Medal {
            kind: QUICK,
            name: text::under_par(language, par_seconds),
            is_won: is_quick,
        },
    ]
}

struct StagePreview {
    title: fn(u32, Language) -> String,
    level: u32,
    stage: Stage,
}

impl LevelPreview for StagePreview {
    fn title(&self, language: Language) -> String {
        (self.title)(self.level, language)
    }

    fn emblem(&self) -> Option<Sprite> {
        let mission = &self.stage.mission;
        Some(match (mission.boss, mission.part) {
            (Some(_), _) => sprites::COMMANDER.frame(self.stage.tiles as u32),
            (None, Some(part)) => part.row().look.icon,
            (None, None) => mission.goal.row().look.icon,
        })
    }

    fn paint(&self, paint: &Paint, room: Rect, is_open: bool) {
        let tint = if is_open { Color32::WHITE } else { LOCKED_TINT };
        minimap::draw(paint, fitted(Vec2::splat(1.0), room), &self.stage, tint);
    }
}
