//! Asteroids: a ship among drifting rocks, on a field that wraps.

#[cfg(commands)]
mod bot;
#[cfg(feature = "bench")]
pub mod growth;
mod guide;
mod presenter;
mod rocks;
mod rules;
mod sounds;
mod view;

use super::session::session;
use super::{Choices, Game, Poster, Session};
use crate::input::Scheme;
use crate::sim::{self, OptionReader, Options, Rules, Setup};
use crate::text::{Language, Text, asteroids as text};
use crate::ui::theme::{self, GAP};
use crate::ui::{Button, Overlay, Size};
use egui::Rect;
use presenter::SpacePresenter;
use rules::Space;
use serde_json::Value;
use std::rc::Rc;

pub static GAME: Game = Game::new(Space::GAME, text::TITLE, &guide::GUIDE, read_choices);

sim::table! {
    enum Controls: (Scheme, Text, Text) {
        Stick "stick" => (Scheme::StickAndFire, text::STICK, text::STICK_HINT),
        Buttons "buttons" => (Scheme::RudderAndFire, text::BUTTONS, text::BUTTONS_HINT),
    }
}

fn read_choices(options: &mut OptionReader<'_>) -> Rc<dyn Choices> {
    Rc::new(options.one_of("steering", &Controls::ALL, Controls::name).unwrap_or(Controls::Stick))
}

impl Choices for Controls {
    fn write(&self, options: &mut Options) {
        options.set("steering", self.name());
    }

    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        session(Space::new(seed, setup.difficulty, setup.level), SpacePresenter::new(self.row().0))
    }

    fn resume(&self, _: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        Some(session::<Space>(sim::restore(snapshot)?, SpacePresenter::new(self.row().0)))
    }

    fn describe(&self, _: &Setup, language: Language) -> String {
        self.row().1.say(language).to_owned()
    }

    fn draw(&self, _: &Setup, _: Poster, overlay: &mut Overlay<'_>, rect: Rect) {
        view::posters::cover(overlay, rect);
    }

    fn height(&self) -> f32 {
        Overlay::ONE_OF_HEIGHT + GAP + 44.0
    }

    fn show(&self, _: &Setup, overlay: &mut Overlay<'_>, mut rect: Rect, remembered: &mut Options) {
        let choices = Self::ALL.map(|it| Button::new(it.name(), it.row().1));
        if let Some(index) = overlay.one_of(&mut rect, text::TOUCH_CONTROLS, &choices, *self as usize) {
            Self::ALL[index].write(remembered);
        }
        overlay.paragraph(rect, overlay.say(self.row().2), Size::Small, theme::MUTED);
    }
}
