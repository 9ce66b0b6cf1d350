//! Levels that are played in order, and the one screen that lists them for any game.

mod card;
mod map;
mod screen;

use super::{Choices, Picture};
use crate::gfx::Sprite;
use crate::save::{LevelRecord, Profile};
use crate::text::{Language, Text};
use crate::ui::Paint;
use egui::Rect;
pub use map::MapPage;
pub use screen::CampaignScreen;
use std::rc::Rc;

/// What a mode tells the campaign screen about its levels.
pub struct Campaign {
    /// What the published state calls its screen.
    #[cfg_attr(
        not(reports_state),
        allow(dead_code, reason = "only some systems report their state")
    )]
    pub screen_name: &'static str,
    /// The levels that are always listed. If the mode has more, their pages appear as the player reaches them.
    pub listed_levels: u32,
    pub levels_per_page: u32,
    /// Takes the page's number, from 0.
    pub page_title: fn(usize, Language) -> String,
    /// What can be won on each level, in the order in which a card shows them.
    pub medals: &'static [MedalKind],
    /// Says how many of a page's medals are won.
    pub medal_count: fn(Language, won: u32, count: u32) -> String,
    pub has_difficulty: bool,
    pub load_preview: fn(level: u32) -> Box<dyn LevelPreview>,
    /// For a mode in which clearing levels unlocks things to play with.
    pub choices_after: Option<fn(levels_cleared: u32) -> Rc<dyn Choices>>,
    /// Draws the land and the road of a page. With this, the levels lie along the road in place of a grid of cards.
    pub map: Option<fn(&Paint, &MapPage<'_>)>,
    pub former_levels: Option<FormerLevels>,
}

/// The levels that a campaign had in an earlier release. A player who has ghosts on them can still race there.
pub struct FormerLevels {
    pub name: Text,
    pub are_offered: fn(&Profile) -> bool,
    pub campaign: &'static Campaign,
    /// The option that plays a level as it was, and its value.
    pub option: [&'static str; 2],
}

pub struct MedalKind {
    /// The medal's name in saves.
    pub id: &'static str,
    pub icon: Sprite,
}

/// One level, as its card shows it.
pub trait LevelPreview {
    fn title(&self, language: Language) -> String;
    /// Paints the level as large as fits the room, and dimmed if it is locked.
    fn paint(&self, paint: &Paint, room: Rect, is_open: bool);
    /// Stands for the level on a map.
    fn emblem(&self) -> Option<Sprite> {
        None
    }
    /// A line under the medals. The record is `None` until the level is cleared, and empty if it was
    /// cleared only on another difficulty.
    fn note(&self, _: Option<&LevelRecord>, _: Language) -> Option<String> {
        None
    }
    /// Shown in place of the medals until the level is cleared. The last have priority where room is short.
    fn enemies(&self) -> Vec<Picture> {
        Vec::new()
    }
}
