//! The games, a folder each, and what the app may ask of any of them.

mod asteroids;
mod bot;
mod campaign;
pub mod challenge;
mod code;
mod cosmetics_view;
mod defense;
#[cfg(commands)]
mod driver;
mod game;
mod guide;
mod live_scene;
mod mamba;
mod mode;
mod offer;
mod online;
mod presenter;
mod run_setup;
mod scene;
mod screen;
mod session;
mod summary;
mod tank;

use crate::save::Profile;
use crate::sim::Day;
pub use campaign::{Campaign, CampaignScreen, FormerLevels, LevelPreview, MapPage, MedalKind};
pub use code::LinkError;
#[cfg(commands)]
pub use driver::{Driver, replay};
pub use game::{Game, MenuEntry, Tool};
pub use guide::{Award, Entry, Feat, Guide, Hint, HintState, HintWords, Picture};
pub use live_scene::LiveScene;
#[cfg(test)]
pub use mamba::entries_in_burrow;
pub use mode::{Daily, Mode, Scoring, Twist, TwistCard};
pub use offer::{Chooser, Encounter, Offer, OfferCard, Pips, Preview};
pub use online::Online;
pub use presenter::{Banner, Ghost, GhostSample, Hud, Panel, PanelPlaces, Presenter, Request};
pub use run_setup::{Choices, Poster, RunSetup, StageLink};
pub use scene::{Scene, SceneMoment};
pub use screen::{Command, GameScreen, ScreenContext, ScreenEvent};
pub use session::{Overlay, Session};
pub use summary::{
    Best, Continuation, Culprit, Detail, LossCause, Medal, Milestone, Placing, Podium, Recap,
    RouteStop, Summary, TallyRow, Unlock,
};
#[cfg(test)]
pub use tank::bot_keys;
#[cfg(commands)]
pub use tank::clean_stage;
#[cfg(fuzzing)]
pub use tank::link::sealed as sealed_link;
#[cfg(feature = "bench")]
pub use {asteroids::growth::crowded_space, defense::growth::crowded_siege};

pub static GAMES: [&Game; 4] = [&tank::GAME, &defense::GAME, &asteroids::GAME, &mamba::GAME];

pub fn find(id: &str) -> Option<&'static Game> {
    GAMES
        .into_iter()
        .find(|game| game.id.eq_ignore_ascii_case(id))
}

/// The day's one challenge. The games take turns, and so do the modes of a game that has several.
pub fn daily_setup(day: Day, profile: &Profile) -> RunSetup {
    let game = GAMES[day.0 as usize % GAMES.len()];
    let has_twists = |mode: &&Mode| {
        mode.daily
            .as_ref()
            .is_some_and(|daily| daily.twist.is_some())
    };
    let modes: Vec<&Mode> = game.daily_modes().filter(has_twists).collect();
    let turn = day.0 as usize / GAMES.len() % modes.len().max(1);
    let mode = modes.get(turn).copied().unwrap_or(game.default_mode());
    game.daily_setup(mode, day, profile)
}

pub fn ids() -> String {
    GAMES.map(|game| game.id).join(", ")
}
