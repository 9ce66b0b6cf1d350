use super::script::Script;
use super::simulate::{Player, Simulation};
use crate::games::{self, Game};
use crate::save::text_file;
use crate::sim::Setup;
use lexopt::{Arg, Parser, ValueExt};
use std::error::Error;
use std::ffi::OsString;
use std::path::Path;

const DEFAULT_TICKS: u32 = 36_000;
const LARGEST_STAGE_KB: u64 = 64;
const LARGEST_SCRIPT_KB: u64 = 4096;

pub enum Command {
    Open,
    Help,
    Version,
    Play(&'static dyn Game, Setup),
    Simulate(Simulation),
    CheckStage(String),
}

type Parsed<T> = Result<T, Box<dyn Error>>;

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, String> {
    let arguments: Vec<OsString> = arguments.collect();
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        return Ok(Command::Help);
    }
    command(&mut Parser::from_args(arguments)).map_err(|error| error.to_string())
}

fn command(parser: &mut Parser) -> Parsed<Command> {
    let name = match parser.next()? {
        None => return Ok(Command::Open),
        Some(Arg::Long("version") | Arg::Short('V')) => return Ok(Command::Version),
        Some(Arg::Value(name)) => name.string()?,
        Some(other) => return Err(format!("{}; see --help", other.unexpected()).into()),
    };
    match name.as_str() {
        "help" => Ok(Command::Help),
        "play" => game_and_options(parser, false).map(|parsed| Command::Play(parsed.game, parsed.setup)),
        "simulate" => game_and_options(parser, true).map(Command::Simulate),
        "check-stage" => {
            let file = parser.value().map_err(|_| "check-stage needs a FILE")?;
            parser.next()?.map_or(Ok(()), |extra| Err(extra.unexpected()))?;
            Ok(Command::CheckStage(clean_stage(Path::new(&file))?))
        }
        _ => Err(format!("unknown command '{name}'; the commands are play, simulate and check-stage").into()),
    }
}

fn game_and_options(parser: &mut Parser, is_simulation: bool) -> Parsed<Simulation> {
    let id = parser.value().map_err(|_| format!("name a game: {}", games::ids()))?.string()?;
    let game = games::find(&id).ok_or_else(|| format!("unknown game '{id}'; the games are: {}", games::ids()))?;
    let mut parsed =
        Simulation { game, setup: Setup::default(), player: Player::Nobody, last_tick: DEFAULT_TICKS, every: None };
    while let Some(argument) = parser.next()? {
        let Arg::Long(flag) = argument else { return Err(argument.unexpected().into()) };
        let flag = flag.to_owned();
        match flag.as_str() {
            "bot" | "script" if !matches!(parsed.player, Player::Nobody) => {
                return Err("give either --bot or one --script, not both".into());
            }
            "bot" if is_simulation => parsed.player = Player::Bot,
            "script" if is_simulation => parsed.player = Player::Script(script(Path::new(&parser.value()?), game)?),
            "ticks" if is_simulation => parsed.last_tick = count(parser, "ticks", 0)?,
            "every" if is_simulation => parsed.every = Some(count(parser, "every", 1)?),
            option if !Setup::COMMON_OPTIONS.contains(&option) && !game.options().contains(&option) => {
                return Err(format!("unknown option '--{option}' for this command and game; see --help").into());
            }
            "stage" => parsed.setup.set("stage", clean_stage(Path::new(&parser.value()?))?),
            option => parsed.setup.set(option, parser.value()?.string()?),
        }
    }
    Ok(parsed)
}

fn count(parser: &mut Parser, flag: &'static str, lowest: u32) -> Parsed<u32> {
    let mut given = Setup::default();
    given.set(flag, parser.value()?.string()?);
    Ok(given.number(flag, lowest..=u32::MAX, lowest).map_err(|error| format!("--{error}"))?)
}

fn clean_stage(path: &Path) -> Result<String, String> {
    text_file::read(path, LARGEST_STAGE_KB)
        .and_then(|text| games::clean_stage(&text))
        .map_err(|fault| format!("{}: {fault}", path.display()))
}

fn script(path: &Path, game: &dyn Game) -> Result<Script, String> {
    text_file::read(path, LARGEST_SCRIPT_KB)
        .and_then(|text| Script::read(&text, game))
        .map_err(|fault| format!("{}: {fault}", path.display()))
}
