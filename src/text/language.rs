use serde::{Deserialize, Serialize};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub const fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// One phrase in every language. `{0}`, `{1}` and so on stand for values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static [&'static str; Language::ALL.len()]);

impl Text {
    pub const fn say(self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    pub fn with(self, language: Language, values: &[&dyn Display]) -> String {
        let mut parts = self.say(language).split(['{', '}']);
        let mut phrase = String::new();
        while let Some(words) = parts.next() {
            phrase.push_str(words);
            let value = parts.next().and_then(|index| values.get(index.parse::<usize>().ok()?));
            phrase.extend(value.map(ToString::to_string));
        }
        phrase
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_picks_its_language() {
        assert_eq!(Language::from_locale("ko_KR.UTF-8"), Some(Language::Korean));
        assert_eq!(Language::from_locale("en-GB"), Some(Language::English));
        assert_eq!(Language::from_locale("kok-IN"), None);
    }

    #[test]
    fn values_go_in_as_plain_text_in_each_languages_order() {
        let phrase = Text(&["{0} of {1}", "{1} / {0}"]);
        assert_eq!(phrase.with(Language::English, &[&"{1}", &7]), "{1} of 7");
        assert_eq!(phrase.with(Language::Korean, &[&3, &7]), "7 / 3");
    }
}
