//! The campaign's maps and stars, as the menus show them.

mod choices;

use super::content::{CAMPAIGN, CampaignMap, EnemyKind, MAPS_PER_REGION, REWARDS, Region, Reward};
use super::rules::map::Map;
use super::view::posters;
use crate::games::{Campaign, LevelPreview, MedalKind, Picture, Unlock};
use crate::gfx::sprites::defense::STAR;
use crate::save::LevelRecord;
use crate::text::{Language, figures, siege as text};
use crate::ui::{Paint, theme};
pub use choices::CampaignChoices;
use egui::{Color32, Pos2, Rect, Vec2};
use std::rc::Rc;

pub const STARS: [MedalKind; 3] = [
    MedalKind {
        id: "star-1",
        icon: STAR,
    },
    MedalKind {
        id: "star-2",
        icon: STAR,
    },
    MedalKind {
        id: "star-3",
        icon: STAR,
    },
];

pub static MAPS: Campaign = Campaign {
    screen_name: "maps",
    listed_levels: CAMPAIGN.len() as u32,
    levels_per_page: MAPS_PER_REGION as u32,
    page_title: |page, language| Region::ALL[page].row().name.translate(language).to_owned(),
    medals: &STARS,
    medal_count: |language, won, count| text::stars_won(language, text::StarsWon { won, count }),
    has_difficulty: true,
    load_preview: |level| {
        Box::new(MapPreview {
            level,
            map: CampaignMap::at(level).map(),
        })
    },
    map: None,
    former_levels: None,
    choices_after: Some(|cleared| {
        Rc::new(CampaignChoices {
            cleared: Some(cleared.min(CAMPAIGN.len() as u32)),
        })
    }),
};

/// The spell or speciality that winning this map unlocks.
pub fn reward_for(level: u32) -> Option<Unlock> {
    let (name, sprite, title) = match *REWARDS.get(level as usize - 1)? {
        Reward::Spell(spell) => {
            let look = &spell.row().look;
            (spell.name(), look.sprite, look.name)
        }
        Reward::Speciality(speciality) => {
            let look = &speciality.row().look;
            (speciality.name(), look.sprite, look.name)
        }
    };
    Some(Unlock {
        name,
        title,
        picture: vec![(sprite.frame(0), Color32::WHITE)],
    })
}

/// An enemy on this map that neither an earlier map nor Endless has.
pub fn new_enemy(level: u32) -> Option<EnemyKind> {
    let mut known = EnemyKind::IN_ENDLESS.to_vec();
    for earlier in 1..level {
        known.extend(enemies_on(&CampaignMap::at(earlier).map()));
    }
    enemies_on(&CampaignMap::at(level).map())
        .into_iter()
        .find(|kind| !known.contains(kind))
}

fn enemies_on(map: &Map) -> Vec<EnemyKind> {
    EnemyKind::ALL
        .into_iter()
        .filter(|&kind| map.waves.iter().any(|wave| wave.sends(kind)))
        .collect()
}

struct MapPreview {
    level: u32,
    map: Map,
}

impl LevelPreview for MapPreview {
    fn title(&self, language: Language) -> String {
        CampaignMap::at(self.level)
            .title
            .translate(language)
            .to_owned()
    }

    fn paint(&self, paint: &Paint, room: Rect, is_open: bool) {
        let picture = posters::whole_map(paint, room.shrink(1.0), &self.map);
        if !is_open {
            let size = Vec2::splat(1.0);
            paint.canvas(picture, size, |canvas| {
                canvas.fill(Pos2::ZERO, size, theme::INK.gamma_multiply(0.55))
            });
        }
    }

    fn note(&self, record: Option<&LevelRecord>, language: Language) -> Option<String> {
        let waves = self.map.waves.len();
        Some(match (record, reward_for(self.level)) {
            (Some(record), _) if record.depth as usize > waves => {
                text::best_wave(language, record.depth)
            }
            (Some(record), _) if record.score > 0 => figures::grouped(record.score, language),
            (None, Some(reward)) => text::opens(language, reward.title.translate(language)),
            _ => text::wave_count(language, waves as u32),
        })
    }

    fn enemies(&self) -> Vec<Picture> {
        let picture = |kind: EnemyKind| vec![(kind.row().look.sprite.frame(0), Color32::WHITE)];
        enemies_on(&self.map).into_iter().map(picture).collect()
    }
}
