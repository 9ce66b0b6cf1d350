use super::notice::{Notice, Notices};
use crate::audio::Feedback;
use crate::platform::System;
use crate::save::{Profile, Trouble, Vault};
use crate::ui::Language;

/// What every screen shares: the system, and what the player has stored.
pub struct Shell {
    pub system: Box<dyn System>,
    pub profile: Profile,
    pub notices: Notices,
    pub asked_language: Option<Language>,
    system_language: Language,
    vault: Vault,
    stored: Profile,
    troubles_told: Vec<Trouble>,
}

impl Shell {
    pub fn new(system: Box<dyn System>) -> Self {
        let mut vault = Vault::new(system.storage());
        let loaded = vault.load();
        let profile = loaded.clone().unwrap_or_default();
        let mut shell = Self {
            system_language: Language::from_locale(&system.locale()).unwrap_or_default(),
            system,
            stored: profile.clone(),
            profile,
            notices: Notices::default(),
            asked_language: None,
            vault,
            troubles_told: Vec::new(),
        };
        loaded.err().into_iter().for_each(|trouble| shell.tell_once(trouble));
        shell
    }

    pub fn language(&self) -> Language {
        self.asked_language.or(self.profile.settings.language).unwrap_or(self.system_language)
    }

    pub fn switch_language(&mut self) {
        self.profile.settings.language = Some(self.language().next());
        self.asked_language = None;
    }

    pub fn toggle_sound(&mut self) {
        self.profile.settings.muted ^= true;
        self.system.silence();
    }

    pub fn give(&mut self, feedback: Feedback) {
        if feedback.vibration_ms > 0 {
            self.system.vibrate(feedback.vibration_ms);
        }
        if !self.profile.settings.muted {
            feedback.sounds.into_iter().for_each(|sound| self.system.play(sound));
        }
    }

    pub fn save_changes(&mut self) {
        if self.profile != self.stored {
            self.vault.store(&mut self.profile).unwrap_or_else(|trouble| self.tell_once(trouble));
            self.stored = self.profile.clone();
        }
    }

    fn tell_once(&mut self, trouble: Trouble) {
        if !self.troubles_told.contains(&trouble) {
            self.troubles_told.push(trouble);
            self.notices.post(Notice::Storage(trouble));
        }
    }
}
