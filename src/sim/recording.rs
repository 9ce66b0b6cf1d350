use super::log::{Log, Retention, Tape};
use super::{GameState, Options, RULES_VERSION, Rules, Simulation, checksum};
use serde::{Deserialize, Serialize};
use serde_json::Value;
#[cfg(commands)]
use serde_json::value::RawValue;
use std::io::{self, Write};

const FORMAT: &str = "pocket-arcade-recording";
#[cfg(commands)]
const NOT_A_RECORDING: &str = "this is not a Pocket Arcade recording, or it is cut short";

/// A recording that has been read. Its inputs stay text, since as a `Value` they take thirty times the memory.
#[cfg(commands)]
pub type Recording = RecordingFile<Box<RawValue>>;

/// A run's first state and all its inputs, as `simulate --record` writes them.
#[derive(Serialize, Deserialize)]
pub struct RecordingFile<Inputs> {
    format: String,
    #[serde(rename = "rules")]
    rules_version: u64,
    pub game: String,
    pub setup: Options,
    pub start: Value,
    inputs: Inputs,
    #[serde(rename = "end")]
    final_checksum: String,
}

/// The fields that recordings of every version have.
#[cfg(commands)]
#[derive(Deserialize)]
struct Header {
    format: String,
    rules: u64,
}

#[cfg(commands)]
impl Recording {
    pub fn from_text(text: &str) -> Result<Self, String> {
        let header: Header = serde_json::from_str(text).map_err(|_| NOT_A_RECORDING)?;
        if header.format != FORMAT {
            return Err(NOT_A_RECORDING.to_owned());
        }
        let version = header.rules;
        if version != RULES_VERSION {
            return Err(format!(
                "it was recorded with version {version} of the rules, and these are version {RULES_VERSION}"
            ));
        }
        serde_json::from_str(text).map_err(|_| NOT_A_RECORDING.to_owned())
    }
}

/// Recording and replaying, for a simulation of any game.
pub trait Recorder {
    /// Keeps every input from now on.
    #[cfg(commands)]
    fn record(&mut self);
    /// Keeps inputs for an instant replay, with bookmarks to seek to. Inputs over an hour old may be dropped.
    fn remember(&mut self);
    /// The first tick that is remembered, if any has been played since.
    fn first_tick(&self) -> Option<u32>;
    /// The logged play from this tick or a little before.
    fn tape(&self, tick: u32) -> Option<Tape>;
    /// Writes the logged play with no copy of it in memory. It fails if nothing is logged.
    fn write_recording(&self, setup: Options, out: &mut dyn Write) -> io::Result<()>;
    fn recording(&self, setup: Options) -> Option<String> {
        let mut bytes = Vec::new();
        self.write_recording(setup, &mut bytes).ok()?;
        String::from_utf8(bytes).ok()
    }
    /// Plays on from the recording's start, and fails unless it ends as the recorded run did.
    #[cfg(commands)]
    fn replay(
        &mut self,
        recording: &Recording,
        before_tick: &mut dyn FnMut(&dyn GameState),
    ) -> Result<(), String>;
}

impl<R: Rules> Recorder for Simulation<R> {
    #[cfg(commands)]
    fn record(&mut self) {
        self.log = Some(Log::new(self.rules(), Retention::Everything));
    }

    fn remember(&mut self) {
        self.log = Some(Log::new(self.rules(), Retention::Recent));
    }

    fn first_tick(&self) -> Option<u32> {
        self.log
            .as_ref()
            .map(Log::first_tick)
            .filter(|&first| first < self.status().tick)
    }

    fn tape(&self, tick: u32) -> Option<Tape> {
        Some(self.log.as_ref()?.tape(tick))
    }

    fn write_recording(&self, setup: Options, out: &mut dyn Write) -> io::Result<()> {
        let log = self.log.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let file = RecordingFile {
            format: FORMAT.to_owned(),
            rules_version: RULES_VERSION,
            game: R::GAME.to_owned(),
            setup,
            start: log.start(),
            inputs: &log.entries,
            final_checksum: checksum(&self.to_json()),
        };
        serde_json::to_writer(&mut *out, &file)?;
        out.write_all(b"\n")
    }

    #[cfg(commands)]
    fn replay(
        &mut self,
        recording: &Recording,
        before_tick: &mut dyn FnMut(&dyn GameState),
    ) -> Result<(), String> {
        const ALTERED: &str =
            "it does not end as the recorded run did, so it has been altered or is of other rules";
        let inputs: Vec<super::log::Entry<R>> =
            serde_json::from_str(recording.inputs.get()).map_err(|_| ALTERED)?;
        for (repeats, input) in inputs {
            for _ in 0..repeats {
                if input.is_empty() {
                    return Err(ALTERED.to_owned());
                }
                if input.takes_time() {
                    before_tick(self);
                }
                let tick_before = self.status().tick;
                let result = self.advance(input.clone(), &mut Vec::new());
                let has_ticked = self.status().tick != tick_before;
                if result.is_err() || has_ticked != input.takes_time() {
                    return Err(ALTERED.to_owned());
                }
            }
        }
        if checksum(&self.to_json()) == recording.final_checksum {
            Ok(())
        } else {
            Err(ALTERED.to_owned())
        }
    }
}
