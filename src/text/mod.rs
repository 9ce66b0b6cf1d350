//! Translations, and figures as each language writes them.
#![cfg_attr(not(own_text_field), allow(dead_code, reason = "only a desktop draws its own text field"))]

pub mod figures;
mod language;

pub use language::{Language, Text};

include!(concat!(env!("OUT_DIR"), "/text.rs"));
