use super::GAME;
use super::campaign::{self, CampaignChoices};
use super::endless::EndlessChoices;
use super::{content, daily};
use crate::games::{CampaignScreen, Daily, MenuEntry, Mode, Scene, Scoring};
use crate::gfx::sprites::common::FLAG;
use crate::gfx::sprites::defense::ENDING;
use crate::save::Stat;
use crate::sim::DEFAULT_MODE;
use crate::text::NumberedText;
use crate::text::{common, defense as text, siege};
use crate::ui::Button;
use std::rc::Rc;

pub static MODES: [&Mode; 2] = [&ENDLESS, &CAMPAIGN];

static ENDLESS: Mode = Mode {
    level_title: NumberedText::WithNumber(text::wave_number),
    counts_furthest_level: true,
    daily: Some(Daily {
        title: text::TITLE,
        is_one_stage: false,
        twist: None,
    }),
    ..Mode::new(
        DEFAULT_MODE,
        text::ENDLESS,
        text::ABOUT_ENDLESS,
        |options| Rc::new(EndlessChoices::read(options)),
    )
};

pub static CAMPAIGN: Mode = Mode {
    last_level: content::CAMPAIGN.len() as u32,
    level_title: NumberedText::WithNumber(siege::map_number),
    won_title: NumberedText::Plain(common::STAGE_CLEAR),
    scoring: Scoring::PerLevel,
    daily: Some(Daily {
        title: siege::DAILY_MAP,
        is_one_stage: true,
        twist: Some(daily::twist),
    }),
    campaign: Some(&campaign::MAPS),
    scenes: &[Scene::ending(ENDING, siege::ENDING, siege::ENDING_WORDS)],
    is_long: true,
    starts_from_home: true,
    menu_entry: Some(MenuEntry {
        button: Button::new("campaign", common::CAMPAIGN).with_icon(FLAG),
        featured_until: Some(Stat::LevelsCleared("campaign")),
        open: || Box::new(CampaignScreen::new(&GAME, &CAMPAIGN, &campaign::MAPS)),
    }),
    ..Mode::new(
        "campaign",
        common::CAMPAIGN,
        text::ABOUT_CAMPAIGN,
        |options| Rc::new(CampaignChoices::read(options)),
    )
};
