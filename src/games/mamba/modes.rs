//! The game's table of modes, and how Classic is started and resumed.

use super::GAME;
use super::burrows::{self, BurrowChoices};
use super::daily;
use super::presenter::PitPresenter;
use super::rules::{Pit, RoundTargets};
use super::view::posters;
use crate::games::session::session;
use crate::games::{
    CampaignScreen, Choices, Daily, MenuEntry, Mode, Poster, Scene, Scoring, Session,
};
use crate::gfx::sprites::mamba::ENDING;
use crate::save::{Settings, Stat};
use crate::sim::{self, DEFAULT_MODE, Random, Setup, TICKS_PER_SECOND};
use crate::text::NumberedText;
use crate::text::{Language, burrows as burrows_text, common, mamba as text};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, theme};
use egui::{Rect, Ui};
use serde_json::Value;
use std::rc::Rc;

pub static MODES: [&Mode; 2] = [&CLASSIC, &BURROWS];

static CLASSIC: Mode = Mode {
    counts_furthest_level: true,
    daily: Some(Daily {
        title: text::TITLE,
        is_one_stage: false,
        twist: Some(daily::twist),
    }),
    opening: Some(posters::opening),
    ..Mode::new(DEFAULT_MODE, common::CLASSIC, text::ABOUT_CLASSIC, |_| {
        Rc::new(ClassicChoices)
    })
};

static BURROWS: Mode = Mode {
    last_level: burrows::content::BURROWS.len() as u32,
    level_title: NumberedText::WithNumber(common::burrow_number),
    won_title: NumberedText::Plain(common::STAGE_CLEAR),
    scoring: Scoring::PerLevel,
    counts_best_score: false,
    campaign: Some(&burrows::CAMPAIGN),
    scenes: &[Scene::ending(
        ENDING,
        burrows_text::ENDING,
        burrows_text::ENDING_WORDS,
    )],
    starts_on_first_move: true,
    is_race: true,
    starts_from_home: true,
    menu_entry: Some(MenuEntry {
        button: Button::new("burrows", common::BURROWS),
        featured_until: Some(Stat::LevelsCleared("burrows")),
        open: || Box::new(CampaignScreen::new(&GAME, &BURROWS, &burrows::CAMPAIGN)),
    }),
    ..Mode::new("burrows", common::BURROWS, text::ABOUT_BURROWS, |_| {
        Rc::new(BurrowChoices)
    })
};

struct ClassicChoices;

fn seconds_allowed(setup: &Setup) -> u32 {
    RoundTargets::CURRENT.time_limit_ticks(setup.difficulty, 1) / TICKS_PER_SECOND
}

fn pit_session(pit: Pit) -> Box<dyn Session> {
    let presenter = PitPresenter::of(&pit);
    session(pit, presenter)
}

impl Choices for ClassicChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        pit_session(match setup.day() {
            Some(day) => daily::start(day, seed),
            None => Pit::new(seed, setup.difficulty, setup.level, Random::new(seed)),
        })
    }

    fn resume(&self, _: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        sim::restore(snapshot).map(pit_session)
    }

    fn draw(&self, _: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        posters::cover(paint, rect);
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        text::seconds(language, seconds_allowed(setup))
    }

    fn show(&self, setup: &Setup, ui: &mut Ui, _: &mut Settings) -> Option<Rc<dyn Choices>> {
        let goal = text::goal(ui.language(), seconds_allowed(setup));
        ui.row(60.0)
            .fill(Label::new(&goal, Size::Body, theme::PAPER).wrap());
        None
    }
}
