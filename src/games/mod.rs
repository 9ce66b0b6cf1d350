mod asteroids;
mod defense;
mod game;
mod mamba;
#[cfg(commands)]
mod reflex;
mod room;
mod tank;
mod teaching;

pub use game::{Detail, Door, Game, LinkFault, Medal, Request, Session, TallyRow};
pub use room::{Answer, Ask, Room, Visitor};
pub use teaching::{Award, Entry, Guide, Learning, Lesson, Picture};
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
