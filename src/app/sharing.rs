use super::{Navigation, Services};
use crate::games::RunSetup;
use crate::sim::Day;
use crate::text::common as text;
use crate::text::{Text, figures};

impl Services {
    pub fn share_setup(&mut self, setup: &RunSetup) {
        if let Some((words, code)) = setup.choices.invitation(&setup.common, self.language()) {
            let link = self.system.site().map_or(code.clone(), |site| format!("{site}#{code}"));
            self.system.share(&format!("{words}\n{link}"));
        }
    }

    pub fn share_daily(&mut self, setup: &RunSetup, day: Day, score: u32) {
        let (language, streak) = (self.language(), self.saves.profile.dailies.streak(&setup.daily_name(), day));
        let words = text::DAILY_RESULT
            .with(language, &[&day, &setup.daily_title().say(language), &figures::grouped(score), &streak]);
        let site = self.system.site().unwrap_or_default();
        let mode = setup.common.mode.daily_of().map_or(String::new(), |mode| format!("&mode={}", mode.name()));
        self.system.share(&format!("{words}\n{site}?game={}&daily={day}{mode}", setup.game.id));
    }

    /// Returns our own screen for it, where the system has no text field.
    pub fn ask_for_text(&mut self, title: Text, so_far: &str) -> Option<Navigation> {
        let [title, done, cancel] = [title, text::DONE, text::CANCEL].map(|words| words.say(self.language()));
        if !self.system.ask_for_text([title, so_far, done, cancel]) {
            #[cfg(own_text_field)]
            return Some(Navigation::to(super::screens::typing::Typing::new(title, so_far)));
        }
        None
    }
}
