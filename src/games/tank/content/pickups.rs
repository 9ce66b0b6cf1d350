use crate::gfx::Sprite;
use crate::gfx::sprites::tank::PICKUP;
use crate::text::{Text, tank as text};

pub struct PickupDesign {
    pub first_level: u32,
    pub look: (Sprite, Text, Text),
}

crate::sim::table! {
    pub enum PickupKind: PickupDesign {
        Shield "shield" => PickupDesign { first_level: 2, look: (PICKUP.frame(0), text::SHIELD, text::SHIELD_HELP) },
        Speed "speed" => PickupDesign { first_level: 4, look: (PICKUP.frame(1), text::SPEED, text::SPEED_HELP) },
        Freeze "freeze" => PickupDesign { first_level: 7, look: (PICKUP.frame(2), text::FREEZE, text::FREEZE_HELP) },
        Mines "mines" => PickupDesign { first_level: 11, look: (PICKUP.frame(3), text::MINES, text::MINES_HELP) },
        Life "life" => PickupDesign { first_level: 15, look: (PICKUP.frame(4), text::LIFE, text::LIFE_HELP) },
    }
}
