#[cfg(commands)]
mod bot;
mod build_panel;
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

use super::{Game, Guide, Session};
use crate::sim::{self, Rules, Setup, SetupError};
use crate::text::defense as text;
use crate::text::{Language, Text};
use crate::ui::{Button, Overlay};
use egui::Rect;
use rules::{Siege, map};

pub struct TowerDefense;

fn map_index(setup: &Setup) -> usize {
    map::NAMES.iter().position(|name| map::name_in(setup).eq_ignore_ascii_case(name)).unwrap_or(0)
}

impl Game for TowerDefense {
    fn id(&self) -> &'static str {
        Siege::GAME
    }

    fn title(&self) -> Text {
        text::TITLE
    }

    fn options(&self) -> &'static [&'static str] {
        &["map"]
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, SetupError> {
        Ok(Box::new(presenter::SiegePresenter::new(Siege::from_setup(setup)?, words::MAPS[map_index(setup)])))
    }

    fn resume(&self, setup: &Setup, snapshot: &str) -> Option<Box<dyn Session>> {
        Some(Box::new(presenter::SiegePresenter::new(sim::restore(snapshot)?, words::MAPS[map_index(setup)])))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        words::MAPS[map_index(setup)].say(language).to_owned()
    }

    fn board(&self, setup: &Setup) -> &'static str {
        map::NAMES[map_index(setup)]
    }

    fn level_phrase(&self) -> Text {
        text::WAVE_NUMBER
    }

    #[cfg(commands)]
    fn check_order(&self, line: &str) -> Option<Result<(), String>> {
        Some(script::read_order(line).map(drop))
    }

    fn guide(&self) -> &'static Guide {
        &guide::GUIDE
    }

    fn draw_cover(&self, overlay: &mut Overlay<'_>, rect: Rect, _: &Setup) {
        view::posters::cover(overlay, rect);
    }

    fn draw_preview(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &Setup) {
        view::posters::whole_map(overlay, rect, self.board(setup));
    }

    fn choices_height(&self) -> f32 {
        Overlay::ONE_OF_HEIGHT
    }

    fn show_choices(&self, overlay: &mut Overlay<'_>, mut rect: Rect, setup: &mut Setup) {
        let choices = [0, 1, 2].map(|index| Button::new(map::NAMES[index], words::MAPS[index]));
        if let Some(index) = overlay.one_of(&mut rect, text::MAP, &choices, map_index(setup)) {
            setup.set("map", map::NAMES[index]);
        }
    }
}
