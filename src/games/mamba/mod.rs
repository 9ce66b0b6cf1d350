//! Black Mamba: a mouse takes gems from a pit of snakes.

#[cfg(commands)]
mod bot;
mod guide;
mod presenter;
mod rules;
mod sounds;
mod view;

use super::session::session;
use super::{Choices, Game, Poster, Session};
use crate::save::Settings;
use crate::sim::{self, Options, Random, Rules, Setup, TICKS_PER_SECOND};
use crate::text::{Language, mamba as text};
use crate::ui::{Label, PageAccess, Paint, Parts, Size, theme};
use egui::{Rect, Ui};
use presenter::PitPresenter;
use rules::{Pit, Terms};
use serde_json::Value;
use std::rc::Rc;

pub static GAME: Game = Game {
    opening: Some(view::posters::opening),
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

impl Choices for MambaChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        present(Pit::new(seed, setup.difficulty, setup.level, Random::new(seed)))
    }

    fn resume(&self, _: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        sim::restore(snapshot).map(present)
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        text::SECONDS.with(language, &[&seconds_allowed(setup)])
    }

    fn draw(&self, _: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        view::posters::cover(paint, rect);
    }

    fn show(&self, setup: &Setup, ui: &mut Ui, _: &mut Options, _: &mut Settings) {
        let goal = text::GOAL.with(ui.language(), &[&seconds_allowed(setup)]);
        ui.row(72.0).fill(Label::new(&goal, Size::Body, theme::PAPER).wrap());
    }
}
