use super::Bot;
use crate::games::driver::Scriptable;
use crate::games::tank::rules::expedition::{Expedition, NotOnOffer, Pick};
use crate::games::tank::rules::{Command, Input};
use crate::sim::{Random, TickInput};

/// It picks its cards at random.
pub struct Explorer {
    driver: Bot,
    whim: Random,
}

impl Scriptable for Expedition {
    type Bot = Explorer;

    fn bot(&self) -> Explorer {
        Explorer { driver: Bot::new(self.terms.seed, 0), whim: Random::new(!self.terms.seed >> 1) }
    }

    fn bots_move(&self, bot: &mut Explorer) -> TickInput<Self> {
        if self.offer.is_empty() {
            return TickInput::seats([bot.driver.play(&self.battle), Command::default()]);
        }
        bot.driver = Bot::new(bot.whim.draw().into(), 0);
        let mut input = TickInput::seats(Input::default());
        input.orders.push(Pick(bot.whim.below(self.offer.len() as u32) as usize));
        input
    }

    fn read_order(line: &str) -> Option<Result<Pick, String>> {
        let number = line.to_ascii_lowercase().strip_prefix("pick")?.trim().parse::<usize>().ok();
        Some(
            number
                .and_then(|number| number.checked_sub(1))
                .map(Pick)
                .ok_or("write pick 1, pick 2 or pick 3".to_owned()),
        )
    }

    fn explain(_: NotOnOffer) -> String {
        "there is no such card on offer now".to_owned()
    }
}
