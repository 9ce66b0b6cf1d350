mod asteroids;
mod game;
mod mamba;
#[cfg(desktop)]
mod reflex;
mod tank;

pub use game::{Game, Session, TallyRow};

#[cfg(desktop)]
pub use tank::clean_stage;

pub static GAMES: &[&dyn Game] = &[&tank::TankBattle, &asteroids::Asteroids, &mamba::BlackMamba];

pub fn find(id: &str) -> Option<&'static dyn Game> {
    GAMES.iter().copied().find(|game| game.id() == id)
}

pub fn ids() -> String {
    GAMES.iter().map(|game| game.id()).collect::<Vec<&str>>().join(", ")
}
