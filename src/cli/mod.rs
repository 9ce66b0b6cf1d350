mod arguments;
mod script;
mod simulate;

use crate::app::Launch;
use arguments::Command;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

#[cfg(fuzzing)]
pub use script::Script;

const HELP: &str = include_str!("help.txt");

pub fn run(open_window: fn(Launch) -> Result<(), String>) -> ExitCode {
    match obey(std::env::args_os().skip(1)).and_then(|launch| launch.map_or(Ok(()), open_window)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("pocket-arcade: {message}");
            ExitCode::from(2)
        }
    }
}

fn obey(arguments: impl Iterator<Item = OsString>) -> Result<Option<Launch>, String> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let printed = match arguments::parse(arguments)? {
        Command::Open => return Ok(Some(Launch::default())),
        Command::Play(game, setup) => {
            game.start(&setup).map_err(|error| format!("--{error}"))?;
            return Ok(Some(Launch { game: Some(game.id().to_owned()), setup, ..Launch::default() }));
        }
        Command::Help => out.write_all(HELP.as_bytes()),
        Command::Version => writeln!(out, "pocket-arcade {}", env!("CARGO_PKG_VERSION")),
        Command::CheckStage(clean_form) => out.write_all(clean_form.as_bytes()),
        Command::Simulate(simulation) => {
            let session = simulation.game.start(&simulation.setup).map_err(|error| format!("--{error}"))?;
            simulation.run(session, &mut out)
        }
    };
    match printed.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("cannot write the output: {error}")),
        _ => Ok(None),
    }
}
