#[cfg(desktop)]
mod bot;
mod rules;
mod session;
mod setup;
mod sounds;
mod view;

use super::{Game, Session};
use crate::sim::{Rules, Setup, SetupError};
use crate::ui::text::tank as text;
use crate::ui::{Language, Overlay, Text};
use egui::Rect;
use rules::Battle;

#[cfg(desktop)]
pub fn clean_stage(text: &str) -> Result<String, String> {
    text.parse::<rules::Stage>().map(String::from).map_err(|fault| fault.to_string())
}

pub struct TankBattle;

impl Game for TankBattle {
    fn id(&self) -> &'static str {
        Battle::GAME
    }

    fn title(&self) -> Text {
        text::TITLE
    }

    fn options(&self) -> &'static [&'static str] {
        &["enemies", "players", "stage"]
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, SetupError> {
        Ok(Box::new(session::Run::new(Battle::from_setup(setup)?, setup::colour(setup))))
    }

    fn resume(&self, setup: &Setup, snapshot: &str) -> Option<Box<dyn Session>> {
        Some(Box::new(session::Run::new(crate::sim::restore(snapshot)?, setup::colour(setup))))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        let enemies = setup::enemies(setup);
        (if enemies == 1 { text::ONE_ENEMY } else { text::ENEMY_COUNT }).with(language, &[&enemies])
    }

    fn draw_cover(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &Setup) {
        view::posters::cover(overlay, rect, setup::colour(setup));
    }

    fn draw_preview(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &Setup) {
        view::posters::preview(overlay, rect, setup::colour(setup));
    }

    fn choices_height(&self) -> f32 {
        setup::HEIGHT
    }

    fn show_choices(&self, overlay: &mut Overlay<'_>, rect: Rect, setup: &mut Setup) {
        setup::show(overlay, rect, setup);
    }
}
