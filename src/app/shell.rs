use super::notice::{Notice, Notices};
use super::saves::Saves;
use crate::audio::Feedback;
use crate::platform::System;
use crate::save::Trouble;
use crate::sim::Day;
use crate::ui::Language;

/// A sound that repeats faster than this is heard as a buzz.
const SHORTEST_REPEAT_SECONDS: f64 = 0.09;

/// What every screen shares: the system, and what the player has stored.
pub struct Shell {
    pub system: Box<dyn System>,
    pub saves: Saves,
    pub notices: Notices,
    pub asked_language: Option<Language>,
    #[cfg(desktop)]
    pub typing: Option<super::typing::Typing>,
    system_language: Language,
    troubles_told: Vec<Trouble>,
    /// Each with the time at which it began.
    fresh_sounds: Vec<(usize, f64)>,
}

impl Shell {
    pub fn new(system: Box<dyn System>) -> Self {
        Self {
            system_language: Language::from_locale(&system.locale()).unwrap_or_default(),
            saves: Saves::open(system.storage(), system.worker()),
            system,
            notices: Notices::default(),
            asked_language: None,
            #[cfg(desktop)]
            typing: None,
            troubles_told: Vec::new(),
            fresh_sounds: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.asked_language.or(self.saves.profile.settings.language).unwrap_or(self.system_language)
    }

    pub fn switch_language(&mut self) {
        self.saves.profile.settings.language = Some(self.language().next());
        self.asked_language = None;
    }

    pub fn toggle_sound(&mut self) {
        self.saves.profile.settings.muted ^= true;
        self.saves.save_changes();
        self.system.silence();
    }

    pub fn today(&self) -> Day {
        Day::at(self.system.unix_seconds())
    }

    pub const fn is_typing(&self) -> bool {
        #[cfg(desktop)]
        return self.typing.is_some();
        #[cfg(not(desktop))]
        false
    }

    pub fn give(&mut self, feedback: Feedback, now: f64) {
        let settings = self.saves.profile.settings;
        if settings.vibrates && feedback.vibration_ms > 0 {
            self.system.vibrate(feedback.vibration_ms);
        }
        self.fresh_sounds.retain(|&(_, began)| now - began < SHORTEST_REPEAT_SECONDS);
        for sound in feedback.sounds.into_iter().filter(|_| !settings.muted) {
            if self.fresh_sounds.iter().all(|&(id, _)| id != sound.id()) {
                self.fresh_sounds.push((sound.id(), now));
                self.system.play(sound);
            }
        }
    }

    pub fn export(&mut self) {
        let name = format!("pocket-arcade-{}.json", self.system.today());
        self.system.export(&name, &self.saves.export());
    }

    pub fn tell_of_troubles(&mut self) {
        for trouble in self.saves.take_troubles() {
            if !self.troubles_told.contains(&trouble) {
                self.troubles_told.push(trouble);
                self.notices.post(Notice::Storage(trouble));
            }
        }
    }
}
