//! Tower Defense: waves walk a road, and the player builds beside it.

#[cfg(commands)]
mod bot;
mod build_panel;
mod content;
#[cfg(feature = "bench")]
pub mod growth;
mod guide;
mod presenter;
mod rules;
#[cfg(commands)]
mod script;
mod sounds;
mod view;
mod words;

use super::session::session;
use super::{Choices, Game, Poster, Session};
use crate::save::Settings;
use crate::sim::{self, OptionReader, Options, Rules, Setup};
use crate::text::{Language, defense as text};
use crate::ui::{Button, Paint, menu};
use content::MapName;
use egui::{Rect, Ui};
use presenter::SiegePresenter;
use rules::Siege;
use serde_json::Value;
use std::rc::Rc;

pub static GAME: Game = Game {
    options: &["map"],
    level_phrase: text::WAVE_NUMBER,
    reserves: build_panel::BuildPanel::reserves,
    ..Game::new(Siege::GAME, text::TITLE, &guide::GUIDE, read_choices)
};

struct DefenseChoices {
    map: MapName,
}

fn read_choices(options: &mut OptionReader<'_>) -> Rc<dyn Choices> {
    Rc::new(DefenseChoices { map: options.one_of("map", &MapName::ALL, MapName::name).unwrap_or(MapName::ALL[0]) })
}

impl DefenseChoices {
    fn map(&self, setup: &Setup) -> MapName {
        setup.day.map_or(self.map, MapName::of_the_day)
    }

    fn present(&self, setup: &Setup, siege: Siege) -> Box<dyn Session> {
        let presenter = SiegePresenter::new(&siege, self.map(setup), setup.mode);
        session(siege, presenter)
    }
}

impl Choices for DefenseChoices {
    fn write(&self, options: &mut Options) {
        options.set("map", self.map.name());
    }

    fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        self.present(setup, Siege::new(seed, setup.difficulty, self.map(setup).into(), setup.level))
    }

    fn resume(&self, setup: &Setup, snapshot: &Value) -> Option<Box<dyn Session>> {
        Some(self.present(setup, sim::restore(snapshot)?))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        self.map(setup).row().title.say(language).to_owned()
    }

    fn board(&self, setup: &Setup) -> &'static str {
        self.map(setup).name()
    }

    fn draw(&self, setup: &Setup, poster: Poster, paint: &Paint, rect: Rect) {
        match poster {
            Poster::Cover => view::posters::cover(paint, rect),
            Poster::Preview => view::posters::whole_map(paint, rect, &self.map(setup).into()),
        }
    }

    fn show(&self, _: &Setup, ui: &mut Ui, remembered: &mut Options, _: &mut Settings) {
        let choices = MapName::ALL.map(|map| Button::new(map.name(), map.row().title));
        if let Some(index) = menu::one_of(ui, text::MAP, &choices, self.map as usize) {
            remembered.set("map", MapName::ALL[index].name());
        }
    }
}
