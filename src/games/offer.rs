use super::Picture;
use crate::gfx::Sprite;
use crate::text::Text;

/// A choice of cards, which a run waits for.
pub struct Offer {
    pub title: String,
    pub chooser: Chooser,
    /// What the player has, such as lives.
    pub reserves: Vec<Pips>,
    pub held: Vec<Sprite>,
    pub cards: Vec<OfferCard>,
}

/// A row of `total` icons, of which the first `lit` are bright.
#[derive(Clone, Copy)]
pub struct Pips {
    pub icon: Sprite,
    pub lit: u32,
    pub total: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chooser {
    /// One of the people at this device, counted from 0.
    Here(usize),
    OnlinePlayer,
}

pub struct OfferCard {
    pub icon: Sprite,
    pub name: Text,
    pub line: String,
    pub leads_to: Option<Encounter>,
}

/// The fight that follows if a card is picked.
pub struct Encounter {
    pub icon: Sprite,
    pub name: Text,
    pub danger: Pips,
    /// One picture for each kind of enemy.
    pub foes: Vec<Picture>,
    pub count: String,
}

/// A small moving picture that a game draws for one of the app's screens.
#[derive(Clone, Copy)]
pub enum Preview {
    Card(usize),
    /// The player's piece as it has become.
    Portrait,
}
