use super::crates::touches_crate;
use super::tuning::{
    FREEZE_TICKS, GIFT_INTERVAL_TICKS, GIFT_LIFE_TICKS, GIFT_SHIELD_TICKS, HASTE_TICKS, MINES_IN_A_GIFT, MOST_LIVES,
};
use super::{Battle, Event, Newcomer, Side};
use crate::sim::Cell;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gift {
    Shield,
    Speed,
    Freeze,
    Mines,
    Life,
}

impl Gift {
    pub const ALL: [Self; 5] = [Self::Shield, Self::Speed, Self::Freeze, Self::Mines, Self::Life];
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub gift: Gift,
    pub tile: Cell,
    pub ticks_left: u32,
}

impl Battle {
    pub(super) fn tend_gifts(&mut self, events: &mut Vec<Event>) {
        self.frozen = self.frozen.saturating_sub(1);
        if let Some(Pickup { gift, tile, ticks_left }) = self.pickup {
            let finder = self.tanks_of(Side::Player).into_iter().find(|&(_, centre)| touches_crate(centre, tile));
            self.pickup =
                (finder.is_none() && ticks_left > 1).then(|| Pickup { gift, tile, ticks_left: ticks_left - 1 });
            if let Some((seat, _)) = finder {
                self.bestow(gift, seat);
                events.push(Event::GiftTaken { gift, tile });
            }
        } else if self.level_tick % GIFT_INTERVAL_TICKS == GIFT_INTERVAL_TICKS / 3 {
            self.pickup = self.next_pickup();
            events.extend(self.pickup.map(|pickup| Event::CrateAppeared { tile: pickup.tile }));
        }
    }

    fn next_pickup(&mut self) -> Option<Pickup> {
        let is_the_first = self.level_tick < GIFT_INTERVAL_TICKS;
        let is_on_offer = |&gift: &Gift| match self.newcomer() {
            Some(Newcomer::Gift(new)) if is_the_first => gift == new,
            _ => self.has_met(Newcomer::Gift(gift)) && (gift != Gift::Life || self.lives_lost > 0),
        };
        let on_offer: Vec<Gift> = Gift::ALL.into_iter().filter(is_on_offer).collect();
        if on_offer.is_empty() {
            return None;
        }
        let places = self.lonely_ground();
        Some(Pickup {
            gift: self.random.pick(&on_offer)?,
            tile: self.random.pick(&places)?,
            ticks_left: GIFT_LIFE_TICKS,
        })
    }

    fn bestow(&mut self, gift: Gift, seat: usize) {
        let fallen_comrade = self.players.iter().position(|player| player.lives == 0).filter(|_| gift == Gift::Life);
        let player = &mut self.players[fallen_comrade.unwrap_or(seat)];
        match gift {
            Gift::Shield => player.shield = GIFT_SHIELD_TICKS,
            Gift::Speed => player.haste = HASTE_TICKS,
            Gift::Freeze => self.frozen = FREEZE_TICKS,
            Gift::Mines => player.mines = MINES_IN_A_GIFT,
            Gift::Life => player.lives = (player.lives + 1).min(MOST_LIVES),
        }
    }
}
