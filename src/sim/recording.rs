use super::simulation::Log;
use super::{GameState, Options, RULES_VERSION, Rules, Simulation, TickInput, checksum};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMAT: &str = "pocket-arcade-recording";
const NOT_A_RECORDING: &str = "this is not a Pocket Arcade recording, or it is cut short";

#[derive(Serialize, Deserialize)]
pub struct Recording {
    format: String,
    rules: u64,
    pub game: String,
    pub setup: Options,
    pub start: Value,
    inputs: Value,
    end: String,
}

impl Recording {
    pub fn from_text(text: &str) -> Result<Self, String> {
        let json: Value = serde_json::from_str(text).map_err(|_| NOT_A_RECORDING)?;
        match json["rules"].as_u64().filter(|_| json["format"] == FORMAT).ok_or(NOT_A_RECORDING)? {
            RULES_VERSION => Ok(Self::deserialize(json).map_err(|_| NOT_A_RECORDING)?),
            other => {
                Err(format!("it was recorded with version {other} of the rules, and these are version {RULES_VERSION}"))
            }
        }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

/// Recording and replaying, for a simulation of any game.
pub trait Recorder {
    /// Keeps every input from now on.
    fn record(&mut self);
    fn recording(&self, setup: Options) -> Option<Recording>;
    /// Plays on from the recording's start, and fails unless it ends as the recorded run did.
    fn replay(&mut self, recording: &Recording, before_a_tick: &mut dyn FnMut(&dyn GameState)) -> Result<(), String>;
}

impl<R: Rules> Recorder for Simulation<R> {
    fn record(&mut self) {
        self.log = Some(Log { start: self.snapshot(), inputs: Vec::new() });
    }

    fn recording(&self, setup: Options) -> Option<Recording> {
        let log = self.log.as_ref()?;
        Some(Recording {
            format: FORMAT.to_owned(),
            rules: RULES_VERSION,
            game: R::GAME.to_owned(),
            setup,
            start: log.start.clone(),
            inputs: serde_json::to_value(&log.inputs).ok()?,
            end: checksum(&self.to_json()),
        })
    }

    fn replay(&mut self, recording: &Recording, before_a_tick: &mut dyn FnMut(&dyn GameState)) -> Result<(), String> {
        const ALTERED: &str = "it does not end as the recorded run did, so it has been altered or is of other rules";
        let inputs = Vec::<(u32, TickInput<R>)>::deserialize(&recording.inputs).map_err(|_| ALTERED)?;
        for input in inputs.into_iter().flat_map(|(times, input)| std::iter::repeat_n(input, times as usize)) {
            let (tick, takes_time) = (self.status().tick, input.takes_time());
            if takes_time {
                before_a_tick(self);
            }
            let is_empty = !takes_time && input.orders.is_empty();
            if is_empty || self.advance(input, &mut Vec::new()).is_err() || takes_time == (self.status().tick == tick) {
                return Err(ALTERED.to_owned());
            }
        }
        if checksum(&self.to_json()) == recording.end { Ok(()) } else { Err(ALTERED.to_owned()) }
    }
}
