use crate::sim::checksum;
use serde::Deserialize;
use serde_json::value::RawValue;

pub const MOST_BYTES: usize = 1024 * 1024;
const FORMAT: &str = "pocket-arcade";
const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooLarge,
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    checksum: Option<&'a RawValue>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub fn seal(data: &str) -> String {
    format!(r#"{{"format":"{FORMAT}","version":{VERSION},"checksum":"{}","data":{data}}}"#, checksum(data))
}

pub fn open(text: &str) -> Result<&str, Flaw> {
    if text.len() > MOST_BYTES {
        return Err(Flaw::TooLarge);
    }
    let envelope: Envelope<'_> =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| Flaw::Damaged)?;
    let data = envelope.data.map_or("", RawValue::get);
    match envelope.version {
        _ if envelope.format != FORMAT => Err(Flaw::Damaged),
        VERSION if envelope.checksum.is_some_and(|sum| sum.get().trim_matches('"') == checksum(data)) => Ok(data),
        ..=VERSION => Err(Flaw::Damaged),
        _ => Err(Flaw::Newer),
    }
}
