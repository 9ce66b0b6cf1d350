use super::Services;
use super::notice::Notice;
use crate::system::{Download, Extra};
use crate::text::{Language, Locale, common};

/// The language that the player wants, and the one that is shown until it has loaded.
pub struct Languages {
    /// The language that an address or a flag asked for. It holds for this visit only.
    pub asked: Option<Locale>,
    /// The language picked from the list, which becomes the setting once it has loaded.
    pub picked: Option<Locale>,
    system: Locale,
    unavailable: Option<Locale>,
    current: Language,
    loaded: Vec<Language>,
}

impl Languages {
    pub fn new(system_tag: &str) -> Self {
        let english = Language::default();
        Self {
            asked: None,
            picked: None,
            system: Locale::nearest(system_tag).unwrap_or_default(),
            unavailable: None,
            current: english,
            loaded: vec![english],
        }
    }
}

impl Services {
    pub const fn language(&self) -> Language {
        self.languages.current
    }

    pub fn update_language(&mut self) {
        let Some(wanted) = self.wanted_locale() else {
            return;
        };
        let Some(language) = self.load_language(wanted) else {
            return;
        };
        self.languages.current = language;
        if self.languages.picked.is_some() {
            self.saves.profile.settings.language = Some(wanted);
            self.languages.picked = None;
            self.languages.asked = None;
        }
    }

    fn wanted_locale(&self) -> Option<Locale> {
        let languages = &self.languages;
        if languages.picked.is_some() {
            return languages.picked;
        }
        let locale = languages
            .asked
            .or(self.settings().language)
            .unwrap_or(languages.system);
        if languages.unavailable == Some(locale) {
            return None;
        }
        Some(locale)
    }

    /// Returns `None` while the language is downloading, and if it cannot be had.
    fn load_language(&mut self, locale: Locale) -> Option<Language> {
        let loaded = &self.languages.loaded;
        if let Some(&language) = loaded.iter().find(|language| language.locale() == locale) {
            return Some(language);
        }
        let language = match self.system.fetch(Extra::Language(locale)) {
            Download::Pending => return None,
            Download::Failed => None,
            Download::Outdated => {
                self.keep_language_for_update(locale);
                return None;
            }
            Download::Done(pack) => Language::unpack(locale, pack),
        };
        match language {
            Some(language) => self.languages.loaded.push(language),
            None => self.report_missing_language(locale),
        }
        language
    }

    /// The language becomes the setting now, so that the new release starts in it.
    fn keep_language_for_update(&mut self, locale: Locale) {
        if self.languages.picked.take().is_some() {
            self.saves.profile.settings.language = Some(locale);
            self.languages.asked = None;
        }
        self.languages.unavailable = Some(locale);
        let words = common::language_needs_update(self.language(), locale.own_name());
        self.notices.interrupt(Notice::Words(words));
    }

    fn report_missing_language(&mut self, locale: Locale) {
        if self.languages.picked.is_some() {
            self.languages.picked = None;
        } else {
            self.languages.unavailable = Some(locale);
        }
        let words = common::language_missing(self.language(), locale.own_name());
        self.notices.interrupt(Notice::Words(words));
    }
}
