use super::session::GameSession;
use super::{Presenter, Session};
use crate::input::InputState;
use crate::save::Stat;
use crate::sim::{GameState, Pick, Recording, Rules, TickInput};

/// Rules that can be played with no player.
pub trait Scriptable: Rules {
    type Bot;

    fn bot(&self) -> Self::Bot;
    fn bot_input(&self, bot: &mut Self::Bot) -> TickInput<Self>;
    /// Returns `None` if this game's scripts have no orders.
    fn read_order(_line: &str) -> Option<Result<Self::Order, String>> {
        None
    }
    fn explain(_: Self::Refusal) -> String {
        String::new()
    }
}

pub const NO_SUCH_CARD: &str = "there is no such card on offer now";

/// Reads a script line such as `pick 2`. Returns `None` if the line is not a pick.
pub fn read_pick(line: &str) -> Option<Result<Pick, String>> {
    let line = line.to_ascii_lowercase();
    let number = line.strip_prefix("pick")?.trim();
    match number.parse::<usize>() {
        Ok(number @ 1..) => Some(Ok(Pick(number - 1))),
        _ => Some(Err("write pick 1, pick 2 or pick 3".to_owned())),
    }
}

/// Plays a session with no picture or sound.
pub trait Driver {
    /// Returns the lifetime counts that the tick adds one to.
    fn tick_by_bot(&mut self) -> Vec<Stat>;
    fn tick_by_keys(&mut self, held: &InputState);
    /// Returns `None` if this game's scripts have no orders.
    fn check_order(&self, line: &str) -> Option<Result<(), String>>;
    fn apply_order(&mut self, line: &str) -> Result<(), String>;
}

impl<R: Scriptable, P: Presenter<R>> Driver for GameSession<R, P> {
    fn tick_by_bot(&mut self) -> Vec<Stat> {
        let rules = self.simulation.rules();
        let input = rules.bot_input(self.bot.get_or_insert_with(|| rules.bot()));
        let mut events = Vec::new();
        _ = self.simulation.advance(input, &mut events);
        let rules = self.simulation.rules();
        events
            .into_iter()
            .flat_map(|event| P::counts(rules, event))
            .collect()
    }

    fn tick_by_keys(&mut self, held: &InputState) {
        let input = self.presenter.input(self.simulation.rules(), held);
        _ = self
            .simulation
            .advance(TickInput::seats(input), &mut Vec::new());
    }

    fn check_order(&self, line: &str) -> Option<Result<(), String>> {
        R::read_order(line).map(|order| order.map(drop))
    }

    fn apply_order(&mut self, line: &str) -> Result<(), String> {
        let Some(order) = R::read_order(line) else {
            return Ok(());
        };
        self.simulation
            .advance(TickInput::order(order?), &mut Vec::new())
            .map_err(R::explain)
    }
}

pub fn replay(
    recording: &Recording,
    before_tick: &mut dyn FnMut(&dyn GameState),
) -> Result<Box<dyn Session>, String> {
    let game =
        super::find(&recording.game).ok_or("it is of a game that this version does not have")?;
    let setup = game
        .setup(&recording.setup)
        .map_err(|error| error.to_string())?;
    let mut session = setup
        .resume(&recording.start)
        .ok_or("its first state is damaged")?;
    session.recorder().replay(recording, before_tick)?;
    Ok(session)
}
