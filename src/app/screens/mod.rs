mod about;
pub mod card;
pub mod club;
mod daily;
mod game_cards;
pub mod help;
pub mod home;
mod keys;
mod parts;
pub mod pause;
pub mod replace;
pub mod result;
pub mod scores;
pub mod settings;
pub mod setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Start,
    Resume,
    Revive,
    NextLevel,
    Restart,
    Scores,
    Share,
    Door,
    Help,
    Home,
}
