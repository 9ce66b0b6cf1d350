mod asteroids;
#[cfg(commands)]
mod bot;
mod defense;
mod game;
mod guide;
mod mamba;
mod room;
mod tank;

pub use game::{Detail, Door, Game, LinkFault, Medal, Request, Session, TallyRow};
pub use guide::{Award, Entry, Guide, Learning, Lesson, Picture};
pub use room::{Answer, Ask, Room, Visitor};
#[cfg(feature = "bench")]
pub use {asteroids::growth::crowded_space, defense::growth::crowded_siege};

#[cfg(commands)]
pub use tank::clean_stage;

#[cfg(fuzzing)]
pub use tank::link::sealed as sealed_link;

pub static GAMES: &[&dyn Game] =
    &[&tank::TankBattle, &defense::TowerDefense, &asteroids::Asteroids, &mamba::BlackMamba];

pub fn find(id: &str) -> Option<&'static dyn Game> {
    GAMES.iter().copied().find(|game| game.id() == id)
}

pub fn ids() -> String {
    GAMES.iter().map(|game| game.id()).collect::<Vec<&str>>().join(", ")
}
