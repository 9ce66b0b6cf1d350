use super::{Outcome, Rules, Status};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// All that can change a game. The orders come first and take no time; then, if there are seats, one tick is played.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct TickInput<R: Rules> {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<R::Order>,
    /// A list of one, since a game whose seats hold nothing would write them as null, which means none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seats: Option<[R::Input; 1]>,
}

impl<R: Rules> TickInput<R> {
    pub const fn seats(seats: R::Input) -> Self {
        Self { orders: Vec::new(), seats: Some([seats]) }
    }

    pub fn order(order: R::Order) -> Self {
        Self { orders: vec![order], seats: None }
    }

    pub const fn takes_time(&self) -> bool {
        self.seats.is_some()
    }
}

impl<R: Rules> Clone for TickInput<R> {
    fn clone(&self) -> Self {
        Self { orders: self.orders.clone(), seats: self.seats.clone() }
    }
}

/// The one entrance to a game's rules, for a hand, a bot, a script and a replay alike.
pub struct Simulation<R: Rules> {
    rules: R,
    pub(super) log: Option<Log<R>>,
}

#[cfg_attr(not(commands), allow(dead_code, reason = "only the commands record"))]
pub(super) struct Log<R: Rules> {
    pub start: Value,
    /// Each with the number of times running that it was given.
    pub inputs: Vec<(u32, TickInput<R>)>,
}

impl<R: Rules> Simulation<R> {
    pub const fn new(rules: R) -> Self {
        Self { rules, log: None }
    }

    pub const fn rules(&self) -> &R {
        &self.rules
    }

    /// An order that is refused costs nothing, and the first refusal is returned.
    pub fn advance(&mut self, mut input: TickInput<R>, events: &mut Vec<R::Event>) -> Result<(), R::Refusal> {
        let mut refusal = None;
        input.orders.retain(|&order| self.rules.apply(order).map_err(|it| _ = refusal.get_or_insert(it)).is_ok());
        input.seats.take_if(|_| self.rules.status().outcome != Outcome::Playing);
        self.note(&input);
        if let Some([seats]) = input.seats {
            self.rules.step(seats, events);
        }
        refusal.map_or(Ok(()), Err)
    }

    fn note(&mut self, input: &TickInput<R>) {
        let Some(log) = self.log.as_mut().filter(|_| input.takes_time() || !input.orders.is_empty()) else { return };
        match log.inputs.last_mut() {
            Some((times, last)) if last.seats == input.seats && last.orders == input.orders => *times += 1,
            _ => log.inputs.push((1, input.clone())),
        }
    }
}

/// What can be read of a simulation without knowing its game.
pub trait GameState {
    fn status(&self) -> Status;
    /// The published state.
    fn to_json(&self) -> String;
    fn snapshot(&self) -> Value;
}

impl<R: Rules> GameState for Simulation<R> {
    fn status(&self) -> Status {
        self.rules.status()
    }

    fn to_json(&self) -> String {
        super::state_json(&self.rules)
    }

    fn snapshot(&self) -> Value {
        super::snapshot(&self.rules)
    }
}
