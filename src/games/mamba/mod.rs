//! Black Mamba: a mouse takes gems from a pit of snakes.

#[cfg(commands)]
mod bot;
mod burrows;
mod guide;
mod presenter;
#[cfg(commands)]
mod route;
mod rules;
mod sounds;
mod view;

use super::session::session;
use super::{Choices, Game, MenuEntry, Poster, Session};
use crate::save::{Course, Settings, Stat};
use crate::sim::{self, Mode, Modes, Options, Random, Rules, Setup, TICKS_PER_SECOND};
use crate::text::{Language, common, mamba as text};
use crate::ui::{Button, Label, PageAccess, Paint, Parts, Size, theme};
use burrows::content::{BURROWS, Design};
use egui::{Rect, Ui};
use presenter::PitPresenter;
use rules::burrow::Burrow;
use rules::{Pit, Terms};
use serde_json::Value;
use std::rc::Rc;

pub static GAME: Game = Game {
    opening: Some(view::posters::opening),
    modes: Modes { all: &[Mode::Plain, Mode::Burrows], last_stage: BURROWS.len() as u32, ..Modes::PLAIN },
    menu: &[MenuEntry {
        button: Button::new("burrows", common::BURROWS),
        mode: Some(Mode::Burrows),
        featured_until: Some(Stat::StagesWon),
        open: || Box::<burrows::BurrowScreen>::default(),
    }],
    ..Game::new(Pit::GAME, text::TITLE, &guide::GUIDE, |_| Rc::new(MambaChoices))
};

struct MambaChoices;

fn seconds_allowed(setup: &Setup) -> u32 {
    Terms::TODAYS.time_limit_ticks(setup.difficulty, 1) / TICKS_PER_SECOND
}

fn present(pit: Pit) -> Box<dyn Session> {
    let presenter = PitPresenter::of(&pit);
    session(pit, presenter)
}

fn present_burrow(burrow: Burrow) -> Box<dyn Session> {
    let presenter = burrows::BurrowPresenter::of(&burrow);
    session(burrow, presenter)
}

fn burrow_of(setup: &Setup) -> Burrow {
    Burrow::new(setup.level, Design::at(setup.level).file())
}

impl Choices for MambaChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        if setup.mode == Mode::Burrows {
            return present_burrow(burrow_of(setup));
        }
        present(Pit::new(seed, setup.difficulty, setup.level, Random::new(seed)))
    }

    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        if setup.mode == Mode::Burrows {
            return sim::restore(snapshot).map(present_burrow);
        }
        sim::restore(snapshot).map(present)
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        text::SECONDS.with(language, &[&seconds_allowed(setup)])
    }

    fn course(&self, setup: &Setup) -> Option<Course> {
        (setup.mode == Mode::Burrows).then(|| Course { name: format!("mamba/{}", setup.level), is_designed: true })
    }

    fn draw(&self, setup: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        match setup.mode {
            Mode::Burrows => burrows::draw_preview(paint, rect, &burrow_of(setup), true),
            _ => view::posters::cover(paint, rect),
        }
    }

    fn show(&self, setup: &Setup, ui: &mut Ui, _: &mut Options, _: &mut Settings) {
        let goal = text::GOAL.with(ui.language(), &[&seconds_allowed(setup)]);
        ui.row(72.0).fill(Label::new(&goal, Size::Body, theme::PAPER).wrap());
    }
}
