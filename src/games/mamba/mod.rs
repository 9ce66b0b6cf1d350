#[cfg(commands)]
mod bot;
mod guide;
mod presenter;
mod rules;
mod sounds;
mod view;

use super::{Game, Guide, Session};
use crate::sim::{self, Rules, Setup, SetupError, TICKS_PER_SECOND};
use crate::text::mamba as text;
use crate::text::{Language, Text};
use crate::ui::{Overlay, Size, theme};
use egui::Rect;
use rules::{Pit, Terms};

pub struct BlackMamba;

fn seconds_allowed(setup: &Setup) -> u32 {
    Terms::TODAYS.time_limit_ticks(setup.difficulty().unwrap_or_default(), 1) / TICKS_PER_SECOND
}

impl Game for BlackMamba {
    fn id(&self) -> &'static str {
        Pit::GAME
    }

    fn title(&self) -> Text {
        text::TITLE
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, SetupError> {
        Ok(Box::new(presenter::PitPresenter::new(Pit::from_setup(setup)?)))
    }

    fn resume(&self, _: &Setup, snapshot: &str) -> Option<Box<dyn Session>> {
        Some(Box::new(presenter::PitPresenter::new(sim::restore(snapshot)?)))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        text::SECONDS.with(language, &[&seconds_allowed(setup)])
    }

    fn guide(&self) -> &'static Guide {
        &guide::GUIDE
    }

    fn draw_cover(&self, overlay: &mut Overlay<'_>, rect: Rect, _: &Setup) {
        view::posters::cover(overlay, rect);
    }

    fn choices_height(&self) -> f32 {
        72.0
    }

    fn show_choices(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &mut Setup) {
        overlay.paragraph(
            rect,
            &text::GOAL.with(overlay.language, &[&seconds_allowed(setup)]),
            Size::Body,
            theme::PAPER,
        );
    }
}
