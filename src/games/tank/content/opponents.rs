use super::Part;
use crate::gfx::Sprite;
use crate::gfx::sprites::tank::COMMANDER;
use crate::text::{Text, campaign as text};

pub struct OpponentDesign {
    /// The part that this opponent takes after first losing a round.
    pub favourite: Part,
    pub name: Text,
    pub face: Sprite,
}

crate::sim::table! {
    /// Who drives a bot's tank in Versus.
    pub enum Opponent: OpponentDesign {
        Bramble "bramble" => OpponentDesign { favourite: Part::Broadside, name: text::BRAMBLE, face: COMMANDER.frame(0) },
        Sirocco "sirocco" => OpponentDesign { favourite: Part::Smoke, name: text::SIROCCO, face: COMMANDER.frame(1) },
        Rime "rime" => OpponentDesign { favourite: Part::Frost, name: text::RIME, face: COMMANDER.frame(2) },
        Cinder "cinder" => OpponentDesign { favourite: Part::Burst, name: text::CINDER, face: COMMANDER.frame(3) },
    }
}

impl Opponent {
    /// Each arena seats them differently, and the first has Bramble in the second seat.
    pub const fn in_seat(seat: usize, arena: u32) -> Self {
        Self::ALL[(seat + arena as usize + 2) % Self::ALL.len()]
    }
}
