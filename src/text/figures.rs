use super::{Language, common};
use crate::sim::TICKS_PER_SECOND;

pub fn stopwatch(ticks: u32, language: Language) -> String {
    let seconds = format!("{}.{:02}", ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    common::STOPWATCH.with(language, &[&seconds])
}

pub fn grouped(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

pub fn out_of(reached: u32, needed: u32) -> String {
    format!("{}/{}", grouped(reached), grouped(needed))
}
