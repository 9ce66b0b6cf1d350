use super::{Language, figures};
use crate::sim::Day;

/// The key of a phrase, which each language has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    index: u16,
    /// Which of its values chooses the plural.
    count: Option<u8>,
}

impl Text {
    pub(super) const fn new(index: u16, count: Option<u8>) -> Self {
        Self { index, count }
    }

    pub fn say(self, language: Language) -> &'static str {
        language.phrase(self.index.into(), 0)
    }

    /// `values` are in the order of the English phrase's note.
    pub fn with(self, language: Language, values: &[&dyn Value]) -> String {
        let count = self.count.and_then(|place| values.get(usize::from(place))?.count());
        let mut phrase = String::new();
        for letter in language.phrase(self.index.into(), count.unwrap_or(0)).chars() {
            match values.get((letter as usize).wrapping_sub(1)) {
                Some(value) => phrase.push_str(&value.written(language)),
                None => phrase.push(letter),
            }
        }
        phrase
    }
}

/// What can stand in a phrase. Numbers and dates are written in the language's own way.
pub trait Value {
    fn written(&self, language: Language) -> String;

    fn count(&self) -> Option<u32> {
        None
    }
}

impl Value for u32 {
    fn written(&self, language: Language) -> String {
        figures::grouped(*self, language)
    }

    fn count(&self) -> Option<u32> {
        Some(*self)
    }
}

impl Value for usize {
    fn written(&self, language: Language) -> String {
        figures::grouped(*self as u32, language)
    }

    fn count(&self) -> Option<u32> {
        Some(*self as u32)
    }
}

impl Value for Day {
    fn written(&self, language: Language) -> String {
        figures::date(*self, language)
    }
}

impl Value for &str {
    fn written(&self, _: Language) -> String {
        (*self).to_owned()
    }
}

impl Value for String {
    fn written(&self, _: Language) -> String {
        self.clone()
    }
}
