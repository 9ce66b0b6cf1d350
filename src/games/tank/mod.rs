#[cfg(commands)]
mod bot;
mod colour_picker;
mod guide;
pub mod link;
mod medals;
mod presenter;
mod rules;
mod setup;
mod shelf;
mod sounds;
mod stage_map;
mod view;
mod words;
mod workshop;

use super::{Door, Game, Guide, LinkFault, Session};
use crate::gfx::sprites::tank as sprites;
use crate::save::Stats;
use crate::sim::{Rules, Setup, SetupError};
use crate::text::{Language, Text, figures};
use crate::text::{common as common_text, tank as text};
use crate::ui::{Button, Overlay};
use egui::Rect;
use rules::{Battle, Mode, Plan};

static DOORS: [Door; 2] = [
    Door { button: Button::new("campaign", text::CAMPAIGN), open: || Box::<stage_map::StageMap>::default() },
    Door { button: Button::icon("workshop", sprites::BRUSH), open: || Box::<workshop::Workshop>::default() },
];

fn score_to_beat(setup: &Setup) -> u32 {
    setup.number(Setup::SCORE_TO_BEAT, 0..=u32::MAX, 0).unwrap_or(0)
}

fn campaign_level(setup: &Setup) -> Option<u32> {
    Plan::from_setup(setup).ok().filter(|(plan, _)| plan.mode == Mode::Campaign).map(|(_, level)| level)
}

#[cfg(commands)]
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
        &["enemies", "players", "stage", "mode"]
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, SetupError> {
        Ok(Box::new(presenter::BattlePresenter::new(Battle::from_setup(setup)?, setup::colour(setup))))
    }

    fn resume(&self, setup: &Setup, snapshot: &str) -> Option<Box<dyn Session>> {
        Some(Box::new(presenter::BattlePresenter::new(crate::sim::restore(snapshot)?, setup::colour(setup))))
    }

    fn describe(&self, setup: &Setup, language: Language) -> String {
        let enemies = setup::enemies(setup);
        let count = (if enemies == 1 { text::ONE_ENEMY } else { text::ENEMY_COUNT }).with(language, &[&enemies]);
        if setup.players() == Ok(2) { count + " · 2P" } else { count }
    }

    fn can_seat_two(&self) -> bool {
        true
    }

    fn doors(&self) -> &'static [Door] {
        &DOORS
    }

    fn door_behind(&self, setup: &Setup) -> Option<&'static Door> {
        (Mode::of(setup) == Ok(Mode::Campaign)).then_some(&DOORS[0])
    }

    fn goal(&self, setup: &Setup, stats: &Stats) -> Option<(Text, u32)> {
        let best = campaign_level(setup).map(|level| (common_text::BEST, medals::best_score(stats, level)));
        best.or((Mode::of(setup) == Ok(Mode::Challenge)).then(|| (text::TO_BEAT, score_to_beat(setup))))
    }

    fn sequel(&self, setup: &Setup) -> Option<Setup> {
        campaign_level(setup).map(|level| setup.clone().with("level", level + 1))
    }

    fn invitation(&self, setup: &Setup, language: Language) -> Option<(String, String)> {
        let (stage, beat) = (Plan::from_setup(setup).ok()?.0.own_stage?, score_to_beat(setup));
        let name: String = words::own_name(stage.name.as_deref(), language).chars().take(link::LONGEST_NAME).collect();
        let words = (if beat > 0 { text::BEAT_MY_SCORE } else { text::TRY_MY_STAGE })
            .with(language, &[&name, &figures::grouped(beat)]);
        Some((words, link::write(setup)?))
    }

    fn read_link(&self, message: &str) -> Result<Setup, LinkFault> {
        link::read(message)
    }

    fn guide(&self) -> &'static Guide {
        &guide::GUIDE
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
