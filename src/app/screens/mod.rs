//! The menus that all the games share, a file each.

mod about;
mod awards;
mod continue_or_new;
pub mod daily;
mod game_cards;
mod game_menu;
mod game_screen;
mod help;
mod home;
mod join;
mod keys;
mod languages;
mod mode_cards;
mod mode_progress;
mod online_play;
mod paints;
pub mod parts;
mod reset;
mod run_description;
mod saved_games;
mod scores;
mod settings;
mod trophies;
#[cfg(own_text_field)]
pub mod typing;
mod waiting;

pub use continue_or_new::ContinueOrNew;
pub use game_screen::GameScreenHost;
pub use help::Help;
pub use home::Home;
pub use join::Join;
pub use languages::LanguageList;
pub use online_play::OnlinePlay;
pub use run_description::RunDescription;
pub use saved_games::SavedGames;
pub use scores::Scores;
pub use settings::SettingsScreen;
pub use waiting::Waiting;
