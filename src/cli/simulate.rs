//! The `simulate` and `replay` commands, which print a game's state as lines of JSON.

use super::script::{Line, Script};
use crate::games::{self, RunSetup, Session};
use crate::input::InputState;
use crate::sim::{Button, GameState, Outcome, Recording};
use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;

pub enum Player {
    Nobody,
    Bot,
    Script(Script),
}

pub struct Simulate {
    pub setup: RunSetup,
    pub player: Player,
    pub last_tick: u32,
    pub every: Option<u32>,
    pub record: Option<PathBuf>,
}

fn print_if_due(state: &dyn GameState, every: Option<u32>, out: &mut impl Write) -> io::Result<()> {
    let is_due = every.is_some_and(|every| state.status().tick.is_multiple_of(every));
    if is_due {
        writeln!(out, "{}", state.to_json())
    } else {
        Ok(())
    }
}

impl Simulate {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
        let mut session = self.setup.start(0);
        let Some(path) = &self.record else {
            return Ok(self.play(&mut *session, out)?);
        };
        let cannot_write =
            |error: io::Error| format!("{}: cannot write it: {error}", path.display());
        let mut file = io::BufWriter::new(std::fs::File::create(path).map_err(cannot_write)?);
        session.recorder().record();
        let printed = self.play(&mut *session, out);
        session
            .recorder()
            .write_recording(self.setup.options(), &mut file)
            .map_err(cannot_write)?;
        file.flush().map_err(cannot_write)?;
        Ok(printed?)
    }

    fn play(&self, session: &mut dyn Session, out: &mut impl Write) -> io::Result<()> {
        let lines: &[Line] = match &self.player {
            Player::Script(script) => &script.lines,
            Player::Nobody | Player::Bot => &[],
        };
        let mut script = lines
            .iter()
            .flat_map(|line| std::iter::repeat_n(line, line.repeats()))
            .peekable();
        let mut keyboard = Keyboard::default();
        loop {
            while let Some(Line::Order { number, words }) =
                script.next_if(|line| matches!(line, Line::Order { .. }))
            {
                if let Err(refusal) = session.driver().apply_order(words) {
                    super::print_error(format!(
                        "line {number}, \"{words}\", was refused: {refusal}"
                    ));
                }
            }
            let status = session.state().status();
            if status.tick >= self.last_tick || status.outcome != Outcome::Playing {
                return writeln!(out, "{}", session.state().to_json());
            }
            print_if_due(session.state(), self.every, out)?;
            if matches!(self.player, Player::Bot) {
                session.driver().tick_by_bot();
            } else {
                match script.next() {
                    Some(Line::Hold { held, .. }) => keyboard.hold(held),
                    _ => keyboard.hold(&[]),
                }
                session.driver().tick_by_keys(&keyboard.state);
                keyboard.state.end_tick();
            }
        }
    }
}

/// Checks the whole recording first, so that a bad one prints nothing.
pub fn replay(
    recording: &Recording,
    every: Option<u32>,
    out: &mut impl Write,
) -> Result<(), Box<dyn Error>> {
    let end = games::replay(recording, &mut |_| {})
        .map_err(|cause| format!("cannot replay that recording: {cause}"))?;
    let mut printed = Ok(());
    if every.is_some() {
        games::replay(recording, &mut |state| {
            if printed.is_ok() {
                printed = print_if_due(state, every, out);
            }
        })?;
    }
    printed?;
    Ok(writeln!(out, "{}", end.state().to_json())?)
}

#[derive(Default)]
struct Keyboard<'a> {
    state: InputState,
    held: &'a [Button],
}

impl<'a> Keyboard<'a> {
    fn hold(&mut self, buttons: &'a [Button]) {
        for &button in self.held {
            if !buttons.contains(&button) {
                self.state.hold(button, false);
            }
        }
        for &button in buttons {
            self.state.hold(button, true);
        }
        self.held = buttons;
    }
}
