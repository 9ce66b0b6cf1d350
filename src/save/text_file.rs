use std::fs::File;
use std::io::Read;
use std::path::Path;

pub fn read(path: &Path, most_kilobytes: u64) -> Result<String, String> {
    let limit = most_kilobytes * 1024;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read it: {error}"))?;
    if bytes.len() as u64 > limit {
        return Err(format!("the file is over the limit of {most_kilobytes} KB"));
    }
    decode(&bytes)
}

/// UTF-8, UTF-16 in either byte order, with or without its mark, or Korean as Windows and Excel save it.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let zeros_from = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros_from(1) > bytes.len() / 4 => u16::from_le_bytes,
        _ if zeros_from(0) > bytes.len() / 4 => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes)
                .map(str::to_owned)
                .or_else(|error| korean(bytes).ok_or_else(|| not_utf8(&bytes[..error.valid_up_to()])));
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units)
        .ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| "the file is damaged UTF-16; save it as UTF-8".to_owned())
}

/// Only the common syllables count, since other pairs of bytes are as likely to be accented Latin letters.
fn korean(bytes: &[u8]) -> Option<String> {
    let text = encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)?;
    let syllables = text.chars().filter(|letter| ('가'..='힣').contains(letter)).count();
    (bytes.iter().filter(|&&byte| byte >= 0xa1).count() == 2 * syllables
        && syllables == text.chars().filter(|it| !it.is_ascii()).count())
    .then(|| text.into_owned())
}

fn not_utf8(readable: &[u8]) -> String {
    let readable = String::from_utf8_lossy(readable);
    let (line, column) =
        (readable.split('\n').count(), readable.rsplit('\n').next().map_or(0, |last| last.chars().count()) + 1);
    format!("line {line}, column {column}: this is not UTF-8 or UTF-16 text; save the file as UTF-8")
}
