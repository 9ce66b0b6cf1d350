use super::Picture;
use crate::gfx::Sprite;
use crate::text::Text;

/// A choice of cards, which a run waits for.
pub struct Offer {
    pub title: String,
    pub chooser: Chooser,
    /// What the player has, such as lives: an icon, how many are left, and of how many.
    pub reserves: Vec<(Sprite, u32, u32)>,
    pub held: Vec<Sprite>,
    pub cards: Vec<OfferCard>,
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
    /// The danger rating: an icon, and how many out of three are lit.
    pub danger: (Sprite, u32),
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
