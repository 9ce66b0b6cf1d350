//! Parses the command line, and reads the files that it names.

use super::script::Script;
use super::simulate::{Player, Simulate};
use crate::app::Launch;
use crate::games::{self, Game};
use crate::save::text_file;
use crate::sim::{Options, Recording, Setup, SetupError};
use crate::text::Locale;
use lexopt::{Arg, Parser, ValueExt};
use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const DEFAULT_TICKS: u32 = 36_000;
const LONG_RUN_TICKS: u32 = 216_000;
const MAX_STAGE_KB: usize = 64;
const MAX_SCRIPT_KB: usize = 4096;
const MAX_RECORDING_KB: usize = 65_536;

pub enum Command {
    Open(Launch),
    Help,
    Version,
    Simulate(Simulate),
    Replay {
        recording: Recording,
        every: Option<u32>,
    },
    CheckStage(String),
}

type Parsed<T> = Result<T, Box<dyn Error>>;

pub fn parse(arguments: Vec<OsString>) -> Parsed<Command> {
    if arguments
        .iter()
        .any(|argument| argument == "--help" || argument == "-h")
    {
        return Ok(Command::Help);
    }
    let parser = &mut Parser::from_args(arguments);
    let name = match parser.next()? {
        None => return Ok(Command::Open(Launch::default())),
        Some(Arg::Long("version") | Arg::Short('V')) => return Ok(Command::Version),
        Some(Arg::Long("lang")) => return open_in_language(parser),
        Some(Arg::Value(name)) => name.string()?,
        Some(other) => return Err(format!("{}; see --help", other.unexpected()).into()),
    };
    match name.as_str() {
        "help" => Ok(Command::Help),
        "play" => play(parser),
        "simulate" => simulate(parser),
        "replay" => replay(parser),
        "join" => join(parser),
        "check-stage" => check_stage(parser),
        _ => {
            let commands = "play, join, simulate, replay and check-stage";
            Err(format!("unknown command '{name}'; the commands are {commands}").into())
        }
    }
}

fn open_in_language(parser: &mut Parser) -> Parsed<Command> {
    let code = parser.value()?.string()?;
    if Locale::nearest(&code).is_none() {
        return Err(format!("--lang must be one of {}, not '{code}'", Locale::codes()).into());
    }
    expect_end(parser)?;
    Ok(Command::Open(Launch {
        language: Some(code),
        ..Launch::default()
    }))
}

fn join(parser: &mut Parser) -> Parsed<Command> {
    let link = parser
        .value()
        .map_err(|_| "join needs the LINK that your friend sent")?
        .string()?;
    expect_end(parser)?;
    Ok(Command::Open(Launch {
        link: Some(link),
        ..Launch::default()
    }))
}

fn check_stage(parser: &mut Parser) -> Parsed<Command> {
    let file = parser.value().map_err(|_| "check-stage needs a FILE")?;
    expect_end(parser)?;
    Ok(Command::CheckStage(clean_stage(Path::new(&file))?))
}

fn expect_end(parser: &mut Parser) -> Parsed<()> {
    match parser.next()? {
        Some(extra) => Err(extra.unexpected().into()),
        None => Ok(()),
    }
}

fn play(parser: &mut Parser) -> Parsed<Command> {
    let game = game(parser)?;
    let mut options = Options::default();
    while let Some(flag) = next_flag(parser)? {
        setup_option(parser, &flag, game, &mut options)?;
    }
    game.setup(&options).map_err(flag_error_message)?;
    Ok(Command::Open(Launch {
        game: Some(game.id.to_owned()),
        options,
        ..Launch::default()
    }))
}

