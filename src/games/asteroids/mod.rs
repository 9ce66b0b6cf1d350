#[cfg(commands)]
mod bot;
#[cfg(feature = "bench")]
pub mod growth;
mod guide;
mod presenter;
mod rules;
mod sounds;
mod view;

use super::{Game, Guide, Session};
use crate::input::Scheme;
use crate::sim::{self, Rules, Setup, SetupError};
use crate::text::asteroids as text;
use crate::text::{Language, Text};
use crate::ui::theme::{self, GAP};
use crate::ui::{Button, Overlay, Size};
use egui::Rect;
use rules::Space;

const HINT: f32 = 44.0;
const STEERING: [(&str, Text, Text); 2] =
    [("stick", text::STICK, text::STICK_HINT), ("buttons", text::BUTTONS, text::BUTTONS_HINT)];

pub struct Asteroids;

fn uses_buttons(setup: &Setup) -> bool {
    setup.get("steering") == Some(STEERING[1].0)
}

fn run(space: Space, setup: &Setup) -> Box<dyn Session> {
    Box::new(presenter::SpacePresenter::new(
        space,
        if uses_buttons(setup) { Scheme::RudderAndFire } else { Scheme::StickAndFire },
    ))
}

impl Game for Asteroids {
    fn id(&self) -> &'static str {
        Space::GAME
    }

    fn title(&self) -> Text {
        text::TITLE
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, SetupError> {
        Ok(run(Space::from_setup(setup)?, setup))
    }

    fn resume(&self, setup: &Setup, snapshot: &str) -> Option<Box<dyn Session>> {
        Some(run(sim::restore(snapshot)?, setup))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        STEERING[usize::from(uses_buttons(setup))].1.say(language).to_owned()
    }

    fn guide(&self) -> &'static Guide {
        &guide::GUIDE
    }

    fn draw_cover(&self, overlay: &mut Overlay<'_>, rect: Rect, _: &Setup) {
        view::posters::cover(overlay, rect);
    }

    fn choices_height(&self) -> f32 {
        Overlay::ONE_OF_HEIGHT + GAP + HINT
    }

    fn show_choices(&self, overlay: &mut Overlay<'_>, mut rect: Rect, setup: &mut Setup) {
        let chosen = usize::from(uses_buttons(setup));
        let choices = STEERING.map(|(name, title, _)| Button::new(name, title));
        if let Some(index) = overlay.one_of(&mut rect, text::TOUCH_CONTROLS, &choices, chosen) {
            setup.set("steering", STEERING[index].0);
        }
        overlay.paragraph(rect, overlay.say(STEERING[chosen].2), Size::Small, theme::MUTED);
    }
}
