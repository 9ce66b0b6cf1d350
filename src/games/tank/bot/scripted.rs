//! How `simulate` plays Battle, Expedition and Versus without a player.

use super::{Bot, Skill, VersusBots};
use crate::games::driver::{NO_SUCH_CARD, Scriptable, read_pick};
use crate::games::tank::rules::expedition::{Expedition, Order, Refusal};
use crate::games::tank::rules::versus::{Driver, Versus};
use crate::games::tank::rules::{Battle, Command, Input};
use crate::sim::{NotOnOffer, Pick, Random, TickInput};

impl Scriptable for Battle {
    type Bot = Vec<Bot>;

    fn bot(&self) -> Self::Bot {
        (0..self.players.len())
            .map(|seat| Bot::new(self.plan.seed, seat))
            .collect()
    }

    fn bot_input(&self, bot: &mut Self::Bot) -> TickInput<Self> {
        TickInput::seats(std::array::from_fn(|seat| {
            bot.get_mut(seat)
                .map(|bot| bot.play(self))
                .unwrap_or_default()
        }))
    }
}

/// Plays an expedition, picking its cards at random.
pub struct ExpeditionBot {
    driver: Bot,
    random: Random,
}

impl Scriptable for Expedition {
    type Bot = ExpeditionBot;

    fn bot(&self) -> ExpeditionBot {
        ExpeditionBot {
            driver: Bot::new(self.setup.seed, 0),
            random: Random::new(!self.setup.seed >> 1),
        }
    }

    fn bot_input(&self, bot: &mut ExpeditionBot) -> TickInput<Self> {
        if self.offer.is_empty() {
            return TickInput::seats([bot.driver.play(&self.battle), Command::default()]);
        }
        bot.driver = Bot::new(bot.random.draw().into(), 0);
        let mut input = TickInput::seats(Input::default());
        input.orders.push(Order::Pick(
            bot.random.below(self.offer.len() as u32) as usize
        ));
        input
    }

    fn read_order(line: &str) -> Option<Result<Order, String>> {
        if line.trim().eq_ignore_ascii_case("reroll") {
            return Some(Ok(Order::Reroll));
        }
        Some(read_pick(line)?.map(|Pick(index)| Order::Pick(index)))
    }

    fn explain(refusal: Refusal) -> String {
        match refusal {
            Refusal::NotOnOffer => NO_SUCH_CARD.to_owned(),
            Refusal::NoReroll => {
                "there is one reroll in each region, while cards are on offer".to_owned()
            }
        }
    }
}

/// A bot also takes each person's seat, and always picks the first card.
impl Scriptable for Versus {
    type Bot = VersusBots;

    fn bot(&self) -> Self::Bot {
        VersusBots::default()
    }

    fn bot_input(&self, bots: &mut Self::Bot) -> TickInput<Self> {
        let mut input = TickInput::seats(bots.play(self, |driver: Driver| {
            Some(driver.row().map_or(&Skill::USUAL, Skill::of))
        }));
        if self.chooser().is_some() {
            input.orders.push(Pick(0));
        }
        input
    }

    fn read_order(line: &str) -> Option<Result<Pick, String>> {
        read_pick(line)
    }

    fn explain(_: NotOnOffer) -> String {
        NO_SUCH_CARD.to_owned()
    }
}
