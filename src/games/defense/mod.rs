//! Tower Defense: waves walk a road, and the player builds beside it.

#[cfg(commands)]
mod bot;
mod build_panel;
mod campaign_screen;
mod choices;
mod content;
#[cfg(feature = "bench")]
pub mod growth;
mod guide;
mod presenter;
mod progress;
mod rules;
#[cfg(commands)]
mod script;
mod sounds;
mod summary;
mod view;
mod words;

use super::{Game, MenuEntry};
use crate::gfx::sprites::common::FLAG;
use crate::save::Stat;
use crate::sim::{Mode, Modes, Rules};
use crate::text::{common, defense as text, siege};
use crate::ui::Button;

const MODES: &[Mode] = &[Mode::Plain, Mode::Campaign];

pub static GAME: Game = Game {
    options: &["map", "cleared"],
    modes: Modes { all: MODES, dailies: MODES, last_stage: content::CAMPAIGN.len() as u32 },
    level_phrase: text::WAVE_NUMBER,
    stage_phrase: Some(siege::MAP_NUMBER),
    other_daily: siege::DAILY_MAP,
    menu: &[MenuEntry {
        button: Button::new("campaign", common::CAMPAIGN).with_icon(FLAG),
        mode: Some(Mode::Campaign),
        featured_until: Some(Stat::StagesWon),
        open: || Box::<campaign_screen::CampaignScreen>::default(),
    }],
    reserves: build_panel::BuildPanel::reserves,
    ..Game::new(rules::Siege::GAME, text::TITLE, &guide::GUIDE, choices::read)
};
