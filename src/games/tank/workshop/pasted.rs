//! Finds a stage in pasted text, which may be part of a message, and whose lines a text field may have joined into one.

use crate::games::tank::rules::stage::{LETTERS, MissionKey, Sheet};
use crate::games::tank::rules::tuning::SIZE;

const PROPERTIES: [&str; 3] = ["name", "author", "tiles"];
const MIN_ROW_LETTERS: usize = SIZE as usize / 2;
/// One row may be a line of dots in a message that has a link.
const MIN_ROWS: usize = 2;

/// The text as a stage's file would have it, faults and all, or `None` if it is no stage.
pub fn stage_text(pasted: &str) -> Option<String> {
    if pasted.parse::<Sheet>().is_ok() {
        return Some(pasted.to_owned());
    }
    let mut lines = Vec::new();
    for line in pasted.lines() {
        lines.extend(split_joined_lines(line));
    }
    if lines.iter().filter(|line| is_row(line)).count() < MIN_ROWS {
        return None;
    }
    let last = lines
        .iter()
        .rposition(|line| is_row(line) || is_property(line))?;
    Some(lines[..=last].join("\n"))
}

fn split_joined_lines(joined: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut words = Vec::new();
    for word in joined.split_whitespace() {
        let is_whole_line = is_row(word);
        if (is_whole_line || is_property(word)) && !words.is_empty() {
            lines.push(words.join(" "));
            words.clear();
        }
        if is_whole_line {
            lines.push(word.to_owned());
        } else {
            words.push(word);
        }
    }
    if !words.is_empty() || lines.is_empty() {
        lines.push(words.join(" "));
    }
    lines
}

fn is_property(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.split_once(':')
        .is_some_and(|(key, _)| PROPERTIES.contains(&key) || MissionKey::named(key).is_some())
}

/// Whether text is long, and mostly a stage's letters. It may still be a faulty row.
fn is_row(text: &str) -> bool {
    let mut stage_letters = 0;
    let mut others = 0;
    for letter in text.chars() {
        if LETTERS.contains(letter.to_ascii_uppercase()) {
            stage_letters += 1;
        } else if !letter.is_whitespace() && !",;\"".contains(letter) {
            others += 1;
        }
    }
    stage_letters >= MIN_ROW_LETTERS && stage_letters >= 3 * others
}
