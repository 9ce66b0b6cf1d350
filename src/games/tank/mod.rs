//! Tank Battle, with its campaign, its expeditions, its workshop and its links.

mod battle_choices;
mod bot;
mod campaign;
mod colour_picker;
mod content;
mod daily;
mod expedition;
mod guide;
pub mod link;
mod modes;
mod music;
mod options;
mod part_words;
mod presenter;
mod rules;
mod seating;
mod sounds;
mod tally;
mod versus;
mod view;
mod words;
mod workshop;

use super::Game;
use crate::sim::Rules;
use crate::text::tank as text;
#[cfg(test)]
pub use bot::bot_keys;
use rules::Battle;

pub static GAME: Game = Game {
    options: &[
        "enemies", "players", "stage", "hull", "rank", "seats", "fields",
    ],
    cosmetic_options: &["colour"],
    tools: &modes::TOOLS,
    read_link: Some(link::read),
    open_file: Some(workshop::open_if_stage),
    check_file: Some(words::check_stage),
    ..Game::new(Battle::GAME, text::TITLE, &guide::GUIDE, &modes::MODES)
};

#[cfg(commands)]
pub fn clean_stage(text: &str) -> Result<String, String> {
    text.parse::<rules::Stage>()
        .map(String::from)
        .map_err(|fault| fault.to_string())
}
