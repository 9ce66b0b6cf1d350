//! Reads a piece from text. docs/music.md gives the format.

use super::Wave;
use super::instruments::{CLOSED_HAT, KICK, OPEN_HAT, SNARE, TOM};
use super::score::{BEATS_PER_BAR, Score, Section, TICKS_PER_BEAT, Tone, Voice, WrittenNote};
use std::ops::RangeInclusive;
use std::str::FromStr;

const TICKS_PER_BAR: usize = BEATS_PER_BAR * TICKS_PER_BEAT;

impl FromStr for Score {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut reader = Reader::new();
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            reader
                .read_line(line.trim())
                .map_err(|fault| format!("line {number}: {fault}"))?;
        }
        reader.finish()
    }
}

struct Reader<'a> {
    score: Score,
    order: &'a str,
    repeat: Option<&'a str>,
    written: Vec<WrittenSection>,
}

#[derive(Default)]
struct WrittenSection {
    section: Section,
    /// The bars that each voice has so far.
    bars: [usize; Voice::ALL.len()],
}

impl<'a> Reader<'a> {
    const fn new() -> Self {
        Self {
            score: Score {
                beats_per_minute: 120,
                volume_percent: 100,
                lead: Wave::Pulse,
                harmony: Wave::Triangle,
                sections: Vec::new(),
                repeats_from: None,
            },
            order: "",
            repeat: None,
            written: Vec::new(),
        }
    }

    fn read_line(&mut self, line: &'a str) -> Result<(), String> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(());
        }
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        if word == "section" {
            let mut written = WrittenSection::default();
            written.section.name = rest.to_owned();
            self.written.push(written);
            return Ok(());
        }
        match self.written.last_mut() {
            Some(written) => written.read_bars(read_voice(word)?, rest),
            None => self.read_setting(word, rest),
        }
    }

    fn read_setting(&mut self, name: &str, value: &'a str) -> Result<(), String> {
        match name {
            "tempo" => self.score.beats_per_minute = read_number(value, 40..=240)?,
            "volume" => self.score.volume_percent = read_number(value, 0..=200)?,
            "lead" => self.score.lead = read_wave(value)?,
            "harmony" => self.score.harmony = read_wave(value)?,
            "order" => self.order = value,
            "repeat" => self.repeat = Some(value),
            _ => return Err(format!("'{name}' is not a setting")),
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Score, String> {
        for name in self.order.split_whitespace() {
            let written = self
                .written
                .iter()
                .find(|written| written.section.name == name)
                .ok_or(format!("the order names '{name}', which is not a section"))?;
            self.score.sections.push(written.finish()?);
        }
        if self.score.sections.is_empty() {
            return Err("the piece has no order".to_owned());
        }
        if let Some(name) = self.repeat {
            let index = self
                .score
                .sections
                .iter()
                .position(|section| section.name == name)
                .ok_or(format!(
                    "the repeat names '{name}', which is not in the order"
                ))?;
            self.score.repeats_from = Some(index);
        }
        Ok(self.score)
    }
}

impl WrittenSection {
    fn read_bars(&mut self, voice: Voice, bars: &str) -> Result<(), String> {
        for bar in bars.split_terminator('|') {
            let first_tick = self.bars[voice as usize] * TICKS_PER_BAR;
            self.section.notes.extend(read_bar(voice, bar, first_tick)?);
            self.bars[voice as usize] += 1;
        }
        Ok(())
    }

    fn finish(&self) -> Result<Section, String> {
        let bars = self.bars[0];
        if bars == 0 || self.bars.iter().any(|&other| other != bars) {
            return Err(format!(
                "each voice of '{}' needs the same number of bars, but they have {:?}",
                self.section.name, self.bars
            ));
        }
        Ok(Section {
            beats: bars * BEATS_PER_BAR,
            ..self.section.clone()
        })
    }
}

fn read_bar(voice: Voice, bar: &str, first_tick: usize) -> Result<Vec<WrittenNote>, String> {
    let steps: Vec<&str> = bar.split_whitespace().collect();
    if !TICKS_PER_BAR.is_multiple_of(steps.len()) {
        return Err(format!("a bar cannot have {} steps", steps.len()));
    }
    let ticks = TICKS_PER_BAR / steps.len();
    let mut notes: Vec<WrittenNote> = Vec::new();
    for (index, step) in steps.into_iter().enumerate() {
        let start_tick = first_tick + index * ticks;
        let tone = match step {
            "." => continue,
            "-" => {
                let held = notes
                    .last_mut()
                    .filter(|note| note.start_tick + note.ticks == start_tick);
                held.ok_or("a '-' must follow a note in its bar")?.ticks += ticks;
                continue;
            }
            _ if voice == Voice::Drums => read_drum(step)?,
            _ => read_pitch(step, notes.last())?,
        };
        notes.push(WrittenNote {
            voice,
            tone,
            start_tick,
            ticks,
        });
    }
    Ok(notes)
}

fn read_pitch(step: &str, previous: Option<&WrittenNote>) -> Result<Tone, String> {
    let key = read_key(step.trim_start_matches('~')).ok_or(format!("'{step}' is not a note"))?;
    if !step.starts_with('~') {
        return Ok(Tone::Pitched {
            key,
            slides_from: key,
        });
    }
    match previous.map(|note| note.tone) {
        Some(Tone::Pitched {
            key: slides_from, ..
        }) => Ok(Tone::Pitched { key, slides_from }),
        _ => Err(format!("'{step}' must follow a note in its bar")),
    }
}

fn read_key(name: &str) -> Option<u8> {
    const LETTERS_BY_SEMITONE: &str = "C D EF G A B";
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = LETTERS_BY_SEMITONE.find(letter)? as u8;
    let octave: u8 = rest
        .trim_start_matches(['#', 'b'])
        .parse()
        .ok()
        .filter(|&octave| octave <= 8)?;
    let key = 12 * (octave + 1) + natural;
    Some(key + u8::from(rest.starts_with('#')) - u8::from(rest.starts_with('b')))
}

fn read_drum(step: &str) -> Result<Tone, String> {
    Ok(Tone::Drum(match step {
        "k" => &KICK,
        "s" => &SNARE,
        "h" => &CLOSED_HAT,
        "o" => &OPEN_HAT,
        "t" => &TOM,
        _ => return Err(format!("'{step}' is not a drum")),
    }))
}

fn read_voice(name: &str) -> Result<Voice, String> {
    match name {
        "lead" => Ok(Voice::Lead),
        "harmony" => Ok(Voice::Harmony),
        "arpeggio" => Ok(Voice::Arpeggio),
        "bass" => Ok(Voice::Bass),
        "drums" => Ok(Voice::Drums),
        _ => Err(format!("'{name}' is not a voice")),
    }
}

fn read_wave(name: &str) -> Result<Wave, String> {
    match name {
        "square" => Ok(Wave::Square),
        "pulse" => Ok(Wave::Pulse),
        "thin" => Ok(Wave::ThinPulse),
        "triangle" => Ok(Wave::Triangle),
        "saw" => Ok(Wave::Saw),
        _ => Err(format!("'{name}' is not a wave")),
    }
}

fn read_number(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or(format!(
            "'{text}' is not a number from {} to {}",
            range.start(),
            range.end()
        ))
}
