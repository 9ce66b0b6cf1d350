use super::notice::{Notice, Notices};
use super::saves::Saves;
use crate::audio::Feedback;
use crate::platform::{System, Transfer};
use crate::save::Trouble;
use crate::ui::Language;

/// A sound that repeats faster than this is heard as a buzz.
const SHORTEST_REPEAT_SECONDS: f64 = 0.09;

/// What every screen shares: the system, and what the player has stored.
pub struct Shell {
    pub system: Box<dyn System>,
    pub saves: Saves,
    pub notices: Notices,
    pub asked_language: Option<Language>,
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
        self.system.silence();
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

    /// Tells the player what has come of the work that went on outside the frame.
    pub fn collect_news(&mut self) {
        match self.system.take_transfer() {
            Some(Transfer::Picked(text)) => self.notices.interrupt(Notice::Imported(self.saves.import(&text))),
            Some(Transfer::Exported(place)) => self.notices.interrupt(Notice::Exported(place)),
            Some(Transfer::NothingIn(folder)) => self.notices.interrupt(Notice::NoBackupIn(folder)),
            Some(Transfer::Failed) => self.notices.interrupt(Notice::TransferFailed),
            None => {}
        }
        for trouble in self.saves.take_troubles() {
            if !self.troubles_told.contains(&trouble) {
                self.troubles_told.push(trouble);
                self.notices.post(Notice::Storage(trouble));
            }
        }
    }
}
