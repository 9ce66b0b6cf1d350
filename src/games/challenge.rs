//! A link from a result: the same setup and seed, the score to beat, and the ghost if there is one.

use super::code::{CodeFormat, LinkError};
use super::{Game, RunSetup};
use crate::save::{Profile, Track, upgrade_challenge_of_version_1};
use crate::sim::{Options, Setup};
use bincode::Options as _;
use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

pub const FORMAT: CodeFormat = CodeFormat {
    mark: "PARACE",
    newest: b'2',
};
const STAGE: &str = "stage";

#[derive(Serialize, Deserialize)]
struct Body {
    game: String,
    options: Options,
    /// The stage's own code follows this one.
    has_stage: bool,
    /// The encoded track, which is empty if there is no ghost.
    ghost: Vec<u8>,
}

/// Whether an option changes the game, and not merely how it looks.
fn affects_play(game: &Game, option: &str) -> bool {
    Setup::OPTIONS
        .iter()
        .chain(game.options)
        .chain(&["beat", "beat-ticks", "beat-speed"])
        .any(|&known| known == option)
}

pub(super) fn shared_options(setup: &RunSetup) -> Options {
    setup
        .options()
        .filtered(|option| option != STAGE && affects_play(setup.game, option))
}

/// The ghost loses detail until the code has no more than `max_letters`.
pub fn write(setup: &RunSetup, mut ghost: Option<Track>, max_letters: usize) -> String {
    let stage = setup
        .choices
        .stage_link(&setup.common, Default::default())
        .map(|link| link.code);
    let options = shared_options(setup);
    let mut body = Body {
        game: setup.game.id.to_owned(),
        options,
        has_stage: stage.is_some(),
        ghost: Vec::new(),
    };
    loop {
        body.ghost = ghost.as_ref().map(Track::to_bytes).unwrap_or_default();
        let letters = BASE32_NOPAD.encode(&bincode::options().serialize(&body).unwrap_or_default());
        let code = FORMAT.seal(FORMAT.newest, &letters) + stage.as_deref().unwrap_or_default();
        if code.len() <= max_letters {
            return code;
        }
        let Some(ghost) = &mut ghost else {
            return code;
        };
        if !ghost.try_to_drop_point(f32::MAX) {
            return code;
        }
    }
}

fn read_body(version: u8, letters: &str) -> Option<Body> {
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
    let mut body: Body = bincode::options().deserialize(&bytes).ok()?;
    if version == b'1' {
        upgrade_challenge_of_version_1(&body.game, &mut body.options);
    }
    Some(body)
}

/// The run takes its cosmetic options, such as a colour, from the reader's own profile.
pub fn read(message: &str, profile: &Profile) -> Result<RunSetup, LinkError> {
    let (body, rest) = FORMAT.find(message, read_body)?;
    let game = super::find(&body.game).ok_or(LinkError::Newer)?;
    let mut options = game.remembered_cosmetics(profile);
    if body.has_stage
        && let Some(read_stage) = game.read_link
    {
        let stage = match read_stage(&rest) {
            Err(LinkError::NoLink) => return Err(LinkError::Cut),
            result => result?,
        };
        options = options.overlaid_with(&stage.filtered(|option| option == STAGE));
    }
    let given = body
        .options
        .filtered(|option| option != "daily" && affects_play(game, option));
    let mut setup = game
        .setup(&options.overlaid_with(&given).with("sent", true))
        .map_err(|_| LinkError::Newer)?;
    if !body.ghost.is_empty() {
        let track = Track::from_bytes(&body.ghost).ok_or(LinkError::Altered)?;
        setup.ghost = Some(track.into());
    }
    Ok(setup)
}
