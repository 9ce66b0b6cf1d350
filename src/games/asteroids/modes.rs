//! The game's table of modes, and how each is started and resumed.

use super::daily;
use super::presenter::SpacePresenter;
use super::rules::Space;
use super::rules::voyage::Voyage;
use super::view::posters;
use super::voyage::sectors::SECTORS;
use super::voyage::{self, VoyagePresenter};
use crate::games::session::session;
use crate::games::{Choices, Daily, MenuEntry, Mode, Poster, Scene, Scoring, Session};
use crate::gfx::sprites::asteroids::ENDING;
use crate::save::{Settings, Steering};
use crate::sim::{self, DEFAULT_MODE, Setup};
use crate::text::NumberedText;
use crate::text::{asteroids as text, common, voyage as voyage_text};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, menu, theme};
use egui::{Rect, Ui};
use serde_json::Value;
use std::rc::Rc;

pub static MODES: [&Mode; 2] = [&CLASSIC, &VOYAGE];

static CLASSIC: Mode = Mode {
    counts_furthest_level: true,
    daily: Some(Daily {
        title: text::TITLE,
        is_one_stage: false,
        twist: Some(daily::twist),
    }),
    ..Mode::new(DEFAULT_MODE, common::CLASSIC, text::ABOUT_CLASSIC, |_| {
        Rc::new(ClassicChoices)
    })
};

pub static VOYAGE: Mode = Mode {
    last_level: SECTORS.len() as u32,
    level_title: NumberedText::WithNumber(common::sector_number),
    won_title: NumberedText::Plain(common::VOYAGE_WON),
    scoring: Scoring::BestRun,
    counts_best_score: false,
    scenes: &[Scene::ending(
        ENDING,
        voyage_text::ENDING,
        voyage_text::ENDING_WORDS,
    )],
    is_long: true,
    furthest_level: Some(voyage::FURTHEST),
    starts_from_home: true,
    menu_entry: Some(MenuEntry {
        button: Button::new("voyage", common::VOYAGE),
        featured_until: Some(voyage::FURTHEST),
        open: || Box::new(voyage::VoyageScreen),
    }),
    ..Mode::new("voyage", common::VOYAGE, voyage_text::ABOUT, |_| {
        Rc::new(VoyageChoices)
    })
};

struct ClassicChoices;

impl Choices for ClassicChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        let space = match setup.day() {
            Some(day) => daily::start(day, seed),
            None => Space::new(seed, setup.difficulty, setup.level),
        };
        session(space, SpacePresenter::default())
    }

    fn resume(&self, _: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        let space: Space = sim::restore(snapshot)?;
        Some(session(space, SpacePresenter::default()))
    }

    fn draw(&self, _: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        posters::cover(paint, rect);
    }

    fn show(&self, _: &Setup, ui: &mut Ui, settings: &mut Settings) -> Option<Rc<dyn Choices>> {
        let buttons = Steering::ALL.map(|steering| Button::new(steering.name(), *steering.row()));
        if let Some(pressed) = menu::one_of(
            ui,
            text::TOUCH_CONTROLS,
            &buttons,
            settings.steering as usize,
        ) {
            settings.steering = Steering::ALL[pressed];
        }
        let hint = match settings.steering {
            Steering::Stick => text::STICK_HINT,
            Steering::Buttons => text::BUTTONS_HINT,
        };
        ui.row(44.0)
            .fill(Label::new(ui.translate(hint), Size::Small, theme::MUTED).wrap());
        None
    }
}

struct VoyageChoices;

impl Choices for VoyageChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        session(
            Voyage::new(seed, setup.difficulty, setup.level),
            VoyagePresenter::default(),
        )
    }

    fn resume(&self, _: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        let voyage: Voyage = sim::restore(snapshot)?;
        Some(session(voyage, VoyagePresenter::default()))
    }

    fn draw(&self, setup: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        voyage::draw_chart(paint, rect, setup.level);
    }
}
