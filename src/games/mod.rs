mod asteroids;
mod defense;
mod game;
mod mamba;
#[cfg(desktop)]
mod reflex;
mod tank;

#[cfg(feature = "bench")]
pub use defense::growth::crowded_siege;
pub use game::{Detail, Game, Request, Session, TallyRow};

#[cfg(desktop)]
pub use tank::clean_stage;

pub static GAMES: &[&dyn Game] =
    &[&tank::TankBattle, &defense::TowerDefense, &asteroids::Asteroids, &mamba::BlackMamba];

pub fn find(id: &str) -> Option<&'static dyn Game> {
    GAMES.iter().copied().find(|game| game.id() == id)
}

pub fn ids() -> String {
    GAMES.iter().map(|game| game.id()).collect::<Vec<&str>>().join(", ")
}
