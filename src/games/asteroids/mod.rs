//! Asteroids: a ship among drifting rocks, on a field that wraps.

#[cfg(commands)]
mod aim;
#[cfg(commands)]
mod bot;
mod controls;
#[cfg(feature = "bench")]
pub mod growth;
mod guide;
mod presenter;
mod rocks;
mod rules;
mod sounds;
mod view;
mod voyage;

use super::session::session;
use super::{Choices, Game, MenuEntry, Poster, Session};
use crate::save::{Settings, Steering};
use crate::sim::{self, Mode, Modes, Options, Rules, Setup};
use crate::text::{asteroids as text, common};
use crate::ui::{Button, Label, PageAccess, Paint, Parts, Size, menu, theme};
use egui::{Rect, Ui};
use presenter::SpacePresenter;
use rules::Space;
use rules::voyage::Voyage;
use serde_json::Value;
use std::rc::Rc;
use voyage::VoyagePresenter;

pub static GAME: Game = Game {
    modes: Modes { all: &[Mode::Plain, Mode::Voyage], ..Modes::PLAIN },
    menu: &[MenuEntry {
        button: Button::new("voyage", common::VOYAGE),
        mode: Some(Mode::Voyage),
        featured_until: Some(voyage::FURTHEST),
        open: || Box::new(voyage::Dock),
    }],
    ..Game::new(Space::GAME, text::TITLE, &guide::GUIDE, |_| Rc::new(AsteroidsChoices))
};

struct AsteroidsChoices;

impl Choices for AsteroidsChoices {
    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        if setup.mode == Mode::Voyage {
            return session(Voyage::new(seed, setup.difficulty, setup.level), VoyagePresenter::default());
        }
        session(Space::new(seed, setup.difficulty, setup.level), SpacePresenter::default())
    }

    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        if setup.mode == Mode::Voyage {
            return Some(session::<Voyage>(sim::restore(snapshot)?, VoyagePresenter::default()));
        }
        Some(session::<Space>(sim::restore(snapshot)?, SpacePresenter::default()))
    }

    fn draw(&self, _: &Setup, _: Poster, paint: &Paint, rect: Rect) {
        view::posters::cover(paint, rect);
    }

    fn show(&self, _: &Setup, ui: &mut Ui, _: &mut Options, Settings { steering, .. }: &mut Settings) {
        let choices = Steering::ALL.map(|it| Button::new(it.name(), *it.row()));
        if let Some(index) = menu::one_of(ui, text::TOUCH_CONTROLS, &choices, *steering as usize) {
            *steering = Steering::ALL[index];
        }
        let hint = if *steering == Steering::Stick { text::STICK_HINT } else { text::BUTTONS_HINT };
        ui.row(44.0).fill(Label::new(ui.say(hint), Size::Small, theme::MUTED).wrap());
    }
}