fn simulate(parser: &mut Parser) -> Parsed<Command> {
    let game = game(parser)?;
    let mut options = Options::default();
    let mut has_bot = false;
    let mut script = None;
    let mut last_tick = None;
    let mut every = None;
    let mut record = None;
    while let Some(flag) = next_flag(parser)? {
        match flag.as_str() {
            "bot" | "script" if has_bot || script.is_some() => {
                return Err("give either --bot or one --script, not both".into());
            }
            "bot" => has_bot = true,
            "script" => script = Some(PathBuf::from(parser.value()?)),
            "ticks" => last_tick = Some(count(parser, "ticks", 0)?),
            "every" => every = Some(count(parser, "every", 1)?),
            "record" => record = Some(PathBuf::from(parser.value()?)),
            _ => setup_option(parser, &flag, game, &mut options)?,
        }
    }
    let setup = game.setup(&options).map_err(flag_error_message)?;
    let player = match script {
        Some(file) => Player::Script(read(&file, MAX_SCRIPT_KB, |text| {
            Script::read(text, &setup)
        })?),
        None if has_bot => Player::Bot,
        None => Player::Nobody,
    };
    let default_ticks = if setup.mode.is_long {
        LONG_RUN_TICKS
    } else {
        DEFAULT_TICKS
    };
    let last_tick = last_tick.unwrap_or(default_ticks);
    Ok(Command::Simulate(Simulate {
        setup,
        player,
        last_tick,
        every,
        record,
    }))
}

fn replay(parser: &mut Parser) -> Parsed<Command> {
    let mut file = None;
    let mut every = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("every") => every = Some(count(parser, "every", 1)?),
            Arg::Value(name) if file.is_none() => file = Some(PathBuf::from(name)),
            other => return Err(other.unexpected().into()),
        }
    }
    let file = file.ok_or("replay needs a FILE")?;
    let recording = read(&file, MAX_RECORDING_KB, Recording::from_text)?;
    Ok(Command::Replay { recording, every })
}

fn game(parser: &mut Parser) -> Parsed<&'static Game> {
    let id = parser
        .value()
        .map_err(|_| format!("name a game: {}", games::ids()))?
        .string()?;
    Ok(games::find(&id)
        .ok_or_else(|| format!("unknown game '{id}'; the games are: {}", games::ids()))?)
}

fn next_flag(parser: &mut Parser) -> Parsed<Option<String>> {
    match parser.next()? {
        None => Ok(None),
        Some(Arg::Long(flag)) => Ok(Some(flag.to_owned())),
        Some(other) => Err(other.unexpected().into()),
    }
}

fn setup_option(parser: &mut Parser, flag: &str, game: &Game, options: &mut Options) -> Parsed<()> {
    if !Setup::OPTIONS.contains(&flag) && !game.options.contains(&flag) {
        return Err(
            format!("unknown option '--{flag}' for this command and game; see --help").into(),
        );
    }
    let value = parser.value()?;
    if flag == "stage" {
        options.set(flag, clean_stage(Path::new(&value))?);
    } else {
        options.set(flag, value.string()?);
    }
    Ok(())
}

fn count(parser: &mut Parser, flag: &'static str, lowest: u32) -> Parsed<u32> {
    let given = Options::default().with(flag, parser.value()?.string()?);
    let mut reader = given.reader();
    let count = reader.number(flag, lowest..=u32::MAX).unwrap_or(lowest);
    reader.finish().map_err(flag_error_message)?;
    Ok(count)
}

fn flag_error_message(error: SetupError) -> String {
    format!("--{error}")
}

fn clean_stage(path: &Path) -> Result<String, String> {
    read(path, MAX_STAGE_KB, games::clean_stage)
}

fn read<T>(
    path: &Path,
    max_kilobytes: usize,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, String> {
    let bytes = text_file::read_limited(path, max_kilobytes * 1024)
        .map_err(|error| format!("{}: cannot read it: {error}", path.display()))?;
    if bytes.len() > max_kilobytes * 1024 {
        return Err(format!(
            "{}: the file is over the limit of {max_kilobytes} KB",
            path.display()
        ));
    }
    let text = text_file::decode(&bytes);
    drop(bytes);
    if text.contains('\0') {
        return Err(format!(
            "{}: the file is not text, or is UTF-16 with no byte order mark; save it as UTF-8",
            path.display()
        ));
    }
    parse(&text).map_err(|cause| format!("{}: {cause}", path.display()))
}
