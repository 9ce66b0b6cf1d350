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
    /// How often the cards can still be dealt again, in a game that allows that.
    pub rerolls: Option<u32>,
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
    /// A few words that mark the card out, shown over its picture.
    pub badge: Option<String>,
    pub leads_to: Option<Encounter>,
}

impl OfferCard {
    pub const fn new(icon: Sprite, name: Text, line: String) -> Self {
        Self {
            icon,
            name,
            line,
            badge: None,
            leads_to: None,
        }
    }
}

/// The fight that follows if a card is picked.
pub struct Encounter {
    pub icon: Sprite,
    pub name: Text,
    pub danger: Pips,
    pub enemies: String,
}

/// A small moving picture that a game draws for one of the app's screens.
#[derive(Clone, Copy)]
pub enum Preview {
    Card(usize),
    /// The player's piece as it has become.
    Portrait,
}
