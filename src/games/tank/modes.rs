use super::battle_choices::BattleChoices;
use super::content::ARENAS;
use super::expedition::{self, ExpeditionChoices};
use super::rules::BattleMode;
use super::rules::tuning::FIGHTS;
use super::versus::{self, VersusChoices};
use super::view::live_field::LiveField;
use super::{GAME, campaign, daily, workshop};
use crate::games::{CampaignScreen, Daily, MenuEntry, Mode, Scoring, Tool};
use crate::gfx::sprites::{common as icons, tank as sprites};
use crate::sim::{DEFAULT_MODE, MAX_SEATS};
use crate::text::NumberedText;
use crate::text::{common, expedition as expedition_text, tank as text};
use crate::ui::Button;
use std::rc::Rc;

pub static MODES: [&Mode; 5] = [&CLASSIC, &CAMPAIGN, &EXPEDITION, &VERSUS, &CHALLENGE];

pub static TOOLS: [Tool; 1] = [Tool {
    id: "workshop",
    name: text::WORKSHOP,
    description: text::ABOUT_WORKSHOP,
    icon: sprites::BRUSH,
    open: || Box::<workshop::Library>::default(),
}];

pub static CLASSIC: Mode = Mode {
    players: 1..=2,
    plays_online: true,
    live_scene: Some(|| Box::<LiveField>::default()),
    counts_furthest_level: true,
    daily: Some(Daily {
        title: text::TITLE,
        is_one_stage: true,
        twist: Some(daily::twist),
    }),
    ..Mode::new(
        DEFAULT_MODE,
        common::CLASSIC,
        text::ABOUT_CLASSIC,
        |options| Rc::new(BattleChoices::read(BattleMode::Plain, options)),
    )
};

pub static EXPEDITION: Mode = Mode {
    last_level: FIGHTS,
    level_title: NumberedText::WithNumber(common::fight_number),
    won_title: NumberedText::Plain(common::EXPEDITION_WON),
    scoring: Scoring::BestRun,
    daily: Some(Daily {
        title: common::EXPEDITION,
        is_one_stage: false,
        twist: Some(daily::expedition_twist),
    }),
    is_long: true,
    furthest_level: Some(expedition::unlocks::FIGHTS),
    menu_entry: Some(MenuEntry {
        button: Button::new("expedition", common::EXPEDITION),
        featured_until: Some(expedition::unlocks::FIGHTS),
        open: || Box::<expedition::Camp>::default(),
    }),
    ..Mode::new(
        "expedition",
        common::EXPEDITION,
        expedition_text::PITCH,
        |options| Rc::new(ExpeditionChoices::read(options)),
    )
};

pub static CAMPAIGN: Mode = Mode {
    last_level: 99_999,
    players: 1..=2,
    scoring: Scoring::PerLevel,
    counts_furthest_level: true,
    campaign: Some(&campaign::STAGES),
    scenes: &campaign::SCENES,
    starts_from_home: true,
    menu_entry: Some(MenuEntry {
        button: Button::new("campaign", common::CAMPAIGN).with_icon(icons::FLAG),
        featured_until: None,
        open: || Box::new(CampaignScreen::new(&GAME, &CAMPAIGN, &campaign::STAGES)),
    }),
    ..Mode::new(
        "campaign",
        common::CAMPAIGN,
        text::ABOUT_CAMPAIGN,
        |options| Rc::new(BattleChoices::read(BattleMode::Campaign, options)),
    )
};

pub static VERSUS: Mode = Mode {
    last_level: ARENAS.len() as u32,
    level_title: NumberedText::Plain(common::VERSUS),
    players: 2..=MAX_SEATS as u32,
    plays_online: true,
    scoring: Scoring::Unscored,
    menu_entry: Some(MenuEntry {
        button: Button::icon("versus", sprites::VERSUS),
        featured_until: None,
        open: || Box::<versus::Lobby>::default(),
    }),
    ..Mode::new("versus", common::VERSUS, text::ABOUT_VERSUS, |options| {
        Rc::new(VersusChoices::read(options))
    })
};

/// One stage, from the workshop or from a link.
pub static CHALLENGE: Mode = Mode {
    won_title: NumberedText::Plain(common::STAGE_CLEAR),
    players: 1..=2,
    scoring: Scoring::Target,
    counts_furthest_level: true,
    ..Mode::new(
        "challenge",
        common::CHALLENGE,
        text::ABOUT_CHALLENGE,
        |options| Rc::new(BattleChoices::read(BattleMode::Challenge, options)),
    )
};
