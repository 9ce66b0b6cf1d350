mod bits;
#[cfg(test)]
mod tests;
mod tiles;

use super::rules::Stage;
use super::rules::stage::{FIRST_LETTERS, Sheet, Tiles, plain_value};
use crate::games::LinkFault;
use crate::sim::{self, Difficulty, Options, Setup};
use bits::{Bits, DIGITS};

pub const LONGEST_NAME: usize = 32;
const MARK: &str = "PA";
/// Each with the bits that a tile takes in it.
const VERSIONS: [(u8, u32); 2] = [(b'1', 3), (b'2', 4)];
const HEAD: usize = MARK.len() + 3;
const CHECK: usize = 6;
const MOST_BYTES: usize = 64 * 1024;

pub fn write(setup: &Setup, enemies: u32, stage: &Stage) -> String {
    let mut bits = Bits::default();
    let name: String = stage.name.as_deref().unwrap_or_default().chars().take(LONGEST_NAME).collect();
    let name: Vec<u16> = name.encode_utf16().collect();
    bits.put(setup.seed.unwrap_or(0), 64);
    bits.put(setup.score_to_beat.into(), 32);
    let counts = [setup.level, setup.difficulty as u32, enemies, setup.players, stage.tiles as u32, name.len() as u32];
    counts.into_iter().for_each(|count| bits.put_number(count));
    name.into_iter().for_each(|unit| bits.put(unit.into(), 16));
    let letters = stage.letters();
    let (version, width) = VERSIONS[usize::from(letters.iter().any(|&it| !FIRST_LETTERS.contains(char::from(it))))];
    tiles::write(&letters, width, &mut bits);
    sealed(version, &bits.into_digits())
}

pub fn sealed(version: u8, body: &str) -> String {
    let [high, low] = [body.len() / DIGITS.len(), body.len()].map(|digit| char::from(DIGITS[digit % DIGITS.len()]));
    let code = format!("{MARK}{}{high}{low}{body}", char::from(version));
    format!("{code}{}", &sim::checksum(&code)[16 - CHECK..])
}

pub fn read(message: &str) -> Result<Options, LinkFault> {
    if message.len() > MOST_BYTES {
        return Err(LinkFault::TooLarge);
    }
    let text = without_gaps(message);
    let mut readings = text.match_indices(MARK).map(|(start, _)| read_code(&text[start..]));
    readings
        .clone()
        .find(Result::is_ok)
        .or(readings.find(|it| it != &Err(LinkFault::NotALink)))
        .unwrap_or(Err(LinkFault::NotALink))
}

fn without_gaps(message: &str) -> String {
    let unescaped = message.split('%').enumerate().map(|(index, part)| match part.get(..2) {
        Some(code) if index > 0 && code.bytes().all(|digit| digit.is_ascii_hexdigit()) => &part[2..],
        _ => part,
    });
    unescaped.flat_map(str::chars).filter(char::is_ascii_alphanumeric).collect()
}

fn read_code(code: &str) -> Result<Options, LinkFault> {
    let version = *code.as_bytes().get(MARK.len()).filter(|it| matches!(it, b'1'..=b'9')).ok_or(LinkFault::NotALink)?;
    let (_, width) = VERSIONS.into_iter().find(|&(known, _)| known == version).ok_or(LinkFault::Newer)?;
    let length = code.get(HEAD - 2..HEAD).ok_or(LinkFault::Cut)?.bytes().filter_map(bits::value_of);
    let end = HEAD + length.fold(0, |length, digit| length * DIGITS.len() + digit);
    let code = code.get(..end + CHECK).ok_or(LinkFault::Cut)?;
    let body = Some(&code[HEAD..end]).filter(|body| sealed(version, body) == code);
    body.and_then(|body| read_body(body, width)).ok_or(LinkFault::Altered)
}

fn read_body(digits: &str, width: u32) -> Option<Options> {
    let mut bits = Bits::from_digits(digits.as_bytes())?;
    let mut setup =
        Options::default().with("mode", "challenge").with("seed", bits.take(64)?).with("beat", bits.take(32)?);
    setup.set("level", bits.take_number()?);
    setup.set("difficulty", Difficulty::ALL.get(bits.take_number()? as usize)?.name());
    setup.set("enemies", bits.take_number()?);
    setup.set("players", bits.take_number()?);
    let tiles = *Tiles::ALL.get(bits.take_number()? as usize)?;
    let length = Some(bits.take_number()? as usize).filter(|&length| length <= 2 * LONGEST_NAME)?;
    let name = (0..length).map(|_| Some(bits.take(16)? as u16)).collect::<Option<Vec<u16>>>()?;
    let name = Some(plain_value(&String::from_utf16_lossy(&name))).filter(|name| !name.is_empty());
    setup.set("stage", Sheet { name, author: None, tiles, letters: tiles::read(&mut bits, width)? });
    super::GAME.setup(&setup).is_ok().then_some(setup)
}
